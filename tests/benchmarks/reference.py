"""The port against ``runghc`` on the twin: all solutions of 4×4 puzzles with 4 to 7 givens."""

import subprocess
import tempfile
from pathlib import Path
from random import Random

from fp_puzzles.sudoku import Known, Unknown, show, sudoku, to_char
from tests.benchmarks.timing import best, cpu, process, report
from tests.sudoku.boards import FULL
from tests.support import HASKELL

MAIN = """import Sudoku
cell c = maybe Unknown Known (lookup c (zip "1234" [D1, D2, D3, D4]))
four [a, b, c, d] = Four a b c d
board text = Board (four [four (map cell square) | square <- words text])
main = interact (unlines . map (\\text -> show (runLogic (sudoku (board text)) (:) [])) . lines)
"""


def puzzle(random):
    kept = iter(random.sample([True] * (n := random.randint(4, 7)) + [False] * (16 - n), 16))
    return random.choice(FULL).map(lambda digit: Known(digit) if next(kept) else Unknown())


def main():
    random = Random(0)
    boards = [puzzle(random) for _ in range(400)]
    with tempfile.TemporaryDirectory() as folder:
        program, file = Path(folder, "Main.hs"), Path(folder, "puzzles.txt")
        program.write_text(MAIN)
        file.write_text(
            "".join(" ".join("".join(map(to_char, s)) for s in b.squares) + "\n" for b in boards)
        )
        runghc = ["runghc", f"-i{HASKELL}", program]

        def port():
            return [show(list(sudoku(board))) for board in boards]

        assert (
            subprocess.check_output(runghc, input=file.read_text(), text=True).splitlines()
            == port()
        )
        ours, twin, start = best(cpu(port), process(runghc, file), process(runghc))
    print(f"{len(boards)} puzzles: the port takes {ours / len(boards) * 1e3:.2f} ms for each")
    report("as fast as runghc, less its start-up", (twin - start) / ours)
    report("as fast as runghc, with its start-up", twin / ours)


if __name__ == "__main__":
    main()
