"""The Chicken: a white cockerel in the wardens' blue neckerchief, and afraid of nothing."""
from math import cos, pi, sin

from arrays import Vector
from creatures import motion
from creatures.figure import Figure
from creatures.paint import BRASS, HOLLOW, Paint, band, rings
from creatures.rig import Clip, Pose, at, turn
from creatures.shapes import Shape, cloth, egg, joined, loft, muscle, spike, tufts
from palette import Ramp

DOWN = Paint(Ramp.BONE, 1, grain=0.04)
FEATHER = Paint(Ramp.BONE, 0.92, grain=0.04, fade=0.25)
QUILL = Paint(Ramp.BONE, 0.55, fade=0.5).over(band(0.78, 1), Paint(Ramp.WOOD, 0.5))
PLUME = Paint(Ramp.VERDIGRIS, 0.3, shine=0.2, fade=0.25).over(band(0, 0.3), FEATHER)
COMB = Paint(Ramp.FLESH, 0.46, shine=0.15)
SCALES = Paint(Ramp.BRASS, 0.68, shine=0.1)
KERCHIEF = Paint(Ramp.ARC, 0.33, grain=0.05).over(band(0.85, 1), BRASS)


def _feather(root: Vector, middle: Vector, tip: Vector, width: float) -> Shape:
    return loft((*root, 1, width * 0.5), (*middle, 1.4, width), (*tip, 0.4, width * 0.25), steps=5, sides=8)


def _body(figure: Figure) -> None:
    body = loft((-31, 0, 58, 4), (-20, 0, 48, 13), (-2, 0, 42, 19, 19), (13, 0, 47, 16), (17, 0, 61, 10),
                (18, 0, 74, 7.5), (20, 0, 82, 7), sides=14)
    figure.fuse([(body, DOWN, "body neck"), (egg((21, 0, 82), (9.5, 8, 8.5)), DOWN, "head"),
                 (muscle((0, 9, 38), (-3, 9, 19), 8).paired(), DOWN, "body")], 1.3)
    figure.add(tufts(egg((2, 0, 42), (23, 18, 17)), 110, (-7, 0, -6), 2.4, 3.2), FEATHER, "body")
    figure.add(tufts(egg((18, 0, 75), (7, 7.5, 4)), 30, (-3, 0, -8), 3, 2.4), FEATHER, "neck")
    figure.add(cloth((17, 0, 68, 9.5), (17, 0, 63, 12.5), (16, 0, 57, 15.5), folds=6, depth=0.06, tatter=3,
                     sides=24), KERCHIEF, "neck body", KERCHIEF)
    figure.add(egg((31, 0, 60), (2, 3.6, 3.6)), BRASS, "neck body")
    for i in range(5):
        figure.pair(_feather((-24, 1, 54), (-34 - 2.5 * i, 2 + 1.6 * i, 77 - 5.5 * i),
                             (-47 - 2 * i, 2 + 3.4 * i, 85 - 10 * i), 5), PLUME, "tail")
        figure.pair(_feather((11 - i, 16, 54 - 2 * i), (-6, 23 - 1.3 * i, 56 - 5 * i),
                             (-32 + 4 * i, 20 - i, 58 - 7 * i), 4.4), QUILL, "wing_l")
    figure.pair(egg((4, 19, 50), (12, 4, 8.5)), DOWN, "wing_l")
    figure.pair(loft((0, 9, 30, 3), (-5, 9, 18, 2.3), (1, 9, 3, 1.9), sides=8),
                SCALES.over(rings(10, 0.3), SCALES.toned(0.7)), "thigh_l shin_l")
    for x, y in ((15, 9), (11, 18), (11, 2), (-7, 9)):
        figure.pair(spike((1, 9, 2.4), (x, y, 0), 2, (0, 0, 1)), SCALES, "foot_l")


def _head(figure: Figure) -> None:
    figure.bone("jaw", "head", (27, 0, 80))
    figure.bone("eyes", "head", (22, 0, 83))
    lobes = [muscle((x + lean, 0, 89 + height), (x, 0, 84), 3.4, 0.6, (1, 0, 0))
             for x, lean, height in ((27, 4, 6), (23, 1, 11), (19, -2, 12), (15, -5, 8))]
    figure.add(joined(lobes), COMB, "head")
    figure.pair(egg((27.5, 2.4, 73), (3, 2.2, 5.4)) + egg((25, 5, 82.5), (4.6, 2.8, 4.4)), COMB, "head")
    figure.add(spike((27, 0, 82), (40, 0, 79), 3.6, (0, 0, 1.2)), SCALES.toned(1.15), "head")
    figure.add(spike((27, 0, 79), (37, 0, 78), 2.6), SCALES, "jaw")
    figure.pair(egg((26, 6.4, 83.5), 2.4), SCALES.toned(1.35), "eyes")
    figure.pair(egg((26.9, 7.5, 83.5), 1.6), HOLLOW, "eyes")
    figure.pair(spike((22, 7.6, 87.5), (30, 5, 84.6), 1.6), DOWN, "head")


def _spread(share: float) -> Pose:
    return dict(wing=turn(35 * share, -80 * share, 10 * share, size=1 + 0.25 * share))


def _stand(phase: float) -> Pose:
    return dict(body=turn(2 * sin(phase)), neck=turn(6 * cos(phase)), tail=turn(5 * sin(phase)),
                head=turn(0, 28 * sin(phase), 8 * sin(phase)))


def _walk(phase: float) -> Pose:
    return _spread(0.15) | dict(
        body=turn(10, 0, 5 * sin(phase), (0, 0, -2 - 1.5 * cos(2 * phase))), tail=turn(0, 12 * sin(phase)),
        neck=turn(6 + 14 * sin(2 * phase + 0.5)), foot_l=motion.step(1, 9, 3, phase, 13, 11),
        foot_r=motion.step(1, 9, 3, phase + pi, 13, 11))


def _attack() -> list[Pose]:
    def rear(share: float) -> Pose:
        return _spread(share) | dict(body=turn(-20 * share, shift=(0, 0, 10 * share)), neck=turn(-8 * share),
                                     head=turn(-20 * share), jaw=turn(35 * share),
                                     foot=at(6, 10, 3 + 10 * share))
    peck = dict(body=turn(24, shift=(8, 0, -2)), neck=turn(42), head=turn(22))
    return [rear(0.5), rear(1), _spread(0.7) | peck, _spread(0.3) | peck | dict(neck=turn(18))]


def _topple(roll: float, height: float, wings: float, feathers: float) -> Pose:
    return _spread(wings) | dict(root=turn(0, 0, roll, (0, roll * 0.45, height)),
                                 neck=turn(-20, 0, -roll / 4),
                                 head=turn(-30), jaw=turn(35), eyes=turn(size=1 if roll < 80 else 0.8),
                                 moult=turn(0, roll, 0, (0, 0, -roll / 4), feathers))


def make() -> Figure:
    figure = Figure(0.0046)
    figure.bone("body", "root", (0, 0, 38), (-16, 0, 48))
    figure.bone("neck", "body", (15, 0, 56), (19, 0, 76))
    figure.bone("head", "neck", (19, 0, 78), is_level=True)
    figure.bone("tail", "body", (-24, 0, 54))
    figure.bone("wing_l", "body", (11, 16, 53))
    figure.bone("moult", "", (0, 0, 60), is_hidden=True)
    figure.limb("thigh_l shin_l foot_l", "body", ((2, 9, 33), (-5, 9, 18), (1, 9, 3), (12, 9, 0)), True)
    _body(figure)
    _head(figure)
    loose = [_feather((0, 0, 0), (2, 0, 6), (0, 0, 12), 3).turned(50 * i, 70 * i).moved(0, 0, 34 + i % 3 * 7)
             .turned(roll=24 * i - 100).turned(yaw=25 * (i % 3)) for i in range(9)]
    figure.add(joined(loose).moved(0, 0, 60), FEATHER, "moult")
    death = [_topple(8, 3, 0.8, 0.75), _topple(25, 20, 1, 1), _topple(60, 30, 0.8, 1.2),
             _topple(95, 28, 0.4, 1.3), _topple(112, 36, 0.15, 0)]
    figure.clips = dict(Idle=motion.cycle(0.35, 4, _stand), Walk=motion.cycle(0.06, 6, _walk),
                        Attack=Clip(0.12, _attack()), Hurt=Clip(0.2, death[:1]), Death=Clip(0.1, death))
    return figure
