"""Paints, and the stencils that lay one over another. Both work on a part as it was modelled."""
from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import product
from typing import Callable, Sequence, TypeAlias

import numpy as np

import noise
from arrays import Floats, Mask, length
from palette import Ramp

# A spot is a row of x, y, z and how far along its shape it lies.
Stencil: TypeAlias = Callable[[Floats], Mask]
COAT = np.dtype([("ramp", int), ("brightness", float), ("shine", float), ("glow", float)])
Coats: TypeAlias = np.ndarray[tuple[int], np.dtype[np.void]]
_LATTICE = np.random.default_rng(5).uniform(-1, 1, (16, 16, 16, 3))


def _noise(points: Floats) -> Floats:
    return noise.solid(points, _LATTICE[..., 0])


@dataclass(frozen=True)
class Paint:
    ramp: Ramp
    brightness: float
    shine: float = 0
    grain: float = 0.1
    grain_size: tuple[float, float, float] = (2.5, 2.5, 2.5)
    fade: float = 0  # added to the brightness from root to tip
    glow: float = 0
    flutter: float = 0  # how far a sprite's tips waver, as flames do
    metallic: bool = False
    is_team_color: bool = False
    layers: tuple[tuple[Stencil, Paint], ...] = ()

    def over(self, stencil: Stencil, paint: Paint) -> Paint:
        return replace(self, layers=(*self.layers, (stencil, paint)))

    def toned(self, scale: float) -> Paint:
        return replace(self, brightness=self.brightness * scale)

    def coats(self, spots: Floats) -> Coats:
        coats = np.zeros(len(spots), COAT)
        coats["ramp"], coats["shine"], coats["glow"] = self.ramp, self.shine, self.glow
        coats["brightness"] = ((self.brightness + self.fade * spots[:, 3])
                               * (1 + 1.6 * self.grain * _noise(spots[:, :3] / self.grain_size)))
        for stencil, paint in self.layers:
            covered = stencil(spots)
            if covered.any():
                coats[covered] = paint.coats(spots[covered])
        return coats


def band(start: float, end: float) -> Stencil:
    return lambda spots: (spots[:, 3] >= start) & (spots[:, 3] <= end)


def rings(count: float, share: float = 0.35) -> Stencil:
    return lambda spots: spots[:, 3] * count % 1 < share


def stripes(axis: int, spacing: float, share: float = 0.35) -> Stencil:
    return lambda spots: spots[:, axis] / spacing % 1 < share


def blotches(size: float, threshold: float = 0.25) -> Stencil:
    return lambda spots: _noise(spots[:, :3] / size + 7) > threshold


def both(first: Stencil, second: Stencil) -> Stencil:
    return lambda spots: first(spots) & second(spots)


def cracks(size: float, width: float) -> Stencil:
    """The borders between cells of about this size."""
    def stencil(spots: Floats) -> Mask:
        points = spots[:, :3] / size
        cells = [np.floor(points - 0.5).astype(int) + step for step in product((0, 1), repeat=3)]
        gaps = np.sort([length(cell + 0.5 + 0.4 * _LATTICE[tuple((cell & 15).T)] - points)
                        for cell in cells], axis=0)
        return np.asarray(gaps[1] - gaps[0] < width / size)
    return stencil


def writing(axis: int, spacing: float) -> Stencil:
    """Lines of script, stacked along an axis."""
    return both(stripes(axis, spacing, 0.45), blotches(spacing * 0.45, -0.15))


def _stroke(flat: Floats, rows: Sequence[Sequence[float]]) -> Mask:
    path, covered = np.array(rows, dtype=float), np.zeros(len(flat), bool)
    for a, b in zip(path, path[1:] if len(path) > 1 else path):
        span = (b - a)[:2]
        t = np.clip((flat - a[:2]) @ span / max(span @ span, 1e-9), 0, 1)
        covered |= length(flat - a[:2] - t[:, None] * span) < a[2] + t * (b[2] - a[2])
    return covered


def front(*rows: Sequence[float], beyond: float = 0) -> Stencil:
    """A brush stroke through rows of y, z and radius, on both halves."""
    return lambda spots: (spots[:, 0] > beyond) & _stroke(np.c_[abs(spots[:, 1]), spots[:, 2]], rows)


def back(*rows: Sequence[float]) -> Stencil:
    return lambda spots: front(*rows)(spots * [-1, 1, 1, 1])


def top(*rows: Sequence[float], beyond: float = 0) -> Stencil:
    """Likewise from above, through rows of x, y and radius."""
    return lambda spots: (spots[:, 2] > beyond) & _stroke(np.c_[spots[:, 0], abs(spots[:, 1])], rows)


BONE = Paint(Ramp.BONE, 0.8, shine=0.12, grain=0.08)
HORN = Paint(Ramp.BONE, 0.36, shine=0.2, fade=0.55)
HOLLOW = Paint(Ramp.STONE, 0.03, grain=0)
IRON = Paint(Ramp.STONE, 0.4, shine=0.45, metallic=True)
BRASS = Paint(Ramp.BRASS, 0.62, shine=0.35, metallic=True)
LEATHER = Paint(Ramp.WOOD, 0.3, shine=0.08, grain=0.18)
PARCHMENT = Paint(Ramp.BONE, 0.85, grain=0.06)
INK = Paint(Ramp.BONE, 0.25)
BLOOD = Paint(Ramp.FLESH, 0.2, shine=0.12, grain=0.25, grain_size=(6, 6, 6))
EMBER = Paint(Ramp.FIRE, 0.8, grain=0, glow=1)
FLAME = Paint(Ramp.FIRE, 0.88, grain=0.12, grain_size=(3, 3, 7), fade=-0.5, glow=1, flutter=3)
GHOSTLIGHT = Paint(Ramp.ARC, 0.8, grain=0, glow=1)
