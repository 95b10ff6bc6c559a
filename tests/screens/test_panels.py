"""The countdown's card, the pause screen, the help's legend and the settings, in each kind of graphics."""

from contextlib import suppress

import pytest

from ds4maze import games
from ds4maze.engine.actions import Action
from ds4maze.graphics.geometry import Size
from ds4maze.input.events import Event
from ds4maze.input.sources.source import Source
from ds4maze.renderers.image_store import ImageStore
from ds4maze.renderers.pixels import PixelsRenderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.screens.countdown import count_down
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.next_screen import Next
from ds4maze.screens.pause import handle_command
from ds4maze.screens.settings import ROWS, SettingsScreen
from ds4maze.storage import settings_file
from ds4maze.widgets.console import Quit
from ds4maze.widgets.wording import format_score
from tests.support.fake_console import FakeConsole
from tests.support.playing import match
from tests.support.scenes import DARK

CELL = Size(6, 12)
WINDOWS = [("text", (40, 12)), ("text", (80, 24)), ("blocks", (40, 12)), ("blocks", (60, 20)), ("blocks", (80, 24))]
WINDOWS += [("blocks", (200, 55)), ("pixels", (80, 24)), ("pixels", (140, 42))]
TO_SOUND = [(1 + index / 10, Action.DOWN) for index in range([row.name for row in ROWS].index("sound"))]


def console_for(monkeypatch, kind, size, presses=(), **more):
    renderer = {"text": TextRenderer(), "pixels": PixelsRenderer(DARK, CELL, ImageStore())}.get(kind)
    return FakeConsole(monkeypatch, presses, renderer=renderer, size=size, image_cell=CELL, **more)


def live_display(fake, chosen):
    source = Source()
    source.live = True
    display = GameDisplay(fake.console, chosen, source)
    display.show_still()
    return display


def words_in(canvas):
    return " ".join("".join(char if char.isascii() else " " for char in " ".join(canvas.lines())).split())


@pytest.mark.parametrize(("kind", "size"), WINDOWS)
@pytest.mark.parametrize("screen_name", ["countdown", "pause"])
def test_a_stage_is_named_with_its_idea_and_targets_and_then_all_is_still(monkeypatch, kind, size, screen_name):
    fake, chosen = console_for(monkeypatch, kind, size, allowed_s=0.9), match("labyrinth", stage=3)
    display = live_display(fake, chosen)
    with suppress(Quit):
        count_down(display, 3) if screen_name == "countdown" else handle_command(display, Event(Action.PAUSE))
    stage, words = chosen.stage, words_in(fake.frames[-1][1])
    assert f"{chosen.definition.campaign.world_of(stage).name}, stage 3: {stage.title}" in words
    assert not fake.frames[-1][1].moving
    if screen_name == "countdown" and size == (40, 12):  # the strip has room for only one thing at a time
        return
    assert stage.idea.lower() in words.lower()
    assert f"Silver {format_score(stage.silver, 'ms')}" in words and f"Gold {format_score(stage.gold, 'ms')}" in words


@pytest.mark.parametrize("kind", ["text", "blocks"])
@pytest.mark.parametrize(
    ("name", "size"), [("slider", (80, 24)), ("breakout", (80, 24)), ("snake", (50, 16)), ("maze", (40, 12))]
)
def test_the_countdown_leaves_a_puzzle_or_a_small_board_whole_and_still_gives_the_targets(
    monkeypatch, kind, name, size
):
    fake, chosen = console_for(monkeypatch, kind, size, allowed_s=1.5), match(name, stage=1)
    display = live_display(fake, chosen)
    with suppress(Quit):
        count_down(display, 3)
    assert all(canvas.rows[1:-1] == fake.frames[0][1].rows[1:-1] for _, canvas in fake.frames)
    assert fake.times_of(chosen.stage.title) and fake.times_of(format_score(chosen.stage.gold, chosen.scoring.unit))


@pytest.mark.parametrize("kind", ["text", "blocks"])
def test_the_card_leaves_the_board_for_the_last_second(monkeypatch, kind):
    fake, chosen = console_for(monkeypatch, kind, (80, 24), allowed_s=2.9), match("labyrinth", stage=1)
    with suppress(Quit):
        count_down(live_display(fake, chosen), 3)
    frames = {at_s: canvas.lines() for at_s, (_, canvas) in zip(fake.frame_times, fake.frames, strict=True)}
    with_card = [at_s for at_s, lines in frames.items() if "Silver" in "".join(lines[1:])]
    assert with_card and max(with_card) < 2
    assert chosen.stage.title in frames[max(frames)][0]


def test_each_capsule_in_the_legend_is_on_the_row_of_its_words(monkeypatch):
    fake = console_for(monkeypatch, "blocks", (80, 24), [(1, Action.RIGHT)], animation=False)
    with suppress(Quit):
        handle_command(live_display(fake, match("breakout", stage=12)), Event(Action.HELP))
    words = words_in(fake.frames[-1][1])
    assert "M multi" in words and "W wide" in words and "2 takes" in words


@pytest.mark.parametrize(("kind", "size"), WINDOWS)
def test_the_buttons_of_the_pause_and_the_help_take_a_click(monkeypatch, kind, size):
    def pause(*presses):
        fake = console_for(monkeypatch, kind, size, enumerate(presses, 1), animation=False)
        with suppress(Quit):
            return fake, handle_command(live_display(fake, match("slider")), Event(Action.PAUSE))
        return fake, None

    def click_on(fake, label):
        lines = fake.frames[-1][1].lines()
        return next(Event(Action.CLICK, 0, (line.index(label), y)) for y, line in enumerate(lines) if label in line)

    paused, _ = pause()
    assert pause(Event(Action.CLICK, 0, (0, 0)))[1] is None
    assert pause(click_on(paused, "Restart"))[1] is Next.SAME_BOARD
    helped, _ = pause(click_on(paused, "Help"))
    label = "[More]" if helped.times_of("[More]") else "[Back]"
    clicked, _ = pause(click_on(paused, "Help"), click_on(helped, label))
    assert clicked.frames[-1][1].lines() != helped.frames[-1][1].lines()


@pytest.mark.parametrize(("kind", "size"), WINDOWS)
@pytest.mark.parametrize("name", games.GAMES)
def test_the_help_has_the_whole_legend_and_draws_no_scene(monkeypatch, kind, size, name):
    fake = console_for(monkeypatch, kind, size, [(1 + index, Action.RIGHT) for index in range(12)], animation=False)
    chosen = match(name, stage=len(games.load(name).campaign.stages))
    display = GameDisplay(fake.console, chosen, Source())
    with suppress(Quit):
        handle_command(display, Event(Action.HELP))
    words = " ".join(words_in(canvas) for _, canvas in fake.frames)
    assert [meaning.words for meaning in display.view.legend() if meaning.words not in words] == []
    assert "touchpad click" in words and "[Back]" in words and not fake.scenes


def test_a_tip_has_the_players_keys_and_is_only_for_a_live_game(monkeypatch):
    fake = console_for(monkeypatch, "text", (80, 24))
    display = live_display(fake, match("snake"))
    display.view.tip = lambda: "Press {pause} to rest."
    for is_live in (True, False):
        display.source.live = is_live
        display.show_still()
        assert ("Press p to rest." in fake.frames[-1][1].lines()[1]) == is_live


@pytest.mark.parametrize(("kind", "size"), WINDOWS)
def test_the_settings_have_a_sample_of_the_graphics_where_there_is_room(monkeypatch, kind, size):
    fake = console_for(monkeypatch, kind, size, [(1, Action.UP)])
    with suppress(Quit):
        SettingsScreen(fake.console).run()
    assert fake.times_of("► Phone (DSU)") and fake.frame_times[-1] == 1
    assert any(scene.sprites for _, scene in fake.scenes) == (size[0] >= 80)


@pytest.mark.parametrize(
    ("presses", "is_on", "is_saved_on"),
    [
        ([Action.MUTE, Action.ACT], False, True),
        ([Action.MUTE, Action.BACK], False, True),
        ([Action.RIGHT, Action.RIGHT, Action.MUTE, Action.ACT], False, True),
        ([Action.RIGHT, Action.BACK], True, True),
        ([Action.RIGHT, Action.ACT], False, False),
    ],
)
def test_muting_in_the_settings_lasts_but_only_the_row_is_saved(monkeypatch, presses, is_on, is_saved_on):
    fake = console_for(monkeypatch, "text", (80, 24), [*TO_SOUND, *enumerate(presses, 5)])
    SettingsScreen(fake.console).run()
    assert (fake.console.settings.sound, settings_file.load().sound) == (is_on, is_saved_on)
