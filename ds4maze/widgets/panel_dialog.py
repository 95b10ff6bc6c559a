"""Lays a dialog out on a panel, with lettering and art. Each function gives the forms to try, the best first."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from ds4maze.graphics.geometry import Size
from ds4maze.widgets.box import Line
from ds4maze.widgets.dialog import AnswerT, Dialog, Place
from ds4maze.widgets.emblems import emblem_sheet
from ds4maze.widgets.panels import PADDING, Panels
from ds4maze.widgets.sheet import Sheet, flowed, side_by_side, stacked

_SPACE = Sheet(0, 1)
_ROOMY_ROWS = 28
_WIDEST = 72  # of a small panel's content
_EMBLEM_ROWS = 10
_NARROWEST_LINES = 40
_BAND_SHARE = 0.25  # the most of the room's height that a low band takes
_NARROWEST_CARD = 18
_NARROWEST_FOR_SENTENCES = 30
_WIDEST_CARD = 48
_WIDEST_CARD_BUTTON = 26


class _Sizes(NamedTuple):
    """Of the parts of a panel that has room for all of them."""

    cols: int  # the most that its content has
    gap: int
    emblem_rows: int
    heading_rows: int
    score_rows: int


_LARGE = _Sizes(cols=136, gap=6, emblem_rows=19, heading_rows=8, score_rows=4)
_ROOMY = _Sizes(cols=94, gap=4, emblem_rows=13, heading_rows=4, score_rows=3)


class DialogLayout(Generic[AnswerT]):
    """One frame of a dialog, which opened `age_ms` ago, in a room of so many cells."""

    def __init__(self, dialog: Dialog[AnswerT], selected: int, age_ms: float, room: Size) -> None:
        self._dialog = dialog
        self._selected = selected
        self._age_ms = age_ms
        self._room = room

    def on_one_panel(self, panels: Panels) -> Iterator[Sheet]:
        """The emblem is beside the words, and the buttons are beneath both."""
        if panels.is_large:
            yield self._with_heading_and_score(panels, _LARGE)
            return
        if self._room.cols >= _ROOMY.cols + 4 * PADDING and self._room.rows >= _ROOMY_ROWS:
            yield self._with_heading_and_score(panels, _ROOMY)
        dialog, cols = self._dialog, min(_WIDEST, self._room.cols - 2 * PADDING)
        if cols < _NARROWEST_LINES:
            return
        emblem = self._emblem(panels, rows=_EMBLEM_ROWS if cols - 2 * _EMBLEM_ROWS >= _NARROWEST_LINES else 0)
        most = cols - emblem.cols - (2 if emblem.cols else 0)
        heading = panels.heading(*(dialog.score if dialog.score.text else dialog.heading), Size(most, 4))
        words, badges = panels.lines(dialog.lines, most), panels.badges(dialog.badges, cols)
        for head in (heading, Sheet()):
            top = side_by_side([emblem, stacked([head, words], gap=1)], gap=2)
            yield self._panel(panels, stacked([_SPACE, top, badges, self._buttons(panels, cols)]))

    def within_rows(self, panels: Panels, most_rows: int) -> Iterator[Sheet]:
        """No higher than this if that can be, and otherwise as low as possible."""
        forms = list(self.on_one_panel(panels))
        if panels.is_large:
            yield from (form for form in forms if form.rows <= most_rows)
            return
        low_forms = list(self._with_score_beside_words(panels))
        with_lettering = forms[:-1]
        yield from (form for form in (*with_lettering, *low_forms) if form.rows <= most_rows)
        yield from reversed(low_forms)

    def off_the_board(self, panels: Panels, free_cols: int) -> Iterator[Sheet]:
        """`free_cols` is what the board leaves on each side."""
        if free_cols >= _NARROWEST_CARD:
            yield from self._on_two_cards(panels, free_cols)
        if self._dialog.place is Place.OFF_THE_TOP:
            yield from self._in_a_band(panels) if panels.is_large else self._in_a_low_band(panels)

    def _with_heading_and_score(self, panels: Panels, sizes: _Sizes) -> Sheet:
        dialog, cols = self._dialog, min(sizes.cols, self._room.cols - 4 * PADDING)
        emblem = self._emblem(panels, sizes.emblem_rows)
        most = cols - emblem.cols - (sizes.gap if emblem.cols else 0)
        heading = panels.heading(*dialog.heading, Size(most, sizes.heading_rows))
        score = panels.heading(*dialog.score, Size(most, sizes.score_rows))
        top = side_by_side([emblem, stacked([heading, score, panels.lines(dialog.lines, most)], gap=1)], sizes.gap)
        content = stacked([top, panels.badges(dialog.badges, cols), self._buttons(panels, cols)], gap=1)
        if panels.is_large:
            content = content.centred_in(0, content.rows + 2)
        return self._panel(panels, stacked([_SPACE, content]), sizes.gap)

    def _with_score_beside_words(self, panels: Panels) -> Iterator[Sheet]:
        dialog, cols = self._dialog, min(_WIDEST, self._room.cols - 2 * PADDING)
        if cols < _NARROWEST_LINES:
            return
        score = panels.heading(*dialog.score, Size(cols - _NARROWEST_LINES, 4))
        most = cols - score.cols - PADDING
        words = stacked([panels.lines(dialog.lines, most), panels.badges(dialog.badges, most)])
        top = side_by_side([score, words], gap=PADDING)
        yield self._panel(panels, stacked([_SPACE, top, self._buttons(panels, cols)]))
        buttons = (panels.low_button(label, index == self._selected) for index, label in enumerate(dialog.buttons))
        yield self._panel(panels, stacked([_SPACE, top, *flowed(buttons, cols, gap=1)]))

    def _on_two_cards(self, panels: Panels, free_cols: int) -> Iterator[Sheet]:
        """The emblem and the words are left of the board, and the score and the buttons are right of it."""
        dialog, is_large = self._dialog, panels.is_large
        padding = PADDING if is_large else 2
        margin = 1 if is_large else 0
        cols = min(_WIDEST_CARD, free_cols - 2 * margin) - 2 * padding
        lines = [Line(dialog.title, f"bold {dialog.colour}"), *dialog.lines]
        if dialog.short_lines and cols < _NARROWEST_FOR_SENTENCES:
            lines = list(dialog.short_lines)
        words = [*(panels.lines([line], cols) for line in lines), panels.badges(dialog.badges, cols)]
        buttons = stacked(
            panels.button(label, index == self._selected, min(cols, _WIDEST_CARD_BUTTON))
            for index, label in enumerate(dialog.buttons)
        )
        score = panels.heading(*dialog.score, Size(cols, 8 if is_large else 4))
        rights = (stacked([_SPACE, stacked([score, buttons], gap)]) for gap in (1, 0))
        right = next((each for each in rights if each.rows + 2 <= self._room.rows), buttons)
        heading = panels.heading(*dialog.heading, Size(cols, 6)) if is_large else Sheet()
        for emblem_rows, gap in ((cols // 2, 1), (cols // 2, 0), (0, 0)):
            left = stacked([self._emblem(panels, emblem_rows), heading, *words], gap)
            rows = max(left.rows, right.rows, self._room.rows - 2 - 2 * margin)
            cards = [panels.panel(side.centred_in(cols, rows), "", dialog.colour, padding) for side in (left, right)]
            yield side_by_side(cards, gap=self._room.cols - 2 * (free_cols - margin))

    def _in_a_band(self, panels: Panels) -> Iterator[Sheet]:
        """As low as can be, with everything side by side."""
        dialog = self._dialog
        buttons = panels.buttons(dialog.buttons, self._selected, self._room.cols, icons={})
        words = stacked([panels.lines(dialog.lines, _WIDEST), panels.badges(dialog.badges, _WIDEST, most_rows=1)])
        heading, score = (panels.heading(*each, Size(_WIDEST, 4)) for each in (dialog.heading, dialog.score))
        for headings in ([heading, score], [score if score.rows else heading], []):
            content = side_by_side([*headings, words, buttons], gap=2 * PADDING)
            yield self._panel(panels, content.centred_in(0, content.rows + 2))

    def _in_a_low_band(self, panels: Panels) -> Iterator[Sheet]:
        """The words run on in a row or two, and the targets go beside the buttons."""
        dialog, cols = self._dialog, self._room.cols - 2 * PADDING
        words = flowed((panels.text(*line) for line in dialog.lines), cols, PADDING)
        is_roomy = self._room.rows >= _ROOMY_ROWS
        button = panels.button if is_roomy else panels.low_button
        buttons = [button(label, index == self._selected) for index, label in enumerate(dialog.buttons)]
        last_rows = flowed([panels.badges(dialog.badges, cols), side_by_side(buttons, gap=1)], cols, gap=2)
        content = stacked([_SPACE if is_roomy else Sheet(), *words, *last_rows])
        if content.rows + 2 <= _BAND_SHARE * self._room.rows:
            yield self._panel(panels, content)

    def _emblem(self, panels: Panels, rows: int) -> Sheet:
        emblem = self._dialog.emblem
        return emblem_sheet(emblem, rows, panels.skin.tones.face, self._age_ms) if emblem and rows else Sheet()

    def _buttons(self, panels: Panels, most_cols: int) -> Sheet:
        dialog = self._dialog
        all_have_icons = all(answer in dialog.icons for answer in dialog.buttons.values())
        icons = {label: dialog.icons[answer] for label, answer in dialog.buttons.items() if all_have_icons}
        return panels.buttons(dialog.buttons, self._selected, most_cols, icons)

    def _panel(self, panels: Panels, content: Sheet, padding: int = PADDING) -> Sheet:
        return panels.panel(content, self._dialog.title, self._dialog.colour, padding)
