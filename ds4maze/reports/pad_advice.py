"""What `doctor` says about each trouble of a pad on USB or Bluetooth. Other backends bring their own advice."""

import sys
from pathlib import Path

import ds4input
from ds4input.pads import Advice, Device, Trouble
from ds4input.shared import shell, system

UDEV_RULES = Path(ds4input.__file__).with_name("70-ds4maze.rules")
USUAL_GROUP = "plugdev"  # Debian and its relatives have this group for devices, but Fedora and Arch do not
OWN_GROUP = "ds4maze"

_THROUGH_DSU = "Or turn on its DSU (UDP, or motion) server, and pass `--dsu localhost`."


def usual_advice(device: Device, trouble: Trouble, error: OSError | None) -> Advice:
    """`error` is that of the opening or the read, if one failed."""
    name = device.name
    match trouble:
        case Trouble.CANNOT_OPEN:
            return Advice(f"{name} cannot be opened ({error})", _access_remedy())
        case Trouble.CANNOT_READ if system.WINDOWS:  # there, a pad that is held still opens, but with no rights
            remedy = f"Quit that program, which is often DS4Windows or Steam.\n{_THROUGH_DSU}"
            return Advice(f"{name} is held by another program", remedy)
        case Trouble.CANNOT_READ:
            remedy = "Reconnect it, and quit programs that hold the pad, such as Steam."
            return Advice(f"{name} cannot be read ({error})", remedy)
        case Trouble.SILENT:
            remedy = (
                "Press PS to wake it. With a dongle, pair the pad to it. Otherwise reconnect.\n"
                "A few third-party pads send only while a button changes, and play all the same."
            )
            return Advice(f"{name} sends nothing", remedy)
        case Trouble.NO_MOTION:
            remedy = "Reconnect it, or use a cable. Some third-party pads never send motion over Bluetooth."
            return Advice(f"{name} sends buttons but no motion", remedy)
        case Trouble.FROZEN:
            remedy = (
                "It is probably a virtual pad made by DS4Windows or BetterJoy. A real pad plays in its place.\n"
                f"If the real one is not listed, quit that program.\n{_THROUGH_DSU}"
            )
            return Advice(f"{name} ({device.link.value}) is frozen: its motion never changes", remedy)
        case Trouble.CORRUPT:
            return Advice(f"{name} sends corrupt reports", "Move closer to the computer, or use a cable.")


def _access_remedy() -> str:
    if system.WINDOWS:
        return "Quit programs that hold the pad, such as Steam or DS4Windows, and check HidHide."
    if not system.LINUX:
        return (
            "Quit programs that hold the pad, such as Steam.\n"
            "Allow your terminal under Privacy & Security > Input Monitoring."
        )
    return (
        f"You probably have no permission. These udev rules grant it:\n\n{UDEV_RULES.read_text()}\n"
        "Install them with this command, then reconnect the pad:\n\n"
        f"sudo cp {shell.quoted(str(UDEV_RULES))} /etc/udev/rules.d/ && "
        "sudo udevadm control --reload && sudo udevadm trigger\n\n"
        f"They cover the user at the screen. {_ssh_remedy()}"
    )


def _ssh_remedy() -> str:
    group = USUAL_GROUP if _group_exists(USUAL_GROUP) else OWN_GROUP
    command = f'sudo usermod -aG {group} "$USER"'
    if not _group_exists(group):
        command = f"sudo groupadd --system {group} && {command}"
    return f'For SSH, add GROUP="{group}" to each, run this, and log in again:\n\n{command}'


def _group_exists(name: str) -> bool:
    if sys.platform == "win32":
        return False
    import grp  # Imported late, because Windows does not have it.

    try:
        grp.getgrnam(name)
    except KeyError:
        return False
    return True
