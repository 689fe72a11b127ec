"""The material kit: a wrapping field of height and colour, lit from the upper left when finished."""
from typing import NamedTuple

import numpy as np

import noise
import picture
from arrays import Floats, Ints, Mask, Pixels, grid, rise, unit
from palette import Ramp, colorize


class Finish(NamedTuple):
    roughness: float
    metalness: float = 0.0
    glow: float = 0.0


ROUGH, POLISHED, WET = Finish(0.85), Finish(0.3), Finish(0.07)
CLOTH, METAL, LIT = Finish(1), Finish(0.45, 0.6), Finish(0.6, glow=1)
USUAL_FINISHES = {Ramp.WOOD: Finish(0.65), Ramp.MOSS: CLOTH, Ramp.VIOLET: CLOTH,
                  Ramp.BRASS: Finish(0.33, 0.7), Ramp.FIRE: LIT, Ramp.ARC: LIT}


def inset(mask: Mask, limit: int = 6) -> Floats:
    """How many pixels inside the mask each one lies, up to `limit`."""
    depth: Floats = np.zeros(mask.shape)
    for _ in range(limit):
        depth += mask
        mask = mask & np.roll(mask, 1, 0) & np.roll(mask, -1, 0) & np.roll(mask, 1, 1) & np.roll(mask, -1, 1)
    return depth


def joints(labels: Ints) -> Mask:
    """The upper and left edge of each patch of one label."""
    edges: Mask = (labels != np.roll(labels, 1, 0)) | (labels != np.roll(labels, 1, 1))
    return edges


class Surface:
    """Heights are in pixels, and brightness runs from 0 to 1."""

    def __init__(self, name: str, size: int = 128) -> None:
        self.size = size
        self.random = noise.seeded(name)
        self.x, self.y = grid(size, size)
        self.everywhere: Mask = np.ones((size, size), dtype=bool)
        self.height: Floats = np.zeros((size, size))
        self.brightness: Floats = np.zeros((size, size))
        self.ramp: Ints = np.zeros((size, size), dtype=int)
        self.finishes: Floats = np.zeros((size, size, len(ROUGH)))

    def noise(self, across: float, down: float | None = None) -> Floats:
        return noise.fractal(self.random, self.x.shape, across, down)

    def band(self, top: float, bottom: float) -> Mask:
        return (self.y - top) % self.size < bottom - top

    def rectangle(self, left: float, top: float, width: float, height: float) -> Mask:
        return ((self.x - left) % self.size < width) & self.band(top, top + height)

    def across(self, period: float = 64) -> Floats:
        """Distance from the middle of each bay."""
        distance: Floats = np.abs(self.x % period - period / 2)
        return distance

    def down(self, period: float = 64) -> Floats:
        """Distance from the middle of each storey."""
        distance: Floats = np.abs(self.y % period - period / 2)
        return distance

    def offset(self, x: float, y: float) -> tuple[Floats, Floats]:
        """From a point to each pixel, the short way round."""
        half = self.size / 2
        return (self.x - x + half) % self.size - half, (self.y - y + half) % self.size - half

    def arch(self, spring: float, sill: float, half_width: float, point: float = 0,
             period: int = 64) -> Mask:
        """An opening in each bay: round, or pointed as `point` grows."""
        above = np.maximum(spring - self.y, 0)
        inside: Mask = (np.hypot(self.across(period) + point, above) < half_width + point) & (self.y < sill)
        return inside

    def paint(self, mask: Mask, ramp: Ramp, brightness: float | Floats,
              height: float | Floats | None = None, finish: Finish | None = None) -> None:
        self.ramp[mask] = ramp
        self.finishes[mask] = finish or USUAL_FINISHES.get(ramp, ROUGH)
        self.brightness = np.where(mask, brightness, self.brightness)
        if height is not None:
            self.height = np.where(mask, height, self.height)

    def emboss(self, mask: Mask, ramp: Ramp, brightness: float | Floats, top: float, bevel: int = 2,
               finish: Finish | None = None) -> None:
        self.paint(mask, ramp, brightness, top - bevel + inset(mask, bevel), finish)

    def stud(self, distance: Floats, radius: float, ramp: Ramp = Ramp.STONE, brightness: float = 0.5,
             within: Mask | None = None) -> None:
        """A metal dome wherever `distance` is under `radius`: a rivet round a point, a rod along a line."""
        dome = np.sqrt(np.maximum(1 - (distance / radius) ** 2, 0))
        mask = (dome > 0) & (self.everywhere if within is None else within)
        self.paint(mask, ramp, brightness * (0.55 + 0.5 * dome), self.height + 0.5 + dome * radius * 0.8,
                   METAL)

    def courses(self, heights: list[int], count: int, unevenness: float = 0.2) -> Ints:
        """Labels for rows of `count` blocks each, their joints staggered."""
        row = np.repeat(np.arange(len(heights)), heights)[:, None]
        width = self.size / count
        joints = np.arange(count) + self.random.uniform(-unevenness, unevenness, (len(heights), count))
        joints = (joints + np.arange(len(heights))[:, None] % 2 / 2) * width
        labels: Ints = ((self.x[..., None] - joints[row]) % self.size).argmin(axis=-1) + row * count
        return labels

    def lay(self, labels: Ints, ramp: Ramp, brightness: float | Floats, variety: float = 0.09,
            wear: float = 1.0, bevel: int = 2, finish: Finish | None = None) -> None:
        """Covers the surface with one chipped stone for each label."""
        joint = joints(labels)
        depth = inset(~joint) - wear * np.maximum(self.noise(2.5) - 0.7, 0) * 1.4
        corners = noise.blur(joint.astype(float), 1.2) > 0.46
        face = (depth > 0.3) & ~corners
        own = self.random.normal(1, variety, labels.max() + 1)[labels]
        # Noise cut into terraces shades as flakes with crisp edges; smooth noise would shade as mush.
        flakes = np.round(self.noise(5, 3) * 0.8) * 0.3 * wear
        self.paint(self.everywhere, ramp, brightness * 0.5, 0.0)
        self.paint(face, ramp, brightness * own * (1 + 0.035 * self.noise(1.5)), inset(face, bevel) + flakes,
                   finish)

    def crack(self, count: int, steps: int = 22) -> None:
        for _ in range(count):
            position = self.random.uniform(0, self.size, 2)
            heading = self.random.uniform(0.6, 2.5)
            for bearing in heading + self.random.normal(0, 0.7, steps):
                position += (np.sin(bearing), np.cos(bearing))
                row, column = position.astype(int) % self.size
                self.height[row, column] -= 0.6
                self.brightness[row, column] *= 0.74

    def stain(self, amount: float, across: float, down: float | None = None) -> None:
        self.brightness *= 1 - amount * rise(self.noise(across, down), 0, 1.8)

    def rust(self, cover: float) -> None:
        """Runs down metal in streaks; a `cover` of 0 is about half."""
        hollows = noise.blur(self.height, 2) - self.height
        eaten = self.noise(2.5, 9) + 0.5 * hollows + 0.3 * self.noise(0.8) + cover > 0
        self.paint(eaten & (self.ramp == Ramp.STONE), Ramp.WOOD, self.brightness * 0.82, finish=ROUGH)

    def overgrow(self, cover: float | Floats) -> None:
        """Moss, which takes the joints first; a `cover` of 0 is about half."""
        hollows = noise.blur(self.height, 3) - self.height
        moss = self.noise(6) + 0.5 * hollows + 0.3 * self.noise(0.8, 2) + cover > 0
        self.paint(moss, Ramp.MOSS, self.brightness * 0.5 + 0.09 + 0.025 * self.noise(1),
                   noise.blur(self.height, 1.5) + 0.4 + 0.25 * self.noise(1.2))

    def _normals(self) -> Floats:
        soft = noise.blur(self.height, 0.55)
        right, up = (np.roll(soft, 1, 1) - np.roll(soft, -1, 1), np.roll(soft, -1, 0) - np.roll(soft, 1, 0))
        return unit(np.stack([np.tanh(right * 0.35), np.tanh(up * 0.35), np.ones_like(soft)], axis=-1))

    def finish(self, solid: Mask | None = None) -> Pixels:
        """What lies outside `solid` is seen through."""

        def slope(axis: int) -> Floats:
            return np.clip(self.height - np.roll(self.height, 1, axis), 0, 1.2) - np.clip(
                self.height - np.roll(self.height, -1, axis), 0, 1.2)
        overhang = np.max([np.roll(self.height, (i, i // 2), (0, 1)) - self.height - 0.9 * i
                           for i in range(1, 9)], axis=0)
        enclosed = rise(noise.blur(self.height, 2.5) - self.height, 0, 4)
        light = (1 + 0.27 * slope(0) + 0.14 * slope(1)) * (1 - 0.38 * rise(overhang, 0.5, 2))
        glow = self.finishes[..., 2]
        color = colorize(self.ramp, self.brightness * np.where(glow > 0, 1, light * (1 - 0.4 * enclosed)))
        color[..., 3] = 255 if solid is None else 255 * solid
        return picture.layered(color, self._normals(), self.finishes[..., :2], glow)
