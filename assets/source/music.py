"""The Crypt's music: 32 bars in D minor for drums, low strings, harp, choir, horn and bell."""
import subprocess
from functools import cache
from pathlib import Path
from typing import Iterator

import numpy as np

import synth
from arrays import Floats, rise
from noise import seeded
from synth import band, burst, clock, drive, mix, saw, scaled, thump

BEAT = 60 / 126
BARS = 32
# One chord to a bar, as MIDI notes: Dm Dm Bb Bb Gm Gm Eb A.
CHORDS = [(50, 53, 57), (50, 53, 57), (46, 50, 53), (46, 50, 53), (43, 46, 50), (43, 46, 50), (51, 55, 58),
          (45, 49, 52)]
# Eight bars each, as (note, beats).
CALL = [(62, 3), (64, 1), (65, 2), (69, 2), (70, 3), (69, 1), (65, 4), (67, 3), (69, 1), (70, 2), (62, 2),
        (63, 2), (67, 2), (64, 2), (61, 2)]
ANSWER = [(74, 3), (72, 1), (69, 4), (70, 2), (74, 2), (77, 3), (76, 1), (74, 3), (70, 1), (67, 2), (70, 2),
          (75, 3), (74, 1), (73, 2), (69, 2)]
BELL_PARTIALS = (1, 0.5, 1.19, 2, 1.5, 2.67, 4.07)
Event = tuple[float, float, Floats]  # beat, gain, sound


def _hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def _section(note: int, seconds: float, vibrato: float) -> Floats:
    """Several players, a little out of tune with each other."""
    time = clock(seconds)
    players: Floats = np.sum([saw(_hertz(note + detune) * (1 + vibrato * np.sin(time * (31 + 50 * detune))))
                              for detune in (-0.09, -0.02, 0.04, 0.1)], axis=0)
    return players


def _held(sound: Floats, attack: float, release: float) -> Floats:
    time = np.arange(len(sound)) / synth.RATE
    return scaled(sound) * rise(time, 0, attack) * rise(time[::-1], 0, release)


@cache
def _strings(note: int) -> Floats:
    bowed = _section(note, 0.3, 0) + 2.5 * np.sin(2 * np.pi * _hertz(note) * clock(0.3))
    return _held(synth.morph([band(drive(bowed, 2), 40, high) for high in (2200, 700, 300)]), 0.006, 0.2)


@cache
def _harp(note: int) -> Floats:
    return synth.chime(1.3, _hertz(note), (1, 2, 3, 4, 5.01, 6.02))


@cache
def _choir(note: int) -> Floats:
    voices = _section(note, BEAT * 5, 0.006)
    oh_to_ah = [synth.vowel(voices, formants) for formants in ((450, 800, 2830), (700, 1080, 2650))]
    return _held(synth.morph(oh_to_ah), 0.5, 0.6)


def _horn(note: int, beats: int) -> Floats:
    seconds = beats * BEAT + 0.15
    brass = _section(note, seconds, 0.003) + 0.6 * _section(note - 12, seconds, 0.002)
    return _held(synth.morph([band(brass, 120, high) for high in (900, 1700, 1200, 700)]), 0.06, 0.22)


def _drums() -> Iterator[Event]:
    random = seeded("drums")
    deep = drive(mix((0, 1, thump(0.6, 130, 46)), (0, 0.35, burst(random, 0.12, 120, 1400))), 1.6)
    tom = mix((0, 1, thump(0.3, 210, 104)), (0, 0.45, burst(random, 0.1, 300, 2500)))
    crack = mix((0, 1, burst(random, 0.28, 500, 6000)), (0, 0.6, thump(0.14, 300, 170)),
                (0, 0.25, synth.chime(0.4, 880)))
    chains = burst(random, 0.08, 5000, 11000)
    for bar in range(BARS):
        driving = 8 <= bar < 16 or bar >= 20
        hits = [(beat, 0.5, deep) for beat in ((0, 1.5, 2.5) if driving else (0, 1.5))]
        hits += [(1, 0.26, crack), (3, 0.3, crack)] if driving else [(3, 0.2, tom), (3.5, 0.2, tom)]
        hits += [(i / 2, 0.05 + 0.04 * (i % 2), chains) for i in range(8 if bar >= 4 else 0)]
        hits += [(2 + i / 4, 0.12 + 0.025 * i, tom) for i in range(8 if bar % 4 == 3 else 0)]
        yield from ((bar * 4 + beat, gain, sound) for beat, gain, sound in hits)


def _bass() -> Iterator[Event]:
    for bar in [*range(16), *range(20, BARS)]:
        root = CHORDS[bar % 8][0] - 12
        for eighth, interval in enumerate((0, 0, 0, 12, 0, 0, 7, 0)):
            yield bar * 4 + eighth / 2, 0.34 if eighth % 3 == 0 else 0.21, _strings(root + interval)


def _arpeggios() -> Iterator[Event]:
    for bar in [*range(8), *range(16, BARS)]:
        root, third, fifth = CHORDS[bar % 8]
        figure = (root, fifth, root + 12, third + 12, fifth, root + 12, fifth + 12, third + 12)
        for eighth, note in enumerate(figure):
            yield bar * 4 + eighth / 2, 0.14 if eighth % 3 == 0 else 0.1, _harp(note + 12)


def _voices() -> Iterator[Event]:
    for bar in range(BARS):
        gain = 0.13 if bar >= 16 else 0.07
        yield from ((bar * 4, gain, _choir(57 + (note - 57) % 12)) for note in CHORDS[bar % 8])
    for bar in range(0, BARS, 4):
        yield bar * 4, 0.2, synth.chime(6, _hertz(CHORDS[bar % 8][0] + 12), BELL_PARTIALS)
    for beat, tune in ((32, CALL), (96, ANSWER)):
        for note, beats in tune:
            yield beat, 0.3, _horn(note, beats)
            beat += beats


def _channel(side: int) -> Floats:
    """`side` is -1 for the left. What rings past the end is folded onto the start, closing the loop."""
    stems = [(_drums(), 0, 0.25), (_bass(), -0.1, 0.15), (_arpeggios(), 0.4, 0.6), (_voices(), -0.15, 0.7)]
    samples = round(BARS * 4 * BEAT * synth.RATE)
    loop = np.zeros(samples)
    for events, pan, wet in stems:
        dry = mix(*((beat * BEAT, gain * (1 + pan * side), sound) for beat, gain, sound in events))
        stem = synth.reverberate(dry, 2.8, wet, f"hall {side}")
        loop += np.pad(stem, (0, -len(stem) % samples)).reshape(-1, samples).sum(axis=0)
    return loop


def build(assets: Path) -> None:
    stereo = scaled(drive(np.stack([_channel(-1), _channel(1)], axis=1), 1.4), 0.75)
    path = assets / "music/crypt.ogg"
    path.parent.mkdir(parents=True, exist_ok=True)
    # -R fixes the stream's serial number, which would otherwise differ on every run.
    subprocess.run(["sox", "-R", "-t", "s16", "-L", "-r", str(synth.RATE), "-c", "2", "-", "-C", "3",
                    "--comment", "TITLE=Crypt", str(path)], input=synth.to_pcm(stereo), check=True)
