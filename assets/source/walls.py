"""The walls of the Crypt, 64 pixels to a tile. Features repeat every tile, so a wall may end anywhere."""
from pathlib import Path

import numpy as np

import bones
import picture
from arrays import Pixels
from motifs import masonry
from palette import Ramp
from render import Material, Model, draw, facing
from sdf import Frame
from surface import Finish, Surface


def _remains(wall: Surface, x: float, y: float, brightness: float, size: float = 5) -> Model:
    """A skull at a pixel of the wall, turned a little."""
    yaw, roll, tone = wall.random.normal(0, (13, 8, 0.04))
    return bones.skull(Frame().child((0, x, -y), yaw, 0, roll, size), Material(Ramp.BONE, brightness + tone))


def _inlay(wall: Surface, model: Model) -> Pixels:
    return picture.over(wall.finish(), draw(model, facing((wall.size, wall.size), (0, 0), pitch=0)))


def ashlar() -> Pixels:
    return masonry("ashlar").finish()


def mossy_ashlar() -> Pixels:
    wall = masonry("mossy_ashlar", brightness=0.38)
    wall.overgrow(-0.65)
    return wall.finish()


def niches() -> Pixels:
    wall = masonry("niches")
    contents: Model = []
    for sill in (42, 106):
        spring = sill - 14
        wedge = np.arctan2(np.maximum(spring - wall.y, 0), wall.across()) / np.pi * 9 % 1 > 0.13
        surround = wall.arch(spring, sill, 25)
        wall.paint(surround, Ramp.STONE, 0.24, 1.5)
        wall.emboss(surround & (wedge | (wall.y > spring + 1)), Ramp.STONE, 0.47 + 0.02 * wall.noise(2), 3.5)
        wall.paint(wall.arch(spring, sill, 19), Ramp.STONE, 0.17 + 0.02 * wall.noise(2), -6.0)
        wall.emboss(wall.band(sill, sill + 5) & (wall.across() < 28), Ramp.STONE, 0.5, 5)
        for middle in (32, 96):
            heap = [(-11, 6), (0, 6), (11, 6), (-5, 16), (6, 16)] if (middle + sill) % 128 > 64 else [(-7, 6)]
            for x, y in heap:
                contents += _remains(wall, middle + x, sill - y, 0.58)
            if len(heap) == 1:
                contents += bones.long_bone(Frame().child((-4, middle + 4, 3 - sill), scale=5.5))
                contents += bones.long_bone(Frame().child((-9, middle + 8, 11 - sill), roll=50, scale=5))
    return _inlay(wall, contents)


def ossuary() -> Pixels:
    wall = Surface("ossuary")
    wall.paint(wall.everywhere, Ramp.BONE, 0.19, 0.0)
    for row in range(0, 128, 5):
        for column in range(0, 128, 8):
            x, y = (wall.x - column - row % 2 * 4 + 64) % 128 - 64, wall.y - row - wall.random.uniform(-1, 1)
            knuckle = 2.7 - np.hypot(np.abs(x) - wall.random.uniform(0.6, 1.6), y)
            wall.paint(knuckle > 0, Ramp.BONE, wall.random.uniform(0.3, 0.42), knuckle * 0.6)
    skulls: Model = []
    for top in (0, 64):
        wall.emboss(wall.band(top - 3, top + 4), Ramp.SANDSTONE, 0.36 + 0.025 * wall.noise(3, 1), 6)
        wall.paint(wall.band(top + 21, top + 37), Ramp.BONE, 0.08, -1.0)
        for i in range(10):
            skulls += _remains(wall, 12.8 * (i + 0.5), top + 29, 0.54, 5.4)
    return _inlay(wall, skulls)


def pillar() -> Pixels:
    wall = Surface("pillar")
    across = wall.across()
    flute = np.sqrt(np.maximum(1 - ((wall.x % 64 - 12) % 8 / 4 - 1) ** 2, 0))
    stone = 0.45 + 0.018 * wall.noise(2, 4)
    wall.paint(wall.everywhere, Ramp.STONE, stone * (1.1 - 0.45 * flute), -2 * flute)
    shaft = np.sqrt(np.maximum(36 - (across - 26) ** 2, 0))
    wall.paint(across > 20, Ramp.STONE, stone * (0.65 + shaft / 14), shaft * 0.7)
    wall.brightness[wall.band(35, 36) | wall.band(72, 73)] *= 0.65
    for top, bottom, height in [(0, 5, 6), (104, 109, 6), (109, 113, 4), (113, 128, 7)]:
        wall.emboss(wall.band(top, bottom), Ramp.STONE, stone * (0.6 + height / 16), height)
    wall.paint(wall.across(16) + np.abs(wall.y - 120.5) < 4.5, Ramp.STONE, 0.33, 5.0)
    wall.crack(6)
    wall.stain(0.2, 3, 14)
    return wall.finish()


def arcade() -> Pixels:
    wall = masonry("arcade", Ramp.SANDSTONE, 0.42)
    recess = wall.arch(50, 100, 20, 16)
    bricks = Surface("arcade bricks")
    bricks.lay(bricks.courses([8] * 16, 8), Ramp.STONE, 0.29, wear=0.4, bevel=1)
    stone = 0.48 + 0.02 * wall.noise(2)
    wall.emboss(wall.arch(50, 100, 27, 16), Ramp.SANDSTONE, stone, 4)
    wall.paint(wall.arch(50, 100, 23, 16), Ramp.SANDSTONE, stone * 0.8, 1.0)
    wall.paint(recess, Ramp.STONE, bricks.brightness, bricks.height - 6)
    lancets = np.hypot(np.abs(wall.across() - 10) + 8, np.maximum(58 - wall.y, 0))
    rose = np.abs(np.hypot(wall.across(), wall.y - 34) - 7.5) < 1.5
    wall.emboss(recess & (rose | (np.abs(lancets - 17.7) < 1.5)), Ramp.SANDSTONE, stone * 0.9, -2, 1)
    wall.emboss(wall.band(50, 54) & (wall.across() > 19), Ramp.SANDSTONE, stone, 6, 1)
    wall.emboss(wall.band(100, 106) | wall.band(0, 5), Ramp.SANDSTONE, stone, 6)
    return wall.finish()


def stained_glass() -> Pixels:
    wall = masonry("stained_glass", Ramp.SANDSTONE, 0.42)
    wall.emboss(wall.arch(44, 112, 26, 18), Ramp.SANDSTONE, 0.48 + 0.02 * wall.noise(2), 4)
    glass, across = wall.arch(44, 108, 20, 18), wall.across()
    first, second = wall.x + wall.y * 0.5, wall.x - wall.y * 0.5
    tones = wall.random.uniform(0.36, 0.66, (32, 32))[(first // 8).astype(int), (second // 8).astype(int)]
    wall.paint(glass, Ramp.NIGHT, np.where((first % 8 < 1) | (second % 8 < 1), 0.1, tones), -1.0)
    wall.paint(glass & ~wall.arch(44, 104, 16, 18), Ramp.VIOLET, np.where(wall.y % 8 < 1, 0.1, 0.45))
    sun = np.hypot(across, wall.y - 42)
    rays = 9 + 4 * np.cos(8 * np.arctan2(across, wall.y - 42))
    blade = np.maximum(across, wall.y - 96 + across * 2)
    wall.paint((blade < 4) & wall.band(50, 102) | (sun < rays + 1.5), Ramp.STONE, 0.05)
    wall.paint((blade < 3) & wall.band(56, 102), Ramp.NIGHT, np.where(wall.x % 64 < 32, 1, 0.75))
    wall.paint((sun < rays) | wall.band(60, 63) & (across < 10), Ramp.BRASS, 0.95 - sun / 45)
    wall.finishes[glass] = Finish(0.2, glow=0.33)
    wall.emboss(wall.band(108, 114), Ramp.SANDSTONE, 0.48, 6)
    return wall.finish()


def trim() -> Pixels:
    """One moulded course to every quarter of a tile, which is the height of a stair."""
    wall = Surface("trim", 64)
    wall.lay(wall.courses([16] * 4, 2, 0.1), Ramp.STONE, 0.37, wear=0.6, bevel=1)
    wall.emboss((wall.y % 16 > 5) & (wall.y % 16 < 9) & (wall.x % 8 < 5), Ramp.STONE, 0.45, 2.5, 1)
    wall.emboss(wall.y % 16 < 5, Ramp.STONE, 0.52 + 0.03 * wall.noise(2, 1), 4, 1)
    wall.crack(3, 8)
    return wall.finish()


def tomb() -> Pixels:
    """A carved panel to every half of a tile."""
    wall = Surface("tomb", 64)
    y, across = wall.y % 32, wall.across(32)
    stone = 0.46 + 0.02 * wall.noise(2)
    wall.paint(wall.everywhere, Ramp.SANDSTONE, stone * 0.9, 1.0)
    wall.paint((across < 13) & (np.abs(y - 17) < 9), Ramp.SANDSTONE, stone * 0.65, -1.0)
    petals = np.minimum(np.hypot(across - 5, y - 17), np.hypot(across, np.abs(y - 17) - 4))
    wall.emboss((petals < 4.6) & (petals > 2.2), Ramp.SANDSTONE, stone, 1, 1)
    wall.emboss((y < 5) | (y > 29), Ramp.SANDSTONE, stone * 1.08, 4, 1)
    wall.crack(3, 12)
    return wall.finish()


def build(assets: Path) -> None:
    picture.save_textures(assets, (ashlar, mossy_ashlar, niches, ossuary, pillar, arcade, stained_glass, trim,
                                   tomb))
