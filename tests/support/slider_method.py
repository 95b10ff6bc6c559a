"""A model player of the slider who knows the usual method, and never looks past the tiles that it is placing."""

from ds4maze.games.slider.solver import _bring_home, _neighbours_in, move_gap


def finished(search):
    """The result of one of the solver's searches."""
    try:
        while True:
            next(search)
    except StopIteration as done:
        return done.value


def moves_by_method(start, side):
    """Row by row, each row's last two together; then the last two rows by columns; then the last three tiles."""
    groups = []
    for first in range(0, side * (side - 2), side):
        groups += [[home] for home in range(first, first + side - 2)]
        groups.append([first + side - 2, first + side - 1])
    upper = side * (side - 2)
    groups += [[upper + x, upper + side + x] for x in range(side - 2)]
    groups.append([upper + side - 2, upper + side - 1, upper + 2 * side - 2])
    tiles, area, moves = list(start), list(range(side * side)), []
    for homes in groups:
        for place in finished(_bring_home(tiles, homes, _neighbours_in(area, side), side)):
            move_gap(tiles, place)
            moves.append(place)
        area = [place for place in area if place not in homes]
    return moves
