"""What the lobby says: of each seat, of how to join and start, and of what is in the way."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.actions import Action
from ds4maze.input.party import Party
from ds4maze.input.player import Player
from ds4maze.play.race.entrants import SEAT_STYLES, SeatStyle, Strength
from ds4maze.play.race.lobby import SEATS, Lobby, Row
from ds4maze.play.race.lobby_boards import Choice
from ds4maze.play.race.seating import has_dropped_out, has_pad
from ds4maze.screens.help import Control
from ds4maze.screens.race.words import how_to_win
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.widgets.box import Line
from ds4maze.widgets.racer_art import Face
from ds4maze.widgets.wording import format_value, key_label

ABOUT = (
    "Two to four race on the same board. The computer has every seat that nobody takes.",
    "Press once to take a seat, and again to start. A pad or a phone also joins with a shake.",
    "A seated pad's light has the colour of its seat. WASD always sits before the arrows.",
    "Left or right on a seat changes the computer's strength, or hands a person's seat back to it.",
    "A race earns no medals and sets no bests.",
)
CONTROLS = (
    Control("join, start", "Enter, Space", "Cross"),
    Control("start, unseated", "{pause}", "Options"),
    Control("leave your seat", "full stop, or x", "Circle"),
    Control("select", "Up, Down", "d-pad, first tilt"),
    Control("change", "Left, Right", "d-pad, first tilt"),
    Control("menu", "{back}", "Circle, unseated"),
)
_MOST_BUTTONS_NAMED = 2


class SeatWords(NamedTuple):
    """One seat, whether or not it is in use."""

    style: SeatStyle
    face: Face
    name: str
    note: Line
    strength: Strength | None = None  # of the computer
    wins: int = 0


class LobbyWords(NamedTuple):
    """All that one frame shows."""

    seats: Sequence[SeatWords]  # four
    seat_count: int
    game: str
    choices: Sequence[tuple[str, str]]  # the board's, each with its value
    focus: Row
    how_to_win: str
    ways_to_join: Sequence[tuple[str, str]]  # each a key, and whom it seats
    prompt: str  # on the large button
    is_prompt_lit: bool
    notes: Sequence[Line]  # the most pressing first
    meaning: str  # of what is in focus


def wins_in_words(wins: int) -> str:
    return f"{wins} {'win' if wins == 1 else 'wins'}"


def lobby_words(
    lobby: Lobby, party: Party, wins: Sequence[int], keys: KeyBindings, has_pads: bool, now_s: float
) -> LobbyWords:
    """Without `has_pads`, none are being searched for."""
    ways = _ways_to_join(lobby, party, has_pads)
    prompt, is_lit = _prompt(lobby, party, keys, ways, now_s)
    return LobbyWords(
        seats=[_seat(lobby, party, seat, wins) for seat in range(len(SEAT_STYLES))],
        seat_count=len(lobby.seating.entrants),
        game=lobby.match.definition.name,
        choices=[(choice.name, _value_of(choice)) for choice in lobby.choices],
        focus=lobby.focus,
        how_to_win=how_to_win(lobby.match),
        ways_to_join=ways,
        prompt=prompt,
        is_prompt_lit=is_lit,
        notes=_notes(lobby, party),
        meaning=_meaning_of_focus(lobby),
    )


def _capitalised(text: str) -> str:
    """Its other capitals stay."""
    return text[:1].upper() + text[1:]


def _value_of(choice: Choice) -> str:
    return format_value(choice.value) if choice.is_used else "-"


def _seat(lobby: Lobby, party: Party, seat: int, wins: Sequence[int]) -> SeatWords:
    style, entrants = SEAT_STYLES[seat], lobby.seating.entrants
    invitation = Line("The next to join sits here" if seat == lobby.seating.next_seat else "", "grey")
    if seat >= len(entrants):
        return SeatWords(style, Face.NOBODY, "Empty", invitation)
    player = entrants[seat].player
    if not player:
        return SeatWords(style, Face.COMPUTER, "Computer", invitation, entrants[seat].strength, wins[seat])
    name = _capitalised(party.name_of(player))
    if has_dropped_out(player):
        return SeatWords(style, Face.ASLEEP, name, Line("Dropped out", "bold orange"), wins=wins[seat])
    return SeatWords(style, Face.PERSON, name, Line(_how_to_leave(party, player, style), "grey"), wins=wins[seat])


def _how_to_leave(party: Party, player: Player, style: SeatStyle) -> str:
    """A pad is also told from others of its kind, by its light."""
    if has_pad(player):
        return "Steer by tilting" if player.pad.may_lack_buttons else f"Lit {style.colour}. Circle leaves"
    return "X key leaves" if player is party.letters else "Full stop key leaves"


def _button_of(party: Party, player: Player) -> str:
    """What they join and start with. A phone may have nothing."""
    if has_pad(player):
        return "" if player.pad.may_lack_buttons else "Cross"
    return "Space" if player is party.letters else "Enter"


def _ways_to_join(lobby: Lobby, party: Party, has_pads: bool) -> list[tuple[str, str]]:
    if lobby.seating.next_seat is None:
        return []
    halves = [half for half in (party.arrows, party.letters) if half not in lobby.seating.people]
    ways = [(_button_of(party, half), party.name_of(half)) for half in halves]
    return [*ways, ("Cross or shake", "pad, phone")] if has_pads else ways


def _prompt(
    lobby: Lobby, party: Party, keys: KeyBindings, ways: Sequence[tuple[str, str]], now_s: float
) -> tuple[str, bool]:
    people = lobby.seating.people
    if not lobby.fits:
        return "The window is too small", False
    if not lobby.can_start:
        return "Waiting for a pad", False
    if not people:
        has_buttons = any(pad.pad.connected and _button_of(party, pad) for pad in party.pads.players)
        return f"{'Cross' if has_buttons else ways[0][0]} takes a seat", True
    buttons = dict.fromkeys(button for player in people if (button := _button_of(party, player)))
    names = " or ".join(list(buttons)[:_MOST_BUTTONS_NAMED]) or key_label(keys, Action.PAUSE)
    if now_s < lobby.settled_at_s:
        return f"Ready? Then press {names}", False
    return f"{names} starts the race", True


def _notes(lobby: Lobby, party: Party) -> list[Line]:
    seating, notes = lobby.seating, []
    if not lobby.fits:
        need = f"{len(seating.entrants)} racers need a window of {lobby.needed}. This is {lobby.window}."
        notes.append(Line(need, "bold orange"))
    if party.pads.question:
        notes.append(Line(party.pads.question, "bold orange"))
    for style, entrant in zip(SEAT_STYLES, seating.entrants, strict=False):
        if entrant.player and has_dropped_out(entrant.player):
            advice = f"{style.name} has dropped out: reconnect it, join in its place, or press Left on its seat."
            if entrant.player.pad.status and (button := entrant.player.pad.status.claim_button):
                advice = f"A pad has come. If it is {style.name}'s, press {button.title()} on it."
            notes.append(Line(advice, "bold orange"))
    if party.pads.problem:
        notes.append(Line(f"{_capitalised(party.pads.problem)}: run ds4maze doctor", "orange"))
    waiting = [party.name_of(each) for each in party.pads.players if each.pad.connected and each not in seating.people]
    if waiting:
        lack = "No seat is left for" if seating.next_seat is None else "Here, but not yet seated:"
        names = [name if count == 1 else f"{count} x {name}" for name, count in Counter(waiting).items()]
        notes.append(Line(f"{lack} {', '.join(names)}", "cyan"))
    return notes


def _meaning_of_focus(lobby: Lobby) -> str:
    if lobby.focus == SEATS:
        return "Right adds a seat for the computer, and Left takes one of its seats away"
    if isinstance(lobby.focus, int):
        is_taken = lobby.seating.entrants[lobby.focus].player
        return "Left or Right gives up this seat" if is_taken else "How well the computer plays: easy, fair or hard"
    return next(choice.meaning for choice in lobby.choices if choice.name == lobby.focus)
