"""Models of the items of Descent. They face +X, and are of any size, since they are drawn to fit."""
from dataclasses import replace

import bones
import gun_parts
import wares
from gun_parts import RUBY, VENOM
from materials import (ARC_LIGHT, BLUED, BONE, BRASS, COPPER, EMBER, GOLD, HOLLOW, ICE, IRON, LEATHER, PAPER,
                       RED_CLOTH, STEEL, STONE, VOID_LIGHT, WAX, WOOD)
from palette import Ramp
from render import Material, Model, Part, placed
from sdf import FORWARD, UP, Frame, around, ball, box, chain, cylinder, ellipsoid, limb, ring, union
from wares import GLASS, SILVER

SCARLET = replace(RED_CLOTH, brightness=0.45, shine=0.25)
OAK = replace(WOOD, brightness=0.46)


def _tilted(model: Model, roll: float, yaw: float = 0, pitch: float = 0) -> Model:
    return placed(model, Frame().child(yaw=yaw, pitch=pitch, roll=roll))


def fang() -> Model:
    return [Part(chain([(0, -2, 8), (0, 2, 1), (0, 1, -6), (0, -3, -10)], [4.4, 3.6, 2, 0.4]), BONE),
            Part(ring((0, -1.6, 7.4), (0, -0.5, 1), 4.2, 1.4), GOLD),
            Part(limb((0, -7, -11), (0, -6.4, -7), 2.2, 0.4), RUBY)]


def powder_horn() -> Model:
    return [Part(chain([(0, -7, 5), (0, -3, -3), (0, 5, -5), (0, 11, 1)], [5, 4, 2.6, 1]),
                 replace(BONE, brightness=0.6)),
            Part(union(ring((0, -7, 5), (0, -0.45, 1), 4.8, 1.2), ring((0, 3, -4.6), (0, 1, 0), 3, 0.9)),
                 BRASS),
            Part(ball((0, 11.6, 3), 2.2), EMBER)]


def restless_skull() -> Model:
    fire = union(*(limb((-3, y, 4), (-3, y * 1.3, top), 3, 0.4) for y, top in [(-4, 11), (0, 14), (4, 12)]))
    return [*bones.skull(Frame().child(scale=7), BONE),
            Part(union(fire, ball((5.6, 3, 0), 1.6).mirrored()), VENOM)]


def golden_egg() -> Model:
    return [Part(gun_parts.egg().placed(Frame().child(scale=7)), GOLD),
            Part(ring((0, 0, -7), UP, 6, 2.2).roughened(1, (3, 3, 0.8)), OAK)]


def hourglass() -> Model:
    ends = union(*(cylinder((0, 0, z - 1), (0, 0, z + 1), 8) for z in (-10, 10)),
                 limb((0, 7, -10), (0, 7, 10), 0.9, 0.9).mirrored())
    return [Part(ends, BRASS), Part(cylinder((0, 0, 0), (0, 0, 9), 0.8, 5.6), GLASS),
            Part(cylinder((0, 0, -9), (0, 0, 0), 5.6, 0.8), VOID_LIGHT)]


def war_drum() -> Model:
    cords = around(chain([(9, -3, -5), (9.4, 0, 5), (9, 3, -5)], [0.5] * 3), 8)
    return _tilted([Part(cylinder((0, 0, -6), (0, 0, 5), 9), SCARLET),
                    Part(union(cylinder((0, 0, 5), (0, 0, 6), 8.6), cords), PAPER),
                    Part(union(ring((0, 0, 5.4), UP, 9, 1), ring((0, 0, -6), UP, 9, 1)), GOLD)], 0, pitch=28)


def crossed_bones() -> Model:
    return [part for roll in (40, -40)
            for part in bones.long_bone(Frame().child((roll / 30, 0, 0), roll=roll, scale=5.5), BONE)]


def censer() -> Model:
    holes = around(ball((6.2, 0, 1.6), 1.5), 8)
    return [Part(union(ellipsoid((0, 0, -1), (7, 7, 6)), cylinder((0, 0, 3), (0, 0, 9), 4, 1),
                       cylinder((0, 0, -9), (0, 0, -6), 4, 2)), BRASS),
            Part(ring((0, 0, 11), FORWARD, 2.2, 0.7), STEEL),
            Part(union(holes, ball((0, 8, 7), 2.2), ball((0, -8.6, 5), 1.7)), VENOM)]


def rivets() -> Model:
    plate = ellipsoid((0, 0, 4), (2.6, 9, 15)).without(box((0, 0, 15), (9, 15, 6)))
    return [Part(plate, SILVER),
            Part(union(*(ball((2.4, y, z), 1.5) for y, z in [(-5, 6), (5, 6), (-4, -1), (4, -1), (0, -7)])),
                 GOLD)]


def storm_bell() -> Model:
    bell = union(limb((0, 0, 5), (0, 0, -1), 4.4, 5.4), cylinder((0, 0, -6), (0, 0, 0), 9, 5),
                 ring((0, 0, 10.4), FORWARD, 2, 0.9), blend=1)
    return _tilted([Part(bell, COPPER), Part(ball((0, 0, -8), 3), ARC_LIGHT),
                    Part(ring((0, 0, -6), UP, 8.6, 1), GOLD)], 15)


def tinderbox() -> Model:
    fire = union(*(limb((0, y, 1), (0, y * 1.2, top), 3, 0.4) for y, top in [(-4, 8), (0, 13), (4, 9)]))
    return _tilted([Part(box((0, 0, -3), (5, 8, 4), 0.8), IRON), Part(fire, EMBER),
                    Part(union(box((0, 0, 0.4), (5.4, 8.4, 0.8)), ball((5, 0, -3), 1.6)), BRASS)], 0, yaw=25)


def icicle() -> Model:
    spikes = union(*(limb((0, y, 8), (0, y, tip), size, 0.3)
                     for y, tip, size in [(-5.5, -4, 2.6), (0, -12, 3.6), (5.5, -7, 2.8)]))
    return [Part(spikes, replace(ICE, glowing=True)),
            Part(limb((0, -6, 9.5), (0, 6, 9.5), 3, 3), replace(PAPER, brightness=0.95))]


def axe() -> Model:
    blade = ellipsoid((0, 2, 6), (1.4, 9, 9)).without(cylinder((-3, 1, 15), (3, 1, 15), 6),
                                                      cylinder((-3, 1, -3), (3, 1, -3), 6),
                                                      box((0, -6, 6), (3, 4, 9)))
    return _tilted([Part(limb((0, -1, -13), (0, -1, 11), 1.3, 1.3), OAK), Part(blade, SILVER),
                    Part(ball((0.6, 9, 3), 1.8), RUBY)], 25)


def dagger() -> Model:
    return _tilted([Part(ellipsoid((0, 0, 0), (1.2, 3.2, 15)).without(box((0, 0, -10), (4, 4, 7))), SILVER),
                    Part(union(limb((0, -5, -3), (0, 5, -3), 1.2, 1.2), ball((0, 0, -11), 2)), GOLD),
                    Part(limb((0, 0, -10), (0, 0, -4), 1.4, 1.4), SCARLET)], -45)


def bellows() -> Model:
    return _tilted([Part(limb((0, 0, -3), (0, 0, 4), 6.4, 2.4), LEATHER),
                    Part(ellipsoid((5, 0, -2), (2, 6, 7)), OAK),
                    Part(limb((0, 2.6, -8), (0, 4.4, -13), 1.2, 1.2).mirrored(), OAK),
                    Part(union(cylinder((0, 0, 5), (0, 0, 11), 2.2, 1), ball((7, 0, -2), 1.5)), GOLD),
                    Part(ball((0, 0, 13), 2.6), EMBER)], -45)


def sledge() -> Model:
    return _tilted([Part(limb((0, 0, -13), (0, 0, 6), 1.3, 1.3), OAK),
                    Part(box((0, 0, 7), (3.6, 7.5, 4), 1), STEEL),
                    Part(box((0, 7, 7), (4, 1.6, 4.4), 0.8).mirrored(), replace(ICE, glowing=True))], 35)


def loaded_die() -> Model:
    pips = union(*(ball((6, y, z), 1.7)
                   for y, z in [(-3.4, -3.4), (0, 0), (3.4, 3.4), (-3.4, 3.4), (3.4, -3.4)]),
                 ball((0, 0, 6), 2), ball((3, 6, 3), 1.7), ball((-3, 6, -3), 1.7))
    return _tilted([Part(box((0, 0, 0), (7, 7, 7), 1.6), replace(BONE, brightness=0.92)), Part(pips, RUBY)],
                   8, -24, 22)


def thorn_crown() -> Model:
    thorns = around(union(limb((9, 0, 0), (11, 1, 7), 1.3, 0.2), limb((9, 3, 0), (12, 4, -4), 1.1, 0.2)), 7)
    return _tilted([Part(union(ring((0, 0, 0), UP, 9, 1.9), thorns),
                         Material(Ramp.MOSS, 0.45, shine=0.2, mottle=0.3)),
                    Part(ball((10.6, 0, 0), 2.2), RUBY)], 0, pitch=32)


def frozen_tear() -> Model:
    return [Part(limb((0, 0, -4), (0, 0, 9), 6.4, 0.8), replace(ARC_LIGHT, brightness=0.66)),
            Part(union(ring((0, 0, 11), FORWARD, 2.2, 0.8), ring((0, 0, -4), FORWARD, 6.8, 0.9)), SILVER),
            Part(ball((5.6, -2, -2), 1.3), wares.GLEAM)]


def candle() -> Model:
    return [Part(union(cylinder((0, 0, -9), (0, 0, 3), 3.4), limb((3, 1, 3), (3, 1, -2), 1, 1.2)), WAX),
            Part(union(cylinder((0, 0, -11), (0, 0, -8.6), 5, 8.4), ring((0, 9, -7), FORWARD, 2.4, 0.8)),
                 BRASS),
            Part(limb((0, 0, 6.4), (0, 0.6, 12), 2.4, 0.3), EMBER)]


def mirror() -> Model:
    crack = chain([(1, -3, 10), (1.4, 1, 5), (1.4, -1, 2), (1, 4, -2)], [0.45] * 4)
    return _tilted([Part(ellipsoid((0, 0, 4), (1.2, 7, 7)), replace(VOID_LIGHT, brightness=0.66)),
                    Part(crack, HOLLOW),
                    Part(union(ring((0, 0, 4), FORWARD, 7.2, 1.2), limb((0, 0, -4), (0, 0, -13), 1.2, 1.7)),
                         SILVER)], 25)


def _boot(material: Material) -> Model:
    boot = union(limb((0, 0, -4), (0, 0, 8), 3.8, 4.8), limb((0, 0, -5), (0, 10, -6), 4, 3), blend=2)
    return [Part(boot.without(box((0, 0, 15), (9, 9, 6))), material),
            Part(ring((0, 0, 8.4), UP, 4.6, 1.3), GOLD)]


def iron_boot() -> Model:
    return [*_boot(STEEL), Part(box((0, 4, -10), (4, 9.6, 1.6), 0.6), BLUED),
            Part(ring((0, 0, 0), UP, 4.2, 0.9), BLUED)]


def feather() -> Model:
    vane = ellipsoid((0, 0, 3), (1.2, 4.6, 12)).without(*(limb((0, 2 * s, z), (0, 7 * s, z + 4), 0.7, 1.3)
                                                          for s, z in [(1, 0), (-1, 4), (1, 7)]))
    return _tilted([Part(vane, Material(Ramp.NIGHT, 0.85, mottle=0.15)),
                    Part(limb((1, 0, -14), (1, 0, 11), 0.9, 0.4), GOLD)], -40)


def spur() -> Model:
    rowel = around(limb((0, 0, 0), (6.6, 0, 0), 2, 0.3), 6).placed(Frame().child((0, -8, -3), pitch=90))
    return [*_boot(SCARLET), Part(rowel, EMBER)]


def chalice() -> Model:
    cup = union(ellipsoid((0, 0, 7), (8, 8, 8.4)).without(box((0, 0, 14), (9, 9, 6))),
                limb((0, 0, -8), (0, 0, 0), 1.4, 1.4),
                ball((0, 0, -4), 2.3), cylinder((0, 0, -11), (0, 0, -8), 6, 1.6))
    return _tilted([Part(cup, GOLD),
                    Part(union(ellipsoid((0, 0, 8), (7, 7, 1)), ball((7, 0, 3.6), 1.6)), RUBY)], 0, pitch=22)


def whetstone() -> Model:
    return [Part(cylinder((-2.6, 0, 2), (2.6, 0, 2), 8.4), replace(STONE, brightness=0.62)),
            Part(union(limb((3.4, 0, 2), (3.4, 7, -10), 1.2, 1.4).mirrored(),
                       limb((3.4, -8, -10), (3.4, 8, -10), 1.2, 1.2)), OAK),
            Part(ball((4, 0, 2), 2), GOLD), Part(union(ball((3, 8, 9), 1.5), ball((3, 11, 6), 1.1)), EMBER)]


def quicksilver() -> Model:
    return [Part(ball((0, 0, -3), 7.6), replace(SILVER, brightness=0.8, shine=0.6)),
            Part(union(cylinder((0, 0, 3), (0, 0, 9), 2.4), ring((0, 0, 9), UP, 2.4, 1)), GLASS),
            Part(cylinder((0, 0, 9), (0, 0, 12.6), 1.7, 2.2), wares.CORK)]


def prism() -> Model:
    beams = [Part(limb((0, 2, 0), (0, 12, z), 0.6, 1.4), light)
             for z, light in [(6, EMBER), (0, VENOM), (-6, ARC_LIGHT)]]
    return [Part(wares.crystal(7.4, 11).placed(Frame().child((0, -2, 0), yaw=20)), ICE), *beams]


def lodestone() -> Model:
    arms = chain([(0, 0, -8), (0, 4.6, -6.4), (0, 7, -2), (0, 7, 4)], [2.8] * 4).mirrored()
    return _tilted([Part(arms, SCARLET), Part(cylinder((0, 7, 4), (0, 7, 9.4), 3).mirrored(), SILVER)], -30)


RELICS = (fang, powder_horn, restless_skull, golden_egg, hourglass, war_drum, crossed_bones, censer, rivets,
          storm_bell, tinderbox, icicle, axe, dagger, bellows, sledge, loaded_die, thorn_crown, frozen_tear,
          candle, mirror, iron_boot, feather, spur, chalice, whetstone, quicksilver, prism, lodestone)
