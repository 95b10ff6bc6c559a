"""`ds4maze settings`: print where the settings file is, and every setting in force as that file would give it."""

from argparse import Namespace

from ds4input.shared.text import printable
from ds4maze.commands.options import settings_in_force
from ds4maze.storage import folders, settings_file


def run(args: Namespace) -> int:
    print(f"# {printable(str(folders.settings_file()))}\n{settings_file.as_toml(settings_in_force(args))}")
    return 0
