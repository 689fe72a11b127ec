"""The sounds and music that ship, as SoX decodes them."""
import math
import subprocess
from array import array
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SOUNDS = sorted((ASSETS / "sounds").iterdir())
PIECES = sorted((ASSETS / "music").iterdir())
CREATURES = ["demon", "spider", "cultist", "cinder", "wisp", "brute", "grimoire", "archivist", "chicken"]
RATE = 44100


def decode(path, *effects):
    raw = subprocess.run(["sox", path, "-t", "f32", "-", *map(str, effects)], capture_output=True, check=True)
    return array("f", raw.stdout)


def fact(path, option):
    return float(subprocess.run(["sox", "--info", option, path], capture_output=True, check=True).stdout)


def decibels(samples):
    return 10 * math.log10(sum(sample * sample for sample in samples) / len(samples) + 1e-12)


def levels(samples, window):
    return [decibels(samples[start:start + window]) for start in range(0, len(samples) - window + 1, window)]


def peak(samples):
    return max(max(samples), -min(samples))


def test_there_are_sixty_effects_and_six_pieces():
    assert len({path.stem.rstrip("_0123456789") for path in SOUNDS}) >= 60
    assert {path.stem for path in PIECES} >= {"title", "crypt", "library", "foundry", "ramparts", "archivist"}


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.name)
def test_a_sound_is_mono_and_neither_clips_nor_is_silent(path):
    samples = decode(path)
    assert fact(path, "-c") == 1
    assert peak(samples) < 0.98
    assert max(levels(samples, RATE // 20)) > -36
    assert abs(samples[-1]) < 0.01


@pytest.mark.parametrize("path", PIECES, ids=lambda path: path.name)
def test_a_piece_is_long_and_neither_clips_nor_falls_silent(path):
    samples = decode(path)
    assert fact(path, "-D") >= 90
    assert peak(samples) < 0.98
    assert min(levels(samples[::20], RATE // 10)) > -35


@pytest.mark.parametrize("channel", [1, 2])
@pytest.mark.parametrize("path", PIECES, ids=lambda path: path.name)
def test_a_piece_loops_without_a_click_or_a_gap(path, channel):
    samples = decode(path, "remix", channel)
    end, start = samples[-RATE // 20:], samples[:RATE // 20]
    steepest = max(abs(after - before) for before, after in zip(end, end[1:]))
    assert abs(start[0] - end[-1]) < steepest / 2
    assert abs(decibels(start) - decibels(end)) < 12


@cache
def signature(creature, cue):
    """Each octave's level against the whole, then each 50 ms of the first second against the loudest."""
    path = ASSETS / f"sounds/{creature}_{cue}_1.ogg"
    samples = decode(path)
    octaves = [decibels(decode(path, "sinc", "-t", low / 2, f"{low}-{2 * low}")) - decibels(samples)
               for low in (80, 160, 320, 640, 1280, 2560, 5120)]
    rhythm = levels(decode(path, "pad", 0, 1, "trim", 0, 1), RATE // 20)
    return [max(level, -30) for level in octaves], [max(level - max(rhythm), -30) for level in rhythm]


def difference(first, second, cue):
    """In decibels: that of their spectra, and that of their rhythms."""
    return [math.dist(ours, theirs) / math.sqrt(len(ours))
            for ours, theirs in zip(signature(first, cue), signature(second, cue))]


@pytest.mark.parametrize("cue", ["alert", "windup"])
def test_no_two_creatures_sound_alike(cue):
    for first, second in combinations(CREATURES, 2):
        assert math.hypot(*difference(first, second, cue)) > 5, (first, second)
