"""Floor and ceiling textures, 64 pixels to a tile. Calmer than the walls: they are seen at a slant."""
from pathlib import Path

import numpy as np

import noise
import picture
from arrays import Pixels, rise
from palette import Ramp
from surface import CLOTH, POLISHED, Surface

# Each letter is one slab; the pattern wraps.
_SLABS = ["aabbbcca", "aabbbcca", "ddeeffgg", "ddeeffgg", "hheeiiih", "hhjjiiih", "kkjjllmm", "kkbbbccm"]


def flagstones() -> Pixels:
    floor = Surface("flagstones")
    labels = np.array([list(row.encode()) for row in _SLABS]).repeat(16, axis=0).repeat(16, axis=1)
    floor.lay(labels, Ramp.SANDSTONE, 0.39, variety=0.07, bevel=1)
    floor.crack(7)
    floor.stain(0.15, 9)
    return floor.finish()


def cobbles() -> Pixels:
    floor = Surface("cobbles")
    floor.lay(noise.cells(floor.random, 128, 8), Ramp.STONE, 0.42, wear=0.5)
    floor.overgrow(-1.3)
    return floor.finish()


def chequer() -> Pixels:
    floor = Surface("chequer")
    first = ((floor.x + floor.y) // 32).astype(int)
    second = ((floor.x - floor.y) // 32).astype(int)
    labels = (first + second) % 8 * 8 + (first - second) % 8
    floor.lay(labels, Ramp.STONE, np.where((first + second) % 2, 0.45, 0.31), 0.04, 0.45, 1, POLISHED)
    floor.brightness *= 1 + 0.14 * (np.abs(floor.noise(7)) < 0.07)
    floor.crack(6)
    return floor.finish()


def carpet() -> Pixels:
    """A runner two tiles wide, along the picture's height: it must start on an even column of the map."""
    floor = Surface("carpet")
    across, along = np.abs(floor.x - 64), np.abs(floor.y % 64 - 32)
    floor.paint(floor.everywhere, Ramp.VIOLET, 0.2, 1.0)
    lozenge = across + along
    floor.paint((lozenge < 22) | (across + 32 - along < 8), Ramp.VIOLET, 0.15)
    floor.paint((np.abs(floor.x % 8 - 4) + np.abs(floor.y % 8 - 4) < 2) & (lozenge > 30), Ramp.VIOLET, 0.29)
    floor.paint(across > 44, Ramp.VIOLET, 0.14)
    border = np.abs(across - 52) + np.abs(floor.y % 16 - 8) * 0.6
    thread = (np.abs(lozenge - 24) < 1.2) | (np.abs(np.hypot(across, along) - 9) < 1) | (lozenge < 4)
    thread |= (np.abs(np.abs(across - 52) - 8) < 1) | (np.abs(border - 3.5) < 0.9)
    floor.paint(thread & (floor.noise(2) < 1.3), Ramp.BRASS, 0.38)
    floor.paint(across > 62, Ramp.BONE, np.where(floor.y % 2 < 1, 0.4, 0.15), 0.0)
    floor.brightness *= 1 + 0.06 * floor.noise(0.8, 3)
    floor.finishes[:] = CLOTH
    return floor.finish()


def planks() -> Pixels:
    floor = Surface("planks")
    boards = floor.courses([10, 11, 11] * 4, 2, 0.25)
    floor.lay(boards, Ramp.BONE, 0.3, wear=0.15, bevel=1)
    floor.brightness *= 1 + 0.1 * floor.noise(12, 0.7)
    ends = boards != np.roll(boards, 1, 1)
    floor.paint((np.roll(ends, 3, 1) | np.roll(ends, -3, 1)) & (floor.y % 5.33 < 1), Ramp.STONE, 0.2)
    return floor.finish()


def grass() -> Pixels:
    floor = Surface("grass")
    lush = floor.noise(8)
    floor.paint(floor.everywhere, Ramp.BONE, 0.25 + 0.025 * floor.noise(1.5), 0.3 * floor.noise(2))
    floor.paint(lush > -0.9, Ramp.MOSS, 0.23 + 0.02 * lush)
    for x, y, tall in floor.random.integers((0, 0, 2), (128, 128, 5), (1300, 3)):
        if lush[y, x] > floor.random.uniform(-1.5, 0):
            floor.paint(floor.rectangle(x, y, 1, tall), Ramp.MOSS, 0.22 + 0.035 * tall, 0.6)
    for x, y in floor.random.integers(0, 128, (14, 2)):
        floor.emboss(floor.rectangle(x, y, 3, 2), Ramp.STONE, 0.4, 1.5, 1)
    return floor.finish()


def vault() -> Pixels:
    ceiling = Surface("vault")
    ceiling.lay(ceiling.courses([8] * 16, 8), Ramp.STONE, 0.3, wear=0.5, bevel=1)
    x, y = np.abs(ceiling.x - 64), np.abs(ceiling.y - 64)
    to_rib = np.minimum(np.abs(x - y) * 0.7, 64 - np.maximum(x, y))
    stone = 0.38 + 0.02 * ceiling.noise(2)
    ceiling.brightness *= 0.7 + 0.3 * rise(to_rib, 3, 12)
    ceiling.emboss(to_rib < 4.2, Ramp.STONE, stone * np.where((x + y) % 16 < 1, 0.7, 1), 4)
    boss = np.hypot(x, y) + np.cos(8 * np.arctan2(y, x))
    ceiling.emboss(boss < 11, Ramp.STONE, stone, 6)
    ceiling.emboss(boss < 5, Ramp.STONE, stone * 1.15, 8)
    return ceiling.finish()


def coffers() -> Pixels:
    ceiling = Surface("coffers")
    x, y = np.abs(ceiling.x - 64), np.abs(ceiling.y - 64)
    edge = np.maximum(x, y)
    grain = np.where(x > y, ceiling.noise(0.7, 10), ceiling.noise(10, 0.7))
    ceiling.paint(ceiling.everywhere, Ramp.NIGHT, 0.2 + 0.015 * ceiling.noise(4), -3.0)
    star = np.sqrt(np.abs(x - 22)) + np.sqrt(np.abs(y - 22)) < 3.6
    ceiling.paint(star | (np.sqrt(x) + np.sqrt(y) < 5), Ramp.BRASS, 0.5)
    ceiling.emboss(edge > 45, Ramp.WOOD, 0.24 + 0.025 * grain, 1)
    ceiling.paint(np.abs(edge - 46) < 1, Ramp.BRASS, 0.4)
    ceiling.emboss(edge > 54, Ramp.WOOD, 0.33 + 0.03 * grain, 5)
    return ceiling.finish()


def slab() -> Pixels:
    """A tomb's lid, or a stair's tread."""
    floor = Surface("slab", 64)
    x, y = np.abs(floor.x - 32), np.abs(floor.y - 32)
    edge = np.maximum(x, y)
    stone = 0.46 + 0.018 * floor.noise(2.5)
    floor.paint(floor.everywhere, Ramp.STONE, 0.25, 0.0)
    floor.emboss(edge < 31, Ramp.STONE, stone, 2)
    floor.paint(edge < 24, Ramp.STONE, stone * 0.86, 1.0)
    petals = np.minimum(np.hypot(x - 9, y), np.hypot(x, y - 9))
    floor.emboss((np.abs(petals - 9) < 1.6) | (x + y < 6), Ramp.STONE, stone, 2, 1)
    floor.crack(2)
    return floor.finish()


def build(assets: Path) -> None:
    picture.save_textures(assets, (flagstones, cobbles, chequer, carpet, planks, grass, vault, coffers, slab))
