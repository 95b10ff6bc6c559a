import pytest

from ds4maze.graphics.brush import Medium, paint
from ds4maze.widgets import moments
from tests.support.scenes import DARK

WRITING = {
    "numbers": [sprite for count in (*range(1, 11), 600) for sprite in moments.number(count, 999, 0.5)],
    "go": moments.go(0, 0.5),
    "win": moments.win(1000, 0.5, is_new_best=True)[-2:],
    "loss": moments.loss(moments.LOSS_WITH_BEST_MS, 0.5, is_new_best=True),
}


@pytest.mark.parametrize(("unit", "coarse"), [(1, True), (2.2, True), (3.3, True), (5.3, True), (20, False)])
def test_all_the_writing_paints_at_any_size_and_each_differs(unit, coarse):
    sprites = [sprite for some in WRITING.values() for sprite in some]
    images = {sprite.art: paint(sprite.art, Medium(unit, unit, DARK, coarse)).image for sprite in sprites}
    assert len({image.tobytes() for image in images.values()}) == len(images)


def test_the_confetti_has_gone_when_a_moment_ends():
    assert len(moments.win(1000, 0.5, is_new_best=False)) > 20
    assert not moments.win(moments.WIN_MS, 0.5, is_new_best=True)
    assert len(WRITING["loss"]) == 2


def test_a_plain_loss_is_only_its_banner():
    assert {len(moments.loss(age_ms, 0.5, is_new_best=False)) for age_ms in range(0, moments.LOSS_MS, 50)} == {0, 1}


def test_go_is_soon_gone():
    assert not moments.go(500, 0.5)
