"""Where the `ds4maze` command and `python -m ds4maze` begin."""

import sys

from ds4maze import start_up


def main() -> int:
    start_up.begin()
    # Imported late, so that it loads with the garbage collector off.
    from ds4maze.commands.main import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
