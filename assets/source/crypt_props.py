"""Furniture of the Crypt."""
from dataclasses import replace
from pathlib import Path

import bones
import noise
import packing
from arrays import Pixels, vec
from materials import BONE, BRASS, EMBER, HOLLOW, IRON, SOOTY_BRASS, STONE, WAX, WOOD
from palette import Ramp
from render import Material, Model, Part, draw, facing, placed
from sdf import Frame, around, ball, box, chain, cylinder, ellipsoid, limb, ring, union
from staging import burning, links, standing

CLAY = Material(Ramp.WOOD, 0.4, shine=0.12, mottle=0.18)


def brazier() -> list[Pixels]:
    leg = chain([(15, 0, 1.5), (11, 0, 3), (10, 0, 10), (4, 0, 20), (6, 0, 29), (13, 0, 35)],
                [1.8, 2, 1.7, 2, 1.7, 1.7])
    prong = chain([(15, 0, 39), (18, 0, 45), (17, 0, 52)], [1.6, 1.3, 0.4])
    bowl = ellipsoid((0, 0, 41), (16, 16, 12)).without(box((0, 0, 51), (20, 20, 10)))
    model = [Part(around(leg, 3, 60), IRON), Part(bowl, SOOTY_BRASS), Part(around(prong, 6, 30), IRON),
             Part(union(ring((0, 0, 40), (0, 0, 1), 16, 1.6), ring((0, 0, 20), (0, 0, 1), 5, 2)), BRASS),
             Part(ellipsoid((0, 0, 42), (13, 13, 4)).roughened(1.5, (3, 3, 3)), EMBER)]
    return burning(model, standing(48, 96), [vec(0, 0, 42)], (34, 48))


def torch() -> list[Pixels]:
    foot = chain([(8, 0, 1), (5, 0, 4), (0, 0, 12)], [1.4, 1.3, 1.3])
    cage = chain([(1, 0, 58), (5, 0, 63), (5.5, 0, 68), (7, 0, 72)], [1, 1, 0.9, 0.5])
    model = [Part(union(around(foot, 3, 60), limb((0, 0, 10), (0, 0, 58), 1.6, 1.4)), IRON),
             Part(around(cage, 4, 45), IRON), Part(ball((0, 0, 66), 4.2), EMBER),
             Part(union(*(ellipsoid((0, 0, z), (3, 3, 2)) for z in (13, 36, 57))), SOOTY_BRASS)]
    return burning(model, standing(32, 104), [vec(0, 0, 66)], (18, 32))


def candelabrum() -> list[Pixels]:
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
    return burning(model, standing(48, 80), wicks, (6, 10), in_front=True)


def chandelier() -> list[Pixels]:
    """Its chain reaches the top of the cell, which the map puts at the ceiling."""
    hoop = union(ring((0, 0, 16), (0, 0, 1), 34, 2), ring((0, 0, 11), (0, 0, 1), 33, 1.2),
                 around(limb((34, 0, 12), (34, 0, 6), 1.6, 0.4), 8, 10))
    stays = around(limb((33, 0, 16), (0, 0, 54), 0.9, 0.9), 4, 32)
    candles = around(cylinder((34, 0, 17), (34, 0, 28), 1.9), 8, 10)
    wicks = [Frame().child(yaw=10 + 45 * i).point(34, 0, 28) for i in range(8)]
    model = [*links(56, 166), Part(hoop, BRASS), Part(stays, IRON), Part(candles, WAX)]
    return burning(model, facing((80, 160), (40, 156), pitch=-14), wicks, (6, 10), in_front=True)


def ghost_lamp() -> list[Pixels]:
    """A horned skull on a plinth, burning cold."""
    plinth = union(box((0, 0, 3), (9, 9, 3), 1), box((0, 0, 20), (5.5, 5.5, 16), 1),
                   box((0, 0, 37), (8, 8, 2.5), 1))
    horns = chain([(0, 6, 51), (0, 12, 54), (0, 14, 61), (0, 11, 67)], [2.4, 2, 1.3, 0.4]).mirrored()
    model = [Part(plinth.roughened(0.4, (3, 3, 3)), replace(STONE, brightness=0.3)), Part(horns, BONE),
             Part(ball((6, 3.3, 47.5), 1.3).mirrored(), Material(Ramp.ARC, 0.85, glowing=True)),
             *bones.skull(Frame().child((0, 0, 47.5), scale=7.5), replace(BONE, brightness=0.62))]
    return burning(model, standing(40, 96), [vec(0, 0, 50)], (22, 40), Ramp.ARC)


def bone_pile() -> list[Pixels]:
    random = noise.seeded("bone_pile")
    model = [Part(ellipsoid((0, 0, 2), (8, 19, 7)).roughened(1.5, (3, 3, 3)), Material(Ramp.BONE, 0.25))]
    for y, yaw, roll in random.uniform((-18, -50, -35), (18, 50, 35), (11, 3)):
        model += bones.long_bone(Frame().child((6, y, 9 - abs(y) / 3.5), yaw, 0, roll, scale=5))
    for y, z, yaw in [(-2, 18, -15), (-14, 7, 20), (11, 7, -30)]:
        model += bones.skull(Frame().child((11, y, z), yaw, roll=yaw * 0.6, scale=5.6), BONE)
    return [draw(model, standing(64, 32))]


def urn() -> list[Pixels]:
    body = union(ellipsoid((0, 0, 23), (12, 12, 12)), cylinder((0, 0, 3), (0, 0, 18), 4, 10),
                 cylinder((0, 0, 0), (0, 0, 3), 7), cylinder((0, 0, 32), (0, 0, 40), 5, 7), blend=2)
    bands = union(ring((0, 0, 26), (0, 0, 1), 11.3, 1.1), ring((0, 0, 40), (0, 0, 1), 7, 1.3),
                  ring((0, 11, 33), (1, 0, 0), 4, 1.1).mirrored(), around(ball((11.7, 0, 21), 1.2), 12))
    return [draw([Part(body, CLAY), Part(bands, BRASS)], standing(40, 48))]


def statue() -> list[Pixels]:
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
    return [draw(model, standing(56, 120))]


def headstone() -> list[Pixels]:
    stone = union(box((0, 0, 14), (3, 12, 14), 1), cylinder((-3, 0, 28), (3, 0, 28), 12))
    cross = union(box((3, 0, 24), (1.8, 1.3, 10)), box((3, 0, 28), (1.8, 6, 1.3)))
    model = placed([Part(stone.without(cross, ball((0, 11, 37), 4)).roughened(0.4, (4, 4, 4)), STONE),
                    Part(box((0, 0, 24), (1.5, 7, 11)), replace(STONE, brightness=0.2))],
                   Frame().child((0, 0, 2), roll=6))
    turf = ellipsoid((0, 0, 2), (7, 17, 4)).roughened(2, (2, 2, 5))
    return [draw([*model, Part(turf, Material(Ramp.MOSS, 0.3, mottle=0.3))], standing(40, 48, 195))]


def _boughs(random: noise.Random, frame: Frame, size: float, radius: float, forks: int) -> Model:
    crook = frame.point(0, random.normal(0, size * 0.12), size / 2)
    bough = chain([frame.origin, crook, frame.point(0, 0, size)], [radius, radius * 0.78, radius * 0.66])
    model = [Part(bough.roughened(radius * 0.18, (2, 2, 12)), replace(WOOD, ramp=Ramp.BONE, brightness=0.33))]
    for side in (-1, 1) if forks else ():
        yaw, roll, shrink = random.uniform((-35, 16, 0.6), (35, 42, 0.8))
        fork = frame.child((0, 0, size), yaw, 0, roll * side)
        model += _boughs(random, fork, size * shrink, max(radius * 0.6, 0.8), forks - 1)
    return model


def dead_tree() -> list[Pixels]:
    roots = around(chain([(3, 0, 16), (9, 0, 5), (19, 0, 1)], [5, 4, 1.2]), 5, 20)
    model = _boughs(noise.seeded("dead tree"), Frame().child((0, 0, 8)), 53, 9, 5)
    return [draw([*model, Part(roots, model[0].material)], standing(176, 184))]


def candles() -> list[Pixels]:
    stubs = [(0, -2, 19), (3, 6, 12), (4, -9, 9), (-3, 12, 15), (7, 0, 6), (-2, -15, 13)]
    wax = union(*(cylinder((x, y, 0), (x, y, tall), 2.3) for x, y, tall in stubs),
                ellipsoid((2, -1, 1), (8, 19, 2)), blend=2)
    return burning([Part(wax.roughened(0.5, (2, 2, 6)), WAX)], standing(48, 40),
                   [vec(*stub) for stub in stubs],
                   (6, 10), in_front=True)


def build(assets: Path) -> None:
    lights = (brazier, torch, candelabrum, chandelier, ghost_lamp, candles)
    packing.pack_sprites((*lights, bone_pile, urn, statue, headstone, dead_tree),
                         assets / "sprites/crypt_props.png")
