"""Models of what the Warden picks up, standing on the origin. Each is about 24 units across."""
from dataclasses import replace

import numpy as np

import bones
from arrays import Floats, vec
from materials import (ARC_LIGHT, BLUED, BRASS, COPPER, EMBER, GOLD, HOLLOW, LEATHER, PAPER, RED_CLOTH,
                       STEEL, VOID_LIGHT, WOOD)
from palette import Ramp
from render import Material, Model, Part, placed
from sdf import FORWARD, UP, Frame, Shape, around, ball, box, chain, cylinder, ellipsoid, limb, ring, union

FUSE_TIP = (0, 2, 11)
GLASS = Material(Ramp.NIGHT, 0.6, shine=0.5)
CORDIAL = Material(Ramp.FLESH, 0.42, glowing=True)
GLEAM = Material(Ramp.BONE, 1, glowing=True)
SILVER = replace(STEEL, brightness=0.68)
CORK = replace(WOOD, brightness=0.5)


def crystal(radius: float, half_length: float) -> Shape:
    """Four-sided, and pointed at both ends of the Z axis."""
    facet = vec(1 / radius, 1 / radius, 1 / half_length)

    def distance(points: Floats) -> Floats:
        beyond: Floats = (np.abs(points) @ facet - 1) / np.linalg.norm(facet)
        return beyond
    return Shape(distance, vec(0, 0, 0), max(radius, half_length))


def _spokes(shape: Shape, count: int, height: float) -> Shape:
    """Copies of a shape round the line of sight."""
    return union(*(shape.placed(Frame().child((0, 0, height), roll=360 * i / count)) for i in range(count)))


def bomb() -> Model:
    """Centred on the origin."""
    return [Part(ball((0, 0, 0), 6.5), BLUED), Part(ring((0, 0, 0), UP, 6.3, 0.9), BRASS),
            Part(cylinder((0, 0, 5), (0, 0, 8), 2.2), BRASS),
            Part(chain([(0, 0, 8), (0, 0.4, 10), FUSE_TIP], [0.8, 0.7, 0.7]), PAPER)]


def vial() -> Model:
    return [Part(union(cylinder((0, 0, 1), (0, 0, 11), 6.5, 2.6), ellipsoid((0, 0, 2), (6.5, 6.5, 2))),
                 CORDIAL),
            Part(union(cylinder((0, 0, 11), (0, 0, 17), 2.4), ring((0, 0, 17), UP, 2.4, 1)), GLASS),
            Part(cylinder((0, 0, 17), (0, 0, 21), 1.7, 2.2), CORK),
            Part(limb((4.8, -2.6, 4), (3.4, -1.5, 8), 0.7, 0.5), GLEAM)]


def flask() -> Model:
    heart = limb((0, 5.6, 19), (0, 0, 5), 7.4, 2).mirrored()
    mount = union(cylinder((0, 0, 0), (0, 0, 5), 7.5, 2), ring((0, 0, 31), UP, 3, 1.2),
                  chain([(0, 2, 4), (0, 11, 12), (0, 14, 20), (0, 11, 27), (0, 3, 28)], [1.1] * 5).mirrored())
    return [Part(heart, CORDIAL), Part(mount, GOLD), Part(cylinder((0, 0, 23), (0, 0, 31), 2.8), GLASS),
            Part(ball((0, 0, 34), 2.8), GOLD), Part(limb((6, -8.5, 20), (5.6, -6, 23), 1, 0.8), GLEAM)]


def cuirass() -> Model:
    chest = union(ellipsoid((1, 0, 22), (8, 11.5, 10)), cylinder((0, 0, 9), (0, 0, 20), 7, 9),
                  limb((7.6, 0, 25), (6, 0, 12), 1.6, 1), blend=2).without(ball((2, 0, 33), 5.5))
    model = [Part(chest, SILVER), Part(ellipsoid((0, 0, 28), (4, 5, 2.5)), HOLLOW),
             Part(union(ring((1, 0, 29.6), (0.35, 0, 1), 5.6, 1), ring((0, 0, 10), UP, 7.4, 1.2)), GOLD),
             Part(crystal(3.2, 5).placed(Frame().child((9, 0, 22))), ARC_LIGHT)]
    for tier in range(3):
        pauldron = ellipsoid((0, 12 + 1.3 * tier, 28 - 3.2 * tier), (5.5, 5.5 - 0.7 * tier, 3.4))
        model += [Part(pauldron.mirrored(), STEEL if tier else GOLD),
                  Part(cylinder((0, 0, 9 - 3 * tier), (0, 0, 6 - 3 * tier), 7 + tier, 8.8 + tier), STEEL)]
    return model


def helm() -> Model:
    skull = union(cylinder((0, 0, 0), (0, 0, 12), 7.4, 7), ellipsoid((0, 0, 12), (7, 7, 6)))
    sight = union(box((7, 0, 10), (4, 5.5, 1)), box((7, 0, 6), (4, 0.9, 4)))
    return [Part(skull.without(sight), SILVER), Part(cylinder((0, 0, 1), (0, 0, 12), 6), HOLLOW),
            Part(union(ring((0, 0, 12.6), UP, 7, 0.9), limb((0, 0, 17), (0, 0, 22), 1.6, 0.4)), GOLD)]


def bullets() -> Model:
    rounds = [(x, y, tall) for x, tall in ((2.5, 12), (-2.5, 15)) for y in (-7.5, -2.5, 2.5, 7.5)]
    return [Part(box((0, 0, 4), (6, 11.5, 4), 1), replace(WOOD, brightness=0.42)),
            Part(box((0, 8, 4), (6.4, 1.1, 4.3)).mirrored(), STEEL), Part(ball((6, 0, 4), 2), GOLD),
            Part(union(*(cylinder((x, y, 6), (x, y, tall), 1.9) for x, y, tall in rounds)), GOLD),
            Part(union(*(ellipsoid((x, y, tall), (1.6, 1.6, 3.4)) for x, y, tall in rounds)), SILVER)]


def shell() -> Model:
    return [Part(cylinder((0, 0, 3), (0, 0, 18), 2.7), Material(Ramp.FLESH, 0.42, shine=0.25)),
            Part(union(cylinder((0, 0, 0), (0, 0, 5), 2.8), ring((0, 0, 0.7), UP, 2.8, 0.7)), GOLD)]


def shells() -> Model:
    row = [part for y in (-9, -3, 3, 9) for part in placed(shell(), Frame().child((0, y, 0)))]
    return [Part(box((0, 0, 8), (3.5, 12.5, 1.8), 1.2), LEATHER), *row]


def charges() -> Model:
    """A jar of lightning."""
    caps = union(cylinder((0, 0, 0), (0, 0, 4), 8, 7), cylinder((0, 0, 17), (0, 0, 21), 7.5, 4.5))
    return [Part(cylinder((0, 0, 4), (0, 0, 17), 5.6), replace(ARC_LIGHT, brightness=0.62, mottle=0.5)),
            Part(caps, BRASS), Part(around(limb((6.4, 0, 3), (6.4, 0, 18), 0.9, 0.9), 4, 45), BLUED),
            Part(union(limb((0, 0, 20), (0, 0, 25), 1, 1), ball((0, 0, 26), 2.3)), COPPER)]


def bombs() -> Model:
    model = [Part(box((0, 0, 2.5), (8, 15, 2.5), 0.6), replace(WOOD, brightness=0.42))]
    for at, roll in [((2, -7, 9), 25), ((2, 7, 9), -25), ((-2, 0, 18), 0)]:
        model += placed(bomb(), Frame().child(at, roll=roll))
    return model


def ward() -> Model:
    """A winged shield."""
    shield = ellipsoid((0, 0, 22), (3, 10, 20)).without(box((0, 0, 40), (9, 15, 11)))
    feathers = union(*(limb((-1, 8, 24 - 2 * i), (-1, 18 - 1.6 * i, 33 - 7 * i), 2.2, 0.9) for i in range(4)))
    cross = union(box((3, 0, 18), (0.8, 1.4, 9)), box((3, 0, 22), (0.8, 6, 1.4)))
    return [Part(shield, GOLD), Part(feathers.mirrored(), replace(PAPER, brightness=0.9)), Part(cross, GLEAM)]


def fury() -> Model:
    """A ram's skull with burning eyes."""
    horn = chain([(0, 6, 23), (0, 12, 28), (0, 17, 23), (2, 16, 15), (4, 12, 14)], [3.4, 3, 2.4, 1.7, 0.6])
    return [*bones.skull(Frame().child((0, 0, 15), scale=9), Material(Ramp.BONE, 0.8, shine=0.2)),
            Part(horn.mirrored(), replace(RED_CLOTH, brightness=0.42, shine=0.3)),
            Part(ball((7.4, 3.9, 14.8), 2).mirrored(), EMBER)]


def veil() -> Model:
    """A lidded eye."""
    lids = chain([(0, 16, 17), (3, 9, 22.5), (4, 0, 25)], [0.8, 1.6, 2]).mirrored()
    frame = union(lids, lids.placed(Frame().child((0, 0, 34), roll=180)),
                  _spokes(limb((-2, 0, 9), (-2, 0, 16), 1.8, 0.4), 6, 17))
    return [Part(frame, SILVER), Part(ellipsoid((0, 0, 17), (4, 14, 7.5)), VOID_LIGHT),
            Part(ellipsoid((4, 0, 17), (1.5, 2.2, 6)), HOLLOW)]


def salamander() -> Model:
    """Boots of green hide, with flames at the heels."""
    boot = union(limb((0, 0, 5), (0, 0, 19), 3.8, 4.8), limb((0, 0, 4), (10, 0, 3), 4, 2.6), blend=2)
    one = [Part(boot.without(box((0, 0, 27), (9, 9, 6))), Material(Ramp.MOSS, 0.5, shine=0.3, mottle=0.3)),
           Part(union(ring((0, 0, 20), UP, 4.6, 1.4), ring((0, 0, 10), UP, 4, 0.9)), GOLD),
           Part(union(*(limb((-3, 0, 8), (-10 + i, 0, 12 + 4 * i), 1.8, 0.5) for i in range(3))), EMBER)]
    return placed(one, Frame().child((-6, 3, 3), -70)) + placed(one, Frame().child((4, -2, 0), -60))


def _key(bow: Model, metal: Material, teeth: tuple[float, ...]) -> Model:
    stem = union(limb((0, 0, 1.5), (0, 0, 17), 1.5, 1.5), ring((0, 0, 14), UP, 1.8, 1.1),
                 *(box((0, 3.5, z), (1, 3.5, 1.1)) for z in teeth))
    return [Part(stem, metal), *bow]


def sun_key() -> Model:
    rays = union(ring((0, 0, 25), FORWARD, 5.4, 1.6), _spokes(limb((0, 0, 6), (0, 0, 11), 2, 0.4), 8, 25))
    return _key([Part(rays, GOLD), Part(ball((0, 0, 25), 4.2), replace(EMBER, brightness=0.85, mottle=0))],
                GOLD, (2.5, 6.5))


def moon_key() -> Model:
    crescent = ellipsoid((0, 0, 26), (3, 10, 10)).without(cylinder((-9, 4.4, 29), (9, 4.4, 29), 7.8))
    return _key([Part(crescent, replace(ARC_LIGHT, brightness=0.72))], SILVER, (2.5, 4.5))


def skull_key() -> Model:
    red = Material(Ramp.FLESH, 0.48, shine=0.35)
    eyes = Part(ball((6.6, 3.5, 24.8), 1.3).mirrored(), EMBER)
    return _key([*bones.skull(Frame().child((0, 0, 25), scale=8), red), eyes], red, (2.5, 6, 9.5))
