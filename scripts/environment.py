"""The scripts' private Python environments. Standard library only, for Windows too."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(name, *requirements):
    """The environment's Python. It is made on first use, and again when pyproject.toml changes."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"ds4maze needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed.txt"
    wanted = repr((str(ROOT), sys.version_info[:2], requirements, (ROOT / "pyproject.toml").read_bytes()))
    if not (python.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted):
        print(f"Setting up {name}, once...", file=sys.stderr)
        try:
            venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=True)
        except (OSError, subprocess.CalledProcessError) as error:
            remedy = (
                "Close any program that uses it." if os.name == "nt" else "On Debian or Ubuntu, install python3-venv."
            )
            sys.exit(f"Cannot make {folder}: {error}\n{remedy}")
        install(python, *requirements)
        stamp.write_text(wanted, encoding="utf-8")
    return python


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
