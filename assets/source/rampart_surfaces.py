"""Weathered stone, slate and timber: the walls and floors of the Ramparts."""
from pathlib import Path

import numpy as np

import motifs
import picture
from arrays import Pixels, rise
from palette import Ramp
from surface import LIT, Finish, Surface, inset


def _curtain(name: str) -> Surface:
    wall = Surface(name)
    wall.lay(wall.courses([22, 20, 22] * 2, 3), Ramp.SANDSTONE, 0.42, 0.08, 1.5, 3)
    wall.crack(8, 18)
    wall.stain(0.3, 2.5, 20)
    return wall


def curtain_wall() -> Pixels:
    return _curtain("curtain_wall").finish()


def arrow_slits() -> Pixels:
    wall = _curtain("arrow_slits")
    x, y = wall.across(128), np.abs(wall.y - 62)
    quoins = (x < np.where((wall.y - 22) // 10 % 2, 13, 18)) & (y < 40) & ((wall.y - 22) % 10 > 1)
    wall.emboss(quoins, Ramp.STONE, 0.47 + 0.025 * wall.noise(2), 5)
    slit = (x < 2) & (y < 28) | (x < 8) & (np.abs(wall.y - 54) < 2) | (np.hypot(x, y - 28) < 3.6)
    wall.paint(inset(~slit, 3) < 3, Ramp.STONE, 0.28, 2.0)
    wall.paint(slit, Ramp.STONE, 0.04, -4.0)
    wall.emboss(wall.band(5, 14) & (wall.across(16) < 4), Ramp.STONE, 0.42, 7)
    wall.emboss(wall.band(-1, 6), Ramp.STONE, 0.46 + 0.025 * wall.noise(3, 1), 9)
    return wall.finish()


def tower_windows() -> Pixels:
    wall = _curtain("tower_windows")
    wall.emboss(wall.arch(50, 88, 21, 10, 128), Ramp.STONE, 0.46 + 0.025 * wall.noise(2), 6)
    glass = wall.arch(50, 84, 14, 10, 128)
    warmth = 0.72 - np.hypot(wall.across(128), wall.y - 76) / 130
    wall.paint(glass, Ramp.BRASS, warmth, -1.0, LIT)
    leading = (np.abs(wall.across(10) - wall.down(14) / 1.4) < 0.7) | (wall.across(128) < 1.5)
    wall.paint(glass & leading, Ramp.STONE, 0.12, 0.0)
    wall.emboss(wall.band(84, 90) & (wall.across(128) < 25), Ramp.STONE, 0.5, 9)
    return wall.finish()


def battlements() -> Pixels:
    """See-through: stands on top of a wall."""
    wall = _curtain("curtain_wall")
    merlons = (wall.across() < 19) & (wall.y > 86) | (wall.y > 116)
    wall.emboss(merlons & ~np.roll(merlons, 5, 0), Ramp.STONE, 0.48 + 0.025 * wall.noise(2), 6)
    return wall.finish(merlons & ~((wall.across() < 1.5) & wall.band(96, 112)))


def ivy() -> Pixels:
    wall = _curtain("ivy")
    leaves = []
    for root in (8, 30, 44, 86, 100):
        sway = root + 7 * np.sin(np.arange(128) * np.pi / 64 + root) + 3 * np.sin(np.arange(128) * np.pi / 16)
        wall.paint(np.abs((wall.x - sway[:, None] + 64) % 128 - 64) < 1.1, Ramp.WOOD, 0.22, 4.5)
        leaves += [(sway[y] + wall.random.normal(0, 5), y) for y in wall.random.integers(0, 128, 46)]
    for x, y in leaves:
        dx, dy = wall.offset(x, y)
        leaf = np.hypot(dx, dy) < 3.1 + 0.9 * np.cos(3 * np.arctan2(dx, dy))
        tone = wall.random.uniform(0.2, 0.38)
        wall.paint(leaf, Ramp.MOSS, tone - dy * 0.012, 2 + tone * 14 + dy * 0.3, Finish(0.5))
    return wall.finish()


def hoarding() -> Pixels:
    wall = Surface("hoarding")
    motifs.boards(wall, 8, 0.25)
    x, y = wall.across(128), wall.down(128)
    wall.emboss(np.abs(x * 2 - wall.y) < 9, Ramp.BONE, 0.3 + 0.025 * wall.noise(2), 3)
    wall.emboss(wall.across() > 27, Ramp.BONE, 0.32 + 0.03 * wall.noise(0.6, 10), 5)
    wall.emboss(y > 57, Ramp.BONE, 0.33 + 0.03 * wall.noise(10, 0.6), 6)
    wall.stud(np.hypot(wall.across() - 32, y - 61), 2.4)
    wall.stain(0.25, 3, 14)
    return wall.finish()


def slates() -> Pixels:
    roof = Surface("slates")
    row = roof.y // 8
    x = (roof.x + row % 2 * 8) % 128
    tones = roof.random.normal(0.3, 0.03, (16, 8))[row.astype(int), (x // 16).astype(int)]
    edge = roof.y % 8 + (np.abs(x % 16 - 8) / 5.2) ** 4
    roof.paint(roof.everywhere, Ramp.NIGHT, 0.14, 0.0)
    roof.paint((edge < 8) & (x % 16 > 1), Ramp.STONE, tones * (0.8 + roof.y % 8 / 18), roof.y % 8 / 3,
               Finish(0.4))
    roof.overgrow(-1.7)
    return roof.finish()


def herringbone() -> Pixels:
    floor = Surface("herringbone")
    column, row = (floor.x // 8).astype(int), (floor.y // 8).astype(int)
    phase = (column - row) % 4
    labels = (column - (phase == 1)) % 16 * 16 + (row - (phase == 2)) % 16
    floor.lay(labels, Ramp.STONE, 0.38, 0.09, 0.5, 1)
    puddles = rise(floor.noise(10), 0.4, 1)
    floor.brightness *= 1 - 0.15 * puddles
    floor.finishes[..., 0] -= 0.7 * puddles
    return floor.finish()


def build(assets: Path) -> None:
    picture.save_textures(assets, (curtain_wall, arrow_slits, tower_windows, ivy, hoarding, slates,
                                   herringbone, battlements))
