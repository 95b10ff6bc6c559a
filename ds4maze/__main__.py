"""`python -m ds4maze`, and the `ds4maze` command."""

import gc
import sys


def main() -> int:
    gc.disable()  # importing makes many objects and no garbage; it is turned on again once they are in
    from ds4maze.app.cli import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
