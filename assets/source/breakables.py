"""Walls that break. All are pale and split by cracks, so that they are known at a glance."""
from pathlib import Path

import numpy as np

import noise
import picture
from arrays import Pixels
from palette import Ramp
from surface import METAL, Finish, Surface, joints


def fissure(wall: Surface, ramp: Ramp, brightness: float = 0.05) -> None:
    """A net of deep cracks that breaks off here and there."""
    plates = noise.cells(wall.random, 128, 3, 0.5)
    rows = (wall.y + 2.2 * wall.noise(3)).astype(int) % 128
    plates = plates[rows, (wall.x + 2.2 * wall.noise(3)).astype(int) % 128]
    wall.paint(joints(plates) & (wall.noise(14) > -0.7), ramp, brightness, -3.0)


def crumbling_brick() -> Pixels:
    wall = Surface("crumbling_brick")
    wall.lay(wall.courses([16] * 8, 4, 0.25), Ramp.SANDSTONE, 0.56, 0.08, 1.6)
    wall.stain(0.15, 12)
    fissure(wall, Ramp.SANDSTONE)
    return wall.finish()


def rotten_planks() -> Pixels:
    wall = Surface("rotten_planks")
    wall.lay(wall.courses([16] * 8, 1, 0.0).T, Ramp.WOOD, 0.54 + 0.05 * wall.noise(1.2, 14), 0.08, 1.4, 1)
    wall.paint(wall.noise(1.1, 18) > 1.55, Ramp.WOOD, 0.06, -3.0)
    wall.emboss(wall.down(128) < 7, Ramp.WOOD, 0.42 + 0.05 * wall.noise(14, 1.2), 5)
    wall.stud(np.hypot(wall.across(16), wall.down(128)), 1.6)
    return wall.finish()


def corroded_plates() -> Pixels:
    wall = Surface("corroded_plates")
    wall.lay(wall.courses([32] * 4, 2, 0.0), Ramp.VERDIGRIS, 0.34, 0.07, 1.2, 1, METAL)
    wall.stud(np.hypot(wall.across(16), wall.down(32) - 12), 1.7)
    wall.rust(0.1)
    fissure(wall, Ramp.STONE)
    return wall.finish()


def wardstone() -> Pixels:
    wall = Surface("wardstone")
    wall.lay(noise.cells(wall.random, 128, 6, 0.4), Ramp.SANDSTONE, 0.42, 0.08, 1.3)
    wall.paint((wall.height == 0) & (wall.noise(8) > -0.2), Ramp.BRASS, 0.7, finish=Finish(1, glow=0.7))
    return wall.finish()


def broken_stone() -> Pixels:
    inside = Surface("broken_stone")
    inside.lay(noise.cells(inside.random, 128, 13, 0.5), Ramp.SANDSTONE, 0.37, 0.11, 1.6, 1)
    return inside.finish()


def splinters() -> Pixels:
    inside = Surface("splinters")
    grain = inside.noise(1.1, 7)
    inside.paint(inside.everywhere, Ramp.WOOD, 0.38 + 0.14 * grain, 1.5 * grain)
    return inside.finish()


def scrap() -> Pixels:
    inside = Surface("scrap")
    inside.lay(noise.cells(inside.random, 128, 10, 0.5), Ramp.STONE, 0.42, 0.14, 1.0, 1, METAL)
    inside.rust(-0.4)
    return inside.finish()


def build(assets: Path) -> None:
    picture.save_textures(assets, (crumbling_brick, rotten_planks, corroded_plates, wardstone, broken_stone,
                                   splinters, scrap))
