"""Models of the Warden's weapons and gloved right hand, in centimetres, with the grip at the origin."""
from math import cos, radians, sin

from materials import ARC_LIGHT, BLUED, BRASS, COPPER, IRON, LEATHER, STEEL, WOOD
from palette import Ramp
from render import Material, Model, Part, placed
from sdf import FORWARD, UP, Frame, Shape, ball, box, chain, cylinder, ellipsoid, limb, ring, union

SLEEVE = Material(Ramp.VIOLET, 0.22, mottle=0.15)


def round_barrel(shape: Shape, count: int, height: float, spin: float = 0) -> Shape:
    """Copies of a shape round the X axis, lifted to `height`."""
    return union(*(shape.placed(Frame().child((0, 0, height), roll=spin + 360 * i / count))
                   for i in range(count)))


def hand(wrist_yaw: float = 12, wrist_pitch: float = -22) -> Model:
    """Closed round an upright grip."""
    palm = union(ellipsoid((-1.6, -2, 0), (4.2, 2.3, 4.6)), ellipsoid((-3.4, 0.2, 0), (2.6, 2.6, 3.5)),
                 limb((-3, -1, -0.5), (-6.5, -1, -1.2), 2.9, 2.2), blend=1)
    thumb = [(-3.4, 1.3, 1.5), (-1.2, 2.6, 2.9), (1, 2.7, 3.2), (3.2, 2.2, 2.9)]
    model = [Part(palm, LEATHER), Part(chain(thumb, [1.7, 1.2, 1.05, 0.95]), LEATHER)]
    model += [Part(cylinder(thumb[i], thumb[i + 1], 1.75 - 0.22 * i, 1.2 - 0.05 * i), BLUED)
              for i in range(3)]
    for x, z, size in [(-2.2, 0.7, 4), (-3.7, 0.3, 3.8), (-5.2, -0.3, 3.4)]:
        plate = cylinder((x + 0.7, -1.5, z), (x - 0.8, -1.5, z), size - 0.35, size)
        model += [Part(plate.without(box((x, 3.2, z), (2, 3, 5))), BLUED),
                  Part(ball((x, -0.5, z + size - 0.25), 0.34), BRASS)]
    for z in (2.6, 0.6, -1.4, -3.3):
        joints = [(1, -2.8, z), (3.3, -1.2, z), (3, 1.5, z - 0.2), (0.7, 2.5, z - 0.4)]
        model += [Part(chain(joints, [1.2, 1.1, 1.05, 0.9]), LEATHER), Part(ball((0.8, -3.4, z), 1.1), STEEL)]
    lames = [(-1 - 2.6 * i, 2.9 + 0.3 * i) for i in range(3)]
    rivets = union(*(ball((x - 2.2, 0, radius + 0.45), 0.36) for x, radius in lames))
    rims = union(ring((-1, 0, 0), FORWARD, 2.9, 0.4), ring((-9.4, 0, 0), FORWARD, 4.1, 0.45))
    forearm = [Part(cylinder((x, 0, 0), (x - 3.2, 0, 0), radius, radius + 0.7), BLUED) for x, radius in lames]
    forearm += [Part(rims, BRASS), Part(round_barrel(rivets, 6, 0), BRASS),
                Part(limb((-11, 0, 0), (-34, 0, 0), 3.8, 5.5).roughened(0.5, (1.5, 4, 4)), SLEEVE)]
    return model + placed(forearm, Frame().child((-5, -1, -1), wrist_yaw, wrist_pitch))


def revolver(cocked: float = 1, spin: float = 0) -> Model:
    flutes = round_barrel(limb((4.6, 0, 3.1), (9, 0, 3.1), 0.8, 0.8), 6, 7, spin)
    drum = cylinder((2.6, 0, 7), (8.4, 0, 7), 2.8).without(flutes)
    cases = round_barrel(cylinder((2.35, 0, 1.8), (3, 0, 1.8), 0.62), 6, 7, spin + 30)
    body = union(box((5.5, 0, 7), (4.4, 0.85, 3.4), 0.4), box((1, 0, 5), (1.5, 1.1, 1.8), 0.5), blend=0.4)
    barrel = union(cylinder((9, 0, 8.7), (25, 0, 8.7), 1.3), box((17, 0, 9.9), (8, 0.45, 0.4)),
                   cylinder((9, 0, 6.7), (20, 0, 6.7), 0.85))
    fittings = union(*(ring((x, 0, 8.7), FORWARD, 1.3, 0.36) for x in (11, 12.2, 23.4, 24.6)),
                     box((24, 0, 10.7), (0.8, 0.22, 0.7), 0.15), ring((4.2, 0, 2.8), (0, 1, 0), 2.1, 0.32),
                     ball((20.2, 0, 6.7), 1), box((2, 0.6, 10.6), (0.4, 0.25, 0.4)).mirrored(),
                     ball((0.6, 1.3, 5.6), 0.45), ellipsoid((-1.3, 0, -5.4), (2.6, 1.8, 0.9)))
    hammer = chain([(0, 0, 0), (-0.2, 0, 2.4), (-1.5, 0, 3.4)], [0.6, 0.42, 0.42])
    return [Part(drum, STEEL), Part(cases, BRASS), Part(body, BLUED),
            Part(barrel, STEEL), Part(fittings, BRASS),
            Part(hammer.placed(Frame().child((0.8, 0, 6.6), pitch=10 - 42 * cocked)), STEEL),
            Part(limb((-0.6, 0, 4), (-1.2, 0, -4), 1.5, 1.9), WOOD)]


def arc_caster(charge: float = 0.7, spin: float = 0) -> Model:
    """A caged rod of lightning, behind three prongs."""
    glow = Material(Ramp.ARC, charge, mottle=0.25, glowing=True)
    breech = union(ellipsoid((3, 0, 8), (4.5, 3.7, 3.7)), cylinder((3, 0, 8), (8, 0, 8), 3.7),
                   box((4, 0, 4.4), (5, 1.3, 1.4), 0.5), blend=0.6)
    hoops = union(*(ring((x, 0, 8), FORWARD, r, 0.5)
                    for x, r in [(2.5, 3.7), (8, 3.8), (21, 3.3), (-0.9, 1.6)]),
                  round_barrel(ball((5.2, 0, 3.7), 0.45), 10, 8))
    coil = union(*(ring((x, 0, 8), FORWARD, 2.6, 0.3) for x in (11.5, 14.7, 18)))
    prong = chain([(8, 0, 3.9), (21, 0, 3.6), (25, 0, 5.4), (30, 0, 4.6), (34, 0, 2)],
                  [0.5, 0.5, 1, 0.75, 0.2])
    return [Part(breech, BLUED), Part(hoops, BRASS), Part(coil, COPPER),
            Part(limb((8, 0, 8), (21, 0, 8), 2.3, 2.3), glow), Part(ball((-0.7, 0, 8), 1.4), glow),
            Part(round_barrel(prong, 3, 8, spin), BRASS), Part(ball((28, 0, 8), 1 + charge), ARC_LIGHT),
            Part(cylinder((21, 0, 8), (25, 0, 8), 3.1, 1.6), IRON),
            Part(union(limb((-0.2, 0, 4), (-1, 0, -4), 1.6, 1.9), box((14, 0, 3.4), (8, 1.3, 1), 0.7)), WOOD)]


def mace() -> Model:
    """Upright, with six pointed flanges."""
    flange = box((0, 0, 0), (5.4, 0.5, 5.4), 0.3).placed(Frame().child((0.6, 0, 27), pitch=45)).without(
        ball((8.2, 0, 33.2), 5.2), ball((8.2, 0, 20.8), 5.2), box((-6, 0, 27), (5, 2, 9)))
    model = [Part(flange.placed(Frame().child(yaw=20 + 60 * i)), STEEL) for i in range(6)]
    collars = union(*(ring((0, 0, z), UP, radius, 0.6)
                      for z, radius in [(5.4, 2), (17.5, 1.6), (19.4, 2), (34, 1.5)]),
                    ball((0, 0, -6.4), 2.2))
    studs = union(*(ball((1.4 * cos(radians(a)), 1.4 * sin(radians(a)), z), 0.45)
                    for a in range(0, 360, 90) for z in (9, 12, 15)))
    return model + [Part(limb((0, 0, -5), (0, 0, 20), 1.5, 1.4), WOOD),
                    Part(collars, BRASS), Part(studs, BRASS),
                    Part(ellipsoid((0, 0, 27), (3, 3, 8)), IRON),
                    Part(limb((0, 0, 34), (0, 0, 39), 1.3, 0.15), STEEL)]
