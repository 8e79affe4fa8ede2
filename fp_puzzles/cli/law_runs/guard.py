"""``python guard.py PID`` ends that process as soon as its own standard input closes.

The supervisor holds the other end of that pipe, so it closes however the supervisor dies. A thread
in the worker could not do this job: it would never run while a call into C holds the interpreter.
"""

import os
import signal
import sys
from contextlib import suppress

if __name__ == "__main__":
    sys.stdin.read()
    with suppress(ProcessLookupError):
        os.kill(int(sys.argv[1]), getattr(signal, "SIGKILL", signal.SIGTERM))  # Windows has none.
