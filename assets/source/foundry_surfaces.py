"""Iron, brick and burnt rock: the walls and floors of the Foundry."""
from pathlib import Path

import numpy as np

import motifs
import noise
import picture
from arrays import Pixels, rise
from palette import Ramp
from surface import METAL, Finish, Surface


def _plates(name: str, brightness: float = 0.28) -> Surface:
    wall = Surface(name)
    labels = (wall.y // 64 * 2 + wall.x // 64).astype(int)
    wall.lay(labels, Ramp.STONE, brightness * (1.12 - wall.y % 64 / 220), 0.07, 0.15, 1, METAL)
    x, y = wall.across(), wall.down()
    motifs.ironwork(wall, np.maximum(x, y) > 28, 3, brightness * 0.85)
    wall.stud(np.minimum(np.hypot(wall.across(8), y - 32), np.hypot(x - 32, wall.down(8))), 2.2,
              brightness=brightness * 1.6)
    wall.rust(-1.05)
    return wall


def _bricks(name: str) -> Surface:
    wall = Surface(name)
    wall.lay(wall.courses([8] * 16, 6, 0.06), Ramp.WOOD, 0.3, 0.15, 0.6, 1, Finish(0.9))
    wall.stain(0.42, 6, 16)
    return wall


def iron_plates() -> Pixels:
    return _plates("iron_plates").finish()


def firebrick() -> Pixels:
    wall = _bricks("firebrick")
    motifs.ironwork(wall, wall.band(-5, 5), 3, 0.28)
    wall.stud(np.hypot(wall.across(16), wall.down(128) - 64), 2.4)
    return wall.finish()


def furnace() -> Pixels:
    wall = _bricks("furnace")
    across = wall.across()
    soot = rise(across + 3 * wall.noise(2, 9), 24, 8) * rise(wall.y, 0, 50) * (wall.y < 70)
    wall.brightness *= 1 - 0.5 * soot
    motifs.ironwork(wall, wall.arch(76, 118, 27), 4)
    rim = np.hypot(across, np.maximum(76 - wall.y, 0))
    along = np.where(wall.y < 76, np.arctan2(76 - wall.y, across) * 24, wall.y - 76)
    wall.stud(np.hypot(rim - 24, along % 9.4 - 4.7), 1.8, within=wall.y < 116)
    mouth = wall.arch(76, 112, 20)
    heat = 0.2 + 0.62 * rise(wall.y, 54, 108) + 0.1 * wall.noise(1.6, 6) - across / 130
    coals = (wall.y > 104 + 2 * wall.noise(2)) & (wall.noise(1.2) > -0.3)
    wall.paint(mouth, Ramp.FIRE, np.where(coals, 0.2, heat), -3.0)
    motifs.ironwork(wall, mouth & ((wall.across(8) > 2.9) | wall.band(78, 81)), 1, 0.16)
    motifs.ironwork(wall, wall.band(-5, 5), 3, 0.28)
    return wall.finish()


def pipes() -> Pixels:
    wall = _plates("pipes", 0.22)
    for x, radius, ramp, joint in [(14, 9, Ramp.STONE, 20), (33, 4, Ramp.BRASS, 44), (46, 4, Ramp.BRASS, 8),
                                   (78, 9, Ramp.STONE, 50), (105, 7, Ramp.WOOD, 28)]:
        across, _ = wall.offset(x, 0)
        collar = (wall.y - joint) % 64 < 6
        girth = radius + 2.0 * collar
        round_ = np.sqrt(np.maximum(1 - (across / girth) ** 2, 0))
        shade = 0.14 + 0.24 * round_ + 0.15 * (np.abs(across / girth + 0.35) < 0.17) + 0.05 * collar
        wall.paint(round_ > 0, ramp, shade + 0.012 * wall.noise(1, 6), 3 + round_ * girth, METAL)
    wall.rust(-1.4)
    dx, dy = wall.offset(105, 68)
    away = np.hypot(dx, dy)
    wheel = (np.abs(away - 10) < 1.8) | (away < 10) & (np.minimum(np.abs(dx), np.abs(dy)) < 1.2)
    wall.emboss(wheel, Ramp.FLESH, 0.28, 15, 1, METAL)
    return wall.finish()


def gearworks() -> Pixels:
    wall = _plates("gearworks", 0.18)
    for x, y, radius, teeth, ramp, top in [(100, 100, 27, 14, Ramp.STONE, 4), (42, 42, 34, 18, Ramp.BRASS, 7),
                                           (97, 36, 19, 10, Ramp.STONE, 7), (44, 102, 23, 12, Ramp.STONE, 9)]:
        dx, dy = wall.offset(x, y)
        tone = 0.37 + 0.018 * wall.noise(2) - 0.08 * (np.abs(np.hypot(dx, dy) - radius * 0.8) < 0.7)
        wall.emboss(motifs.cog(dx, dy, radius, teeth), ramp, tone, top, 2, METAL)
        wall.stud(np.hypot(dx, dy), 4)
    wall.rust(-1.3)
    return wall.finish()


def chained_brick() -> Pixels:
    wall = _bricks("chained_brick")
    wall.brightness *= 0.85
    for x in (16, 48, 80, 112):
        motifs.hang_chain(wall, x)
    motifs.ironwork(wall, wall.band(-5, 5), 9, 0.28)
    wall.stud(np.hypot(wall.across(16), wall.down(128) - 64), 2.4)
    return wall.finish()


def basalt() -> Pixels:
    """Columns of rock, with fire in some of the joints."""
    wall = Surface("basalt")
    labels = wall.courses([14, 18, 12, 20, 16, 14, 18, 16], 2, 0.3).T
    wall.lay(labels, Ramp.STONE, 0.26, 0.12, 1.5, 4)
    heat = wall.noise(7, 14)
    wall.paint((wall.height == 0) & (heat > 0.55), Ramp.FIRE, 0.12 + 0.17 * heat)
    return wall.finish()


def tread_plate() -> Pixels:
    floor = Surface("tread_plate")
    floor.lay((floor.x // 64 * 2 + floor.y // 64).astype(int), Ramp.STONE, 0.31, 0.05, 0.1, 1, METAL)
    u, v = floor.x % 8 - 4, floor.y % 8 - 4
    lean = np.where((floor.x // 8 + floor.y // 8) % 2, u + v, u - v)
    lugs = (np.abs(lean) < 1.2) & (np.hypot(u, v) < 3.6) & (np.maximum(floor.across(), floor.down()) < 24)
    floor.paint(lugs, Ramp.STONE, 0.38, 1.8, METAL)
    floor.stud(np.hypot(floor.across() - 27, floor.down() - 27), 2.3)
    floor.rust(-1.35)
    return floor.finish()


def slag() -> Pixels:
    floor = Surface("slag")
    floor.lay(noise.cells(floor.random, 128, 6, 0.45), Ramp.SANDSTONE, 0.27, 0.1, 1.2)
    heat = floor.noise(9)
    floor.paint((floor.height == 0) & (heat > 0.75), Ramp.FIRE, 0.1 + 0.16 * heat)
    return floor.finish()


def girders() -> Pixels:
    ceiling = Surface("girders")
    ribs = np.sin(ceiling.x * np.pi / 4)
    ceiling.paint(ceiling.everywhere, Ramp.STONE, 0.19 + 0.02 * ribs, ribs - 3, METAL)
    x, y = ceiling.across(128), ceiling.down(128)
    motifs.ironwork(ceiling, np.abs(x - y) < 4, 2, 0.27)
    motifs.ironwork(ceiling, (np.maximum(x, y) > 56) | (x + y < 14) | (x + y > 104), 5, 0.31)
    ceiling.stud(np.minimum(np.hypot(x - 60, ceiling.down(8)), np.hypot(y - 60, ceiling.across(8))), 1.8)
    ceiling.rust(-1.0)
    return ceiling.finish()


def build(assets: Path) -> None:
    picture.save_textures(assets, (iron_plates, firebrick, furnace, pipes, gearworks, chained_brick, basalt,
                                   tread_plate, slag, girders))
