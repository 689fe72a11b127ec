"""Models of things that make a noise: air, fire, metal, stone, liquid, strings and throats."""
from typing import Callable, Sequence

import numpy as np

from .filters import band, convolved, low_sweep, mouth, peak_sweep
from .signals import (RATE, Random, Signal, clock, curve, decay, drive, faded, mix, samples, saw, scaled,
                      sine, wander)

# The pitches at which each shape rings, over its lowest or its named one.
BAR = (1, 2.756, 5.404, 8.933)
PLATE = (1, 1.47, 1.59, 2.14, 2.65, 2.92, 3.6, 4.15, 4.83, 5.71, 6.9)
BELL = (0.5, 1, 1.19, 1.5, 2, 2.51, 2.67, 3.01, 4.1, 5.43)
WOOD = (1, 1.72, 2.57, 3.9, 5.1)
GLASS = (1, 2.32, 4.25, 6.63)


def white(random: Random, seconds: float) -> Signal:
    return random.normal(size=samples(seconds))


def hiss(random: Random, seconds: float, low: float, high: float) -> Signal:
    return band(white(random, seconds), low, high)


def burst(random: Random, seconds: float, low: float, high: float) -> Signal:
    return hiss(random, seconds, low, high) * decay(seconds)


def thump(seconds: float, start: float, end: float) -> Signal:
    """A skin or a body, whose pitch falls as it relaxes."""
    return sine(end + (start - end) * np.exp(-clock(seconds) * 12 / seconds)) * decay(seconds)


def ring(random: Random, seconds: float, pitch: float, shape: Sequence[float]) -> Signal:
    """Each mode is a close pair, which beats as in anything not perfectly symmetrical."""
    time = clock(seconds)
    total = np.zeros(len(time))
    for order, ratio in enumerate(shape):
        if pitch * ratio < 15000:
            phase = 2 * np.pi * pitch * ratio * time
            pair = np.sin(phase) + 0.4 * np.sin(phase * random.uniform(1.001, 1.005))
            total += pair * random.uniform(0.6, 1) * np.exp(-0.8 * order * time / seconds) / (1 + order / 3)
    return scaled(total * decay(seconds))


def strike(random: Random, seconds: float, pitch: float, shape: Sequence[float] = PLATE) -> Signal:
    return mix((0, 1, ring(random, seconds, pitch, shape)), (0, 0.8, burst(random, 0.025, pitch, pitch * 8)))


def latch(random: Random, pitch: float) -> Signal:
    """A catch that slips and then seats."""
    return mix((0, 0.5, strike(random, 0.04, pitch * 1.4)), (0.018, 1, strike(random, 0.09, pitch)),
               (0.018, 0.4, thump(0.05, pitch / 3, pitch / 6)))


def scatter(random: Random, seconds: float, count: int, grain: Callable[[float], Signal]) -> Signal:
    """Small events that thin out. `grain` takes a factor on its pitch."""
    return mix(*((when * seconds, (1.1 - when) * random.uniform(0.3, 1), grain(2 ** random.uniform(-.7, .7)))
                 for when in np.linspace(0, 1, count) ** 1.7 * random.uniform(0.7, 1, count)))


def rubble(random: Random, seconds: float, count: int, pitch: float) -> Signal:
    return scatter(random, seconds, count, lambda tune: burst(random, 0.04, pitch * tune, pitch * tune * 2))


def jingle(random: Random, seconds: float, count: int, pitch: float, shape: Sequence[float] = BAR) -> Signal:
    return scatter(random, seconds, count, lambda tune: ring(random, 0.14, pitch * tune, shape))


def bubbles(random: Random, seconds: float, count: int, pitch: float) -> Signal:
    """A bubble's note rises as it nears the surface."""
    return scatter(random, seconds, count,
                   lambda tune: sine(curve(0.05, 1, 1.9) * pitch * tune) * decay(0.05, 0.002))


def splat(random: Random, seconds: float, pitch: float) -> Signal:
    squelch = peak_sweep(white(random, seconds), 3, pitch * 3, pitch, pitch * 1.6, pitch * 0.6)
    squelch *= wander(random, seconds, 110) ** 2 * decay(seconds) ** 0.6
    return mix((0, 0.8, thump(0.15, pitch / 3, pitch / 9)), (0, 0.7, burst(random, 0.04, 700, 4500)),
               (0.005, 1, squelch), (0.03, 0.3, bubbles(random, seconds, int(seconds * 25), pitch)))


def thud(random: Random, seconds: float, pitch: float) -> Signal:
    return drive(mix((0, 1, thump(seconds, pitch * 2.2, pitch)),
                     (0, 0.8, burst(random, seconds * 0.6, pitch, pitch * 9))), 1.8)


def whoosh(random: Random, seconds: float, *pitches: float) -> Signal:
    return peak_sweep(white(random, seconds), 2.5, *pitches) * curve(seconds, 0, 0.75, 1, 0.5, 0) ** 2


def crackle(random: Random, seconds: float, rate: float, low: float, high: float) -> Signal:
    """`rate` snaps a second, a few of them much louder than the rest."""
    snaps = (random.random(samples(seconds)) < rate / RATE) * random.laplace(size=samples(seconds))
    return band(convolved(snaps, burst(random, 0.004, low, high))[:len(snaps)], low, high)


def flame(random: Random, seconds: float, *cutoffs: float) -> Signal:
    roar = low_sweep(hiss(random, seconds, 70, 6000), *cutoffs) * (1 + 0.6 * wander(random, seconds, 35))
    return mix((0, 1, drive(roar, 2)), (0, 0.6, crackle(random, seconds, 70, 1500, 7000)))


def spark(random: Random, seconds: float, *pitches: float) -> Signal:
    """An arc that strikes again on every cycle, and never quite in the same place."""
    buzz = saw(curve(seconds, *pitches) * (1 + 0.2 * wander(random, seconds, 70)))
    sizzle = hiss(random, seconds, 1500, 9000) * buzz**6 * 4
    return drive(band(buzz, 250, 5000) + sizzle, 2) * (0.7 + 0.3 * wander(random, seconds, 45))


def blast(random: Random, seconds: float, pitch: float) -> Signal:
    """A Friedlander shock front, then gas that darkens as it slows, overloading whatever hears it."""
    time = clock(0.05) * pitch * 10
    gas = low_sweep(white(random, seconds), 7000, pitch * 16, pitch * 8, pitch * 5, pitch * 3)
    return drive(mix((0, 1, (1 - time) * np.exp(-time)), (0, 1, gas * decay(seconds)),
                     (0, 0.55, thump(seconds * 0.7, pitch * 3, pitch * 0.8)),
                     (0, 0.5, burst(random, seconds, pitch, pitch * 7))), 4.5)


def creak(random: Random, seconds: float, body: Signal, *rates: float) -> Signal:
    """Stick and slip: uneven jerks, each of which rings the body."""
    slips = np.floor(np.cumsum(curve(seconds, *rates) * (1 + 0.25 * wander(random, seconds, 30))) / RATE)
    jerks = np.diff(slips, prepend=0) * (1 + 0.6 * wander(random, seconds, 50))
    return scaled(convolved(faded(jerks, seconds / 8, seconds / 4), body))


def grind(random: Random, seconds: float, pitch: float) -> Signal:
    rumble = hiss(random, seconds, pitch / 5, pitch) * (1 + 0.7 * wander(random, seconds, 22))
    return faded(mix((0, 1, rumble), (0, 0.7, creak(random, seconds, burst(random, 0.03, pitch, pitch * 4),
                                                    45, 70, 50)),
                     (0, 0.3, crackle(random, seconds, 250, 900, 4000))), 0.06, seconds / 3)


def flutter(random: Random, seconds: float, pitch: float, *rates: float) -> Signal:
    """Wings or pages: a slap of air on each beat."""
    beats = (0.5 - 0.5 * saw(curve(seconds, *rates) * (1 + 0.2 * wander(random, seconds, 15)))) ** 4
    return faded(hiss(random, seconds, pitch / 3, pitch * 2) * beats, 0.01, seconds / 3)


def pluck(random: Random, seconds: float, pitch: float, brightness: float, place: float = 0.17) -> Signal:
    """A Karplus-Strong string, plucked `place` of the way along."""
    period = int(RATE / pitch)
    harmonics = np.arange(1, period // 2 + 1)
    shape = np.sin(np.pi * harmonics * place) / harmonics / (1 + (harmonics * pitch / brightness) ** 2)
    string = np.zeros(samples(seconds) * 11 // 10 + 2 * period + 1)
    string[1:period + 1] = np.fft.irfft(np.append(0, shape * np.exp(1j * random.random(len(shape)))), period)
    for start in range(period + 1, len(string) - period, period):
        last = string[start - period - 1:start]
        string[start:start + period] = 0.497 * (last[1:] + last[:-1])
    # The loop is a whole number of samples and a half long, so it is read back at the speed that tunes it.
    reading = np.arange(samples(seconds)) * pitch * (period + 0.5) / RATE
    return scaled(np.interp(reading, np.arange(len(string)), string))


def cry(random: Random, seconds: float, pitches: Sequence[float], vowels: str, size: float = 1,
        rasp: float = 0.2, breath: float = 0.15) -> Signal:
    """Vocal folds and a mouth. Rasp is the jitter and the halved pitches of folds forced too hard."""
    pitch = curve(seconds, *pitches) * (1 + 0.015 * wander(random, seconds, 14))
    pitch *= 1 + 0.16 * rasp * wander(random, seconds, 160)
    folds = saw(pitch) * (1 + rasp * sine(pitch / 2)) * (1 + 0.8 * rasp * wander(random, seconds, 75))
    air = breath * white(random, seconds) * (1 + 0.6 * sine(pitch))
    voice = band(drive(mouth(folds + air, vowels, size), 1.2 + 3 * rasp), 60, 6000 / size)
    return faded(voice * curve(seconds, 0.8, 1, 0.9, 0.7, 0.35), min(0.025, seconds / 6), seconds / 4)


def whisper(random: Random, seconds: float, vowels: str, size: float = 1) -> Signal:
    return faded(mouth(white(random, seconds), vowels, size), seconds / 4, seconds / 2)
