"""What each cue sounds like. Frequent effects are short and soft, good news rises, and bad news falls."""

from typing import NamedTuple

from ds4maze.engine.cues import Cue
from ds4maze.sound.synthesis import Note, Partial, Samples, render

PURE = (Partial(1, 1.0),)
SOFT = (Partial(1, 1.0), Partial(2, 0.45), Partial(3, 0.2))  # the overtones carry a low note on a small speaker
WOOD = (Partial(1, 1.0), Partial(2.57, 0.4), Partial(4.6, 0.12))
CHIME = (Partial(1, 1.0), Partial(2, 0.25), Partial(4, 0.08))
REED = (Partial(1, 1.0), Partial(3, 0.3), Partial(5, 0.1))
NOISE = ()

C4, E_FLAT4, F4, G4 = 261.6, 311.1, 349.2, 392.0
C5, E5, G5 = 523.3, 659.3, 784.0
C6, E6, G6 = 1046.5, 1318.5, 1568.0
C7, E7 = 2093.0, 2637.0


class Effect(NamedTuple):
    """The sound of one cue."""

    notes: tuple[Note, ...]
    peak: float  # at full volume
    least_gap_ms: int  # a cue that comes again sooner than this is not played
    pitches: tuple[float, ...] = (1.0,)  # taken in turn, so that a frequent effect does not drone


EFFECTS = {
    Cue.STEP: Effect((Note(PURE, 520, 40, glide=0.85, attack_ms=5),), peak=0.09, least_gap_ms=70, pitches=(1.0, 0.9)),
    Cue.LAND: Effect(
        (Note(SOFT, 190, 90, glide=0.6, attack_ms=4), Note(NOISE, 600, 50, level=0.5)), peak=0.24, least_gap_ms=90
    ),
    Cue.TICK: Effect(
        (Note(WOOD, 840, 55, attack_ms=2), Note(NOISE, 1800, 15, level=0.4, attack_ms=1)),
        peak=0.28,
        least_gap_ms=45,
        pitches=(1.0, 1.06, 0.95),
    ),
    Cue.BREAK: Effect(
        (
            Note(NOISE, 2800, 120, glide=0.6, attack_ms=2),
            Note(PURE, G6, 110, level=0.6),
            Note(PURE, E7, 90, start_ms=25, level=0.35),
            Note(PURE, C7, 120, start_ms=55, level=0.3),
        ),
        peak=0.36,
        least_gap_ms=50,
        pitches=(1.0, 0.84, 1.12),
    ),
    Cue.BUMP: Effect(
        (Note(WOOD, 310, 120, glide=0.8), Note(NOISE, 900, 25, level=0.5, attack_ms=2)), peak=0.42, least_gap_ms=110
    ),
    Cue.BOUNCE: Effect(
        (Note(SOFT, 180, 260, glide=2.6, attack_ms=4), Note(PURE, 360, 180, start_ms=60, level=0.3, glide=2.0)),
        peak=0.36,
        least_gap_ms=150,
    ),
    Cue.PRIZE: Effect((Note(CHIME, G5, 150, level=0.8), Note(CHIME, E6, 320, start_ms=65)), peak=0.32, least_gap_ms=90),
    Cue.SPLASH: Effect(
        (
            Note(NOISE, 2600, 420, glide=0.35, attack_ms=18),
            Note(PURE, 260, 110, level=0.55, glide=2.2),
            Note(PURE, 520, 70, start_ms=150, level=0.25, glide=1.8),
            Note(PURE, 430, 70, start_ms=240, level=0.2, glide=1.8),
            Note(PURE, 700, 60, start_ms=320, level=0.12, glide=1.7),
        ),
        peak=0.5,
        least_gap_ms=250,
    ),
    Cue.HURT: Effect(
        (Note(REED, 520, 340, glide=0.3, attack_ms=6), Note(SOFT, 160, 140, start_ms=190, level=0.4, glide=0.7)),
        peak=0.42,
        least_gap_ms=250,
    ),
    Cue.WON: Effect(
        (
            Note(CHIME, C5, 300, level=0.8),
            Note(CHIME, E5, 300, start_ms=95, level=0.8),
            Note(CHIME, G5, 300, start_ms=190, level=0.8),
            Note(CHIME, C6, 850, start_ms=300),
            Note(PURE, E5, 800, start_ms=310, level=0.35),
            Note(PURE, G6, 600, start_ms=420, level=0.25),
        ),
        peak=0.6,
        least_gap_ms=600,
    ),
    Cue.LOST: Effect(
        (
            Note(SOFT, G4, 320, attack_ms=10),
            Note(SOFT, F4, 320, start_ms=170, level=0.9, attack_ms=10),
            Note(SOFT, E_FLAT4, 320, start_ms=340, level=0.9, attack_ms=10),
            Note(SOFT, C4, 700, start_ms=530, glide=0.96, attack_ms=10),
        ),
        peak=0.5,
        least_gap_ms=600,
    ),
}


def render_effect(cue: Cue) -> list[Samples]:
    """The samples of a cue's effect, at each of its pitches."""
    effect = EFFECTS[cue]
    return [render(effect.notes, effect.peak, pitch) for pitch in effect.pitches]
