"""A small synthesiser. Signals are mono arrays at `RATE`; times are seconds and pitches hertz."""
import wave
from pathlib import Path
from typing import Callable, Sequence

import numpy as np

from arrays import Floats
from noise import Random, seeded

RATE = 44100


def clock(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds: float, *values: float) -> Floats:
    """Passes through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def decay(seconds: float, attack: float = 0.001) -> Floats:
    """An envelope that has fallen by 50 dB at its end."""
    time = clock(seconds)
    envelope: Floats = np.minimum(time / attack, 1) * np.exp(-5.8 * time / seconds)
    return envelope


def sine(pitch: Floats) -> Floats:
    tone: Floats = np.sin(2 * np.pi * np.cumsum(pitch) / RATE)
    return tone


def saw(pitch: Floats) -> Floats:
    """With its step rounded off over two samples, against aliasing."""
    step = pitch / RATE
    phase = np.cumsum(step) % 1
    after, before = np.maximum(1 - phase / step, 0), np.maximum(1 - (1 - phase) / step, 0)
    tone: Floats = 2 * phase - 1 + after**2 - before**2
    return tone


def scaled(signal: Floats, peak: float = 1) -> Floats:
    return signal * (peak / max(float(np.abs(signal).max()), 1e-9))


def _fast_length(samples: int) -> int:
    return 1 << (samples - 1).bit_length()


def _filtered(signal: Floats, response: Callable[[Floats], Floats]) -> Floats:
    size = _fast_length(len(signal) + 2048)
    pitches = np.fft.rfftfreq(size, 1 / RATE) + 1e-6
    return np.fft.irfft(np.fft.rfft(signal, size) * response(pitches))[:len(signal)]


def band(signal: Floats, low: float, high: float) -> Floats:
    return _filtered(signal, lambda pitch: 1 / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4)))


def vowel(signal: Floats, formants: Sequence[float]) -> Floats:
    def response(pitch: Floats) -> Floats:
        gain = np.full(len(pitch), 0.02)
        for i, peak in enumerate(formants):
            gain += 0.7**i / (1 + ((pitch - peak) / (45 + peak * 0.06)) ** 2)
        return gain
    return _filtered(signal, response)


def morph(stages: Sequence[Floats]) -> Floats:
    """Fades through signals of one length in turn, which is how filters are swept here."""
    position = np.linspace(0, len(stages) - 1, len(stages[0]))
    shares = [stage * np.maximum(1 - np.abs(position - i), 0) for i, stage in enumerate(stages)]
    faded: Floats = np.sum(shares, axis=0)
    return faded


def hiss(random: Random, seconds: float, low: float, high: float) -> Floats:
    return scaled(band(random.normal(size=len(clock(seconds))), low, high))


def burst(random: Random, seconds: float, low: float, high: float) -> Floats:
    return scaled(hiss(random, seconds, low, high) * decay(seconds))


def thump(seconds: float, start: float, end: float) -> Floats:
    return sine(end + (start - end) * np.exp(-clock(seconds) * 9 / seconds)) * decay(seconds)


def chime(seconds: float, pitch: float, partials: Sequence[float] = (1, 1.59, 2.32, 3.17, 4.41)) -> Floats:
    """Struck metal: the higher partials die first."""
    time = clock(seconds)
    modes = [np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time * i / seconds) / (1 + i / 2)
             for i, ratio in enumerate(partials)]
    return scaled(np.sum(modes, axis=0) * decay(seconds))


def drive(signal: Floats, amount: float) -> Floats:
    return scaled(np.tanh(scaled(signal) * amount))


def mix(*layers: tuple[float, float, Floats]) -> Floats:
    """Each layer is (start, gain, signal)."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in layers))
    for start, gain, signal in layers:
        total[round(start * RATE):][:len(signal)] += gain * signal
    return total


def reverberate(signal: Floats, seconds: float, wet: float, room: str = "crypt") -> Floats:
    """Lengthens the signal by `seconds`."""
    random = seeded(room)
    echo = morph([hiss(random, seconds, 150, high) for high in (5000, 1800, 900, 500)])
    echo *= decay(seconds, 0.025)
    samples = len(signal) + len(echo)
    size = _fast_length(samples)
    tail = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(echo / np.linalg.norm(echo), size))
    return mix((0, 1, signal), (0, wet, tail[:samples]))


def to_pcm(signal: Floats) -> bytes:
    return bytes(np.round(signal * 32767).astype("<i2").tobytes())


def save(signal: Floats, peak_db: float, path: Path) -> None:
    """Writes a WAV with no DC offset, no silent tail and no click at either end."""
    signal = scaled(band(signal, 28, 15000))
    signal = signal[:np.flatnonzero(np.abs(signal) > 0.004)[-1]]
    index = np.arange(len(signal))
    signal = signal * np.minimum(np.minimum(index / 16, index[::-1] / 600), 1)
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(to_pcm(scaled(signal, 10 ** (peak_db / 20))))
