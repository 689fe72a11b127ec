"""Grey particles for the game to tint, each a row of square cells from young to old; and decals."""
from pathlib import Path

import numpy as np

import noise
import picture
from arrays import Floats, Mask, Pixels, grid
from effects import polar
from palette import Ramp

AGES = np.linspace(0, 1, 8)


def _grey(brightness: Floats, mask: Mask) -> Pixels:
    """Outside the palette, whose greys are blue, so that a tint comes out true."""
    level = np.round(np.clip(brightness, 0, 1) * 5) * 51
    pixels = np.stack([level, level, level, 255 + 0 * level], axis=-1)
    return np.where(mask[..., None], pixels, 0).astype(np.uint8)


def flame(age: float) -> Pixels:
    x, y = (axis / 8 - 1 for axis in grid(16, 16))
    lick = x + 0.2 * np.sin(y * 4 + age * 9) * (0.6 - y)
    heat = 1 - np.hypot(lick / (0.56 + 0.3 * y).clip(0.1), y / 0.95) - 0.7 * age**1.5
    return _grey(0.6 + 1.1 * heat, heat > 0)


def smoke(age: float) -> Pixels:
    radius, angle = polar(32)
    lumps = noise.smooth(noise.seeded("smoke"), radius.shape, 2.2)
    body = 1 - radius / (0.4 + 0.45 * age**0.6) + 0.09 * np.abs(np.sin(2.5 * angle + age)) + 0.05 * lumps
    relief = lumps - np.roll(lumps, 1, 0) - radius * np.sin(angle)
    return _grey(0.75 + 0.25 * relief, (body > 0) & (lumps > 3.4 * age - 2.7))


def spark(age: float) -> Pixels:
    x, y = (np.abs(axis - 4.5) for axis in grid(8, 8))
    heat = 1 - (x + y + 2 * x * y) / (3.9 - 3.5 * age)
    return _grey(0.7 + heat, heat > 0)


def blood(age: float) -> Pixels:
    x, y = (axis - 8 for axis in grid(16, 16))
    drops = [(0, 0, 4.6), (4, -3, 2.6), (-5, 2, 2.2), (2, 5, 1.9)]
    depth = np.max([size * (1 - 0.65 * age) - np.hypot(x - dx * (0.7 + 0.5 * age), y - dy * (0.7 + 0.5 * age))
                    for dx, dy, size in drops], axis=0)
    return _grey(np.where(np.roll(depth, (1, 1), (0, 1)) > 0, 0.75, 1), depth > 0)


def chip(age: float) -> Pixels:
    radius, angle = polar(8)
    side = (angle + age * 5) % (2 * np.pi / 3) - np.pi / 3
    return _grey(0.8 - 0.25 * np.sign(np.sin(angle + age * 5)), radius * np.cos(side) < 0.55 - 0.28 * age)


def mote(age: float) -> Pixels:
    radius, _ = polar(8)
    heat = 1 - radius / (0.25 + 0.5 * np.sin(np.pi * age**0.6))
    return _grey(0.55 + heat, heat > 0)


def bullet_hole() -> Pixels:
    radius, angle = polar(32)
    grain = noise.smooth(noise.seeded("bullet hole"), radius.shape, 1.5)
    crater = radius + 0.05 * grain < 0.46
    cracks = (np.abs(np.sin(2.5 * angle + 0.15 * grain)) * radius < 0.08) & (radius + 0.1 * grain < 0.8)
    shade = np.where(crater, 0.27 + 0.15 * np.sin(angle), 0.1)
    return picture.cutout(Ramp.STONE, np.where(radius < 0.25, 0.02, shade), crater | cracks)


def scorch() -> Pixels:
    radius, angle = polar(32)
    random = noise.seeded("scorch")
    rays = random.uniform(0.72, 1, 27)[((angle / np.pi + 1) * 13).astype(int)]
    soot = 1 - radius / rays
    return picture.cutout(Ramp.SANDSTONE, 0.17 - 0.25 * soot, soot > random.uniform(0, 0.35, radius.shape))


def blood_splat() -> Pixels:
    x, y = (axis - 16 for axis in grid(32, 32))
    depth = 6.5 - np.hypot(x, y)
    for index, reach in enumerate(noise.seeded("blood splat").uniform(8, 14, 11)):
        for out, size in [(0.45, 2.6), (0.62, 1.4), (1, 3.2 - reach / 6)]:
            away = np.hypot(x - reach * out * np.cos(index * 2.4), y - reach * out * np.sin(index * 2.4))
            depth = np.maximum(depth, size - away)
    return picture.cutout(Ramp.FLESH, 0.25 - 0.025 * depth, depth > 0)


def build(assets: Path) -> None:
    folder = assets / "sprites/particles"
    for particle in (flame, smoke, spark, blood, chip, mote):
        picture.save(picture.sheet([particle(age) for age in AGES]), folder / f"{particle.__name__}.png")
    for decal in (bullet_hole, scorch, blood_splat):
        picture.save(picture.plain(decal()), folder / f"{decal.__name__}.png")
