"""The countdown, the endings and their sound, in games, replays and the menu."""

from contextlib import suppress
from pathlib import Path

import pytest

from ds4maze.engine.actions import Action
from ds4maze.engine.cues import Cue
from ds4maze.graphics.geometry import Size
from ds4maze.input.events import Event
from ds4maze.input.options import InputOptions
from ds4maze.input.sources.source import Source
from ds4maze.play.menu_boards import Showing
from ds4maze.play.options import PlayOptions
from ds4maze.renderers.text import TextRenderer
from ds4maze.screens.flow import Flow
from ds4maze.screens.preview import ART_DELAY_S, SHOW_END_S, Preview
from ds4maze.screens.replay import ReplayScreen
from ds4maze.storage import kept_runs, scores
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_files import load_recording
from ds4maze.widgets import moments
from ds4maze.widgets.console import Quit
from tests.support.fake_console import FakeConsole
from tests.support.playing import match
from tests.support.scenes import in_blocks

WON_S = 1.75  # the short maze wins by itself


def short_maze():
    return match("maze", difficulty=0, size=Size(9, 6))


@pytest.fixture
def play(monkeypatch):
    def run(presses=(), chosen=None, countdown_s=0, **more):
        fake = FakeConsole(monkeypatch, presses, **more)
        source = Source()
        source.live = True
        with suppress(Quit):
            flow = Flow(
                fake.console,
                source,
                InputOptions(),
                PlayOptions(countdown_s=countdown_s),
                RecordTarget(None, force=False, inputs=[]),
            )
            flow.run(chosen or short_maze(), None)
        return fake

    return run


@pytest.fixture
def replay(monkeypatch, headless):
    def run(line, presses=(), speed=1, **more):
        headless(*line.split(), "--seed", 1, "--input", "autopilot", "--record", "tape", "--force")
        fake = FakeConsole(monkeypatch, presses, **more)
        with suppress(Quit):
            ReplayScreen(fake.console, load_recording(Path("tape")), Source(), PlayOptions(speed=speed)).run()
        return fake

    return run


def test_each_number_of_the_countdown_pops_ticks_and_then_keeps_still(play):
    fake = play(countdown_s=3, allowed_s=2.99)
    for count in (3, 2, 1):
        times = fake.times_of_art(str(count))
        assert len(times) > 3
        assert (times[0], times[-1]) == pytest.approx((3 - count, 3 - count + moments.POP_MS / 1000), abs=0.03)
    assert fake.heard == [Cue.TICK] * 3


def test_a_win_has_its_moment_then_the_result_and_then_all_is_still(play):
    fake = play()
    banner, (opened_s, *_) = fake.times_of_art("YOU WIN!"), fake.times_of("Again")
    assert WON_S < banner[0] < banner[-1] < opened_s
    assert opened_s == pytest.approx(WON_S + moments.WIN_MS / 1000, abs=0.05)
    assert fake.frame_times[-1] < 9
    assert fake.heard.count(Cue.WON) == 1


def test_only_a_new_best_is_celebrated(play):
    assert play().times_of_art("NEW BEST!")
    assert not play().times_of_art("NEW BEST!")


def test_a_loss_shows_the_games_own_effect_before_its_banner(play):
    fake = play(chosen=match("snake"))
    banner, opened_s = fake.times_of_art("GAME OVER"), fake.times_of("Again")[0]
    lost_s = opened_s - moments.LOSS_MS / 1000
    assert lost_s + 0.5 < banner[0] < banner[-1] < opened_s


@pytest.mark.parametrize("more", [{"animation": False}, {"renderer": TextRenderer()}], ids=["no animation", "text"])
def test_without_animation_there_are_no_moments_and_no_frames_between_steps(play, more):
    fake = play(countdown_s=1, **more)
    assert fake.times_of("Again")[0] == pytest.approx(1 + WON_S, abs=0.01)
    assert not fake.times_of_art("1") and len(fake.frames) < 12


def test_quitting_in_the_moment_loses_nothing(play):
    assert not play(allowed_s=WON_S + 0.1).times_of("Again")
    assert scores.best_of(short_maze()) == 1750 and kept_runs.load_best(short_maze())


@pytest.mark.parametrize("press", [Action.ACT, Action.BACK, Action.RESTART, Action.LEFT])
def test_a_press_skips_the_moment_and_does_not_answer_the_dialog(play, press):
    fake = play([(2.5, press)])
    assert fake.times_of("[Next]")[0] == pytest.approx(2.5, abs=0.001)
    assert fake.times_of("[Next]")[-1] == fake.frame_times[-1] and fake.seconds == 20


def test_help_opens_during_the_moment(play, replay):
    assert play([(2.5, Action.HELP)]).times_of("Help: maze")[0] == pytest.approx(2.5, abs=0.001)
    assert replay("maze 0 --size 9x6", [(2.2, Action.HELP)]).times_of("Help: ")[0] == pytest.approx(2.2, abs=0.001)


def test_held_and_mashed_keys_neither_skip_the_moment_nor_answer(play):
    mashed = [(WON_S + index / 8, Action.DOWN) for index in range(1, 10)]
    held = [(3 + index / 10, Event(Action.ACT, repeat=True)) for index in range(30)]
    fake = play(mashed + held)
    assert fake.times_of("[Next]")[0] > 4 and fake.times_of("[Next]")[-1] == fake.frame_times[-1]


def test_after_mashing_stops_a_press_answers(play):
    fake = play([*((2.5 + index / 8, Action.ACT) for index in range(16)), (6, Action.ACT)], allowed_s=6.1)
    assert fake.times_of("difficulty 0, 9x6")[-1] > 4.3
    assert fake.times_of("depth 0/")[-1] >= 6


def test_the_result_leaves_the_board_where_it_was_and_the_player_in_sight(play):
    fake = play()
    won = [canvas for at_s, canvas in fake.frames if at_s > WON_S]
    assert "You win" in won[-1].lines()[1]  # at the top, since the player is at the bottom
    plain = play(allowed_s=WON_S - 0.5).frames[-1][1]
    assert [cell == (" ", "") for cell in won[-1].rows[-3]] == [cell == (" ", "") for cell in plain.rows[-3]]


@pytest.mark.parametrize("size", [(80, 24), (70, 24), (200, 55)])
def test_a_solved_picture_has_no_banner_over_it_and_its_result_keeps_off_it(play, size):
    fake = play([(0.5, Action.LEFT)], match("slider", board=(1, 2, 3, 4, 5, 6, 7, 0, 8)), size=size)
    assert not fake.times_of_art("YOU WIN!") and not fake.times_of_art("NEW BEST!")
    last = fake.frames[-1][1]
    assert all(words in "\n".join(last.lines()) for words in ("Solved!", "1 move", "best!", "[Again]", "3x3"))
    cols, rows = size
    board = in_blocks(fake.scenes[-1][1], cols, rows - 2)
    picture = slice(cols // 2 - rows + 4, cols // 2 + rows - 4)
    assert [row[picture] for row in last.rows[1:-2]] == [row[picture] for row in board.rows[:-1]]


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
def test_the_result_of_a_lost_maze_keeps_off_the_way_that_was_missed(play, size):
    Path("level").write_text(
        "\n".join(row.center(39, "*") for row in ("...A...", "." * 7, "*.....*", "*" * 7, "." * 7))
    )
    lines = play(chosen=match("maze", level="level"), size=size).frames[-1][1].lines()
    assert next(y for y, line in enumerate(lines) if "You lose" in line) >= 0.8 * size[1] - 2


def test_the_countdowns_advice_is_in_the_footer_beside_the_games_keys(play):
    *others, footer = play(countdown_s=3, allowed_s=1.5).frames[-1][1].lines()
    assert footer.split() == ["Left/Right", "step", "Down", "dive", "Get", "ready", "Enter", "starts", "now"]
    assert not any("Get ready" in line for line in others)


def test_the_results_footer_offers_only_keys_that_work_there(play):
    assert play().frames[-1][1].lines()[-1].strip() == "seed 1   ? help  q quit"


def test_a_replay_names_its_keys(replay):
    footer = replay("maze 0 --size 9x6").frames[0][1].lines()[-1]
    assert footer.endswith("←/→ seek  ↑/↓ speed  Esc back  ? help")


def test_a_pause_hides_the_board_stops_the_roll_and_wakes_nothing(play, monkeypatch):
    monkeypatch.setattr("ds4maze.games.labyrinth.view.LabyrinthView.roll_speed", lambda _: 0.5)
    fake = play([(0.51, Action.PAUSE)], match("labyrinth"))
    rolls = [call.args[0] for call in fake.console.speaker.roll.call_args_list]
    assert rolls[-3:] == [0.5, 0, 0]  # for the pause, and for leaving
    assert 0.51 in fake.frame_times and fake.frame_times[-1] < 0.8 and fake.scenes[-1][0] < 0.51


@pytest.mark.parametrize(("name", "countdown_s", "held_s"), [("snake", 1, 1), ("snake", 0, 0), ("slider", 1, 0)])
def test_after_a_pause_the_keyboard_gets_a_moment_to_see_the_board(play, name, countdown_s, held_s):
    fake = play([(1.1, Action.PAUSE), (2, Action.ACT)], match(name), countdown_s, allowed_s=3.5)
    held = [at_s for at_s in fake.times_of("Get ready") if at_s >= 2]
    assert bool(held) == bool(held_s)
    playing = [at_s for at_s in fake.times_of("p pause") if at_s >= 2]
    assert playing[0] == pytest.approx(2 + held_s, abs=0.02)


def test_a_press_cuts_that_moment_short_and_steers(play):
    fake = play([(1.1, Action.PAUSE), (2, Action.ACT), (2.2, Action.UP)], match("snake"), 1, allowed_s=2.9)
    before, after = (scene.focus for scene in (next(s for at_s, s in fake.scenes if at_s >= 2), fake.scenes[-1][1]))
    assert after[1] < before[1] - 1


def test_the_result_leaves_a_crash_in_sight(play):
    """The snake hits the right wall half way down."""
    lines = play(chosen=match("snake")).frames[-1][1].lines()
    (buttons_row,) = [y for y, line in enumerate(lines) if "[Again]" in line]
    assert buttons_row + 2 < 11 and all(lines[y][:60].isspace() and "▄" in lines[y][60:] for y in (11, 12, 13))


def test_a_replay_has_the_moment_and_a_press_only_skips_it(replay):
    fake = replay("maze 0 --size 9x6")
    assert fake.times_of_art("YOU WIN!")[-1] > 2.2 and Cue.WON in fake.heard and fake.frame_times[-1] < 9
    fake = replay("maze 0 --size 9x6", [(2.2, Action.ACT)])
    assert fake.times_of_art("YOU WIN!")[-1] < 2.21 and fake.times_of("replay: won")[-1] == fake.frame_times[-1]


def test_a_paused_replay_is_still_and_its_steps_and_seeks_are_silent(replay):
    presses = [(0.01, Action.PAUSE), (1, Action.STOP), (2, Action.RIGHT), (3, Action.RIGHT), (4, Action.LEFT)]
    fake = replay("maze", presses)
    assert [at_s for at_s in fake.frame_times if at_s > 0] == pytest.approx([at_s for at_s, _ in presses], abs=0.001)
    assert not fake.heard


def test_a_replay_that_ends_unfinished_keeps_still(replay):
    assert replay("breakout --max-ms 1500").frame_times[-1] < 1.6


def test_a_fast_replay_keeps_its_speed_with_few_frames_and_only_the_last_sound(replay):
    fake = replay("labyrinth --stage 2", speed=16)
    ended_s = fake.times_of("replay: won")[0]
    assert ended_s == pytest.approx(load_recording(Path("tape")).playback().end_ms / 16_000, abs=0.05)
    assert sum(at_s < ended_s for at_s in fake.frame_times) < 35 * ended_s + 3
    assert fake.heard == [Cue.WON]


def test_the_preview_waits_to_start_is_silent_and_shows_its_end_for_the_whole_time(monkeypatch):
    fake = FakeConsole(monkeypatch, allowed_s=8)
    preview = Preview(fake.console)
    preview.show(Showing(short_maze(), plays=True))
    with suppress(Quit):
        while True:
            fake.console.show(preview.draw)
            preview.step(fake.console.wait)
    starts = {id(scene.board): at_s for at_s, scene in reversed(fake.scenes)}
    first_s, second_s, *_ = sorted(starts.values())
    assert first_s == pytest.approx(ART_DELAY_S, abs=0.01)
    assert SHOW_END_S < second_s - first_s < SHOW_END_S + WON_S + 0.1
    assert not fake.console.speaker.method_calls
