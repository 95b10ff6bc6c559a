from contextlib import suppress

import pytest

from ds4maze.input.options import InputOptions
from ds4maze.input.sources.autopilot import AutopilotSource
from ds4maze.play.options import PlayOptions
from ds4maze.screens.flow import Flow
from ds4maze.storage.record_target import RecordTarget
from ds4maze.widgets.console import Quit
from tests.support.fake_console import FakeConsole
from tests.support.playing import match


@pytest.mark.parametrize(("speed", "is_animated"), [(2, True), (16, False)])
def test_a_game_so_fast_that_its_effects_would_flash_has_none(monkeypatch, speed, is_animated):
    fake = FakeConsole(monkeypatch, allowed_s=0.5)
    target = RecordTarget(None, force=False, inputs=[])
    with suppress(Quit):
        Flow(fake.console, AutopilotSource(), InputOptions(), PlayOptions(speed=speed, countdown_s=0), target).run(
            match("maze"), None
        )
    assert any(scene.moving for _, scene in fake.scenes) == is_animated
