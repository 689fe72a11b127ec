"""The Archivist: a dead prelate with four arms, who floats before a wheel of torn pages."""
from math import cos, sin

from creatures import motion
from creatures.figure import Figure
from creatures.paint import (BONE, BRASS, GHOSTLIGHT, HOLLOW, INK, PARCHMENT, Paint, back, band, both, front,
                             stripes, writing)
from creatures.rig import Clip, Pose, at, turn
from creatures.shapes import UP, box, cloth, coarse, egg, hoop, plate, spike
from palette import Ramp

GOLD = Paint(Ramp.BRASS, 0.68, grain=0.15, grain_size=(1, 1, 1))
CRIMSON = Paint(Ramp.FLESH, 0.28, grain=0.12, grain_size=(1.5, 1.5, 8))
IVORY = Paint(Ramp.BONE, 0.78, grain=0.13, grain_size=(1.5, 1.5, 12), fade=-0.2)
MIDNIGHT = Paint(Ramp.NIGHT, 0.3, grain=0.1)
RADIANCE = Paint(Ramp.ARC, 0.5, grain=0.15, fade=0.4, glow=1)
UPPER_ARM = ((-2, 13, 88), (-7, 29, 78), (3, 41, 68), (7, 45, 60))
LOWER_ARM = ((0, 9, 76), (-3, 20, 62), (10, 24, 54), (18, 24, 52))


def _vestments(figure: Figure) -> None:
    alb = (IVORY.over(front((0, 8, 6.4), (0, 66, 3.6)), GOLD).over(front((0, 8, 5.2), (0, 66, 2.6)), MIDNIGHT)
           .over(both(writing(2, 3.2), front((0, 14, 3.4), (0, 60, 1.6))), GOLD).over(band(0.9, 1), CRIMSON))
    figure.add(cloth((0, 0, 66, 7, 5.5), (0, 0, 54, 12, 9), (-1, 0, 36, 17, 13), (-3, 0, 20, 21, 16),
                     (-6, 0, 3, 24, 18), folds=7, depth=0.14, tatter=11, sides=28, steps=1), alb,
               "hips skirt", HOLLOW)
    ribs = HOLLOW.over(stripes(2, 3.4, 0.55), BONE).over(front((0, 72, 1), (0, 90, 1.6)), BONE)
    figure.add(coarse((0, 0, 62, 7.4, 6), (0, 0, 67, 6.4, 5), (1, 0, 75, 9, 7.5), (0, 0, 86, 12, 8),
                      (0, 0, 92, 4), (2, 0, 98, 2), sides=8), ribs.over(band(0, 0.2), GOLD), "hips chest")
    figure.add(egg((8, 0, 80), (2, 2.8, 4), 5), GHOSTLIGHT, "chest")
    cope = (CRIMSON.over(band(0.8, 0.85), GOLD).over(back((0, 30, 1), (0, 80, 1)), GOLD)
            .over(back((0, 48, 1), (11, 60, 1), (0, 72, 1)), GOLD))
    figure.add(cloth((-1, 0, 92, 12, 8), (-3, 0, 80, 22, 12), (-5, 0, 58, 29, 16), (-8, 0, 36, 35, 20),
                     (-12, 0, 12, 40, 22), folds=13, depth=0.1, tatter=12, arc=(170, 370), sides=23, steps=1),
               cope, "chest cape", Paint(Ramp.NIGHT, 0.36, grain=0.04))
    for size, drop in ((1, 0), (0.8, 5)):
        shoulder = coarse((0, 5, 93, 6, 2), (0, 14, 92, 9, 4), (-1, 22, 93, 6, 2.4), (-2, 30, 101, 0),
                          across=(1, 0, 0))
        figure.pair(shoulder.moved(0, 0, -93).scaled(size, size, 1).moved(0, drop, 93 - drop), BRASS, "chest")
    stole = (CRIMSON.toned(1.2).over(band(0.7, 0.73), GOLD).over(band(0.76, 0.77), GOLD)
             .over(both(writing(2, 3.6), front((11.5, 80, 1.3), (14, 54, 1.6), (17, 34, 2))), GOLD))
    figure.pair(coarse((5, 10, 92, 4, 1), (8.5, 11.5, 78, 4, 1), (8, 14, 54, 5, 1), (9, 18, 26, 6, 1),
                       (8, 20, 14, 0), sides=4), stole, "chest hips skirt")
    figure.pair(coarse((0, 18, 94, 1.5), (0, 18, 102, 1.3), sides=4), IVORY, "chest")
    figure.pair(coarse((0, 18, 102, 0.4), (0, 18, 104, 1.4), (0, 18, 109, 0), sides=4), GHOSTLIGHT, "chest")


def _head(figure: Figure) -> None:
    face = (BONE.over(front((2, 101.6, 1.3), (3.8, 102.2, 1.7), beyond=3), HOLLOW)
            .over(front((0, 100.4, 0.3), (0.5, 98.8, 0.6), beyond=3), HOLLOW)
            .over(front((4.6, 98.4, 0.9), (3.4, 96.6, 0.9), beyond=3), BONE.toned(0.35)))
    figure.add(coarse((5, 0, 96.4, 3.2, 4), (3.6, 0, 99.6, 5.2, 5.4), (2.6, 0, 102, 5.6, 5.4),
                      (3, 0, 105, 6, 6.2), (2, 0, 108, 5), sides=12), face, "head")
    figure.pair(coarse((9, 0, 102.4, 0.7), (8, 3.2, 104, 1.1), (4, 6.2, 104, 0.7), sides=4, across=UP)
                + coarse((8.2, 2, 99.4, 0.5), (6.4, 4.8, 99.8, 1), (2, 5.8, 101, 0.6), sides=4, across=UP),
                BONE.toned(1.1), "head")
    figure.pair(coarse((2, 4.6, 99, 0.8), (3.4, 4, 94, 1.1), (8, 0, 92, 1.3), sides=4), BONE, "head")
    figure.add(egg((4, 0, 95), (3.4, 3.2, 3), 6), HOLLOW, "head")
    for x, y, size in ((8.6, 0.7, 1.8), (7.9, 2.1, 3), (6.4, 3, 1.8)):
        figure.pair(spike((x, y, 96.8), (x, y, 96.6 - size), 0.75, sides=3), BONE.toned(1.3), "head")
    figure.pair(egg((7.3, 2.9, 101.9), (0.7, 0.9, 0.6), 4), GHOSTLIGHT, "head")
    mitre = (CRIMSON.over(band(0, 0.16), GOLD).over(front((0, 108, 1.2), (0, 130, 0.8), beyond=-9), GOLD)
             .over(front((0, 111, 0.7), (4.5, 114.5, 0.7), (0, 118, 0.7), beyond=-9), GOLD))
    figure.add(coarse((2.5, 0, 105.5, 6.8, 7.2), (2, 0, 113, 8.6, 6), (1.5, 0, 120, 5.6, 3.4), (1, 0, 127, 0),
                      sides=8), mitre, "head")


def _wheel(figure: Figure) -> None:
    figure.add(hoop(23, 0.9, 16, 4).moved(-12, 0, 106), GHOSTLIGHT.toned(0.75), "wheel")
    for i in range(12):
        leaf = plate((0, -4, 25), (0, 4, 25), (0, 5.4, 38 - 4 * (i % 2)), (0, -4.6, 40 - 4 * (i % 2)),
                     ridge=0.3)
        figure.add(leaf.turned(roll=30 * i).moved(-12, 0, 106),
                   PARCHMENT.over(writing(2, 2.2), PARCHMENT.toned(0.5)),
                   "wheel")


def _arms(figure: Figure) -> None:
    for prefix, (shoulder, elbow, wrist, tip), cuff in (("", UPPER_ARM, 7.5), ("low_", LOWER_ARM, 0)):
        bones = f"{prefix}arm_l {prefix}forearm_l"
        if cuff:
            figure.pair(cloth((*shoulder, 4), (*elbow, 4), (1, 38, 70, cuff), folds=4, tatter=2, sides=8,
                              steps=1),
                        IVORY.over(band(0.8, 1), CRIMSON), bones, HOLLOW)
        figure.pair(coarse((*shoulder, 2.2), (*elbow, 2.4), (*wrist, 1.6), sides=4), BONE, bones)
        palm = [(a + b) / 2 for a, b in zip(wrist, tip)]
        figure.pair(coarse((*wrist, 1.4), (*palm, 3, 1.4), sides=4), BONE, f"{prefix}hand_l")
        for spread in (-1.5, -0.5, 0.5, 1.5):
            point = [2 * b - a + spread * fan for a, b, fan in zip(palm, tip, (-1, 3, 1.5))]
            figure.pair(spike(palm, point, 1.2, (0, spread, 1), sides=3), BONE.toned(1.1), f"{prefix}hand_l")
    figure.pair(egg((9, 46, 57), 4.4, 8), RADIANCE, "orb_l")
    for part, paint in ((box((0, 6.5, -1.4), (8.5, 6.5, 0.6)), CRIMSON),
                        (box((0, 6, 0), (7.6, 5.6, 1)), PARCHMENT.over(writing(0, 1.8), INK))):
        figure.pair(part.turned(roll=18).turned(32).moved(24, 0, 58), paint, "tome")
    figure.add(hoop(34, 1, 16, 3).turned(90).moved(0, 0, 4), RADIANCE, "circle")
    for i in range(8):
        figure.add(spike((34, 0, 4), (38, 0, 26), 2.4, sides=3).turned(yaw=45 * i), RADIANCE, "circle")


def _float(phase: float, lean: float = 0) -> Pose:
    bob = 2.5 * sin(phase)
    return dict(hips=turn(lean, shift=(0, 0, 5 + bob)), chest=turn(5), head=turn(8, 6 * cos(phase)),
                skirt=turn(lean + 4 * cos(phase)), cape=turn(lean + 5 * cos(phase), 0, 3 * sin(phase)),
                wheel=turn(roll=9 * sin(phase)), tome=turn(shift=(0, 0, cos(phase))),
                hand=at(12 + lean, 39, 80 + bob + 2 * cos(phase), -70),
                low_hand=at(15 + lean / 2, 17, 62 + bob))


def _summon(share: float) -> Pose:
    return dict(hips=turn(shift=(0, 0, 5 + 9 * share)), chest=turn(-12 * share), head=turn(-22 * share),
                hand=at(4, 40 - 4 * share, 84 + 42 * share, -70 - 80 * share), orb=turn(size=1.9 * share),
                low_hand=at(8, 20 + 20 * share, 64 + 26 * share, 0, 70 * share), cape=turn(20 * share),
                wheel=turn(roll=60 * share, size=1 + 0.3 * share),
                tome=turn(shift=(4 * share, 0, 10 * share)),
                circle=turn(0, 60 * share, size=share))


def _crumple(share: float) -> Pose:
    return dict(hips=turn(30 * share, shift=(-20 * share, 0, -52 * share)), chest=turn(52 * share, 0, 8),
                head=turn(75 * share, 0, 25 * share), hand=at(24, 38, 70 - 66 * share, -50),
                low_hand=at(0, 30, 56 - 53 * share), cape=turn(-24 * share),
                skirt=turn(50 * share, size=1 - 0.25 * share),
                tome=turn(-100 * share, shift=(-14 * share, 0, 30 * share)),
                wheel=turn(roll=120 + 60 * share, size=max(0, 1.5 - 2 * share)))


def make() -> Figure:
    figure = Figure(0.0155, texture_size=512)
    figure.bone("hips", "root", (0, 0, 58), (0, 0, 68))
    figure.bone("skirt", "hips", (0, 0, 48), (-6, 0, 4))
    figure.bone("chest", "hips", (0, 0, 70), (0, 0, 92))
    figure.bone("cape", "chest", (-12, 0, 70), (-24, 0, 12))
    figure.bone("head", "chest", (2, 0, 96), is_level=True)
    figure.bone("wheel", "chest", (-12, 0, 106))
    figure.bone("tome", "hips", (24, 0, 62))
    figure.bone("circle", "root", (0, 0, 2), is_hidden=True)
    figure.limb("arm_l forearm_l hand_l", "chest", UPPER_ARM, is_level=True)
    figure.limb("low_arm_l low_forearm_l low_hand_l", "chest", LOWER_ARM, is_level=True)
    figure.bone("orb_l", "hand_l", (9, 46, 57), is_hidden=True)
    _vestments(figure)
    with figure.within((0, 0, -37.5), 1.4):
        _head(figure)
    _wheel(figure)
    _arms(figure)
    rest = _float(0)
    hurt = rest | dict(chest=turn(-16, -14, 6), head=turn(-24, -14, 10), hand=at(6, 40, 98, -110))
    cast = rest | dict(chest=turn(26), hand=at(32, 28, 72, -60), low_hand=at(18, 30, 52), orb=turn(size=0.8),
                       wheel=turn(roll=70), circle=turn(0, 90, size=1.5))
    figure.clips = dict(
        Idle=motion.cycle(0.4, 6, _float), Walk=motion.cycle(0.25, 6, lambda phase: _float(phase, 9)),
        Attack=Clip(0.2, [rest, *map(_summon, (0.5, 0.85, 1, 1.05)), cast, cast | dict(circle=turn(size=0)),
                          rest]),
        Hurt=Clip(0.1, [rest, hurt, hurt, rest]),
        Death=Clip(0.3, [hurt, _summon(0.9), _summon(1.1), *map(_crumple, (0.15, 0.6, 1, 1))]))
    return figure
