"""Asks the system whether the keyboard is an AZERTY one, for terminals that send only the letters."""

import os
import re
import sys

_TIMEOUT_S = 1


def is_azerty() -> bool:
    """False where the system will not say. This can take some hundredths of a second."""
    if os.environ.get("SSH_CONNECTION") and not os.environ.get("DISPLAY"):
        return False  # the keyboard is on another machine
    return _system_says_azerty()


def names_azerty(layouts: str, variants: str) -> bool:
    """Whether the first of some XKB layouts, each list separated by commas, is French or Belgian AZERTY."""
    layout, variant = layouts.split(",")[0], variants.split(",")[0]
    return layout in ("fr", "be") and not variant.startswith(("bepo", "dvorak", "ergol", "us"))


if sys.platform == "win32":

    def _system_says_azerty() -> bool:
        # Imported late, since most games never ask.
        import ctypes

        place_of_a = 0x1E  # as a scan code
        scan_code_to_key = 1
        return bool(ctypes.windll.user32.MapVirtualKeyW(place_of_a, scan_code_to_key) == ord("Q"))

elif sys.platform == "darwin":

    def _system_says_azerty() -> bool:
        layout = _output_of("defaults", "read", "com.apple.HIToolbox", "AppleCurrentKeyboardLayoutInputSourceID")
        return bool(re.search(r"keylayout\.(French|Belgian|ABC-AZERTY)", layout))

else:

    def _system_says_azerty() -> bool:
        if layouts := os.environ.get("XKB_DEFAULT_LAYOUT"):  # several Wayland desktops are set up with this
            return names_azerty(layouts, os.environ.get("XKB_DEFAULT_VARIANT", ""))
        if not os.environ.get("DISPLAY"):
            return False
        fields = dict(re.findall(r"^(\w+): +(\S+)", _output_of("setxkbmap", "-query"), re.MULTILINE))
        return names_azerty(fields.get("layout", ""), fields.get("variant", ""))


def _output_of(*command: str) -> str:
    # Imported late, since most games never ask.
    import subprocess

    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIMEOUT_S, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode("latin-1")
