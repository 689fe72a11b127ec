"""The Cultist: a masked zealot under a tall hood, who takes aim along a crescent staff."""
from math import cos, sin

from creatures import anatomy, motion
from creatures.figure import Figure
from creatures.paint import (BONE, BRASS, EMBER, HOLLOW, LEATHER, PARCHMENT, Paint, back, band, both, front,
                             rings, writing)
from creatures.rig import Clip, Pose, at, turn
from creatures.shapes import box, cloth, egg, hoop, joined, loft, muscle, plate, spike
from palette import Ramp

BODY = anatomy.Biped(leg=((0, 5, 44), (4, 6, 25), (0, 7, 6), (9, 7, 1)),
                     arm=((0, 11, 72), (-4, 20, 58), (4, 26, 46), (7, 28, 40)), head=(1, 0, 78))
PURPLE = Paint(Ramp.VIOLET, 0.39, grain=0.06, grain_size=(2, 2, 9))
CRIMSON = Paint(Ramp.FLESH, 0.36, grain=0.06)
GOLD = Paint(Ramp.BRASS, 0.62)
LINEN = Paint(Ramp.BONE, 0.72, grain=0.07, grain_size=(2, 2, 9))
ROBE = PURPLE.over(band(0.85, 0.88), GOLD).over(band(0.91, 1), CRIMSON)
SKIN = Paint(Ramp.SANDSTONE, 0.8)
HEX = Paint(Ramp.FLESH, 0.72, grain=0, glow=1)


def _robes(figure: Figure) -> None:
    figure.add(loft((0, 0, 76, 4), (0, 0, 71, 11, 6.5), (0, 0, 62, 9.5, 7), (0, 0, 48, 7.5, 6)),
               PURPLE, "hips chest")
    figure.add(cloth((0, 0, 53, 7.5, 6), (0, 0, 42, 11, 9.5), (0, 0, 24, 16, 13.5), (-2, 0, 4, 21, 19),
                     depth=0.13, tatter=4), ROBE, "hips thigh_l thigh_r", HOLLOW)
    mantle = LINEN.over(band(0.72, 0.84), CRIMSON).over(back((0, 72, 1), (3, 69, 1), (0, 66, 1)), CRIMSON)
    figure.add(cloth((0, 0, 80, 5), (0, 0, 76, 13, 8), (0, 0, 70, 19, 10), (0, 0, 62, 21, 11),
                     depth=0.06, tatter=6), mantle, "chest", HOLLOW)
    stole = PARCHMENT.over(both(writing(2, 4), front((0, 22, 2.4), (0, 50, 2))), CRIMSON.toned(0.7))
    figure.add(loft((7.5, 0, 52, 3.6, 0.6), (11.5, 0, 40, 4, 0.6), (15.5, 0, 24, 4.6, 0.6),
                    (17.5, 0, 14, 4.6, 0.6), (18, 0, 10, 0.4, 0.4)), stole, "hips thigh_l thigh_r")
    figure.add(hoop(8, 1.5).turned(90).scaled(0.9, 1.05, 1).moved(0, 0, 52), CRIMSON, "hips")
    figure.add(egg((8, 0, 52), (1.6, 3, 3)), BRASS, "hips")
    for half, paint in (((5, 1.8, 6), LEATHER), ((5.3, 1, 5.2), PARCHMENT), ((1.4, 2.2, 1.4), BRASS)):
        figure.add(box((0, 0, 0), half).turned(12, 0, 18).moved(0, 14, 41), paint, "hips")
    figure.pair(cloth((0, 10, 73, 4), (-4, 20, 58, 4.4), (0, 23, 52, 5.4), (3, 25, 47, 6.2), folds=5,
                      sides=20),
                PURPLE.over(band(0.82, 1), GOLD), "arm_l forearm_l", CRIMSON.toned(1.6))
    figure.pair(muscle((2, 24.5, 49), (8, 28, 39), 2.8), SKIN, "hand_l")
    for spread in (-1, 0, 1):
        figure.add(spike((6, 27 + spread, 42), (9 + spread, 28 + 3 * spread, 34), 1.1), SKIN, "hand_l")
    figure.pair(loft((4, 6, 25, 3), (0, 7, 5, 2.8)), LEATHER.toned(0.6), "shin_l")
    figure.pair(loft((-3, 7, 3, 2.6), (3, 7, 2.6, 3.4, 2.6), (13, 8, 2, 0.6)), LEATHER, "foot_l")


def _head(figure: Figure) -> None:
    hood = PURPLE.toned(1.08).over(front((0, 78, 5.4), (0, 86, 7), (0, 97, 1.4)), GOLD)
    hood = hood.over(front((0, 78, 4.2), (0, 86, 5.8), (0, 94, 0.6)), HOLLOW)
    figure.add(loft((0, 0, 75, 6), (1, 0, 81, 8.6, 8), (0.5, 0, 90, 7.4, 7.4), (-0.5, 0, 97, 5.6),
                    (-4, 1, 104, 3.6), (-11, 5, 107, 2), (-16, 11, 100, 0), sides=16), hood, "head")
    mask = (BONE.toned(1.15).over(front((1.6, 85.2, 1), (3.4, 86.6, 1.4)), HOLLOW)
            .over(front((2.2, 85.6, 0.7), (3.2, 86.4, 0.9)), EMBER)
            .over(front((2.6, 83.6, 0.5), (2.2, 80, 0.4)), CRIMSON))
    figure.add(egg((7, 0, 85), (3.6, 4.8, 5.6), 16), mask, "head")
    figure.add(spike((8, 0, 83), (16, 0, 74), 2.6, (1.5, 0, 1.5)), BONE.toned(1.1), "head")


def _staff(figure: Figure) -> None:
    with figure.within((6, -27, 43)):
        figure.bone("sigil", "hand_r", (0, 0, 44), is_level=True, is_hidden=True)
        figure.bone("flare", "hand_r", (0, 0, 44), is_level=True, is_hidden=True)
        figure.add(loft((0, 0, -52, 1), (0, 0, 0, 1.4), (0, 0, 33, 1.4)),
                   Paint(Ramp.WOOD, 0.48).over(both(rings(9), band(0.45, 1)), BRASS), "hand_r")
        horn = loft((0, 0, 32, 2.2), (0, 6.5, 36, 2.2), (0, 8.6, 44, 1.6), (0, 4, 54, 0), across=(1, 0, 0))
        figure.add(horn.paired().turned(yaw=25), BRASS, "hand_r")
        figure.add(egg((0, 0, 43), (3, 3, 4.4)), HEX, "hand_r")
        rays = [plate((0, -2, 18), (0, 0, 27 - 4 * (i % 2)), (0, 2, 18)).turned(roll=45 * i)
                for i in range(8)]
        corner = loft((0, -15, -8.6, 0.7), (0, 15, -8.6, 0.7), across=(1, 0, 0), sides=4)
        figure.add(joined([hoop(17.5, 1.1), *rays, *(corner.turned(roll=120 * i) for i in range(3))])
                   .moved(0, 0, 44), HEX, "sigil")
        figure.add(egg((0, 0, 44), 4.6), EMBER.toned(1.2), "sigil")
        star = [spike((0, 0, 0), (6, 0, 24 - 9 * (i % 2)), 4.5).turned(roll=36 * i) for i in range(10)]
        figure.add(joined([*star, spike((0, 0, 0), (34, 0, 0), 7)]).moved(0, 0, 44),
                   Paint(Ramp.FIRE, 1.15, fade=-0.5, glow=1), "flare")


def _stand(phase: float) -> Pose:
    return dict(chest=turn(5 + 1.5 * sin(phase)), head=turn(6, 6 * cos(phase)),
                hand_l=at(10, 17, 50 + sin(phase)), hand_r=at(11, 25, 55))


def _walk(phase: float) -> Pose:
    return (motion.gait(BODY, phase, 14, 6, 10, 3) | motion.swing(4, 22, 47, phase, 9)
            | dict(head=turn(8), hand_r=at(13 + 5 * cos(phase), 24, 59, 8 - 9 * cos(phase))))


def _attack() -> list[Pose]:
    braced = dict(hips=turn(0, -14, shift=(-8, 0, -4)), foot_l=at(3, 11, 6), foot_r=at(-17, 12, 6))

    def aim(size: float, spin: float) -> Pose:
        return braced | dict(chest=turn(10, -22), head=turn(6, 0, 8), hand_r=at(-2, 15, 66, 86, -14),
                             hand_l=at(15, -9, 66), sigil=turn(roll=spin, size=size))
    return [dict(chest=turn(-5), head=turn(-12), hand_r=at(8, 27, 78, 0, 0, -8),
                 hand_l=at(4, 38, 76, 0, 0, 110),
                 sigil=turn(size=0.35)),
            braced | dict(hand_r=at(2, 22, 84, 42), hand_l=at(2, 32, 90, 0, 0, 130),
                          sigil=turn(roll=15, size=0.6)),
            aim(0.8, 30), aim(1, 45), aim(1.15, 60),
            aim(0, 0) | dict(chest=turn(-4, -26), hand_r=at(-7, 15, 68, 80, -14), flare=turn()),
            aim(0, 0) | dict(chest=turn(-6, -20), hand_r=at(-4, 19, 66, 52), flare=turn(size=0.35))]


def make() -> Figure:
    figure = Figure(0.009)
    BODY.rig(figure, has_level_hands=True)
    _robes(figure)
    _head(figure)
    _staff(figure)
    anatomy.pool(figure, 36)
    staff = [at(8, 27, 62, -14, 0, -10), at(0, 32, 76, -10, 0, -30), at(2, 26, 48, 5, 0, -25),
             at(10, 24, 30, 50), at(18, 24, 14, 76), at(14, 24, 6, 88), at(14, 24, 3, 90)]
    death = [pose | dict(hand_r=hand) for pose, hand in zip(motion.collapse(BODY, 9), staff)]
    for pose in death[-2:]:
        pose["head"] = turn(78, 0, 0)
    figure.clips = dict(Idle=motion.cycle(0.35, 4, _stand), Walk=motion.cycle(0.08, 8, _walk),
                        Attack=Clip(0.16, _attack()), Hurt=Clip(0.25, death[:1]), Death=Clip(0.1, death))
    return figure
