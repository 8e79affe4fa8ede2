"""``python -m fp_puzzles``"""

from fp_puzzles.cli import main

if __name__ == "__main__":
    main()
