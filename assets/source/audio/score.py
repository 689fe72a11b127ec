"""A notation for music. Time is counted in steps, which are sixteenth notes."""
from dataclasses import dataclass
from typing import Iterator, Sequence

from .instruments import Instrument

PITCH_CLASSES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
FORCES = {"X": 1.0, "x": 0.65, "o": 0.35}


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    key: int  # a MIDI note number
    force: float = 1


@dataclass(frozen=True)
class Chord:
    root: int
    third: int

    def degree(self, symbol: str) -> int:
        """2 and 7 are flat, t is the tritone, 0 the tenth and w the twelfth."""
        return {"1": 0, "2": 1, "3": self.third, "4": 5, "t": 6, "5": 7, "7": 10, "8": 12,
                "0": 12 + self.third, "w": 19}[symbol]


def _pitch_class(name: str) -> int:
    return PITCH_CLASSES[name[0]] + name.count("#") - name.count("b")


def read_chords(names: str) -> list[Chord]:
    return [Chord(_pitch_class(name), 3 if name.endswith("m") else 4) for name in names.split()]


def _at_or_above(pitch_class: int, lowest: int) -> int:
    return lowest + (pitch_class - lowest) % 12


@dataclass(frozen=True)
class Tune:
    """Such as 'D4:6 r:2 F#4:8 | ...': each note or rest with its length, and a line between bars."""
    text: str
    transpose: int = 0

    def notes(self, chords: Sequence[Chord], bar_steps: int) -> Iterator[Note]:
        step = 0
        for bar, words in enumerate(self.text.split("|"), 1):
            for name, length in (word.split(":") for word in words.split()):
                if name != "r":
                    key = 12 * (int(name[-1]) + 1) + _pitch_class(name) + self.transpose
                    yield Note(step, int(length), key, 0.85 if step % bar_steps else 1)
                step += int(length)
            assert step == bar * bar_steps, f"the bar '{words}' has the wrong length"


@dataclass(frozen=True)
class Figure:
    """Repeats on each bar's chord, a symbol to a step: a degree, '-' to hold it or '.' to rest."""
    text: str
    lowest_root: int

    def notes(self, chords: Sequence[Chord], bar_steps: int) -> Iterator[Note]:
        assert len(self.text) % bar_steps == 0, f"the figure '{self.text}' is not whole bars"
        for step in range(len(chords) * bar_steps):
            symbol, rest = self.text[step % len(self.text)], self.text[step % len(self.text) + 1:]
            if symbol not in "-.":
                chord = chords[step // bar_steps]
                held = len(rest) - len(rest.lstrip("-"))
                key = _at_or_above(chord.root, self.lowest_root) + chord.degree(symbol)
                yield Note(step, 1 + held, key, 0.8 if step % 4 else 1)


@dataclass(frozen=True)
class Pad:
    """Holds each chord within one octave, so that its voices move as little as they can."""
    lowest: int

    def notes(self, chords: Sequence[Chord], bar_steps: int) -> Iterator[Note]:
        for bar, chord in enumerate(chords):
            for symbol in "135":
                key = _at_or_above(chord.root + chord.degree(symbol), self.lowest)
                yield Note(bar * bar_steps, bar_steps, key)


@dataclass(frozen=True)
class Beat:
    """A bar of strokes (X, x, o, from hard to soft), and what replaces every fourth bar."""
    text: str
    fill: str = ""

    def notes(self, chords: Sequence[Chord], bar_steps: int) -> Iterator[Note]:
        for bar in range(len(chords)):
            strokes = self.fill if self.fill and bar % 4 == 3 else self.text
            assert len(strokes) in (0, bar_steps), f"the beat '{strokes}' is not one bar"
            yield from (Note(bar * bar_steps + step, 1, 0, FORCES[stroke])
                        for step, stroke in enumerate(strokes) if stroke != ".")


@dataclass(frozen=True)
class Toll:
    """The root, once every so many bars."""
    bars: int
    lowest_root: int = 0

    def notes(self, chords: Sequence[Chord], bar_steps: int) -> Iterator[Note]:
        for bar in range(0, len(chords), self.bars):
            yield Note(bar * bar_steps, bar_steps, _at_or_above(chords[bar].root, self.lowest_root))


# Who plays, what, and how many decibels above the tune.
Part = tuple[Instrument, Tune | Figure | Pad | Beat | Toll, float]


@dataclass(frozen=True)
class Section:
    chords: str  # one to a bar
    parts: Sequence[Part]


@dataclass(frozen=True)
class Piece:
    tempo: float  # quarter notes a minute
    bar_steps: int
    hall_seconds: float
    sections: Sequence[Section]
