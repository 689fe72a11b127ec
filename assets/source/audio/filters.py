"""Filters and rooms, all worked out in the frequency domain."""
from functools import cache
from typing import Callable, Sequence

import numpy as np

from noise import seeded

from .signals import RATE, Signal, clock, samples, scaled

Response = Callable[[Signal], Signal]

FRAME, HOP = 512, 128


def fast_length(least: int) -> int:
    """The next length with only small factors, which transforms many times faster."""
    length = least
    while 2310**24 % length:
        length += 1
    return length


def _padded_length(least: int) -> int:
    return fast_length(least // 1024 + 1) * 1024


def pitches_of(length: int) -> Signal:
    return np.fft.rfftfreq(length, 1 / RATE) + 1e-3


def filtered(signal: Signal, response: Response) -> Signal:
    size = _padded_length(len(signal) + 2048)
    return np.fft.irfft(np.fft.rfft(signal, size) * response(pitches_of(size)))[:len(signal)]


def passband(pitch: Signal, low: Signal | float, high: Signal | float) -> Signal:
    """Falls by 12 dB an octave on each side."""
    gain: Signal = 1 / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4))
    return gain


def peak(pitch: Signal, centre: Signal | float, width: Signal | float) -> Signal:
    gain: Signal = 1 / (1 + ((pitch - centre) / width) ** 2)
    return gain


def band(signal: Signal, low: float, high: float) -> Signal:
    return scaled(filtered(signal, lambda pitch: passband(pitch, low, high)))


def _varying(signal: Signal, response: Callable[[Signal, Signal], Signal]) -> Signal:
    """`response` takes a row of pitches and a column of progress, from 0 to 1."""
    window = np.hanning(FRAME + 1)[:-1]
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(signal, FRAME), FRAME)[::HOP]
    progress = (np.arange(len(frames))[:, None] * HOP - FRAME / 2) / len(signal)
    shaped = np.fft.irfft(np.fft.rfft(frames * window) * response(pitches_of(FRAME), progress)) * window
    total = np.zeros(len(frames) * HOP + FRAME)
    for offset in range(0, FRAME, HOP):
        total[offset:][:len(frames) * HOP] += shaped[:, offset:offset + HOP].ravel()
    return scaled(total[FRAME:][:len(signal)])


def _glide(progress: Signal, pitches: Sequence[float]) -> Signal:
    glide: Signal = np.exp(np.interp(progress, np.linspace(0, 1, len(pitches)), np.log(pitches)))
    return glide


def low_sweep(signal: Signal, *cutoffs: float) -> Signal:
    return _varying(signal, lambda pitch, progress: passband(pitch, 0, _glide(progress, cutoffs)))


def peak_sweep(signal: Signal, sharpness: float, *centres: float) -> Signal:
    def response(pitch: Signal, progress: Signal) -> Signal:
        centre = _glide(progress, centres)
        return peak(pitch, centre, centre / sharpness)
    return _varying(signal, response)


# The first four formants of a man's voice.
VOWELS = {"a": (730, 1090, 2440, 3400), "e": (540, 1800, 2480, 3500), "i": (290, 2250, 2950, 3600),
          "o": (500, 840, 2410, 3300), "u": (320, 800, 2240, 3200), "r": (480, 1300, 1650, 3200),
          "m": (250, 1000, 2200, 3300)}


def mouth(signal: Signal, vowels: str, size: float = 1) -> Signal:
    """Glides through the vowels, in a throat `size` times as long as a man's."""
    def response(pitch: Signal, progress: Signal) -> Signal:
        gain = 0.008 * passband(pitch, 80, 5000 / size)
        for formant, strength in enumerate((1, 0.9, 0.6, 0.4)):
            centre = _glide(progress, [VOWELS[vowel][formant] / size for vowel in vowels])
            gain = gain + strength * peak(pitch, centre, 50 + centre * 0.045)
        return gain
    return _varying(signal, response)


def convolved(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response)
    size = _padded_length(length)
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[:length]


@cache
def room(seconds: float, name: str = "stone") -> Signal:
    """An impulse response of unit energy: a few early echoes, then a wash whose treble dies first."""
    random, time = seeded(name), clock(seconds)
    wash = np.zeros(len(time))
    for low, high, share, gain in ((130, 600, 1, 0.5), (600, 2500, 0.8, 0.8), (2500, 8000, 0.4, 0.8)):
        wash += gain * band(random.normal(size=len(time)), low, high) * np.exp(-6.9 * time / seconds / share)
    wash *= np.clip((time - 0.012) / 0.03, 0, 1)
    wash[random.integers(samples(0.009), samples(0.06), 8)] += random.uniform(-2, 2, 8)
    return wash / float(np.linalg.norm(wash))


def reverberate(signal: Signal, seconds: float, wet: float) -> Signal:
    total = wet * convolved(signal, room(seconds))
    total[:len(signal)] += signal
    return scaled(total)
