"""Wood, cloth and paper: the walls and floors of the Library."""
from pathlib import Path

import numpy as np

import motifs
import picture
from arrays import Pixels, rise
from palette import Ramp
from surface import CLOTH, LIT, POLISHED, Finish, Surface, inset

WAXED = Finish(0.38)


def _books(wall: Surface, left: int, right: int, shelf: int) -> None:
    bindings = [(Ramp.FLESH, 0.2), (Ramp.VERDIGRIS, 0.29), (Ramp.NIGHT, 0.27), (Ramp.WOOD, 0.4),
                (Ramp.VIOLET, 0.26), (Ramp.BONE, 0.46), (Ramp.WOOD, 0.3), (Ramp.MOSS, 0.29)]
    while left < right - 2:
        ramp, brightness = bindings[wall.random.integers(len(bindings))]
        width, tall, volumes = (int(n) for n in wall.random.integers((3, 11, 1), (6, 17, 4)))
        for _ in range(volumes):
            width = min(width, right - left)
            spine, shaded = wall.rectangle(left, shelf - tall, width, tall), wall.x > left + width - 1
            wall.paint(spine, ramp, brightness * np.where(shaded, 0.65, 1.1), -0.8 * shaded)
            gilt = wall.band(shelf - tall + 2, shelf - tall + 3) | wall.band(shelf - 4, shelf - 3)
            wall.paint(spine & gilt & ~shaded, Ramp.BRASS, 0.45)
            left += width
        left += int(wall.random.choice([0, 0, 0, 1, 6]))


def _case(wall: Surface) -> Pixels:
    wall.emboss(wall.across() > 28, Ramp.WOOD, 0.34 + 0.035 * wall.noise(0.6, 10), 4)
    wall.emboss(wall.band(-6, 7), Ramp.WOOD, 0.33 + 0.03 * wall.noise(8, 0.6), 5)
    wall.brightness *= 1 - 0.15 * rise(wall.noise(10), 0, 2)
    return wall.finish()


def shelves() -> Pixels:
    wall = Surface("shelves")
    wall.paint(wall.everywhere, Ramp.WOOD, 0.11, -3.0)
    for shelf in range(28, 128, 23):
        _books(wall, 4, 60, shelf)
        _books(wall, 68, 124, shelf)
        wall.emboss(wall.band(shelf, shelf + 4), Ramp.WOOD, 0.36 + 0.03 * wall.noise(8, 0.6), 3, 1)
    return _case(wall)


def scroll_racks() -> Pixels:
    wall = Surface("scroll_racks")
    wall.paint(wall.everywhere, Ramp.WOOD, 0.1, -4.0)
    for row in range(0, 128, 16):
        for column in range(row % 32, 128, 32):
            for dx, dy in [(0, 8), (-5, 3), (5, 3), (0, -2), (-8, -2)][:wall.random.integers(1, 6)]:
                away = np.hypot(*wall.offset(column + dx, row + dy))
                tone = wall.random.uniform(0.42, 0.62)
                wall.paint(away < 3.7, Ramp.BONE, np.where(abs(away - 1.4) < 0.6, 0.5, 1) * tone, 0.0)
    slats = np.abs(wall.across(32) + wall.down(32) - 16) < 2.5
    wall.emboss(slats, Ramp.WOOD, 0.33 + 0.025 * wall.noise(2), 2, 1)
    return _case(wall)


def _wainscot(wall: Surface, top: int, bottom: int) -> None:
    upright, level = wall.noise(0.6, 10), wall.noise(10, 0.6)
    wall.paint(wall.band(top, bottom), Ramp.WOOD, 0.29 + 0.022 * upright, 3.0, WAXED)
    panel = (wall.across(32) < 12) & wall.band(top + 9, bottom - 9)
    depth = inset(panel)
    wall.paint(panel, Ramp.WOOD, 0.2 + 0.015 * depth + 0.025 * upright, np.clip(depth - 3, -1, 2), WAXED)
    wall.emboss(wall.band(top, top + 5) | wall.band(bottom - 5, bottom), Ramp.WOOD, 0.34 + 0.02 * level, 6, 2,
                WAXED)


def panelling() -> Pixels:
    wall = Surface("panelling")
    _wainscot(wall, 0, 84)
    _wainscot(wall, 84, 128)
    tracery = inset(wall.arch(30, 70, 8, 7, 32), 3)
    wall.paint(tracery > 0, Ramp.WOOD, np.where(tracery < 2, 0.38, 0.19), 3.0 - tracery, WAXED)
    wall.stud(np.hypot(wall.across(32), wall.y - 106), 2.6, Ramp.BRASS)
    return wall.finish()


def damask() -> Pixels:
    wall = Surface("damask")
    wall.paint(wall.everywhere, Ramp.VERDIGRIS, 0.15, 0.0, CLOTH)
    x, y = wall.across(32), wall.y % 42 - 21
    ogee = np.abs(x - 8 - 8 * np.cos(y * np.pi / 21)) < 1
    for u, v in [(x, y), (16 - x, y % 42 - 21)]:
        petal = (np.hypot(u * 2.4, v + 2) < 7.5) | (np.abs(np.hypot(u - 4.5, v - 2) - 3) < 1) & (v < 3)
        wall.paint(petal | (u < 1) & (np.abs(v) < 9) | ogee, Ramp.VERDIGRIS, 0.25, 0.3, Finish(0.5))
    wall.stain(0.14, 3, 14)
    wall.emboss(wall.band(0, 6), Ramp.WOOD, 0.32, 5)
    wall.paint(wall.band(6, 8) & (wall.x % 4 < 2), Ramp.BRASS, 0.42, 2.0)
    _wainscot(wall, 84, 128)
    return wall.finish()


def tapestry() -> Pixels:
    """The wardens' bolt over an open book."""
    wall = motifs.masonry("tapestry", Ramp.SANDSTONE, 0.38)
    x, y = wall.x % 64 - 32, wall.y
    hem = 114 - np.abs(x) * 0.6
    cloth = (np.abs(x) < 23) & (y > 9) & (y < hem)
    folds = np.sin(x * 0.55 + 0.3 * wall.noise(3, 20)) * rise(y, 0, 90)
    wall.paint(cloth, Ramp.VIOLET, 0.24 + 0.045 * folds, 6 + folds, CLOTH)
    pages = (np.abs(np.abs(x) - 7.5) < 6.5) & (np.abs(y - 82 + 2.5 * np.sin(np.abs(x) / 5)) < 7)
    thread = (inset(cloth) == 3) | motifs.bolt(x / 24, (y - 45) / 26)
    wall.paint(thread, Ramp.BRASS, 0.5 + 0.07 * folds, finish=CLOTH)
    script = (y % 3 < 1) & (inset(pages) > 2)
    wall.paint(pages, Ramp.BONE, np.where(script, 0.3, 0.55) + 0.05 * folds, finish=CLOTH)
    wall.stud(np.hypot(np.maximum(np.abs(x) - 26, 0), y - 9), 2.3, Ramp.BRASS)
    return wall.finish()


def balustrade() -> Pixels:
    """See-through: turned posts, three eighths of a tile tall."""
    rail = Surface("balustrade", 64)
    girth = 2.1 + 1.1 * np.sin((rail.y - 40) / 3.2 + 2.4)
    turned = np.sqrt(np.maximum(1 - (rail.across(8) / girth) ** 2, 0))
    rail.paint(rail.everywhere, Ramp.WOOD, 0.18 + 0.2 * turned, turned * 2, WAXED)
    bars = rail.band(40, 43) | rail.band(61, 64)
    rail.emboss(bars, Ramp.WOOD, 0.33 + 0.02 * rail.noise(8, 0.6), 4, 1, WAXED)
    return rail.finish(bars | (turned > 0) & (rail.y > 40))


def parquet() -> Pixels:
    floor = Surface("parquet")
    column, row = (floor.x // 32).astype(int), (floor.y // 32).astype(int)
    turned = (column + row) % 2 == 1
    labels = (column * 4 + row) * 4 + (np.where(turned, floor.x, floor.y) % 32 // 8).astype(int)
    grain = np.where(turned, floor.noise(0.7, 9), floor.noise(9, 0.7))
    floor.lay(labels, Ramp.WOOD, np.where(turned, 0.27, 0.31) * (1 + 0.08 * grain), 0.07, 0.1, 1, WAXED)
    return floor.finish()


def rafters() -> Pixels:
    ceiling = Surface("rafters")
    motifs.boards(ceiling, 8, 0.21)
    ceiling.emboss(ceiling.down(32) < 4, Ramp.WOOD, 0.28 + 0.025 * ceiling.noise(10, 0.6), 4)
    ceiling.emboss(ceiling.across(128) > 55, Ramp.WOOD, 0.31 + 0.03 * ceiling.noise(0.6, 10), 8)
    motifs.ironwork(ceiling, (ceiling.across(128) > 53) & (ceiling.down() > 29), 9)
    return ceiling.finish()


def rune_circle() -> Pixels:
    """A teleport's pad, two tiles across."""
    floor = Surface("rune_circle")
    x, y = floor.offset(64, 64)
    away, angle = np.hypot(x, y), np.arctan2(y, x) + np.pi
    wedges = (angle / np.pi * 6).astype(int) % 12 + 1 + 12 * (away > 60)
    floor.lay(np.where(away > 42, wedges, 0), Ramp.STONE, 0.27, 0.05, 0.3, 1, POLISHED)
    floor.paint((np.abs(away - 58) < 1.3) | (np.abs(away - 43) < 1.3), Ramp.BRASS, 0.5, 1.5)
    sides = [np.abs(x * np.cos(a) + y * np.sin(a) - 13) < 0.9 for a in np.arange(5) * 0.4 * np.pi]
    writing = motifs.runes(angle / np.pi * 108, (55.5 - away) / 1.4, "circle")
    floor.paint(np.any(sides, axis=0) & (away < 41) | writing, Ramp.VIOLET, 0.68, 0.0, LIT)
    return floor.finish()


def build(assets: Path) -> None:
    picture.save_textures(assets, (shelves, scroll_racks, panelling, damask, tapestry, parquet, rafters,
                                   rune_circle, balustrade))
