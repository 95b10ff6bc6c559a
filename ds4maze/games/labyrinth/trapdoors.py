"""Shows the trapdoors that are open, and those that are about to be, as sprites over their shut tiles."""

from collections.abc import Iterator

from ds4maze.games.labyrinth.art import machines
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import Touch
from ds4maze.graphics.scene import Look, Sprite

OPEN = Look("╳", "red on pit", ascii="O")
OPENING = Look("!", "bold ink on orange")
WARNING_STEPS = 30  # before a trapdoor opens
_OPENINGS = (0.12, 0.3, 0.5)  # through the warning
_LONGEST_ROW = 4  # of trapdoors in one sprite. Each sprite costs bytes, and each length must be painted


class Trapdoors:
    """Makes the sprites for each moment of the trapdoors' round once."""

    def __init__(self, game: Labyrinth) -> None:
        self._game = game
        self._rows: dict[int, list[tuple[int, int, int]]] = {}  # for each beat, each row's x, y and length
        self._sprites: dict[tuple[int, float], list[Sprite]] = {}
        for x, y in game.world.find(Touch.TRAP):
            rows = self._rows.setdefault(game.world[x, y].beat, [])
            left, top, length = rows[-1] if rows else (0, -1, 0)
            if (left + length, top) == (x, y) and length < _LONGEST_ROW:
                rows[-1] = left, top, length + 1
            else:
                rows.append((x, y, 1))

    def sprites(self, animated: bool) -> Iterator[Sprite]:
        if not self._rows:
            return
        game = self._game
        yield from self._parted(game.beat_at(game.steps), 1)
        steps_left = game.setup.beat_steps - game.steps % game.setup.beat_steps
        if steps_left <= WARNING_STEPS:
            frame = len(_OPENINGS) * (WARNING_STEPS - steps_left) // WARNING_STEPS if animated else 1
            yield from self._parted(game.beat_at(game.steps + steps_left), _OPENINGS[frame])

    def _parted(self, beat: int, opening: float) -> list[Sprite]:
        if (beat, opening) not in self._sprites:
            look = OPEN if opening == 1 else OPENING
            self._sprites[beat, opening] = [
                Sprite((x + length / 2, y + 0.5), machines.open_trapdoors(length, opening), look, (length, 1))
                for x, y, length in self._rows.get(beat, [])
            ]
        return self._sprites[beat, opening]
