"""The sounds and music that ship, as SoX decodes them."""
import math
import subprocess
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SOUNDS = sorted((ASSETS / "sounds").iterdir())
PIECES = sorted((ASSETS / "music").iterdir())
CREATURES = ["demon", "spider", "cultist", "cinder", "wisp", "brute", "grimoire", "archivist", "chicken"]
RATE = 44100


def decode(*paths, channels=1):
    raw = subprocess.check_output(["sox", *paths, "-t", "f32", "-c", str(channels), "-"])
    return np.frombuffer(raw, np.float32)


def decibels(samples):
    return 10 * math.log10(np.mean(np.square(samples)) + 1e-12)


def levels(samples, window):
    return [decibels(samples[start:start + window]) for start in range(0, len(samples) - window + 1, window)]


def peak(samples):
    return np.abs(samples).max()


def test_there_are_sixty_effects_and_six_pieces():
    assert len({path.stem.rstrip("_0123456789") for path in SOUNDS}) >= 60
    assert {path.stem for path in PIECES} >= {"title", "crypt", "library", "foundry", "ramparts", "archivist"}


def facts(option):
    return [int(word) for word in subprocess.check_output(["sox", "--info", option, *SOUNDS]).split()]


@cache
def sounds():
    """By name. SoX takes longer to start than to decode one, so it joins them all."""
    joined, ends = decode(*SOUNDS), np.cumsum(facts("-s"))
    assert set(facts("-c")) == {1} and len(joined) == ends[-1]
    return dict(zip((path.stem for path in SOUNDS), np.split(joined, ends)))


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.name)
def test_a_sound_is_mono_and_neither_clips_nor_is_silent(path):
    samples = sounds()[path.stem]
    assert peak(samples) < 0.98
    assert max(levels(samples, RATE // 20)) > -36
    assert abs(samples[-1]) < 0.01


@pytest.mark.parametrize("path", PIECES, ids=lambda path: path.name)
def test_a_piece_is_long_and_loops_with_no_clipping_silence_click_or_gap(path):
    samples = decode(path, channels=2)
    assert len(samples) >= 90 * 2 * RATE
    assert peak(samples) < 0.98
    assert min(levels(samples[::20], RATE // 10)) > -35
    for channel in samples[::2], samples[1::2]:
        end, start = channel[-RATE // 20:], channel[:RATE // 20]
        assert abs(start[0] - end[-1]) < peak(np.diff(end)) / 2
        assert abs(decibels(start) - decibels(end)) < 12


@cache
def signature(creature, cue):
    """Each octave's level against the whole, then each 50 ms of the first second against the loudest."""
    samples = sounds()[f"{creature}_{cue}_1"]
    spectrum, pitch = np.abs(np.fft.rfft(samples)), np.fft.rfftfreq(len(samples), 1 / RATE)
    octaves = [decibels(spectrum * (low <= pitch) * (pitch < 2 * low)) - decibels(spectrum)
               for low in (80, 160, 320, 640, 1280, 2560, 5120)]
    rhythm = levels(np.pad(samples, (0, RATE))[:RATE], RATE // 20)
    return [max(level, -30) for level in octaves], [max(level - max(rhythm), -30) for level in rhythm]


def difference(first, second, cue):
    """In decibels: that of their spectra, and that of their rhythms."""
    return [math.dist(ours, theirs) / math.sqrt(len(ours))
            for ours, theirs in zip(signature(first, cue), signature(second, cue))]


@pytest.mark.parametrize("cue", ["alert", "windup"])
def test_no_two_creatures_sound_alike(cue):
    for first, second in combinations(CREATURES, 2):
        assert math.hypot(*difference(first, second, cue)) > 5, (first, second)
