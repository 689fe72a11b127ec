"""Measures loudness, holds peaks down and writes Ogg files."""
import subprocess
from pathlib import Path

import numpy as np

from .filters import filtered
from .signals import RATE, Signal, from_decibels, samples

# Vorbis overshoots, by up to 2 dB on noise.
CEILING = from_decibels(-3)


def _k_weighting(pitch: Signal) -> Signal:
    """Close to the curve of ITU-R BS.1770."""
    gain: Signal = pitch**2 / (pitch**2 + 38**2) * np.sqrt(1 + 1.51 / (1 + (1680 / pitch) ** 4))
    return gain


def _powers(signal: Signal) -> Signal:
    """Over each 200 ms, which is about as long as the ear adds up."""
    window = samples(0.2)
    energy = np.cumsum(np.pad(filtered(signal, _k_weighting) ** 2, window))
    powers: Signal = (energy[window::100] - energy[:-window:100]) / window
    return powers


def loudest_moment(signal: Signal) -> float:
    """In LUFS."""
    return float(10 * np.log10(_powers(signal).max()) - 0.691)


def sustained_loudness(signal: Signal) -> float:
    """In LUFS, leaving out the rests."""
    powers = _powers(signal)
    return float(10 * np.log10(powers[powers > powers.max() / 30].mean()) - 0.691)


def limiting_gain(peaks: Signal, block: int) -> Signal:
    """Dips ahead of whatever would pass the ceiling. It wraps round, so that loops stay seamless."""
    highest = np.pad(peaks, (0, -len(peaks) % block)).reshape(-1, block).max(axis=1)
    needed = CEILING / np.maximum(highest, CEILING)
    held = np.min([np.roll(needed, shift) for shift in range(-3, 4)], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in range(-2, 3)], axis=0)
    centres = (np.arange(len(smooth) + 2) - 0.5) * block
    return np.interp(np.arange(len(peaks)), centres, np.pad(smooth, 1, mode="wrap"))


def write_ogg(channels: list[Signal], quality: float, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # -R fixes the stream's serial number, which would otherwise differ on every run.
    subprocess.run(["sox", "-R", "-t", "f32", "-L", "-r", str(RATE), "-c", str(len(channels)), "-",
                    "-C", str(quality), "--comment", "", str(path)],
                   input=np.stack(channels, axis=1).astype("<f4").tobytes(), check=True)
