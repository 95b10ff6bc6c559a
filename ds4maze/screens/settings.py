"""The settings screen. Each change takes effect at once, beside a gauge and a sample that show what it does.

Only the DSU server waits for the next start. It is chosen from those that the file and `--dsu` name, not typed.
The player is trying out tilt here, so tilt does not move the selection.
"""

from enum import Enum
from typing import NamedTuple

from ds4input import InputError
from ds4maze import notices
from ds4maze.engine.actions import Action
from ds4maze.engine.cues import Cue
from ds4maze.errors import BadInput, Failure
from ds4maze.graphics.canvas import Canvas
from ds4maze.play import feedback
from ds4maze.renderers.renderer import Graphics
from ds4maze.screens.help import Control, show_help
from ds4maze.screens.settings_panel import VALUE_COLS, SettingsPanel, Shown
from ds4maze.sound import speaker
from ds4maze.storage import settings_file
from ds4maze.storage.settings import RANGES, Settings
from ds4maze.widgets import bars
from ds4maze.widgets.box import Line
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import SELECTION_STEPS
from ds4maze.widgets.wording import format_value, with_keys


class Row(NamedTuple):
    """One setting on the screen."""

    name: str  # its field in `Settings`
    label: str
    explanation: str  # an action's name in braces stands for its key
    step: float = 0  # of a number


ROWS = (
    Row("tolerance", "Tolerance", "Degrees of tilt that move nothing", step=1.0),
    Row("sensitivity", "Sensitivity", "Higher reaches full speed with less tilt", step=0.25),
    Row("invert_roll", "Invert roll", "Swap left and right"),
    Row("invert_pitch", "Invert pitch", "Swap forward and back"),
    Row("tilt_steering", "Tilt steering", "Off leaves steering to the d-pad and the stick"),
    Row("rumble", "Rumble", "Feel bumps, wins and losses"),
    Row("light_bar", "Light bar", "Show the game's state on the pad"),
    Row("theme", "Theme", "auto follows the terminal's background"),
    Row("graphics", "Graphics", "The best possible."),
    Row("animation", "Animation", "Off stops all gliding and effects"),
    Row("sound", "Sound", "In a game, {mute} turns it off and on"),
    Row("volume", "Volume", "How loud the sound is, from 0 to 100", step=5),
    Row("dsu", "Phone (DSU)", "The phone or server to use from the next start"),
)
CONTROLS = (
    Control("choose", "{up}, {down}", "d-pad"),
    Control("change", "{left}, {right}", "d-pad"),
    Control("save", "{act}", "Cross"),
    Control("cancel", "{back}", "Circle"),
)
GRAPHICS_NOTES = {  # for all but `auto`, which the row explains
    Graphics.PIXELS: "Real pictures.",
    Graphics.BLOCKS: "Art in half blocks.",
    Graphics.TEXT: "Plain characters.",
}
NO_SERVER_NAMED = "To keep a phone here, start with --dsu HOST"
NO_SOUND_HERE = "No sound over SSH or with DS4MAZE_SOUND=off"
SOUND_IS_OFF = "Turn the sound on to hear this"
SOUND_ROWS = ("sound", "volume")
HINT = "{act} or Cross saves   {back} or Circle cancels"
SHORT_HINT = "{act} saves   {back} cancels"
NOT_SAVED = "Not saved. Press again to use them just for now."


class SettingsScreen:
    """Edits the console's settings, and then saves them or puts the old ones back."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._before = console.settings
        self._saved_server = _saved_server(console.settings)
        self._server = self._saved_server
        self._servers = list(dict.fromkeys(["", self._saved_server, console.settings.dsu]))
        self._chosen: dict[str, float | bool | str] = {}  # by name, what rows have been set to. Muting sets none
        self._panel = SettingsPanel(console)
        self._row = ROWS[0]
        self._saving_failed = False

    def run(self) -> None:
        console = self._console
        while True:
            console.show(self._draw)
            event = console.wait(None)
            kind = event.kind
            if kind is Action.UP or kind is Action.DOWN:
                self._row = ROWS[(ROWS.index(self._row) + SELECTION_STEPS[kind]) % len(ROWS)]
            elif kind is Action.LEFT or kind is Action.RIGHT:
                if event.repeat and not self._row.step:
                    continue  # only a number goes on changing under a held key
                self._step(SELECTION_STEPS[kind])
            elif kind is Action.HELP:
                show_help(console, "settings", (), CONTROLS, draw_behind=lambda _: None, on_wallpaper=True)
            elif kind is Action.BACK:
                console.apply(console.settings._replace(**{name: getattr(self._before, name) for name in self._chosen}))
                return
            elif kind is Action.ACT:
                if self._saving_failed or self._save():
                    return
                self._saving_failed = True

    def _step(self, direction: int) -> None:
        console = self._console
        if self._row.name == "dsu":
            self._server = self._servers[(self._servers.index(self._server) + direction) % len(self._servers)]
            return
        console.apply(_stepped(console.settings, self._row, direction))
        self._chosen[self._row.name] = getattr(console.settings, self._row.name)
        if self._row.name == "rumble":
            feedback.play_cues(console.player.pad, [Cue.PRIZE])
        elif self._row.name in SOUND_ROWS:
            console.speaker.play([Cue.PRIZE])

    def _save(self) -> bool:
        """Save the settings that have changed, and say whether that worked."""
        before = self._before._replace(dsu=self._saved_server)._asdict()
        after = before | self._chosen | {"dsu": self._server}
        changes = {row.name: after[row.name] for row in ROWS if after[row.name] != before[row.name]}
        try:
            if changes:
                settings_file.save(changes)
        except (Failure, InputError) as error:
            notices.warn(str(error))
            return False
        return True

    def _draw(self, canvas: Canvas) -> None:
        value_cols = max(VALUE_COLS, *map(len, self._servers))  # it grows for a server's address
        self._draw_bars(canvas)
        self._panel.draw(canvas, [*map(self._shown, ROWS)], ROWS.index(self._row), self._note(), value_cols)

    def _draw_bars(self, canvas: Canvas) -> None:
        bars.draw_status_line(canvas, "settings", "", bars.pad_label(self._console.player.pad))
        hint = with_keys(HINT, self._console.keys)
        if len(hint) >= canvas.width:
            hint = with_keys(SHORT_HINT, self._console.keys)
        bars.clear_bar(canvas, canvas.height - 1)
        canvas.centre(canvas.height - 1, hint, bars.on_bar("grey"))

    def _note(self) -> Line:
        if self._saving_failed:
            return Line(NOT_SAVED, "orange")
        if self._row.name == "dsu" and not any(self._servers):
            return Line(NO_SERVER_NAMED, "grey")
        if self._row.name == "graphics":
            chosen = GRAPHICS_NOTES.get(self._console.settings.graphics, self._row.explanation)
            return Line(f"{chosen} This terminal gets {self._console.session.renderer.kind}", "grey")
        if self._row.name in SOUND_ROWS and not speaker.is_allowed():
            return Line(NO_SOUND_HERE, "grey")
        if self._row.name == "volume" and not self._console.settings.sound:
            return Line(SOUND_IS_OFF, "grey")
        return Line(with_keys(self._row.explanation, self._console.keys), "grey")

    def _shown(self, row: Row) -> Shown:
        if row.name == "dsu":
            return Shown(row.label, self._server or "off", None)
        value = getattr(self._console.settings, row.name)
        level = value if isinstance(value, bool) else None
        if row.step:
            low, high = RANGES[row.name]
            return Shown(row.label, format_value(value), (value - low) / (high - low))
        return Shown(row.label, format_value(value), level)


def _saved_server(in_force: Settings) -> str:
    """The server that the file names, which `--dsu` may have overridden for this run."""
    try:
        return settings_file.load().dsu
    except (BadInput, InputError):  # the file has been spoilt since the start, as saving will report
        return in_force.dsu


def _stepped(settings: Settings, row: Row, direction: int) -> Settings:
    """The settings with one of them moved to its next value, or with a `direction` of -1 to its previous one."""
    value = getattr(settings, row.name)
    if isinstance(value, bool):
        value = not value
    elif isinstance(value, Enum):
        choices = list(type(value))
        value = choices[(choices.index(value) + direction) % len(choices)]
    else:
        low, high = RANGES[row.name]
        value = round(min(max(value + direction * row.step, low), high), 2)
    return settings._replace(**{row.name: value})
