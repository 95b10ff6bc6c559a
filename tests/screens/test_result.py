"""What the result screen says of medals, what it offers, and that all of it fits."""

from contextlib import suppress
from pathlib import Path

import pytest

from ds4maze.engine.actions import Action
from ds4maze.engine.campaign import Medal
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Outcome
from ds4maze.engine.pace import Pace
from ds4maze.engine.run import Run
from ds4maze.graphics.geometry import Size
from ds4maze.input.options import InputOptions
from ds4maze.input.sources.autopilot import AutopilotSource
from ds4maze.input.sources.source import Source
from ds4maze.play.options import PlayOptions
from ds4maze.play.scoring import ScoreResult, StageResult
from ds4maze.renderers.text import TextRenderer
from ds4maze.screens.flow import Flow
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.next_screen import Next
from ds4maze.screens.result import show_result
from ds4maze.screens.result_dialog import CAMPAIGN_FINISHED, OTHER_PACE, ResultDialog
from ds4maze.storage import folders
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_writer import RecordingWriter
from ds4maze.widgets.console import Quit
from ds4maze.widgets.wording import format_score
from tests.support.fake_console import FakeConsole
from tests.support.playing import match

BRONZE, SILVER, GOLD = Medal


def live_source():
    source = Source()
    source.live = source.has_menu = True
    return source


def ended(fake, chosen, outcome, source=None):
    display = GameDisplay(fake.console, chosen, source or live_source())
    Run(display.game, None).advance(10)
    display.game.end(outcome)
    display.show_still()
    return display


def finished(chosen, number, slower_than_gold, before=None):
    """The result of a stage, whose score is so much worse than gold's."""
    campaign = chosen.definition.campaign
    stage = campaign.stage(number)
    score = stage.gold + slower_than_gold * (1 if stage.silver > stage.gold else -1)
    return StageResult(stage, score, campaign.medal_for(stage, score), before)


def result_of(*stages):
    return ScoreResult(stages[0].score, None, False, False, stages)


def lost_run(chosen, count):
    lost = StageResult(chosen.definition.campaign.stage(count + 1), None, None, None)
    return result_of(*(finished(chosen, number, number % 2) for number in range(1, count + 1)), lost)


@pytest.fixture
def dialog_of(monkeypatch):
    def make(chosen, result, outcome=Outcome.WON, source=None):
        display = ended(FakeConsole(monkeypatch, renderer=TextRenderer()), chosen, outcome, source)
        return ResultDialog(display, result, None).dialog(has_replay=True)

    return make


def words_of(dialog):
    return [line.text for line in dialog.lines]


@pytest.mark.parametrize(
    ("slower_ms", "before", "medal_words", "gap", "is_new"),
    [
        (1400, None, "A new silver medal!", "1.40 s faster", True),
        (1400, BRONZE, "A new silver medal!", "1.40 s faster", True),
        (1, SILVER, "Silver medal again", "0.01 s faster", False),
        (100_000, SILVER, "Bronze medal. You have silver", "100.00 s faster", False),
        (1400, GOLD, "Silver medal. You have gold", None, False),
        (0, SILVER, "A new gold medal!", None, True),
    ],
)
def test_it_names_the_medal_and_what_the_next_one_needs(dialog_of, slower_ms, before, medal_words, gap, is_new):
    chosen = match("labyrinth", stage=3)
    played = finished(chosen, 3, slower_ms, before)
    dialog = dialog_of(chosen, result_of(played))
    assert medal_words in words_of(dialog)
    needs = [f"Gold needs {format_score(played.stage.gold, 'ms')}: {gap}"] if gap else []
    assert [words for words in words_of(dialog) if "needs" in words] == needs
    assert (dialog.emblem.medal, dialog.emblem.is_new) == (played.medal, is_new)


@pytest.mark.parametrize(("name", "gap"), [("slider", "1 move fewer"), ("breakout", "1 point more")])
def test_the_gap_is_in_the_games_own_unit(dialog_of, name, gap):
    chosen = match(name, stage=3)
    assert any(words.endswith(gap) for words in words_of(dialog_of(chosen, result_of(finished(chosen, 3, 1)))))


def test_a_hinted_finish_says_what_the_better_medals_need(dialog_of):
    chosen = match("slider", stage=1)
    dialog = dialog_of(chosen, ScoreResult(5, None, False, True, (StageResult(chosen.stage, None, BRONZE, None),)))
    assert words_of(dialog)[1:3] == ["A new bronze medal!", "Silver and gold are for a run with no hint."]


@pytest.mark.parametrize(
    ("source", "reason"), [(AutopilotSource(), "the autopilot played"), (Source(), "a log played")]
)
def test_a_medal_that_is_not_kept_says_why_and_is_not_called_new(dialog_of, source, reason):
    chosen = match("slider", stage=1)
    dialog = dialog_of(chosen, result_of(finished(chosen, 1, 0)), source=source)
    assert {"Gold medal", f"Not kept, since {reason}."} <= set(words_of(dialog)) and not dialog.emblem.is_new


def test_a_lost_stage_shows_its_targets_and_is_not_celebrated(dialog_of):
    chosen = match("snake", stage=2)
    first_points = ScoreResult(30, None, True, False, (StageResult(chosen.stage, None, None, None),))
    dialog = dialog_of(chosen, first_points, Outcome.LOST)
    assert [(medal, words.split()[1]) for medal, words in dialog.badges] == [
        (SILVER, str(chosen.stage.silver)),
        (GOLD, str(chosen.stage.gold)),
    ]
    assert list(dialog.buttons) == ["Again", "Replay", "Menu", "Quit"] and not dialog.emblem


def test_a_run_through_several_stages_shows_each_medal_and_offers_the_stage_it_ended_in(dialog_of):
    chosen = match("breakout", stage=1)
    dialog = dialog_of(chosen, lost_run(chosen, 2), Outcome.LOST)
    first, second, *_ = chosen.definition.campaign.stages
    assert words_of(dialog)[1:4] == [
        f"Stage 1: {first.gold - 1}, a new silver! Gold needs {first.gold}",
        f"Stage 2: {second.gold}, a new gold!",
        "Stage 3: not finished",
    ]
    assert dialog.buttons["Stage 3"] is Next.NEXT_BOARD and not dialog.badges
    assert words_of(dialog_of(chosen, lost_run(chosen, 5), Outcome.LOST))[1] == "Stages 1 to 3: 1 gold, 2 silver"


@pytest.mark.parametrize(
    ("best_before", "outcome", "has_cup"),
    [(None, Outcome.LOST, False), (3, Outcome.LOST, True), (None, Outcome.WON, True)],
)
def test_a_cup_needs_a_win_or_a_best_to_beat(dialog_of, best_before, outcome, has_cup):
    dialog = dialog_of(match("snake"), ScoreResult(5, best_before, True, False), outcome)
    assert bool(dialog.emblem) == has_cup
    assert words_of(dialog)[0] == ("5 eaten: a new best!" if has_cup else "5 eaten")


def test_a_stage_at_another_pace_is_named_and_says_that_it_has_no_medals(dialog_of):
    chosen = match("snake", stage=1, pace=Pace.SLOW)
    *_, note, name = words_of(dialog_of(chosen, ScoreResult(10, None, True, False), Outcome.LOST))
    assert note == OTHER_PACE and name.endswith(f"{chosen.definition.campaign.stage(1).title}, slow pace")


def test_a_levels_checksum_is_left_out(dialog_of):
    chosen = match("maze")._replace(label="level mine #0688")
    assert words_of(dialog_of(chosen, ScoreResult(9, None, False, False)))[-1] == "level mine"


def test_the_sliders_short_lines_fit_beside_its_board(dialog_of):
    chosen = match("slider", stage=1)
    lines = dialog_of(chosen, result_of(finished(chosen, 1, 1))).short_lines
    assert {"New silver!", f"Gold at {chosen.stage.gold}"} <= {line.text for line in lines}
    assert max(len(line.text) for line in lines) <= 12


def test_only_the_last_stage_ends_the_campaign(dialog_of):
    last = len(match("labyrinth").definition.campaign.stages)
    for number in (last - 1, last):
        chosen = match("labyrinth", stage=number)
        dialog = dialog_of(chosen, result_of(finished(chosen, number, 0)))
        assert (CAMPAIGN_FINISHED in words_of(dialog)) == (number == last) == ("Next stage" not in dialog.buttons)


def test_a_new_board_and_the_seed_are_shown_only_where_the_seed_matters(dialog_of, monkeypatch):
    free, level = match("maze", seed=7), match("maze", seed=7, text="..A..\n.....")
    for chosen, is_seeded in ((free, True), (level, False)):
        dialog = dialog_of(chosen, ScoreResult(None, None, False, False), Outcome.LOST)
        fake = FakeConsole(monkeypatch)
        ended(fake, chosen, Outcome.LOST)
        assert ("New board" in dialog.buttons) == bool(fake.times_of("seed 7")) == is_seeded


def test_a_new_board_is_not_offered_twice(dialog_of):
    chosen = match("maze")
    dialog = dialog_of(chosen._replace(next_options=chosen.options), ScoreResult(9, None, False, False))
    assert list(dialog.buttons) == ["Next", "Again", "Replay", "Menu", "Quit"]


@pytest.mark.parametrize("size", [(40, 12), (56, 17), (80, 24), (130, 40), (200, 55)])
@pytest.mark.parametrize("in_text", [True, False])
def test_the_fullest_result_keeps_its_buttons_and_medals_in_any_window(monkeypatch, size, in_text):
    presses = [(1 + index, Action.RIGHT) for index in range(5)]
    fake = FakeConsole(monkeypatch, presses, renderer=TextRenderer() if in_text else None, size=size, animation=False)
    chosen = match("breakout", stage=1)
    with suppress(Quit):
        show_result(ended(fake, chosen, Outcome.LOST), lost_run(chosen, 11), None, RecordingWriter(Path("run")))
    for words in (
        "[Stage 12]",
        "[Again]",
        "[New board]",
        "[Replay]",
        "[Quit]",
        "Out of balls",
        "a new gold!",
        "Stage 11",
    ):
        assert fake.times_of(words), words


def test_the_medal_arrives_with_one_chime_and_then_all_is_still(monkeypatch):
    fake, chosen = FakeConsole(monkeypatch), match("labyrinth", stage=3)
    with suppress(Quit):
        show_result(ended(fake, chosen, Outcome.WON), result_of(finished(chosen, 3, 0)), None)
    opened_s = fake.times_of("gold medal")[0]
    looks = {str(canvas.rows) for at_s, canvas in fake.frames if opened_s + 0.2 < at_s < opened_s + 1}
    assert len(looks) > 5 and fake.heard == [Cue.PRIZE]
    assert fake.frame_times[-1] < 9 and not fake.times_of("Replay")


def play_short_maze(fake):
    with suppress(Quit):
        flow = Flow(
            fake.console,
            live_source(),
            InputOptions(),
            PlayOptions(countdown_s=0),
            RecordTarget(None, force=False, inputs=[]),
        )
        flow.run(match("maze", difficulty=0, size=Size(9, 6)), None)


TO_REPLAY = [(6, Action.LEFT), (6.5, Action.LEFT), (7, Action.LEFT), (8, Action.ACT)]


def test_the_replay_shows_the_run_and_comes_back_to_the_result(monkeypatch):
    fake = FakeConsole(monkeypatch, [*TO_REPLAY, (15, Action.BACK)])
    play_short_maze(fake)
    assert 9.5 < fake.times_of("replay: won, 1.75 s")[0] < 15
    assert fake.times_of("a new best!")[-1] == fake.frame_times[-1] >= 15


def test_a_run_whose_file_has_gone_loses_its_replay_button(monkeypatch):
    fake = FakeConsole(monkeypatch, TO_REPLAY)
    wait = fake.console.wait

    def remove_and_wait(*arguments, **named):
        if fake.seconds > 5:
            for path in folders.recent_runs().iterdir():
                path.unlink()
        return wait(*arguments, **named)

    fake.console.wait = remove_and_wait
    play_short_maze(fake)
    assert fake.times_of("[Replay]") and fake.times_of("Replay")[-1] < 8 <= fake.times_of("Again")[-1]
