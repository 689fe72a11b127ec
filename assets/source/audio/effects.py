"""Turns the recipe for an effect into files: its variations, in a stone room, at one loudness."""
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import numpy as np

from noise import seeded

from .filters import band, reverberate
from .mastering import limiting_gain, loudest_moment, write_ogg
from .signals import Random, Signal, faded, from_decibels, resampled, samples

# In LUFS, at an effect's loudest moment. Its cue alone decides, so that every owner is levelled alike.
LOUDNESS = -16
CUE_LOUDNESS = {"fire": -14, "blast": -12, "roam": -21, "equip": -21, "jump": -22, "land": -22, "step": -26,
                "alive": -27}
VARIATION_SPEEDS = (1, 0.94, 1.06)
QUALITY = 2


@dataclass(frozen=True)
class Effect:
    make: Callable[[Random], Signal]
    variations: int = 2
    room_seconds: float = 0.6
    wet: float = 0.2
    emphasis: float = 0  # decibels above the rest of its cue


def _levelled(signal: Signal, loudness: float) -> Signal:
    """Limiting takes some loudness away, so it is done by turns."""
    padded = np.pad(signal, (0, 512))
    for _ in range(6):
        padded *= from_decibels(loudness - loudest_moment(padded))
        padded *= limiting_gain(np.abs(padded), 16)
    return padded


def _looped(signal: Signal) -> Signal:
    """Its end fades into its start. The cut is at the quietest sample, where the encoder errs least."""
    overlap = samples(1)
    turn = np.linspace(0, np.pi / 2, overlap)
    loop = signal[:-overlap].copy()
    loop[:overlap] = loop[:overlap] * np.sin(turn) + signal[-overlap:] * np.cos(turn)
    return np.roll(loop, -int(np.argmin(np.abs(loop) + np.abs(np.roll(loop, 1)))))


def render(name: str, effect: Effect, folder: Path) -> None:
    """`name` is OWNER_CUE."""
    cue = name.rpartition("_")[2]
    loudness = CUE_LOUDNESS.get(cue, LOUDNESS) + effect.emphasis
    for number, speed in enumerate(VARIATION_SPEEDS[:effect.variations], 1):
        dry = resampled(effect.make(seeded(f"{name} {number}")), speed)
        sound = band(reverberate(dry, effect.room_seconds, effect.wet), 40, 12000)
        if cue == "alive":
            sound = _looped(_levelled(sound, loudness)[:len(dry)])
        else:
            sound = faded(sound[:np.flatnonzero(np.abs(sound) > 0.003)[-1]], 0.0007, 0.04)
            sound = _levelled(sound, loudness)
        write_ogg([sound], QUALITY, folder / f"{name}_{number}.ogg")
