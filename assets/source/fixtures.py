"""Textures of things that move or are used. A door is two tiles square, and a switch is one."""
from pathlib import Path

import numpy as np

import motifs
import picture
from arrays import Mask, Pixels, rise
from palette import Ramp
from surface import LIT, METAL, Finish, Surface, inset

EXIT_FRAMES = 6


def _bind(door: Surface, ramp: Ramp) -> None:
    """A studded frame, straps, and a row of teeth along the foot."""
    x, y = door.across(128), door.down(128)
    straps = (np.abs(y - 40) < 4) | (x > 57) | (y > 57) | (door.y > 116 + door.across(16) * 0.8)
    door.emboss(straps, ramp, 0.37 + 0.02 * door.noise(2), 4, 2, METAL)
    door.stud(np.minimum(np.hypot(door.across(16), y - 40), np.hypot(door.down(16), x - 60.5)), 2.2, ramp,
              0.58)


def door() -> Pixels:
    leaf = Surface("door")
    motifs.boards(leaf, 16, 0.33)
    x, y = leaf.across(128), leaf.down(128)
    curls = (np.abs(np.hypot(x - 30, np.abs(y - 40) - 10) - 6.5) < 1.5) & ((x > 29) | (np.abs(y - 40) > 9))
    motifs.ironwork(leaf, curls | (x < 3) | (np.abs(x - 14) + np.abs(leaf.y - 74) < 8), 2, 0.36)
    _bind(leaf, Ramp.STONE)
    leaf.stud(np.abs(np.hypot(x - 14, leaf.y - 82) - 7), 1.8, Ramp.BRASS, 0.6)
    leaf.rust(-1.4)
    return leaf.finish()


def _lock(leaf: Surface, plate: Mask, emblem: Mask, ramp: Ramp, brightness: float) -> Pixels:
    leaf.emboss(plate, ramp, brightness * 0.55, 7, 2, METAL)
    leaf.paint(inset(plate) > 3, Ramp.STONE, 0.1, 4.0)
    depth = inset(emblem, 3)
    lit_edge = emblem & ~np.roll(emblem, 2, 0)
    leaf.paint(emblem, ramp, brightness * (0.62 + 0.13 * depth + 0.3 * lit_edge), 5 + depth,
               Finish(0.4, glow=0.8))
    return leaf.finish()


def sun_door() -> Pixels:
    leaf = Surface("sun_door")
    x, y = leaf.offset(64, 64)
    rays = np.sin(np.arctan2(y, x) * 16)
    leaf.paint(leaf.everywhere, Ramp.BRASS, 0.25 + 0.06 * np.sign(rays) + 0.015 * leaf.noise(3),
               np.sign(rays))
    _bind(leaf, Ramp.BRASS)
    return _lock(leaf, np.hypot(x, y) < 34, motifs.sun(x / 28, y / 28), Ramp.BRASS, 0.78)


def moon_door() -> Pixels:
    leaf = Surface("moon_door")
    motifs.boards(leaf, 16, 0.27)
    leaf.ramp[:] = Ramp.NIGHT
    x, y = leaf.offset(64, 64)
    for left, top in [(44, 24), (28, 52), (48, -8)]:
        star = np.sqrt(np.abs(np.abs(x) - left)) + np.sqrt(np.abs(np.abs(y) - abs(top))) < 2.7
        leaf.paint(star, Ramp.NIGHT, 0.75, 1.0, Finish(0.3, glow=0.5))
    _bind(leaf, Ramp.STONE)
    return _lock(leaf, np.abs(x) + np.abs(y) < 45, motifs.moon(x / 29, y / 29), Ramp.ARC, 0.66)


def skull_door() -> Pixels:
    leaf = Surface("skull_door")
    x, y = leaf.offset(64, 64)
    ribs = np.sin((y - np.abs(x) * 0.6) * np.pi / 6)
    leaf.paint(leaf.everywhere, Ramp.STONE, 0.2 + 0.05 * ribs + 0.012 * leaf.noise(2), ribs, METAL)
    leaf.paint(ribs < -0.75, Ramp.FLESH, 0.2)
    _bind(leaf, Ramp.STONE)
    leaf.rust(-1.0)
    return _lock(leaf, np.maximum(np.abs(x), np.abs(y)) < 31, motifs.skull(x / 27, y / 27), Ramp.FLESH, 0.44)


def door_track() -> Pixels:
    wall = Surface("door_track", 64)
    wall.paint(wall.everywhere, Ramp.STONE, 0.1, -2.0)
    motifs.ironwork(wall, wall.across(16) > 5, 2, 0.28)
    for x in range(8, 64, 16):
        motifs.hang_chain(wall, x)
    return wall.finish()


def _panel(name: str) -> Surface:
    wall = Surface(name, 64)
    edge = np.maximum(wall.across(), wall.down())
    wall.paint(wall.everywhere, Ramp.STONE, 0.2, 0.0)
    wall.emboss(edge < 31, Ramp.STONE, 0.44 + 0.02 * wall.noise(2), 3)
    wall.emboss(edge < 26, Ramp.BRASS, 0.45, 4, 1)
    wall.paint(edge < 23, Ramp.STONE, 0.22 + 0.015 * wall.noise(2), 2.0, METAL)
    wall.stud(np.hypot(wall.across() - 24, wall.down() - 24), 3, Ramp.BRASS, 0.65)
    return wall


def _lever(is_on: bool) -> Pixels:
    wall = _panel("lever")
    x, y = wall.offset(32, 32)
    wall.paint((np.abs(x) < 3.5) & (np.abs(y) < 18), Ramp.STONE, 0.04, -1.0)
    lamps = np.hypot(np.abs(x) - 14, y) < 5.4
    shade = 0.14 - np.hypot(np.abs(x) - 14, y + 1) / 22
    wall.paint(lamps, Ramp.ARC if is_on else Ramp.FLESH, shade + (0.8 if is_on else 0.45), 3.0, LIT)
    tip = 15 if is_on else -15
    wall.stud(np.hypot(x, np.maximum(np.abs(y - tip / 2) - 7, 0)), 2.4, brightness=0.7)
    wall.stud(np.hypot(np.maximum(np.abs(x) - 8, 0), y - tip), 3.6, Ramp.BRASS, 0.75)
    return wall.finish()


def lever_off() -> Pixels:
    return _lever(False)


def lever_on() -> Pixels:
    return _lever(True)


def _seal(is_on: bool) -> Pixels:
    wall = _panel("seal")
    x, y = wall.offset(32, 32)
    wall.emboss(np.hypot(x, y) < 21, Ramp.STONE, 0.2 if is_on else 0.38, 1 if is_on else 6)
    sign = motifs.bolt(x / 17, y / 15) | (np.abs(np.hypot(x, y) - 17) < 1)
    wall.paint(sign, Ramp.ARC if is_on else Ramp.FLESH, 0.85 if is_on else 0.4, finish=LIT)
    return wall.finish()


def seal_off() -> Pixels:
    return _seal(False)


def seal_on() -> Pixels:
    return _seal(True)


def lift_side() -> Pixels:
    wall = Surface("lift_side", 64)
    wall.paint(wall.everywhere, Ramp.STONE, 0.1, -3.0)
    motifs.ironwork(wall, np.abs(wall.across() - np.abs(wall.y - 38)) < 3.5, 1, 0.34)
    motifs.ironwork(wall, wall.across() > 26, 3)
    wall.stud(np.minimum(np.hypot(wall.across() - 29, wall.down(8)) * 1.6, np.hypot(*wall.offset(32, 38))), 3)
    motifs.ironwork(wall, wall.band(0, 12), 5, 0.2)
    wall.paint(wall.band(2, 10) & ((wall.y + wall.across(16)) % 10 < 5), Ramp.BRASS, 0.52)
    wall.rust(-1.3)
    return wall.finish()


def lift_deck() -> Pixels:
    floor = Surface("lift_deck")
    motifs.boards(floor, 8, 0.3)
    x, y = floor.offset(64, 64)
    edge = np.maximum(np.abs(x), np.abs(y))
    motifs.ironwork(floor, edge > 54, 2, 0.22)
    floor.paint((np.abs(edge - 59) < 3.5) & ((x + y) % 16 < 8), Ramp.BRASS, 0.48)
    floor.emboss(motifs.cog(x, y, 26, 12), Ramp.BRASS, 0.42, 2, 1)
    return floor.finish()


def grate() -> Pixels:
    bars = Surface("grate")
    x, y = bars.across(16), bars.y
    rings = np.abs(np.hypot(x - 8, y - 30) - 5.4)
    bars.stud(np.minimum(x, rings * 1.7), 2.1, brightness=0.42)
    motifs.ironwork(bars, bars.band(19, 23) | bars.band(37, 41) | bars.band(104, 109) | bars.band(-3, 3), 3)
    bars.stud(np.hypot(x, y - 106.5), 2.4, brightness=0.55)
    bars.rust(-0.9)
    return bars.finish(bars.brightness > 0)


def cracked_ashlar() -> Pixels:
    """Marks a wall that hides something."""
    wall = motifs.masonry("ashlar")
    x, y = wall.offset(64, 84)
    away = np.hypot(x, y)
    split = np.abs(np.sin(2.5 * np.arctan2(y, x) + 0.22 * wall.noise(3))) * (away + 3) < 5.5 - away / 16
    wall.paint(split & (away < 56), Ramp.STONE, 0.1, -2.0)
    wall.paint(split & (away < 16), Ramp.ARC, 0.36 - away / 90, finish=Finish(1, glow=0.6))
    return wall.finish()


def exit_portal(frame: int) -> Pixels:
    wall = motifs.masonry("exit")
    x, y = wall.offset(64, 74)
    wall.emboss(wall.arch(64, 128, 52, 8, 128), Ramp.STONE, 0.5 + 0.02 * wall.noise(2), 5)
    writing = motifs.runes(wall.y, wall.across(128) - 41.5, "exit") & (wall.y > 60)
    wall.paint(writing | motifs.bolt(x / 9, (wall.y - 11) / 7), Ramp.ARC, 0.7)
    away = np.hypot(x, y * 0.72)
    swirl = np.sin(3 * np.arctan2(y, x) + away / 3.6 + 2 * np.pi * frame / EXIT_FRAMES)
    wall.paint(wall.arch(64, 124, 38, 8, 128), Ramp.ARC,
               0.98 - away / 56 + 0.17 * swirl * rise(away, 0, 14) + 0.02 * wall.noise(1.5), -2.0)
    return wall.finish()


def build(assets: Path) -> None:
    picture.save_textures(assets, (door, sun_door, moon_door, skull_door, door_track, lever_off, lever_on,
                                   seal_off, seal_on, lift_side, lift_deck, grate, cracked_ashlar))
    for frame in range(EXIT_FRAMES):
        picture.save(exit_portal(frame), assets / f"textures/exit_{frame}.png")
