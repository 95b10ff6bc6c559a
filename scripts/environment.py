"""The scripts' private Python environments. Standard library only, for Windows too."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(name, *requirements, extra=None):
    """The environment's Python. It is made on first use, and again when pyproject.toml changes.

    `extra` is one of the project's extras that this run needs. It is added once, and stays from then on.
    """
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"ds4maze needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed.txt"
    wanted = repr((str(ROOT), sys.version_info[:2], requirements, (ROOT / "pyproject.toml").read_bytes()))
    extras_stamp = folder / "extras.txt"
    extras = set(extras_stamp.read_text(encoding="utf-8").split()) if extras_stamp.exists() else set()
    if not (python.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted):
        print(f"Setting up {name}, once...", file=sys.stderr)
        try:
            venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=True)
        except (OSError, subprocess.CalledProcessError) as error:
            remedy = (
                "Close any program that uses it." if os.name == "nt" else "On Debian or Ubuntu, install python3-venv."
            )
            sys.exit(f"Cannot make {folder}: {error}\n{remedy}")
        note_extras(extras_stamp, extras)  # at once, so that they are remembered even if pip fails
        install(python, *requirements, *packages_of(extras))
        stamp.write_text(wanted, encoding="utf-8")
    if extra and extra not in extras:
        print(f"Adding the packages for {extra} to {name}, once...", file=sys.stderr)
        install(python, *packages_of({extra}))
        note_extras(extras_stamp, {*extras, extra})
    return python


def note_extras(stamp, extras):
    stamp.write_text(" ".join(sorted(extras)), encoding="utf-8")


def packages_of(extras):
    """What pyproject.toml lists for these extras."""
    import tomllib  # Imported late, so that a Python without it is told that it is too old.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [package for extra in sorted(extras) for package in project["optional-dependencies"].get(extra, [])]


def installed(name, *extras):
    """An environment with the present source installed as a user would have it, not linked to the checkout."""
    python = prepare(name, ".", *extras)
    install(python, "--no-deps", "--force-reinstall", ".")
    return python


def install(python, *requirements):
    """pip must not eat a log that is piped in, nor print into a pipe."""
    command = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements]
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("pip failed: see above. The first run needs the network.")


def become(*command):
    """Replace this process, so that signals and the terminal go straight to the program."""
    if os.name != "nt":
        os.execv(command[0], [str(word) for word in command])
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:  # the child has it too
            continue
