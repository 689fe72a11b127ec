"""The Spider: amber and high-kneed, with a death's head on its back."""
from math import cos, pi, sin

import numpy as np

from arrays import Floats
from creatures import motion
from creatures.figure import Figure
from creatures.paint import BONE, HOLLOW, Paint, band, both, front, rings, stripes, top
from creatures.rig import Clip, Pose, at, turn
from creatures.shapes import coarse, egg, rotation, spike
from palette import Ramp

CHITIN = Paint(Ramp.BRASS, 0.68, shine=0.2, grain=0.1, grain_size=(2, 2, 2))
DARK = Paint(Ramp.VIOLET, 0.22, shine=0.2)
RED = Paint(Ramp.FLESH, 0.38, shine=0.2)
EYE = Paint(Ramp.FIRE, 0.55, grain=0, glow=1)
HEADINGS = (30, 68, 108, 146)


def _joints(leg: int) -> Floats:
    reach = (1.12, 0.95, 0.92, 1.1)[leg]
    flat = np.array([(7, 0, 22), (27 * reach, 0, 49), (46 * reach, 0, 24), (52 * reach, 0, 0)])
    return np.asarray(flat @ rotation(yaw=HEADINGS[leg]).T + (6, 0, 0))


def _legs(figure: Figure) -> None:
    for leg in range(4):
        hip, knee, ankle, toe = joints = _joints(leg)
        figure.limb(f"thigh{leg}_l shin{leg}_l foot{leg}_l", "body", joints.tolist(), is_level=True)
        across = rotation(yaw=HEADINGS[leg])[:, 1]
        figure.pair(coarse((*hip, 2), (*(hip * 0.6 + knee * 0.4), 2.8, 3.8), (*knee, 2.2), sides=6,
                           across=across),
                    CHITIN.over(band(0, 0.3), DARK).over(band(0.86, 1), RED), f"thigh{leg}_l")
        spur = knee + (knee - ankle) * 0.26
        figure.pair(coarse((*spur, 0), (*knee, 2.8, 3.4), (*ankle, 1.5), sides=6, across=across),
                    CHITIN.over(band(0.4, 0.56), RED).over(band(0.92, 1), DARK), f"shin{leg}_l")
        for share in (0.25, 0.5, 0.75):
            root = knee + (ankle - knee) * share
            figure.pair(spike(root, root + rotation(yaw=HEADINGS[leg]) @ np.array([7, 0, 1]), 1.2, sides=3),
                        RED, f"shin{leg}_l")
        figure.pair(spike(ankle + (0, 0, 2), toe, 2.3, sides=4), CHITIN.over(band(0.6, 1), RED),
                    f"foot{leg}_l")


def _body(figure: Figure) -> None:
    shell = CHITIN.over(top((-2, 0, 0.8), (16, 0, 1.6)), RED).over(both(rings(4, 0.12), band(0, 0.7)), DARK)
    figure.add(coarse((-6, 0, 24, 4), (-1, 0, 24, 10, 7), (9, 0, 25, 11.5, 8.5), (18, 0, 25, 9, 8),
                      (25, 0, 23, 6, 5.5), sides=10), shell.over(band(0.76, 1), DARK), "body")
    skull = (DARK.over(stripes(0, 7, 0.25), RED)
             .over(top((-17, 2, 11), (-3, 1, 5.5), beyond=34), BONE.toned(1.1))
             .over(front((7, 50, 3), (3.4, 48, 2.2), beyond=-22), HOLLOW)
             .over(front((0, 45.4, 0.7), (0.7, 43.4, 1.1), beyond=-22), HOLLOW)
             .over(both(stripes(1, 2.6, 0.35), front((0, 38.5, 2.4), (4, 38.5, 2.4), beyond=-12)), HOLLOW))
    figure.add(coarse((-4, 0, 26, 4), (-9, 0, 31, 12, 11), (-18, 0, 38, 17.5, 16), (-29, 0, 43, 17.5, 16),
                      (-39, 0, 44, 11, 10), (-47, 0, 41, 3), (-54, 0, 36, 0), sides=14), skull, "belly")
    for x, y, z in ((-14, 14, 42), (-24, 16, 48), (-34, 11, 53)):
        figure.pair(spike((x, y - 2, z - 2), (x - 5, y + 8, z + 9), 2.8, sides=4), BONE, "belly")
    for place, size in (((25, 2.6, 26), 2), ((22.5, 6.2, 27.5), 1.3), ((22, 2.6, 30.4), 1.1)):
        figure.pair(egg(place, size, 5), EYE, "body")
    figure.pair(coarse((23, 4, 22, 2.6), (29, 6, 19, 3.4), (32, 5.5, 12, 2), (29, 2, 5, 0), sides=5),
                RED.over(band(0.55, 1), BONE.toned(1.2)), "fang_l")


def _foot(leg: int, side: str, ahead: float = 0, lift: float = 0, tuck: float = 1) -> Pose:
    x, y, z = _joints(leg)[2]
    return {f"foot{leg}_{side}": at(x * tuck + ahead, y * tuck, z + lift)}


def _stand(phase: float) -> Pose:
    return (dict(body=turn(0, 3 * cos(phase), shift=(0, 0, sin(phase))), belly=turn(3 * cos(phase)),
                 fang=turn(roll=8 * sin(2 * phase))) | _foot(0, "l", 0, 6 * max(0, sin(phase))))


def _scuttle(phase: float) -> Pose:
    pose = dict(body=turn(3, 3 * cos(phase), shift=(0, 0, -2 + sin(2 * phase))),
                belly=turn(0, -7 * cos(phase)))
    for leg in range(4):
        for half, side in enumerate("lr"):
            own = phase + pi * (leg + half)
            pose |= _foot(leg, side, 11 * cos(own), 10 * max(0, -sin(own)), 0.92)
    return pose


def _rear(share: float) -> Pose:
    return dict(body=turn(-42 * share, shift=(-8 * share, 0, 12 * share)), belly=turn(38 * share),
                fang=turn(-30 * share, 0, 35 * share),
                foot0_l=at(42 - 24 * share, 27, 24 + 58 * share, -150 * share),
                foot0_r=at(42 - 24 * share, 27, 24 + 58 * share, -150 * share),
                foot1=at(18, 44, 24 + 34 * share, 0, 0, 110 * share))


def _pounce(height: float) -> Pose:
    return dict(root=turn(shift=(0, 0, height)), body=turn(-8, shift=(6, 0, 0)), fang=turn(-40, 0, 30),
                foot0=at(58, 22, 38, -55), foot1=at(36, 42, 32, -30, 0, 30), foot2=at(-22, 40, 22, 35),
                foot3=at(-46, 24, 20, 55))


def _curl(roll: float, height: float, share: float) -> Pose:
    """Flipped about its middle, with its legs drawn in."""
    middle = np.array([0, 0, 26])
    pose = dict(root=turn(roll=roll, shift=middle - rotation(roll=roll) @ middle + (0, 0, height)),
                belly=turn(-36 * share))
    for leg, heading in enumerate(np.radians(HEADINGS)):
        x, y, z = _joints(leg)[2] * (1 - 0.58 * share)
        pose[f"foot{leg}"] = at(x, y, z - 22 * share, 60 * share * cos(heading), 0,
                                -60 * share * sin(heading))
    return pose


def make() -> Figure:
    figure = Figure(0.0105, texture_size=256)
    figure.bone("body", "root", (4, 0, 23), (22, 0, 23))
    figure.bone("belly", "body", (-5, 0, 26), (-40, 0, 44))
    figure.bone("fang_l", "body", (23, 4, 22))
    _legs(figure)
    _body(figure)
    hurt = dict(body=turn(-16, 12, 14, (-8, 0, -5)), belly=turn(20), fang=turn(roll=30))
    landed = dict(body=turn(10, shift=(4, 0, -8)), fang=turn(15, 0, -12))
    figure.clips = dict(
        Idle=motion.cycle(0.3, 6, _stand), Walk=motion.cycle(0.05, 6, _scuttle),
        Attack=Clip(0.15, [{}, _rear(0.8), _rear(1), _rear(1.05), _pounce(14), _pounce(18), landed, {}]),
        Hurt=Clip(0.08, [{}, hurt, hurt, {}]),
        Death=Clip(0.14, [hurt, _curl(50, 22, 0), _curl(130, 18, 0.3), _curl(180, -12, 0.5),
                          _curl(172, -14, 0.95), _curl(180, -15, 0.8), _curl(180, -15, 1)]))
    return figure
