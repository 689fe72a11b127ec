"""Models of the weapons that take both hands, in the units and frame of `arms`."""
from dataclasses import replace

import numpy as np

import arms
import wares
from arms import round_barrel
from materials import BLUED, BRASS, EMBER, GOLD, HOLLOW, IRON, SOOTY_BRASS, STEEL, VOID_LIGHT, WOOD
from render import Model, Part, placed
from sdf import FORWARD, Frame, ball, box, chain, cylinder, ellipsoid, limb, ring, union

WALNUT = replace(WOOD, brightness=0.36, shine=0.16)
GRIP = union(limb((-0.2, 0, 4), (-1.4, 0, -4), 1.6, 1.9), ellipsoid((-1.5, 0, -5), (2.6, 2, 1.4)))
GUARD = ring((3.8, 0, 2.4), (0, 1, 0), 2.1, 0.32)
# A reflection, which turns the right hand into a left one that cups a stock from below.
_CUPPED = np.array([(0, -0.62, 0.78), (0, 0.78, 0.62), (1, 0, 0)], dtype=np.float32).T


def left_hand(x: float, z: float) -> Model:
    return placed(arms.hand(-8, -38), Frame(Frame().point(x, 0, z), _CUPPED, 1.05))


def scattergun(opened: float = 0, holder: bool = False) -> Model:
    """Two flared barrels, which break downwards to be loaded."""
    tube = union(cylinder((8, 1.75, 8), (34, 1.75, 8), 1.8, 1.6),
                 cylinder((32, 1.9, 8), (38, 2.3, 8), 1.6, 2.5))
    bands = union(*(ring((x, 1.75, 8), FORWARD, 1.75, 0.35) for x in (13, 14.2, 29)),
                  ring((38, 2.3, 8), FORWARD, 2.4, 0.4), cylinder((7.7, 1.75, 8), (8.2, 1.75, 8), 1.4))
    front = [Part(tube.mirrored(), STEEL), Part(bands.mirrored(), BRASS),
             Part(box((22, 0, 9.4), (14, 0.4, 0.4)), BLUED), Part(ball((35.5, 0, 10.3), 0.6), GOLD),
             Part(box((18, 0, 5.6), (9, 2.7, 1.8), 1.5), WALNUT), *(left_hand(21, 4.6) if holder else [])]
    hinge = Frame().child((8.5, 0, 5), pitch=30 * opened).child((-8.5, 0, -5))
    fences = ellipsoid((7.2, 1.75, 8), (2.2, 2, 2)).mirrored().without(box((10, 0, 8), (2.2, 5, 4)))
    action = union(box((5.4, 0, 6.4), (2.6, 3.1, 2.5), 0.6), fences, blend=0.3)
    hammers = chain([(3.4, 2.3, 7.5), (2.8, 2.2, 10), (1.2, 2.2, 11)], [0.7, 0.45, 0.5]).mirrored()
    scrolls = union(ring((5.2, 3, 6), (0, 1, 0), 1.3, 0.28), ball((5.2, 3, 6), 0.6)).mirrored()
    lever = union(chain([(6, 0, 9.6), (3, 0, 9.4), (0.6, -0.6, 8.2)], [0.8, 0.45, 0.6]),
                  box((3, 0, 6.4), (0.35, 3.2, 2.6), 0.3))
    wrist = union(limb((3, 0, 6.4), (-0.2, 0, 4.8), 2.4, 1.7), GRIP)
    return [*placed(front, hinge), Part(action, BLUED), Part(hammers, STEEL),
            Part(union(scrolls, lever, GUARD), BRASS), Part(wrist, WALNUT)]


def lance(charge: float = 1, holder: bool = False) -> Model:
    """An arbalest that draws a shaft of light; its limbs bend as it charges."""
    tip = (27 - 7 * charge, 15 - 2 * charge, 8)
    bow = chain([(28, 1, 7), (30 - charge, 6, 7.5), (29 - 4 * charge, 11, 8), tip], [1.3, 1.1, 0.8, 0.6])
    nock = (25 - 17 * charge, 0, 8.6)
    rails = union(box((21, 1.5, 7.6), (17, 0.45, 0.8), 0.3), limb((37, 1.5, 7.6), (45, 0.9, 8), 0.9, 0.15))
    mounts = union(ring((28, 0, 8.4), FORWARD, 3, 0.55), ring((5, 0, 9), FORWARD, 2.2, 0.4), ball(tip, 1.1),
                   box((12, 0, 6), (0.6, 2.1, 1.9), 0.3), box((16, 0, 6), (0.6, 2.1, 1.9), 0.3), GUARD)
    model = [Part(bow.mirrored(), STEEL), Part(rails.mirrored(), BLUED), Part(mounts.mirrored(), BRASS),
             Part(union(box((15, 0, 5.6), (16, 1.8, 1.6), 0.9), GRIP), WALNUT),
             Part(ellipsoid((2, 0, 7), (4, 2.4, 2.2)), BLUED),
             Part(limb(nock, tip, 0.24, 0.24).mirrored(), VOID_LIGHT),
             Part(ball((1, 0, 8.8), 1.3), replace(VOID_LIGHT, brightness=0.3 + 0.45 * charge))]
    if charge > 0.5:
        head = wares.crystal(1.9, 7 * charge).placed(Frame().child((37, 0, 9), pitch=90))
        model.append(Part(union(limb(nock, (34, 0, 9), 0.7, 0.7), head), VOID_LIGHT))
    return model + (left_hand(20, 4.4) if holder else [])


def mortar(heat: float = 0.45, holder: bool = False) -> Model:
    """A bronze bell of a barrel, with vents that show its fire."""
    bell = union(cylinder((6, 0, 9), (27, 0, 9), 4.3, 5),
                 cylinder((25, 0, 9), (31, 0, 9), 5, 6.8), blend=1)
    vents = round_barrel(limb((15, 0, 4.3), (20, 0, 4.5), 0.7, 0.7), 10, 9)
    hoops = union(*(cylinder((x - 0.9, 0, 9), (x + 0.9, 0, 9), radius)
                    for x, radius in [(11.5, 5.2), (23.5, 5.6)]),
                  ring((31, 0, 9), FORWARD, 6.5, 0.8), GUARD,
                  box((11.5, 0.9, 15.4), (0.3, 0.25, 1.6)).mirrored())
    studs = union(round_barrel(ball((11.5, 0, 5.2), 0.5), 12, 9),
                  round_barrel(ball((23.5, 0, 5.6), 0.5), 12, 9),
                  round_barrel(limb((30, 0, 7), (33, 0, 9), 0.9, 0.15), 6, 9))
    breech = union(cylinder((3.4, 0, 9), (7, 0, 9), 3.2, 4.9),
                   round_barrel(chain([(3.3, 0, 2.6), (6.8, 0, 4.7), (11, 0, 4.5)], [0.55] * 3), 8, 9))
    touch_hole = [Part(ring((3.2, 0, 9), FORWARD, 1.9, 0.45), BRASS), Part(breech, BLUED),
                  Part(ball((3.9, 0, 9), 1.7), replace(EMBER, brightness=heat + 0.15))]
    model = [*touch_hole,
             Part(bell.without(cylinder((26, 0, 9), (34, 0, 9), 4.8)), replace(SOOTY_BRASS, brightness=0.42)),
             Part(cylinder((26, 0, 9), (28, 0, 9), 4.7), HOLLOW), Part(hoops, IRON), Part(studs, STEEL),
             Part(vents, replace(EMBER, brightness=heat)),
             Part(union(box((12, 0, 3.8), (13, 2, 1.7), 1.2), GRIP), WALNUT)]
    return model + (left_hand(19, 2.4) if holder else [])
