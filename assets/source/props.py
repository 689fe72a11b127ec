"""Furniture of the Crypt. One unit is one pixel, and there are 64 to 80 of them to a tile."""
from dataclasses import replace
from pathlib import Path
from typing import Sequence

import numpy as np

import bones
import effects
import noise
import picture
from arrays import Floats, Pixels, vec
from materials import BONE, BRASS, EMBER, HOLLOW, IRON, STONE, WOOD
from palette import Ramp
from render import Camera, Material, Model, Part, draw, facing, placed
from sdf import Frame, Shape, ball, box, chain, cylinder, ellipsoid, limb, ring, union

WAX = Material(Ramp.BONE, 0.8, mottle=0.08)
CLAY = Material(Ramp.WOOD, 0.4, shine=0.12, mottle=0.18)
SOOTY_BRASS = replace(BRASS, brightness=0.33, shine=0.2)


def _camera(width: int, height: int, yaw: float = 180) -> Camera:
    return facing((width, height), (width / 2, height - 3), yaw, pitch=6)


def _around(shape: Shape, count: int, start: float = 0) -> Shape:
    return union(*(shape.placed(Frame().child(yaw=start + 360 * i / count)) for i in range(count)))


def _burning(model: Model, camera: Camera, wicks: Sequence[Floats], size: tuple[int, int],
             ramp: Ramp = Ramp.FIRE, in_front: bool = False) -> Pixels:
    body = draw(model, camera)
    frames = []
    for frame in range(effects.FLAME_FRAMES):
        fire = np.zeros_like(body)
        for index, wick in enumerate(wicks):
            x, y = camera.project(wick)
            flame = effects.flame(*size, frame + 3 * index, ramp)
            fire = picture.over(fire, flame, x - size[0] // 2, y - size[1])
        frames.append(picture.over(body, fire) if in_front else picture.over(fire, body))
    return picture.sheet(frames)


def brazier() -> Pixels:
    leg = chain([(15, 0, 1.5), (11, 0, 3), (10, 0, 10), (4, 0, 20), (6, 0, 29), (13, 0, 35)],
                [1.8, 2, 1.7, 2, 1.7, 1.7])
    prong = chain([(15, 0, 39), (18, 0, 45), (17, 0, 52)], [1.6, 1.3, 0.4])
    bowl = ellipsoid((0, 0, 41), (16, 16, 12)).without(box((0, 0, 51), (20, 20, 10)))
    model = [Part(_around(leg, 3, 60), IRON), Part(bowl, SOOTY_BRASS), Part(_around(prong, 6, 30), IRON),
             Part(union(ring((0, 0, 40), (0, 0, 1), 16, 1.6), ring((0, 0, 20), (0, 0, 1), 5, 2)), BRASS),
             Part(ellipsoid((0, 0, 42), (13, 13, 4)).roughened(1.5, (3, 3, 3)), EMBER)]
    return _burning(model, _camera(48, 96), [vec(0, 0, 42)], (34, 48))


def torch() -> Pixels:
    foot = chain([(8, 0, 1), (5, 0, 4), (0, 0, 12)], [1.4, 1.3, 1.3])
    cage = chain([(1, 0, 58), (5, 0, 63), (5.5, 0, 68), (7, 0, 72)], [1, 1, 0.9, 0.5])
    model = [Part(union(_around(foot, 3, 60), limb((0, 0, 10), (0, 0, 58), 1.6, 1.4)), IRON),
             Part(_around(cage, 4, 45), IRON), Part(ball((0, 0, 66), 4.2), EMBER),
             Part(union(*(ellipsoid((0, 0, z), (3, 3, 2)) for z in (13, 36, 57))), SOOTY_BRASS)]
    return _burning(model, _camera(32, 104), [vec(0, 0, 66)], (18, 32))


def candelabrum() -> Pixels:
    cups = [(0, 58), (8, 53), (-8, 53), (15, 47), (-15, 47)]
    branches = union(chain([(0, 0, 43), (0, 6, 45), (0, 8, 52)], [1, 1, 1]),
                     chain([(0, 0, 35), (0, 8, 35), (0, 14, 40), (0, 15, 46)], [1.1, 1, 1, 1])).mirrored()
    stem = union(cylinder((0, 0, 0), (0, 0, 6), 9, 2), limb((0, 0, 4), (0, 0, 57), 1.6, 1.2),
                 ball((0, 0, 12), 3), ball((0, 0, 31), 2.6), blend=1)
    model = [Part(stem, SOOTY_BRASS), Part(branches, BRASS)]
    wicks = []
    for index, (y, z) in enumerate(cups):
        top = z + 7 + index * 2 % 5
        model += [Part(cylinder((0, y, z - 1), (0, y, z + 1), 1.5, 3), BRASS),
                  Part(cylinder((0, y, z), (0, y, top), 1.7), WAX)]
        wicks.append(vec(0, y, top))
    return _burning(model, _camera(48, 80), wicks, (6, 10), in_front=True)


def chandelier() -> Pixels:
    """Its chain reaches the top of the cell, which the map puts at the ceiling."""
    links = [Part(ring((0, 0, z), (i % 2, 1 - i % 2, 0), 2.2, 0.8), IRON)
             for i, z in enumerate(range(56, 166, 5))]
    hoop = union(ring((0, 0, 16), (0, 0, 1), 34, 2), ring((0, 0, 11), (0, 0, 1), 33, 1.2),
                 _around(limb((34, 0, 12), (34, 0, 6), 1.6, 0.4), 8, 10))
    stays = _around(limb((33, 0, 16), (0, 0, 54), 0.9, 0.9), 4, 32)
    candles = _around(cylinder((34, 0, 17), (34, 0, 28), 1.9), 8, 10)
    wicks = [Frame().child(yaw=10 + 45 * i).point(34, 0, 28) for i in range(8)]
    model = [*links, Part(hoop, BRASS), Part(stays, IRON), Part(candles, WAX)]
    return _burning(model, facing((80, 160), (40, 156), pitch=-14), wicks, (6, 10), in_front=True)


def ghost_lamp() -> Pixels:
    """A horned skull on a plinth, burning cold."""
    plinth = union(box((0, 0, 3), (9, 9, 3), 1), box((0, 0, 20), (5.5, 5.5, 16), 1),
                   box((0, 0, 37), (8, 8, 2.5), 1))
    horns = chain([(0, 6, 51), (0, 12, 54), (0, 14, 61), (0, 11, 67)], [2.4, 2, 1.3, 0.4]).mirrored()
    model = [Part(plinth.roughened(0.4, (3, 3, 3)), replace(STONE, brightness=0.3)), Part(horns, BONE),
             Part(ball((6, 3.3, 47.5), 1.3).mirrored(), Material(Ramp.ARC, 0.85, glowing=True)),
             *bones.skull(Frame().child((0, 0, 47.5), scale=7.5), replace(BONE, brightness=0.62))]
    return _burning(model, _camera(40, 96), [vec(0, 0, 50)], (22, 40), Ramp.ARC)


def bone_pile() -> Pixels:
    random = noise.seeded("bone_pile")
    model = [Part(ellipsoid((0, 0, 2), (8, 19, 7)).roughened(1.5, (3, 3, 3)), Material(Ramp.BONE, 0.25))]
    for y, yaw, roll in random.uniform((-18, -50, -35), (18, 50, 35), (11, 3)):
        model += bones.long_bone(Frame().child((6, y, 9 - abs(y) / 3.5), yaw, 0, roll, scale=5))
    for y, z, yaw in [(-2, 18, -15), (-14, 7, 20), (11, 7, -30)]:
        model += bones.skull(Frame().child((11, y, z), yaw, roll=yaw * 0.6, scale=5.6), BONE)
    return draw(model, _camera(64, 32))


def urn() -> Pixels:
    body = union(ellipsoid((0, 0, 23), (12, 12, 12)), cylinder((0, 0, 3), (0, 0, 18), 4, 10),
                 cylinder((0, 0, 0), (0, 0, 3), 7), cylinder((0, 0, 32), (0, 0, 40), 5, 7), blend=2)
    bands = union(ring((0, 0, 26), (0, 0, 1), 11.3, 1.1), ring((0, 0, 40), (0, 0, 1), 7, 1.3),
                  ring((0, 11, 33), (1, 0, 0), 4, 1.1).mirrored(), _around(ball((11.7, 0, 21), 1.2), 12))
    return draw([Part(body, CLAY), Part(bands, BRASS)], _camera(40, 48))


def statue() -> Pixels:
    """A hooded warden, with both hands on a sword."""
    robe = union(cylinder((0, 0, 16), (0, 0, 66), 15, 9), ellipsoid((0, 0, 76), (9, 15, 13)), blend=5)
    hood = union(ellipsoid((1, 0, 96), (9, 8.5, 10.5)), limb((0, 0, 100), (-2, 0, 107), 5, 1.5),
                 ellipsoid((0, 0, 85), (11, 16, 5)), blend=3).without(ellipsoid((9, 0, 94), (7, 5, 7)))
    sleeve = union(chain([(0, 14, 81), (4, 17, 66), (13, 6, 68)], [5, 5, 4]),
                   limb((9, 12, 65), (8, 12, 52), 4.5, 1.5), blend=2)
    sword = union(box((17, 0, 39), (0.8, 2.4, 22), 0.7), box((17, 0, 60), (1.4, 10, 1.4), 0.6),
                  limb((17, 0, 60), (17, 0, 74), 1.3, 1.3), ball((17, 0, 75), 2.4))
    plinth = union(box((0, 0, 3), (19, 20, 3), 1), box((0, 0, 9), (17, 17, 5)),
                   box((0, 0, 15), (19, 19, 2), 1))
    model = [Part(robe.roughened(1.8, (3, 3, 40)), STONE), Part(hood, STONE), Part(plinth, STONE),
             Part(sleeve.mirrored(), STONE), Part(ball((16, 2, 68), 3.2).mirrored(), STONE),
             Part(ellipsoid((2, 0, 94), (4, 6, 8)), HOLLOW), Part(sword, BRASS)]
    return draw(model, _camera(56, 120))


def headstone() -> Pixels:
    stone = union(box((0, 0, 14), (3, 12, 14), 1), cylinder((-3, 0, 28), (3, 0, 28), 12))
    cross = union(box((3, 0, 24), (1.8, 1.3, 10)), box((3, 0, 28), (1.8, 6, 1.3)))
    model = placed([Part(stone.without(cross, ball((0, 11, 37), 4)).roughened(0.4, (4, 4, 4)), STONE),
                    Part(box((0, 0, 24), (1.5, 7, 11)), replace(STONE, brightness=0.2))],
                   Frame().child((0, 0, 2), roll=6))
    turf = ellipsoid((0, 0, 2), (7, 17, 4)).roughened(2, (2, 2, 5))
    return draw([*model, Part(turf, Material(Ramp.MOSS, 0.3, mottle=0.3))], _camera(40, 48, 195))


def _boughs(random: noise.Random, frame: Frame, size: float, radius: float, forks: int) -> Model:
    crook = frame.point(0, random.normal(0, size * 0.12), size / 2)
    bough = chain([frame.origin, crook, frame.point(0, 0, size)], [radius, radius * 0.78, radius * 0.66])
    model = [Part(bough.roughened(radius * 0.18, (2, 2, 12)), replace(WOOD, ramp=Ramp.BONE, brightness=0.33))]
    for side in (-1, 1) if forks else ():
        yaw, roll, shrink = random.uniform((-35, 16, 0.6), (35, 42, 0.8))
        fork = frame.child((0, 0, size), yaw, 0, roll * side)
        model += _boughs(random, fork, size * shrink, max(radius * 0.6, 0.8), forks - 1)
    return model


def dead_tree() -> Pixels:
    roots = _around(chain([(3, 0, 16), (9, 0, 5), (19, 0, 1)], [5, 4, 1.2]), 5, 20)
    model = _boughs(noise.seeded("dead tree"), Frame().child((0, 0, 8)), 53, 9, 5)
    return draw([*model, Part(roots, model[0].material)], _camera(176, 184))


def build(assets: Path) -> None:
    lights = (brazier, torch, candelabrum, chandelier, ghost_lamp)
    for make in (*lights, bone_pile, urn, statue, headstone, dead_tree):
        picture.save(make(), assets / f"sprites/{make.__name__}.png")
