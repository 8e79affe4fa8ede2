"""A GHCi session that evaluates one expression at a time."""

import subprocess
from contextlib import contextmanager

END = "-- end --"


@contextmanager
def ghci(*files):
    command = ["ghc", "--interactive", "-v0", "-ignore-dot-ghci", *files]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as process:

        def evaluate(line):
            print(f'{line}\nputStrLn "{END}"', file=process.stdin, flush=True)
            output = ""
            while (text := process.stdout.readline()) not in (END + "\n", ""):
                output += text
            return output.removesuffix("\n")

        yield evaluate
