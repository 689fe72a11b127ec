"""Models of the Ruinbolt and of the mods that fit it, in the units and frame of `arms`.

Each mod takes a `heat`, from 0 at rest to 1 as it fires. They keep to their own stretches of the gun, so
that any four go together: triggers behind x = 7, cores up to 22, patterns beyond, effects on the left flank.
"""
from dataclasses import replace
from typing import Callable

import bones
import long_arms
import wares
from arms import round_barrel
from long_arms import WALNUT
from materials import (ARC_LIGHT, BLUED, BONE, BRASS, COPPER, EMBER, GOLD, HOLLOW, ICE, IRON, LEATHER, PAPER,
                       RED_CLOTH, SOOTY_BRASS, STEEL, VOID_LIGHT, WOOD)
from palette import Ramp
from render import Material, Model, Part, placed
from sdf import FORWARD, UP, Frame, Shape, around, ball, box, chain, cylinder, ellipsoid, limb, ring, union

AXIS = 9
MUZZLE = (42, 0, AXIS)
VENOM = Material(Ramp.MOSS, 0.62, mottle=0.3, glowing=True)
RUBY = Material(Ramp.FLESH, 0.5, mottle=0.1, glowing=True)

Mod = Callable[[float], Model]


def _lit(material: Material, heat: float) -> Material:
    return replace(material, brightness=material.brightness * (0.85 + 0.45 * heat))


def _tube(start: float, end: float, radius: float, end_radius: float | None = None) -> Shape:
    return cylinder((start, 0, AXIS), (end, 0, AXIS), radius, end_radius)


def _hoops(radius: float, *places: float) -> Shape:
    return union(*(ring((x, 0, AXIS), FORWARD, radius, 0.5) for x in places))


def gear(radius: float, teeth: int, spin: float = 0) -> Shape:
    """Flat, round the Z axis."""
    return union(cylinder((0, 0, -0.5), (0, 0, 0.5), radius),
                 around(box((radius, 0, 0), (radius / 4, radius / 7, 0.45)), teeth, spin))


def _upright(shape: Shape, at: tuple[float, float, float]) -> Shape:
    """Turns what is round the Z axis to face the gun's flank."""
    return shape.placed(Frame().child(at, roll=90))


def frame() -> Model:
    """A stock, and two collars with nothing between them."""
    collars = union(_tube(6, 8, 3.9), _tube(21.5, 23.5, 3.6), box((15, 2.6, 4.4), (3.4, 2.4, 0.5), 0.3))
    trim = union(_hoops(3.9, 7), _hoops(3.6, 22.5), round_barrel(ball((7, 0, 4.3), 0.5), 10, AXIS),
                 long_arms.GUARD, ball((25, 0, 3.6), 1.3))
    return [Part(union(box((12, 0, 3.6), (13, 1.9, 1.4), 0.9), long_arms.GRIP), WALNUT),
            Part(collars, BLUED), Part(trim, BRASS), Part(box((3, 0, 5.6), (3.6, 2.2, 1.3), 0.5), BLUED)]


def bolts(heat: float) -> Model:
    shard = wares.crystal(4.6, 9).placed(Frame().child((15, 0, AXIS), pitch=90))
    cage = round_barrel(chain([(8, 0, 3.2), (15, 0, 4.6), (22, 0, 3)], [0.4] * 3), 4, AXIS, 45)
    return [Part(shard, _lit(VOID_LIGHT, heat)), Part(cage, GOLD)]


def slugs(heat: float) -> Model:
    flutes = round_barrel(limb((13, 0, 5), (21, 0, 5), 1.2, 1.2), 7, AXIS, 40 * heat)
    cases = round_barrel(cylinder((8.6, 0, 3.6), (10, 0, 3.6), 1), 7, AXIS, 25 + 40 * heat)
    return [Part(_tube(9.6, 20.5, 4.9).without(flutes), STEEL), Part(cases, GOLD), Part(_tube(8, 22, 1.5),
                                                                                        BLUED)]


def laser(heat: float) -> Model:
    lenses = [(11, 4.8), (15, 4), (19, 3.2)]
    return [Part(union(*(ellipsoid((x, 0, AXIS), (0.9, r, r)) for x, r in lenses), _tube(8, 22, 1.2)),
                 _lit(RUBY, heat)),
            Part(union(*(_hoops(r, x) for x, r in lenses)), GOLD)]


def bombs(heat: float) -> Model:
    shell = placed(wares.bomb(), Frame().child((15, 0, AXIS + 0.6), roll=-20, scale=0.78))
    return [*shell, Part(ball((15, 4.3, AXIS + 8.2), 0.9), _lit(EMBER, heat)), Part(_tube(8, 22, 2.4), IRON)]


def egg() -> Shape:
    """Upright, and 2 units wide."""
    return union(ball((0, 0, 0), 1), ellipsoid((0, 0, 0), (1, 1, 1.5)).without(box((0, 0, -1), (2, 2, 1))))


def eggs(heat: float) -> Model:
    clutch = [(11.5, 1.2, -15), (15.5, -1.6, 20), (18, 1.6, -25)]
    nest = ellipsoid((15, 0, AXIS - 1), (7.4, 4.8, 3)).roughened(0.7, (4, 0.7, 0.7))
    return [Part(nest, Material(Ramp.BRASS, 0.42, mottle=0.45)),
            *(Part(egg().placed(Frame().child((x, y, AXIS + 3 + heat * (i % 2)), roll=roll, scale=2.5)), BONE)
              for i, (x, y, roll) in enumerate(clutch))]


def flame(heat: float) -> Model:
    tank = limb((11.5, 0, AXIS), (18.5, 0, AXIS), 4.4, 4.4)
    slots = round_barrel(limb((12.5, 0, 4), (17.5, 0, 4), 0.85, 0.85), 8, AXIS, 20)
    stack = union(cylinder((15, -1, AXIS + 3), (15, -1, AXIS + 7), 1, 1.5), _hoops(4.4, 11, 19))
    return [Part(tank, COPPER), Part(slots, _lit(EMBER, heat)), Part(stack, IRON)]


def saw_blade(radius: float, spin: float) -> Shape:
    """Flat, round the Z axis."""
    tooth = limb((radius * 0.7, -radius * 0.15, 0), (radius * 1.22, radius * 0.2, 0), radius / 6, radius / 30)
    return union(ellipsoid((0, 0, 0), (radius, radius, radius / 8)), around(tooth, 10, spin))


def saws(heat: float) -> Model:
    blades = [Part(_upright(saw_blade(5.4, 18 * heat + 12 * y), (15, y, AXIS + 1.5)), wares.SILVER)
              for y in (-1.6, 1.6)]
    return [*blades, Part(cylinder((15, -3, AXIS + 1.5), (15, 3, AXIS + 1.5), 1.5), GOLD),
            Part(_tube(8, 22, 1.3), BLUED)]


def skulls(heat: float) -> Model:
    head = Frame().child((15, 0, AXIS + 2), yaw=125, scale=4.3)
    eyes = ball((0.8, 0.44, 0), 0.24).mirrored().placed(head)
    return [*bones.skull(head, BONE), Part(eyes, _lit(VENOM, heat)), Part(_tube(8, 22, 1.6), IRON),
            Part(_hoops(2.2, 9.5, 20.5), BONE)]


def lightning(heat: float) -> Model:
    posts = union(*(limb((x, 0, AXIS), (x, 0, AXIS + 6), 0.5, 0.4) for x in (11, 19)))
    arc = chain([(11, 0, AXIS + 6.5), (13.6, 0.6, AXIS + 8 - 2 * heat), (16, -0.6, AXIS + 5.6 + 2 * heat),
                 (19, 0, AXIS + 6.5)], [1.1, 0.35, 0.35, 1.1])
    return [Part(union(_tube(8, 22, 2.8), arc), _lit(ARC_LIGHT, heat)),
            Part(union(_hoops(3.4, 10, 12.5, 15, 17.5, 20), posts), COPPER)]


def _barrel(length: float, radius: float = 1.7) -> Model:
    """From the origin, along +X."""
    return [Part(cylinder((0, 0, 0), (length, 0, 0), radius), STEEL),
            Part(union(ring((length, 0, 0), FORWARD, radius, 0.5), ring((length * 0.4, 0, 0), FORWARD, radius,
                                                                        0.35)), BRASS)]


def single(heat: float) -> Model:
    return [*placed(_barrel(15, 2.1), Frame().child((23 - heat, 0, AXIS))),
            Part(ball((36.5 - heat, 0, AXIS + 2.7), 0.7), GOLD)]


def twin(heat: float) -> Model:
    barrels = [placed(_barrel(16, 1.9), Frame().child((23 - heat, 0, AXIS + z))) for z in (-1.4, 2.8)]
    return [*barrels[0], *barrels[1], Part(box((26, 0, AXIS + 0.7), (2, 2.3, 4.4), 1), BLUED)]


def scatter(heat: float) -> Model:
    horn = union(_tube(23, 32, 2.4, 3), _tube(31, 39, 2.8, 7 + heat / 2), blend=1.2)
    return [Part(horn.without(_tube(36, 41, 2, 7.4)), SOOTY_BRASS), Part(_tube(35, 36.2, 3.4), HOLLOW),
            Part(union(_hoops(7, 39), _hoops(2.9, 29)), GOLD)]


def fan(heat: float) -> Model:
    rays = [part for yaw in (-40, -20, 0, 20, 40)
            for part in placed(_barrel(16 - heat, 1.2), Frame().child((23, 0, AXIS + 2), yaw, -8))]
    return [*rays, Part(ellipsoid((26, 0, AXIS + 1.6), (5.5, 5.5, 2.2)), BLUED)]


def halo(heat: float) -> Model:
    spokes = round_barrel(cylinder((31, 0, 1), (31, 0, 9.6), 0.7, 1.1), 9, AXIS, 20 * heat)
    tips = round_barrel(ball((31, 0, 9.8), 0.9), 9, AXIS, 20 * heat)
    return [Part(union(_tube(23, 35, 1.8), spokes), STEEL), Part(ring((31, 0, AXIS), FORWARD, 7, 0.9), GOLD),
            Part(tips, _lit(EMBER, heat))]


def hydra(heat: float) -> Model:
    neck = chain([(23, 0, 1.5), (28, 0, 3), (31, 0, 6.4), (35, 0, 7)], [1.6, 1.4, 1.2, 1.2])
    head = union(limb((35, 0, 7.4), (40, 0, 7 + heat), 2, 1), limb((35, 0, 6), (39, 0, 5.6 - heat), 1.2, 0.6),
                 limb((35, 1, 8.4), (32.5, 1.8, 10.4), 0.6, 0.15).mirrored())
    scales = Material(Ramp.VERDIGRIS, 0.48, shine=0.3, mottle=0.25)
    return [Part(round_barrel(union(neck, head), 3, AXIS), scales), Part(_hoops(3.2, 25), GOLD),
            Part(round_barrel(ball((36.2, 1.6, 8), 0.6).mirrored(), 3, AXIS), EMBER)]


def marksman(heat: float) -> Model:
    glass = cylinder((24, 0, AXIS + 5), (35, 0, AXIS + 5), 1.3, 1.9)
    return [*placed(_barrel(25, 1.4), Frame().child((23 - heat, 0, AXIS))), Part(glass, SOOTY_BRASS),
            Part(ball((24.2, 0, AXIS + 5), 1.1), ARC_LIGHT),
            Part(union(*(box((x, 0, AXIS + 2.4), (0.6, 0.6, 2)) for x in (26.5, 33))), BLUED)]


def _breech(material: Material = BLUED) -> Part:
    return Part(union(ellipsoid((3.4, 0, AXIS - 0.4), (3.6, 2.9, 2.9)), _tube(3.5, 6, 2.9)), material)


def _hammer(y: float, heat: float, size: float = 1) -> Shape:
    spur = chain([(0, 0, 0), (-0.2, 0, 2.8), (-1.7, 0, 4)], [0.7, 0.5, 0.55])
    return spur.placed(Frame().child((1.4, y, AXIS + 0.4), pitch=45 * heat - 25, scale=size))


def steady(heat: float) -> Model:
    return [_breech(), Part(_hammer(0, heat), STEEL), Part(ball((3.6, 2.8, AXIS - 0.4), 0.7), BRASS)]


def repeater(heat: float) -> Model:
    turn = Frame().child((3, 3.4, AXIS - 0.4), pitch=200 * heat - 30)
    crank = chain([(0, -1, 0), (0, 0, 0), (0, 0, 3.8)], [0.6, 0.6, 0.5]).placed(turn)
    return [_breech(), Part(union(crank, _upright(gear(2, 8, 60 * heat), (3, 3, AXIS - 0.4))), GOLD),
            Part(limb((0, 0.4, 3.8), (0, 2.4, 3.8), 0.7, 0.9).placed(turn), WOOD)]


def burst(heat: float) -> Model:
    return [_breech(STEEL), Part(union(*(_hammer(y, heat * (1 - abs(y - 2) / 6), 1.05) for y in (-2, 0, 2))),
                                 GOLD)]


def siege(heat: float) -> Model:
    spring = union(*(ring((x * (1 - 0.3 * heat) + 1.5 * heat, 0, AXIS), FORWARD, 2.7, 0.55)
                     for x in (-1.4, 0.2, 1.8, 3.4, 5)))
    ram = union(_tube(-2.4 + 2 * heat, 6, 1.4), _tube(-3.2 + 2 * heat, -2 + 2 * heat, 3.1))
    return [Part(spring, COPPER), Part(ram, IRON), Part(ball((-3 + 2 * heat, 0, AXIS), 1.1),
                                                        _lit(EMBER, heat))]


def flywheel(heat: float) -> Model:
    wheel = union(ring((0, 0, 0), UP, 3.9, 0.75), around(limb((0, 0, 0), (3.8, 0, 0), 0.5, 0.35), 5,
                                                         50 * heat))
    return [_breech(), Part(_upright(wheel, (2.4, 3.5, AXIS + 0.6)), GOLD),
            Part(ball((2.4, 3.8, AXIS + 0.6), 0.9), STEEL)]


def capacitor(heat: float) -> Model:
    jar = placed(wares.charges(), Frame().child((2.6, 0, AXIS + 1 - heat / 2), scale=0.23))
    return [_breech(COPPER), *jar]


def kicker(heat: float) -> Model:
    pipe = union(limb((5, 1.6, AXIS), (2, 2.6, AXIS + 1.4), 1.1, 1.1), cylinder((2, 2.6, AXIS + 1.4),
                                                                                (-1.6, 3.4, AXIS + 2.4), 1,
                                                                                1.9))
    return [_breech(RED_CLOTH), Part(pipe.mirrored(), STEEL),
            Part(ball((-1.2, 3.3, AXIS + 2.3), 1.3).mirrored(), replace(EMBER, brightness=0.3 + 0.7 * heat))]


def _charm(*parts: Part) -> Model:
    """Stands them in a socket on the gun's bracket."""
    socket = Part(union(cylinder((0, 0, -1), (0, 0, 0.8), 1.4, 2.3), ring((0, 0, 0.8), UP, 2.2, 0.4)), BRASS)
    return placed([socket, *parts], Frame().child((12.5, 7, 4)))


def plain(heat: float) -> Model:
    return _charm(Part(ellipsoid((0, 0, 0.9), (1.8, 1.8, 0.9)), LEATHER))


def brand(heat: float) -> Model:
    tongues = union(limb((0, 0, 2.2), (0, 0.3, 6 + 2 * heat), 1.9, 0.2),
                    around(limb((1, 0, 2), (1.6, 0, 4.8), 0.9, 0.15), 3))
    return _charm(Part(tongues, _lit(EMBER, heat)), Part(around(limb((2.1, 0, 1), (2.7, 0, 3.6), 0.35, 0.25),
                                                                6), IRON))


def rime(heat: float) -> Model:
    spikes = union(*(wares.crystal(1.5, size).placed(Frame().child((0, 0, 1), yaw,
                                                                   tilt).child((0, 0, size * 0.6)))
                     for size, yaw, tilt in [(4.4, 0, 0), (3, 60, 35), (2.8, 180, 40), (3, 300, 35)]))
    return _charm(Part(spikes, replace(_lit(ICE, heat), glowing=True)))


def storm(heat: float) -> Model:
    fork = chain([(0, 0, 1), (0, 1.8, 3), (0, 2, 7)], [0.6, 0.5, 0.4]).mirrored()
    return _charm(Part(fork, COPPER), Part(ball((0, 0, 5.2), 1.3 + 0.5 * heat), _lit(ARC_LIGHT, heat)))


def keg() -> Model:
    """Upright, and 4 units wide."""
    return [Part(ellipsoid((0, 0, 2.4), (2.2, 2.2, 3.6)).without(box((0, 0, 6.6), (3, 3, 1.8)),
                                                                 box((0, 0, -1.4), (3, 3, 1.4))),
                 replace(RED_CLOTH, brightness=0.42)),
            Part(union(ring((0, 0, 1.1), UP, 2, 0.3), ring((0, 0, 3.7), UP, 2, 0.3)), STEEL),
            Part(limb((0, 0, 4.6), (0, 0.5, 6), 0.3, 0.3), PAPER), Part(ball((0, 0.6, 6.3), 0.55), EMBER)]


def powder(heat: float) -> Model:
    return _charm(*placed(keg(), Frame().child((0, 0, 0.8 + heat / 2))))


def leech(heat: float) -> Model:
    fangs = around(chain([(2, 0, 1), (2.7, 0, 3.6), (1.4, 0, 6.4)], [0.6, 0.5, 0.1]), 4, 45)
    return _charm(Part(limb((0, 0, 2.8), (0, 0, 5.4), 1.9 + 0.3 * heat, 0.4), _lit(RUBY, heat)),
                  Part(fangs, BONE))


def venom(heat: float) -> Model:
    return _charm(Part(ball((0, 0, 3), 2.4), _lit(VENOM, heat)), Part(cylinder((0, 0, 5), (0, 0, 6.6), 0.9),
                                                                      wares.GLASS),
                  Part(cylinder((0, 0, 6.6), (0, 0, 7.6), 0.7, 0.9), wares.CORK))


def vortex(heat: float) -> Model:
    orbits = union(ring((0, 0, 4), (1, 0.3, 1 - heat), 2.9, 0.3), ring((0, 0, 4), (-0.6, 1, 0.6), 2.9, 0.3))
    return _charm(Part(ball((0, 0, 4), 1.8), replace(HOLLOW, shine=0.3)),
                  Part(orbits, _lit(VOID_LIGHT, heat)))


# Each core with the colour of its muzzle flash.
CORES: dict[Mod, Ramp] = {bolts: Ramp.VIOLET, slugs: Ramp.FIRE, laser: Ramp.FLESH, bombs: Ramp.FIRE,
                          eggs: Ramp.BONE,
                          flame: Ramp.FIRE, saws: Ramp.STONE, skulls: Ramp.MOSS, lightning: Ramp.ARC}
PATTERNS = (single, twin, scatter, fan, halo, hydra, marksman)
TRIGGERS = (steady, repeater, burst, siege, flywheel, capacitor, kicker)
EFFECTS = (plain, brand, rime, storm, powder, leech, venom, vortex)
