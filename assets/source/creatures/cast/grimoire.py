"""The Grimoire: an open book with teeth and one eye, on a bird's legs, with a candle for a fuse."""
from math import cos, pi, sin

from creatures import motion
from creatures.figure import Figure
from creatures.paint import (BONE, BRASS, EMBER, FLAME, HOLLOW, INK, PARCHMENT, Paint, back, band, both,
                             front, rings, stripes, writing)
from creatures.rig import Clip, Pose, at, turn
from creatures.shapes import UP, box, coarse, egg, hoop, plate, spike
from palette import Ramp

HIDE = Paint(Ramp.FLESH, 0.33, shine=0.1, grain=0.15, grain_size=(1.5, 1.5, 1.5))
RUBRIC = Paint(Ramp.FLESH, 0.38)
GILT = Paint(Ramp.BRASS, 0.68)
SCALES = Paint(Ramp.WOOD, 0.52)


def _leaves(figure: Figure) -> None:
    tooled = (HIDE.over(back((5, 26, 0.6), (24, 26, 0.6), (24, 56, 0.6), (5, 56, 0.6), (5, 26, 0.6)), GILT)
              .over(back((14.5, 32, 0.8), (21, 41, 0.8), (14.5, 50, 0.8), (8, 41, 0.8), (14.5, 32, 0.8)),
                    GILT))
    figure.pair(box((-3, 14.5, 41), (1.2, 13.5, 20)), tooled, "cover_l")
    figure.pair(plate((-4.3, 14.5, 37), (-4.3, 17.5, 41), (-4.3, 14.5, 45), (-4.3, 11.5, 41), ridge=2),
                EMBER, "cover_l")
    for z, up in ((61.6, 1), (20.4, -1)):
        figure.pair(plate((-3, 31, z + 3 * up), (-3, 19, z), (-3, 28.6, z - 10 * up), ridge=3.2), BRASS,
                    "cover_l")
    column = front((15, 31, 6), (15, 51, 6))
    page = (PARCHMENT.over(both(writing(2, 3.6), column), INK.toned(1.4)).over(front((9, 53, 2.6)), RUBRIC)
            .over(front((0, 25, 2), (0, 41, 7.5), (0, 57, 2)), RUBRIC.toned(0.7))
            .over(both(stripes(0, 1.2), band(0.8, 1)), PARCHMENT.toned(0.7)))
    block = coarse((-1, 0.5, 41, 18, 0.7), (0.6, 5, 41, 18, 2.8), (0.8, 12, 41, 18, 3), (0, 23, 41, 18, 2),
                   (-1.2, 26, 41, 18, 0.7), sides=4, across=UP, squareness=1)
    figure.pair(block.faceted(), page, "cover_l")
    figure.pair(plate((3, 1, 58), (4.5, 13, 61), (4, 23, 57), (4, 22, 46), (3, 1, 44), ridge=0.2),
                page, "page_l")
    for i in range(5):
        z, size = 27 + 7 * i, 11 - 3 * (i % 2)
        figure.pair(spike((-2, 26.5, z), (size, 29, z), 2.3, (-1, 2.5, 0), sides=4), BONE.toned(1.15),
                    "cover_l")


def _spine(figure: Figure) -> None:
    figure.add(coarse((-3.5, 0, 20, 3.6), (-3.5, 0, 62, 3.6)), HIDE.over(rings(5.3, 0.22), GILT), "body")
    iris = (BONE.toned(1.2).over(front((0, 42, 4.2)), Paint(Ramp.FIRE, 0.62, grain=0.2))
            .over(front((0, 38.6, 0.4), (0, 42, 1.3), (0, 45.4, 0.4)), HOLLOW))
    figure.add(egg((4, 0, 42), (5.6, 6.6, 6.2), 10), iris, "eye")
    figure.add(hoop(6.6, 1.6, 8, 4).scaled(1, 1.15, 0.85).moved(6, 0, 42), HIDE, "eye")
    figure.add(coarse((2, 0, 33, 2.2, 0.5), (9, 0, 29, 3, 0.5), (12, 0, 21, 3, 0.5), (15, 0, 15, 2.4, 0.4),
                      (20, 0, 13, 0), sides=4), RUBRIC.toned(1.2), "tongue")
    figure.add(coarse((-3, 0, 60, 4.4), (-3, 0, 63, 2.6), (-3, 0, 71, 2.3)), PARCHMENT, "body")
    figure.add(coarse((-3, 0, 71, 0.6), (-3, 0, 75, 3), (-5, 0, 85, 0), sides=5), FLAME, "flame")
    for i in range(8):
        ray = spike((0, 0, 9), (0, 0, 34 + 10 * (i % 2)), 4,
                    sides=4).turned(25 - 50 * (i % 2)).turned(roll=45 * i)
        figure.add(ray.moved(8, 0, 42), FLAME, "blaze")
    figure.pair(coarse((-3, 4, 25, 3.4), (-11, 8, 14, 2), (-2, 8, 3, 1.6), sides=5),
                SCALES.over(rings(9), SCALES.toned(0.6)), "thigh_l shin_l")
    for x, y in ((10, 8), (6, 15), (6, 2), (-9, 8)):
        figure.pair(spike((-2, 8, 2.4), (x, y, 0), 2, sides=4), SCALES.over(band(0.55, 1), BONE), "foot_l")


def _open(angle: float, flap: float = 0) -> Pose:
    """At 0 degrees the book lies flat, and at 80 it is shut."""
    return dict(cover=turn(0, -angle), page=turn(0, -flap))


def _stand(phase: float) -> Pose:
    return _open(28 + 6 * sin(phase), 14 + 12 * cos(phase)) | dict(
        body=turn(-8, shift=(0, 0, sin(phase) - 1)), eye=turn(0, 20 * cos(phase)),
        tongue=turn(roll=12 * sin(phase)), flame=turn(size=1 + 0.15 * cos(3 * phase)))


def _run(phase: float) -> Pose:
    return _open(34 + 20 * sin(phase), 18 - 16 * cos(phase)) | dict(
        body=turn(2, 8 * cos(phase), 7 * sin(phase), (0, 0, -2 - 2 * cos(2 * phase))), flame=turn(-30),
        tongue=turn(-15, 0, 30 * cos(phase)), foot_l=motion.step(-2, 7, 3, phase, 12, 9),
        foot_r=motion.step(-2, 7, 3, phase + pi, 12, 9))


def _swell(share: float, shake: float) -> Pose:
    return _open(20 - 30 * share, 25 + 2 * shake) | dict(
        body=turn(-14, 0, shake, (0, 0, 6 * share), 1 + 0.2 * share), eye=turn(size=1 + 0.4 * share),
        flame=turn(size=1 + 1.2 * share), blaze=turn(roll=50 * share, size=share ** 0.4))


def _fallen(pitch: float, height: float, angle: float) -> Pose:
    return _open(angle, angle) | dict(root=turn(pitch, shift=(-pitch * 0.4, 0, height)), flame=turn(size=0),
                                      eye=turn(size=0.6), foot=at(4, 12, 8, -40), tongue=turn(-pitch / 3))


def make() -> Figure:
    figure = Figure(0.009, texture_size=256)
    figure.bone("body", "root", (-3, 0, 24), (-3, 0, 60))
    figure.bone("cover_l", "body", (-2, 1, 41))
    figure.bone("page_l", "cover_l", (3, 1, 41))
    for name, head in (("eye", (4, 0, 42)), ("tongue", (2, 0, 33)), ("flame", (-3, 0, 71))):
        figure.bone(name, "body", head)
    figure.bone("blaze", "body", (8, 0, 42), is_hidden=True)
    figure.limb("thigh_l shin_l foot_l", "body", ((-3, 4, 25), (-11, 8, 14), (-2, 8, 3), (8, 8, 0)), True)
    _leaves(figure)
    _spine(figure)
    hurt = _open(72) | dict(body=turn(-24, 14, shift=(-4, 0, -3)), eye=turn(size=0.6))
    swelling = [_swell(i / 6, 8 if i % 2 else -8) for i in range(1, 8)]
    figure.clips = dict(
        Idle=motion.cycle(0.25, 6, _stand), Walk=motion.cycle(0.06, 6, _run),
        Attack=Clip(0.1, [_stand(0), *swelling]), Hurt=Clip(0.08, [_stand(0), hurt, hurt, _stand(0)]),
        Death=Clip(0.12, [hurt, _fallen(-25, 16, -15), _fallen(-70, 18, 50), _fallen(-90, 7, 0),
                          _fallen(-86, 8, 22), _fallen(-90, 6, 4)]))
    return figure
