"""The orchestra. An instrument makes one note from a pitch and a length; a drum makes one stroke."""
from dataclasses import dataclass
from typing import Callable

import numpy as np

from .filters import band, filtered, low_sweep, mouth, passband, peak
from .models import BAR, BELL, PLATE, burst, hiss, jingle, pluck, ring, strike, thump
from .signals import Random, Signal, clock, curve, decay, drive, faded, mix, saw, sine, wander


@dataclass(frozen=True)
class Instrument:
    play: Callable[[Random, float, float], Signal]
    pan: float  # from -1, the left, to 1
    wet: float
    is_doubled: bool = False  # a different take in each ear


def _wavering(random: Random, pitch: float, seconds: float, depth: float) -> Signal:
    """Vibrato that grows as the note is held."""
    vibrato = sine(curve(seconds, random.uniform(4.8, 5.9))) * np.minimum(clock(seconds) / 0.5, 1)
    wavering: Signal = pitch * (1 + depth * vibrato + 0.002 * wander(random, seconds, 7))
    return wavering


def _players(random: Random, pitch: float, seconds: float, count: int, spread: float) -> Signal:
    total: Signal = np.sum([saw(_wavering(random, pitch * (1 + detune), seconds, spread), random.random())
                            for detune in np.linspace(-spread, spread, count)], axis=0)
    return total


def _violin_body(pitch: Signal) -> Signal:
    return passband(pitch, 90, 4200) * (0.6 + peak(pitch, 290, 60) + peak(pitch, 500, 90)
                                        + 0.9 * peak(pitch, 2500, 600))


def _strings(random: Random, pitch: float, seconds: float) -> Signal:
    return faded(filtered(_players(random, pitch, seconds + 0.25, 5, 0.005), _violin_body), 0.09, 0.3)


def _spiccato(random: Random, pitch: float, seconds: float) -> Signal:
    seconds += 0.1
    bowed = _players(random, pitch, seconds, 3, 0.004) + hiss(random, seconds, 1500, 5000) * decay(seconds)
    return faded(filtered(bowed, _violin_body) * decay(seconds, 0.012) ** 0.5, 0.006, 0.06)


def _horn(random: Random, pitch: float, seconds: float) -> Signal:
    """Brass brightens as it is blown harder."""
    seconds += 0.1
    lips = low_sweep(_players(random, pitch, seconds, 3, 0.002), *(pitch * n for n in (2, 6, 5, 5, 4, 4, 2)))
    return faded(drive(lips, 1.4), 0.035, 0.13)


def _choir(random: Random, pitch: float, seconds: float) -> Signal:
    seconds += 0.35
    singers = _players(random, pitch, seconds, 5, 0.007) + hiss(random, seconds, 500, 6000)
    return faded(mouth(singers, "oaao", 0.93), 0.18, 0.4)


def _organ(random: Random, pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.06)
    ranks = ((1, 1), (2, 0.8), (3, 0.5), (4, 0.5), (5, 0.12), (6, 0.25), (8, 0.22), (12, 0.07))
    pipes = [gain * np.sin(2 * np.pi * (pitch * rank * random.normal(1, 0.0008) * time + random.random()))
             for rank, gain in ranks]
    chiff = burst(random, 0.06, pitch * 2, pitch * 6)
    return mix((0, 1, faded(np.sum(pipes, axis=0), 0.015, 0.07)), (0, 0.15, chiff))


def _flute(random: Random, pitch: float, seconds: float) -> Signal:
    seconds += 0.08
    line = _wavering(random, pitch, seconds, 0.007)
    tone = sine(line) + 0.35 * sine(line * 2) + 0.15 * sine(line * 3)
    return faded(tone + 0.2 * hiss(random, seconds, pitch, pitch * 5), 0.04, 0.1)


def _harp(random: Random, pitch: float, seconds: float) -> Signal:
    return faded(pluck(random, 1.3, pitch, 1800, 0.3) * decay(1.3) ** 0.5, 0.002, 0.3)


def _harpsichord(random: Random, pitch: float, seconds: float) -> Signal:
    seconds += 0.15
    courses = pluck(random, seconds, pitch, 8000, 0.09) + 0.6 * pluck(random, seconds, pitch * 2.002, 8000)
    return faded(band(courses, 200, 8000) * np.exp(-3 * clock(seconds)), 0.001, 0.1)


def _bell(random: Random, pitch: float, seconds: float) -> Signal:
    return faded(ring(random, 4, pitch, BELL), 0.001, 0.5)


def _celesta(random: Random, pitch: float, seconds: float) -> Signal:
    return faded(ring(random, 1.8, pitch, (1, 2, 4, 6.27)), 0.002, 0.2)


def _bass(random: Random, pitch: float, seconds: float) -> Signal:
    string = drive(pluck(random, seconds + 0.02, pitch, 1300), 2.5) * np.exp(-1.2 * clock(seconds + 0.02))
    return faded(band(string, 35, 1800), 0.003, 0.035)


def _cabinet(pitch: Signal) -> Signal:
    return passband(pitch, 95, 3600) * passband(pitch, 0, 6000) * (1 - 0.5 * peak(pitch, 600, 300))


def _guitar(random: Random, pitch: float, seconds: float) -> Signal:
    """A power chord. Short notes are muted with the palm."""
    is_muted = seconds < 0.15
    seconds += 0.02
    chord: Signal = np.sum([pluck(random, seconds, pitch * ratio, 700 if is_muted else 3500)
                            for ratio in (1, 1.498, 2.002)], axis=0)
    amplified = drive(chord * decay(seconds) ** (0.7 if is_muted else 0.1), 18)
    return faded(filtered(amplified, _cabinet), 0.002, 0.025)


def _lead(random: Random, pitch: float, seconds: float) -> Signal:
    seconds += 0.04
    line = _wavering(random, pitch, seconds, 0.014) * (1 - 0.04 * np.exp(-35 * clock(seconds)))
    return faded(filtered(drive(band(saw(line), pitch, pitch * 3) + 0.2, 7), _cabinet), 0.006, 0.05)


def _kick(random: Random) -> Signal:
    return drive(mix((0, 1, thump(0.32, 170, 50)), (0, 0.35, burst(random, 0.02, 1200, 5000))), 1.8)


def _skin(random: Random, seconds: float, pitch: float) -> Signal:
    return drive(mix((0, 1, thump(seconds, pitch * 1.7, pitch)), (0, 0.5, burst(random, 0.09, 200, 2500)),
                     (0, 0.45, ring(random, seconds * 0.6, pitch, (1.59, 2.14, 2.3, 2.65, 2.92)))), 1.6)


def _snare(random: Random) -> Signal:
    return drive(mix((0, 0.8, _skin(random, 0.16, 185)), (0.002, 1, burst(random, 0.28, 1100, 7500))), 1.8)


def _cymbal(random: Random, seconds: float, low: float) -> Signal:
    metal = ring(random, seconds, low, sorted(random.uniform(1, 3.5, 24)))
    return mix((0, 1, burst(random, seconds, low, 11000)), (0, 0.4, metal))


def _drum(stroke: Callable[[Random], Signal], pan: float, wet: float) -> Instrument:
    return Instrument(lambda random, pitch, seconds: stroke(random), pan, wet)


STRINGS = Instrument(_strings, 0, 0.55, is_doubled=True)
SPICCATO = Instrument(_spiccato, -0.35, 0.35)
HORN = Instrument(_horn, 0.1, 0.5)
CHOIR = Instrument(_choir, 0, 0.75, is_doubled=True)
ORGAN = Instrument(_organ, -0.1, 0.55)
FLUTE = Instrument(_flute, 0.15, 0.55)
HARP = Instrument(_harp, 0.45, 0.5)
HARPSICHORD = Instrument(_harpsichord, 0.35, 0.3)
CHURCH_BELL = Instrument(_bell, -0.3, 0.7)
CELESTA = Instrument(_celesta, -0.2, 0.65)
BASS = Instrument(_bass, 0, 0.03)
GUITAR = Instrument(_guitar, 0, 0.1, is_doubled=True)
LEAD = Instrument(_lead, 0.05, 0.4)

KICK = _drum(_kick, 0, 0.04)
SNARE = _drum(_snare, 0.05, 0.3)
WAR_DRUM = _drum(lambda random: _skin(random, 0.8, 58), 0, 0.35)
TOM = _drum(lambda random: _skin(random, 0.35, 112), -0.3, 0.3)
HAT = _drum(lambda random: _cymbal(random, 0.08, 6000), 0.35, 0.1)
CRASH = _drum(lambda random: _cymbal(random, 2.6, 2800), -0.25, 0.3)
CHAINS = _drum(lambda random: jingle(random, 0.05, 7, 4500), -0.4, 0.3)
ANVIL = _drum(lambda random: strike(random, 0.6, 988, PLATE), 0.4, 0.4)
BONES = _drum(lambda random: strike(random, 0.07, 820, BAR), 0.4, 0.45)
