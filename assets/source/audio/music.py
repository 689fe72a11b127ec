"""Performs and mixes a piece. Everything wraps round, so what rings past the end is heard at the start."""
from functools import lru_cache
from pathlib import Path

import numpy as np

from noise import seeded

from .filters import fast_length, passband, pitches_of, room
from .instruments import Instrument
from .mastering import limiting_gain, sustained_loudness, write_ogg
from .score import Note, Piece, read_chords
from .signals import RATE, Random, Signal, faded, from_decibels, hertz, samples

LOUDNESS = -15  # LUFS
QUALITY = 1
TAKES = 3
TAIL_SECONDS = 4.5


@lru_cache(maxsize=400)
def _take(instrument: Instrument, key: int, length: int, take: int) -> Signal:
    sound = instrument.play(seeded(f"{key} {length} {take}"), hertz(key), length / RATE)
    return sound / float(np.sqrt(np.mean(sound**2)))


def _perform(random: Random, instrument: Instrument, notes: list[Note], step: int, length: int) -> Signal:
    """Both channels of one part, at 0 LUFS."""
    track = np.zeros((2, length + samples(TAIL_SECONDS)))
    for note in notes:
        take = int(random.integers(TAKES))
        for side in range(1 + instrument.is_doubled):
            sound = _take(instrument, note.key, note.length * step, (take + side) % TAKES)
            start = note.step * step + int(random.integers(samples(0.005)))
            track[side, start:start + len(sound)] += sound * note.force * random.uniform(0.88, 1)
    track *= from_decibels(-sustained_loudness(track[0]))
    if instrument.is_doubled:
        track *= np.sqrt(0.5)
        return track
    angle = (instrument.pan + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], track[0])


def _add_wrapping(loop: Signal, track: Signal, start: int) -> None:
    fitting = min(track.shape[1], loop.shape[1] - start)
    loop[:, start:start + fitting] += track[:, :fitting]
    loop[:, :track.shape[1] - fitting] += track[:, fitting:]


def _in_hall(dry: Signal, send: Signal, response: Signal) -> Signal:
    """A transform of the loop's own length convolves in a circle."""
    pitches = pitches_of(len(dry))
    wet = np.fft.rfft(send) * np.fft.rfft(response, len(dry)) * passband(pitches, 180, 9000)
    tone = passband(pitches, 38, 15000) * (1 + 0.8 * passband(pitches, 1800, 12000))  # lifts the presence
    return np.fft.irfft((np.fft.rfft(dry) + 0.7 * wet) * tone, len(dry))


def render(name: str, piece: Piece, folder: Path) -> None:
    random = seeded(name)
    step = fast_length(samples(15 / piece.tempo))
    bar = step * piece.bar_steps
    dry, send = np.zeros((2, 2, bar * sum(len(section.chords.split()) for section in piece.sections)))
    start = 0
    for section in piece.sections:
        chords = read_chords(section.chords)
        for instrument, line, level in section.parts:
            notes = list(line.notes(chords, piece.bar_steps))
            track = _perform(random, instrument, notes, step, bar * len(chords)) * from_decibels(level)
            _add_wrapping(dry, track, start)
            _add_wrapping(send, track * instrument.wet, start)
        start += bar * len(chords)

    sides = [_in_hall(dry[side], send[side], room(piece.hall_seconds, f"hall {side}")) for side in range(2)]
    loudness = 10 * np.log10(sum(10 ** (sustained_loudness(side) / 10) for side in sides))
    sides = [side * from_decibels(LOUDNESS - loudness) for side in sides]
    gain = limiting_gain(np.abs(sides).max(axis=0), 128)
    # Vorbis errs differently at the two ends, so they meet at zero, under the first beat.
    write_ogg([faded(side * gain, 0.002, 0.002) for side in sides], QUALITY, folder / f"{name}.ogg")
