"""Envelopes, oscillators and layering. Signals are mono arrays at `RATE`; units are seconds and hertz."""
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from noise import Random as Random

Signal: TypeAlias = NDArray[np.floating[Any]]
Layer: TypeAlias = tuple[float, float, Signal]  # start, gain, sound

RATE = 44100


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def from_decibels(level: float) -> float:
    return float(10 ** (level / 20))


def hertz(note: float) -> float:
    """Of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE


def curve(seconds: float, *values: float) -> Signal:
    """Passes through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def decay(seconds: float, attack: float = 0.0005) -> Signal:
    """An envelope that has fallen by 50 dB at its end."""
    time = clock(seconds)
    envelope: Signal = np.minimum(time / attack, 1) * np.exp(-5.8 * time / seconds)
    return envelope


def faded(signal: Signal, attack: float, release: float) -> Signal:
    time = np.arange(len(signal)) / RATE
    shaped: Signal = signal * np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return shaped


def sine(pitch: Signal) -> Signal:
    tone: Signal = np.sin(2 * np.pi * np.cumsum(pitch) / RATE)
    return tone


def saw(pitch: Signal, start: float = 0) -> Signal:
    """With its step rounded off over two samples, against aliasing."""
    step = pitch / RATE
    phase = (start + np.cumsum(step)) % 1
    after, before = np.maximum(1 - phase / step, 0), np.maximum(1 - (1 - phase) / step, 0)
    tone: Signal = 2 * phase - 1 + after**2 - before**2
    return tone


def wander(random: Random, seconds: float, rate: float) -> Signal:
    """Drifts between -1 and 1, turning `rate` times a second."""
    return curve(seconds, *random.uniform(-1, 1, int(seconds * rate) + 2))


def throb(seconds: float, depth: float, *rates: float) -> Signal:
    """An envelope that dips by `depth` at the given rates."""
    return 1 - depth * (0.5 + 0.5 * sine(curve(seconds, *rates)))


def scaled(signal: Signal) -> Signal:
    return signal / max(float(np.abs(signal).max()), 1e-9)


def drive(signal: Signal, amount: float) -> Signal:
    return scaled(np.tanh(scaled(signal) * amount))


def resampled(signal: Signal, speed: float) -> Signal:
    return np.interp(np.arange(0, len(signal) - 1, speed), np.arange(len(signal)), signal)


def mix(*layers: Layer) -> Signal:
    """A layer's gain is its peak. The sum peaks at 1."""
    total = np.zeros(max(samples(start) + len(signal) for start, _, signal in layers))
    for start, gain, signal in layers:
        total[samples(start):][:len(signal)] += gain * scaled(faded(signal, 0.0001, 0.003))
    return scaled(total)
