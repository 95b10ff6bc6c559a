"""What the result screen says and offers, for one game that has ended."""

import re
from itertools import product

from ds4maze.engine.actions import Action
from ds4maze.engine.campaign import Stage
from ds4maze.engine.game import Outcome
from ds4maze.engine.pace import Pace
from ds4maze.engine.view import Verdict
from ds4maze.graphics.styles import RAINBOW
from ds4maze.input.events import Change
from ds4maze.play.next_board import new_board_options, onward_options
from ds4maze.play.scoring import ScoreResult
from ds4maze.screens import stage_words
from ds4maze.screens.button_icons import ICONS
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.next_screen import Next
from ds4maze.widgets.box import Line
from ds4maze.widgets.dialog import Dialog, Heading
from ds4maze.widgets.emblems import Emblem
from ds4maze.widgets.medals import MEDAL_COLOURS, Badge
from ds4maze.widgets.wording import format_score

CAMPAIGN_FINISHED = "That was the last stage. Well played!"
OTHER_PACE = "Medals are for the normal pace."
PAST_UNKNOWN = "Earlier scores cannot be read now."
_CHECKSUM = re.compile(r"(, board)? #[0-9a-f]{4}\b")  # in a label, it tells two boards of one name apart
_UNITS_WITHOUT_SCORE = ("eaten",)  # "5 eaten" needs no word before it


def celebrates_best(result: ScoreResult, outcome: Outcome | None) -> bool:
    """A loss is a triumph only if it beat an earlier best. A stage that was failed never is."""
    if result.best_before is None and outcome is not Outcome.WON:
        return False
    return result.is_new_best and (not result.stages or result.stages[0].medal is not None)


class ResultDialog:
    """Words one game's result, and chooses its buttons and its emblem."""

    def __init__(self, display: GameDisplay, result: ScoreResult, max_ms: int | None) -> None:
        self._display = display
        self._match = display.match
        self._outcome = display.game.outcome
        self._result = result
        self._max_ms = max_ms
        self._is_new_best = celebrates_best(result, self._outcome)
        self._has_several_stages = len(result.stages) > 1
        self._campaign = display.match.definition.campaign
        self._is_kept = display.source.live
        self._finished = [played for played in result.stages if played.medal]
        self._best = stage_words.best_of_run(self._finished, self._is_kept) if self._finished else None

    def dialog(self, has_replay: bool) -> Dialog[Next]:
        exits, verdict = self._display.exit_choices, self._verdict()
        buttons = self._ways_on()
        if has_replay:
            buttons["Replay"] = Next.REPLAY
        shortcuts: dict[Action | Change, Next] = {Action.BACK: next(iter(exits.values())), Action.HELP: Next.HELP}
        if Next.SAME_BOARD in buttons.values():
            shortcuts[Action.RESTART] = Next.SAME_BOARD
        lines = [self._score_line(), *self._medal_lines()]
        if not self._has_several_stages:  # or else those lines have said where the run ended
            lines.append(Line(verdict.detail))
        if not self._result.is_past_known:
            lines.append(Line(PAST_UNKNOWN, "orange"))
        if self._stage_at_other_pace():
            lines.append(Line(OTHER_PACE, "orange"))
        lines.append(Line(self._board_name(), "grey"))
        emblem = self._emblem()
        colour = "green" if self._outcome is Outcome.WON else "orange"
        return Dialog(
            [line for line in lines if line.text],
            buttons | exits,
            shortcuts,
            title=verdict.headline,
            colour="yellow" if emblem and emblem.is_new else colour,
            badges=self._badges(),
            heading=self._heading(),
            score=self._large_score(),
            emblem=emblem,
            icons=ICONS,
            short_lines=self._short_lines(verdict, colour) if self._match.definition.is_puzzle else (),
        )

    @property
    def _has_finished_campaign(self) -> bool:
        return bool(self._finished) and self._finished[-1].stage == self._campaign.stages[-1]

    def _ways_on(self) -> dict[str, Next]:
        """The buttons that lead to another game."""
        if self._display.source.exhausted:
            return {}
        buttons = {}
        onward = onward_options(self._match, self._outcome, self._result)
        if onward is not None:
            label = "Next stage" if self._match.stage and not self._has_finished_campaign else "Next"
            buttons[label if self._outcome is Outcome.WON else self._last_stage_label()] = Next.NEXT_BOARD
        buttons["Again"] = Next.SAME_BOARD
        if new_board_options(self._match) not in (None, onward):
            buttons["New board"] = Next.NEW_BOARD
        return buttons

    def _last_stage_label(self) -> str:
        return f"Stage {self._result.stages[-1].stage.number}"

    def _verdict(self) -> Verdict:
        if self._outcome is not Outcome.UNFINISHED:
            return self._display.view.verdict()
        if self._display.game.now_ms == self._max_ms:
            return Verdict("Unfinished", "Time is up.")
        return Verdict("Unfinished", "The input ended before the game did.")

    def _score_line(self) -> Line:
        result, unit = self._result, self._match.scoring.unit
        parts = []
        if result.score is not None:
            word = "Total " if self._has_several_stages else "Score "
            parts.append(("" if unit in _UNITS_WITHOUT_SCORE else word) + format_score(result.score, unit))
        if self._is_new_best:
            return Line(f"{parts[0]}: a new best!", "bold yellow")
        if result.hinted:
            parts.append("(hinted)")
        if result.best_before is not None:
            parts.append(f"Best {format_score(result.best_before, unit)}")
        return Line("   ".join(parts), "bold")

    def _medal_lines(self) -> list[Line]:
        if not self._best:
            return []
        if self._has_several_stages:
            lines = stage_words.lines_of_run(self._result.stages, self._is_kept)
        else:
            lines = stage_words.medal_lines(self._campaign, self._best, self._is_kept)
        if not self._is_kept:
            player = "a log" if self._display.source.takes_player_controls else "the autopilot"
            lines.append(Line(f"Not kept, since {player} played.", "orange"))
        if self._result.hinted:
            lines.append(Line("Silver and gold are for a run with no hint."))
        if self._has_finished_campaign:
            lines.append(Line(CAMPAIGN_FINISHED, "bold green"))
        return lines

    def _short_lines(self, verdict: Verdict, colour: str) -> list[Line]:
        """The gist of a puzzle's result, in lines of about a dozen columns."""
        result, unit = self._result, self._match.scoring.unit
        first_word, mark, _ = verdict.headline.partition("!")
        lines = [Line(first_word + mark, f"bold {colour}")]
        if result.score is not None:
            lines.append(Line(format_score(result.score, unit), "bold"))
        if self._is_new_best:
            lines.append(Line("A new best!", "bold yellow"))
        elif result.best_before is not None:
            lines.append(Line(f"Best {result.best_before}"))
        elif not result.is_past_known:
            lines.append(Line("Best unknown", "orange"))
        if result.hinted:
            lines.append(Line("With a hint", "orange"))
        if not self._best:
            return [*lines, Line(), Line(self._board_name(), "grey")]
        lines += [Line(), *stage_words.short_medal_lines(self._best, self._is_kept)]
        if not self._is_kept:
            lines.append(Line("Not kept", "orange"))
        return [*lines, Line(), Line(f"Stage {self._best.stage.number}", "grey"), Line(self._best.stage.title, "grey")]

    def _badges(self) -> list[Badge]:
        stages = self._result.stages
        return stage_words.targets(self._campaign, stages[0].stage) if stages and not self._finished else []

    def _stage_at_other_pace(self) -> tuple[Stage, Pace] | None:
        for stage, pace in product(self._campaign.stages, (Pace.SLOW, Pace.FAST)):
            if pace.labelled(self._campaign.label_of(stage)) == self._match.label:
                return stage, pace
        return None

    def _board_name(self) -> str:
        if self._result.stages:
            return stage_words.stage_name(self._campaign, self._result.stages[-1].stage)
        if found := self._stage_at_other_pace():
            stage, pace = found
            return pace.labelled(stage_words.stage_name(self._campaign, stage))
        return _CHECKSUM.sub("", self._match.label)

    def _emblem(self) -> Emblem | None:
        if self._best:
            return Emblem(self._best.medal, is_new=self._is_kept and stage_words.is_new(self._best))
        return Emblem(is_new=True) if self._is_new_best else None

    def _heading(self) -> Heading:
        if self._has_finished_campaign:
            return Heading("CHAMPION!", RAINBOW)
        if self._outcome is Outcome.WON and self._best:
            return Heading(f"{self._best.medal}!", (MEDAL_COLOURS[self._best.medal],))
        if self._is_new_best:
            return Heading("NEW BEST!", RAINBOW)
        if self._outcome is Outcome.WON:
            return Heading("YOU WIN!", RAINBOW)
        return Heading("GAME OVER" if self._outcome is Outcome.LOST else "UNFINISHED", ("red",))

    def _large_score(self) -> Heading:
        if not self._result.score:
            return Heading()
        number, _, _ = format_score(self._result.score, self._match.scoring.unit).partition(" ")
        return Heading(number, ("yellow",) if self._is_new_best else ("cyan",))
