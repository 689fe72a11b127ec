"""The Demon: a hunched, skull-faced beast on hooves, known by its crescent of horns."""
from math import cos, sin

from creatures import anatomy, motion
from creatures.figure import Figure
from creatures.paint import BONE, EMBER, HORN, Paint, back, blotches, both, front, rings, stripes
from creatures.rig import Clip, Pose, at, turn
from creatures.shapes import egg, loft, muscle, plate, spike, tufts
from palette import Ramp

BODY = anatomy.Biped(leg=((0, 8, 48), (12, 13, 32), (-4, 14, 17), (4, 14, 0)),
                     arm=((0, 21, 81), (-5, 35, 63), (3, 43, 43), (6, 46, 25)), head=(13, 0, 90))
SKIN = Paint(Ramp.FLESH, 0.5, shine=0.17, grain=0.09)
HIDE = SKIN.over(both(both(stripes(2, 6.5), blotches(5, -0.2)), back((0, 50, 9), (6, 78, 16))),
                 SKIN.toned(0.55))
BELLY = SKIN.toned(1.2).over(front((0, 66, 0.7), (0, 82, 0.8)), SKIN.toned(0.45))
GLOVE = Paint(Ramp.FLESH, 0.46, shine=0.15, fade=-0.16)
FUR = Paint(Ramp.FLESH, 0.2, grain=0.2, grain_size=(1.5, 1.5, 6), fade=0.17)
HOOF = Paint(Ramp.STONE, 0.26, shine=0.35)
RIDGED_HORN = HORN.toned(1.4).over(rings(11, 0.3), HORN.toned(0.8))


def _head(figure: Figure) -> None:
    with figure.within((16, 0, 91), 1.62):
        anatomy.skull(figure, BONE.toned(1.08), EMBER, muzzle=4.5, fang=4.4)
        figure.pair(loft((-1, 4, 5, 3), (-2, 10, 6.5, 2.9), (-1, 15.5, 10, 2.3), (2, 17, 16, 1.6),
                         (6, 14, 22, 0), across=(1, 0, 0), steps=6), RIDGED_HORN, "head")
        figure.pair(spike((4, 2.5, 6), (6, 3.6, 12), 1.3, (1, 0, 0)), HORN, "head")
        figure.pair(plate((-1, 5, 2), (-4, 13, 1), (-1, 9, -2), (0, 5, -2)), SKIN, "head")
        figure.add(egg((4, 0, -6), (4.6, 2.7, 1.6)), Paint(Ramp.FIRE, 0.5, glow=1), "eyes")
        figure.add(tufts(egg((6, 0, -9), (3, 2, 0.6)), 9, (-1, 0, -5), 1, 1.3), FUR, "jaw")


def _body(figure: Figure) -> None:
    figure.bone("tail", "hips", (-6, 0, 48), (-24, 0, 36))
    figure.bone("tip", "tail", (-24, 0, 36), (-46, 0, 44))
    tail = loft((-4, 0, 49, 5), (-15, 0, 39, 3.6), (-28, 0, 34, 2.6), (-40, 0, 38, 2), (-45, 0, 47, 1.4))
    figure.fuse([*BODY.trunk(HIDE, BELLY, 1.5, 0.95), *BODY.arms(SKIN, 6.9, GLOVE, 1.08),
                 *BODY.legs(SKIN.toned(0.76), 8.8), (tail, SKIN, "tail tip")])
    figure.add(plate((-44, 0, 45), (-40, 0, 47), (-47, 0, 59), (-51, 0, 45), ridge=1.6), BONE, "tip")
    BODY.claws(figure, GLOVE.toned(0.85), Paint(Ramp.BONE, 0.65, fade=0.4), 2.2)
    figure.add(tufts(egg((-1, 0, 87), (10, 12, 8)), 70, (-7, 0, 1), 6, 3), FUR, "chest")
    figure.pair(tufts(muscle((0, 9, 50), (11, 13, 33), 7.5), 50, (-1, 0, -7), 2.6, 2.4), FUR, "thigh_l")
    figure.add(tufts(egg((3, 0, 46), (5, 6, 3)), 16, (0, 0, -9), 2, 2.4), FUR, "hips")
    for x, z, size, lift in ((-7, 56, 8, 0), (-10, 65, 11, 0.2), (-12, 75, 15, 0.4), (-10, 85, 17, 0.7)):
        figure.add(spike((x, 0, z), (x - size, 0, z + size * lift), 3, (-1, 0, -2)), HORN, "hips chest")
    figure.pair(spike((-1, 25, 84), (-4, 35, 95), 2.8, (0, 2, -1)), HORN, "arm_l")
    figure.pair(spike((-6, 35, 62), (-18, 38, 69), 2.6, (-1, 0, -2)), HORN, "forearm_l")
    figure.pair(loft((-4, 14, 18, 3.4), (-1, 14, 10, 2.8), (2, 14, 5, 4)), SKIN.toned(0.65), "foot_l")
    figure.pair(tufts(egg((0.5, 14, 9), 3), 14, (0, 0, -4), 2.4, 1.8), FUR, "foot_l")
    for y in (11.6, 16.4):
        figure.pair(loft((2, y, 6, 2, 3), (4, y, 0, 2.6, 5.4)), HOOF, "foot_l")


def _stand(phase: float) -> Pose:
    breath = sin(phase)
    return dict(hips=turn(14, shift=(-7, 0, -3 + breath * 0.7)), chest=turn(17 - 2 * breath), head=turn(8),
                jaw=turn(12 + 6 * breath), hand=at(17, 35 + breath, 39 + breath),
                tail=turn(-14, 12 * cos(phase)),
                tip=turn(0, 20 * breath), foot_l=at(1, 15, 17), foot_r=at(-11, 15, 17))


def _run(phase: float) -> Pose:
    return (motion.gait(BODY, phase, 17, 13, 42, 5) | motion.swing(20, 33, 41, phase, 18)
            | dict(head=turn(6, 5 * cos(phase)), jaw=turn(22 + 8 * sin(2 * phase)),
                   tail=turn(-8, 16 * sin(phase)), tip=turn(-15, -22 * cos(phase))))


def _attack() -> list[Pose]:
    def braced(lean: float, x: float, z: float, nod: float, gape: float) -> Pose:
        return dict(hips=turn(lean * 0.4, shift=(x, 0, z)), chest=turn(lean * 0.6), head=turn(nod),
                    jaw=turn(gape), foot_l=at(7, 21, 17), foot_r=at(-14, 21, 17))
    return [braced(22, -8, -5, 0, 22) | dict(hand=at(14, 52, 68, -20)),
            braced(4, -7, -4, -10, 36) | dict(hand=at(6, 50, 98, 0, -30, 25), eyes=turn(size=1.08)),
            braced(-8, -6, -3, -16, 46) | dict(hand=at(-4, 46, 108, 0, -35, 25), eyes=turn(size=1.12)),
            braced(40, 0, -5, 0, 42) | dict(hand=at(52, 32, 66, -20, 40)),
            braced(58, 0, -9, 16, 20) | dict(hand_l=at(44, 6, 30), hand_r=at(38, 10, 24)),
            braced(42, -5, -6, 12, 12) | dict(hand=at(26, 26, 32))]


def make() -> Figure:
    figure = Figure(0.0112)
    BODY.rig(figure)
    _body(figure)
    _head(figure)
    anatomy.pool(figure, 44)
    death = [pose | dict(jaw=turn(40 - 3 * i), eyes=turn(size=1 if i < 3 else 0),
                         tail=turn(-14 * i, 6 * i), tip=turn(-8 * i, 8 * i))
             for i, pose in enumerate(motion.collapse(BODY, 10))]
    figure.clips = dict(Idle=motion.cycle(0.3, 4, _stand), Walk=motion.cycle(0.06, 8, _run),
                        Attack=Clip(0.13, _attack()), Hurt=Clip(0.18, death[:1]), Death=Clip(0.1, death))
    return figure
