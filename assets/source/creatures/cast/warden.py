"""The Warden: a knight in a great helm, whose plume, tabard and cape take the team's colour."""
from math import cos, sin

from creatures import anatomy, motion
from creatures.figure import Figure
from creatures.paint import (BRASS, EMBER, HOLLOW, IRON, LEATHER, Paint, back, band, both, front, rings,
                             stripes)
from creatures.rig import Clip, Pose, at, turn
from creatures.shapes import box, cloth, coarse, plate
from palette import Ramp

BODY = anatomy.Biped(leg=((0, 5, 42), (3, 6.5, 24), (0, 7, 5), (9, 7, 1)),
                     arm=((0, 12, 66), (-4, 18, 53), (4, 21, 42), (9, 21, 41)), head=(0, 0, 71))
GOLD = Paint(Ramp.BRASS, 0.68)
# Nearly white, so that any tint shows true.
LIVERY = Paint(Ramp.STONE, 0.92, grain=0.05, grain_size=(1.5, 1.5, 8), is_team_color=True)
DEVICE = LIVERY.toned(0.3)
STEEL = IRON.toned(1.4)
MAIL = IRON.toned(0.85).over(both(stripes(2, 1.6, 0.5), stripes(1, 1.6, 0.5)), IRON.toned(0.4))


def _trunk(figure: Figure) -> None:
    tome = front((0, 55.5, 0.7), (4.4, 57, 0.7), (4.4, 63, 0.7), (0, 61.5, 0.7), (0, 55.5, 0.7))
    figure.add(coarse((0, 0, 46, 7.6, 5.6), (0.5, 0, 54, 8.6, 6.6), (1, 0, 63, 11, 7.6), (0, 0, 69, 9, 5.5),
                      (0, 0, 71, 4), sides=8), LIVERY.over(tome, DEVICE), "hips chest")
    figure.add(coarse((0, 0, 44, 8.8, 6.8), (0, 0, 48, 8.4, 6.6), sides=8),
               LEATHER.over(front((0, 46, 2.2)), GOLD), "hips")
    figure.add(cloth((0, 0, 45, 8, 6), (0, 0, 32, 12, 8.5), depth=0, sides=8, steps=1), MAIL,
               "hips thigh_l thigh_r")
    figure.add(coarse((6.4, 0, 45, 4.6, 0.5), (9.5, 0, 33, 5, 0.5), (10, 0, 23, 4.6, 0.5), (10, 0, 19, 0),
                      sides=4),
               LIVERY.over(band(0.58, 0.66), DEVICE), "hips thigh_l thigh_r")
    cape = LIVERY.over(band(0.86, 0.93), DEVICE).over(back((0, 40, 1), (6, 48, 1), (0, 56, 1)), DEVICE)
    figure.add(cloth((-1, 0, 70, 9, 6), (-2, 0, 60, 14, 8), (-4, 0, 40, 15, 9), (-6, 0, 16, 17, 10), folds=11,
                     tatter=4, arc=(195, 345), sides=9, steps=1), cape, "chest cape", LIVERY.toned(0.8))
    figure.add(box((1, 12, 39), (1.8, 1.8, 2.4)), EMBER, "hips")
    figure.add(coarse((1, 12, 41, 3.4), (1, 11, 46, 0), sides=4), BRASS, "hips")


def _helm(figure: Figure) -> None:
    visor = (STEEL.over(front((0, 78.4, 1.6), (6, 78.8, 1.6)), BRASS)
             .over(front((0, 71, 0.9), (0, 84, 0.9)), BRASS)
             .over(front((1.4, 78.4, 0.75), (5, 78.8, 0.75)), HOLLOW)
             .over(both(stripes(1, 1.5, 0.4), front((3, 74, 1.5))), HOLLOW))
    figure.add(coarse((1, 0, 70, 5, 6), (1, 0, 76, 5.8, 7), (0.5, 0, 82, 5.6, 6.2), (0, 0, 86, 2.6), sides=8)
               .faceted(), visor, "head")
    figure.add(coarse((2, 0, 85, 0.8), (-1, 0, 90, 1.8, 3), (-8, 0, 90, 2, 3.4), (-13, 0, 83, 1.4, 2.2),
                      (-14, 0, 75, 0), sides=4), LIVERY, "head")
    figure.pair(plate((1, 5.6, 78), (-1, 10, 90), (-4, 8.5, 85), (-5, 5.6, 79), ridge=0.8), BRASS, "head")


def _limbs(figure: Figure) -> None:
    figure.pair(coarse((0, 10, 72, 2), (0, 13, 69, 6), (-1, 16, 63, 6.6), sides=7),
                STEEL.over(band(0.86, 1), BRASS).over(band(0.55, 0.6), IRON), "arm_l")
    figure.pair(coarse((0, 12, 66, 3.8), (-4, 18, 53, 3), sides=5), MAIL, "arm_l")
    figure.pair(coarse((-6, 17.5, 56, 0), (-3, 18.4, 52, 4.2), (4, 21, 42, 2.5), sides=6),
                STEEL.over(band(0.9, 1), BRASS), "forearm_l")
    figure.pair(box((6, 21, 41), (2.8, 2.2, 2.6)), LEATHER.toned(1.3), "hand_l")
    figure.pair(coarse((0, 5, 42, 4.8), (3, 6.5, 24, 3.4)), LEATHER, "thigh_l")
    figure.pair(coarse((5, 6.5, 29, 1), (3.6, 6.5, 24, 4.2), (1.4, 6.7, 17, 4), (0, 7, 4, 2.8)),
                STEEL.over(band(0.4, 0.48), BRASS), "shin_l")
    figure.pair(coarse((-3.4, 7, 2.8, 3), (3, 7, 2.8, 3.8, 3.2), (12, 7.5, 0.8, 0.8), sides=5),
                IRON.over(rings(4, 0.2), IRON.toned(0.5)), "foot_l")
    figure.add(coarse((5, -21, 45, 1.6), (8, -21, 45, 2.6), (12, -21, 45, 2.6), (12.5, -21, 46, 1.4),
                      (25, -21, 46, 1.4), sides=5), IRON.over(band(0.95, 1), BRASS), "hand_r")
    figure.add(coarse((25, -21, 46, 1), (28, -21, 46, 8), (44, -21, 46, 0), sides=4), EMBER, "flash")


def _ready(bob: float) -> Pose:
    return dict(hand_r=at(14, 9, 55 + bob, 8, -6), hand_l=at(6, 18, 44 + bob, 50))


def _stand(phase: float) -> Pose:
    return _ready(0.6 * sin(phase)) | dict(
        hips=turn(0, 8, shift=(0, 0, -1.2)), chest=turn(2 + sin(phase)), head=turn(0, 8 * cos(phase)),
        cape=turn(2 * cos(phase)), foot_l=at(-3, 9, 5, 0, 15), foot_r=at(4, 8, 5, 0, 5))


def _run(phase: float) -> Pose:
    return (motion.gait(BODY, phase, 17, 11, 14, 4) | motion.swing(8, 17, 48, phase, 10)
            | dict(hand_r=at(18, 10, 53 + sin(2 * phase), 6), cape=turn(22 + 6 * sin(2 * phase))))


def make() -> Figure:
    figure = Figure(0.0098, texture_size=256)
    BODY.rig(figure, has_level_hands=True)
    figure.bone("cape", "chest", (-9, 0, 60), (-15, 0, 16))
    figure.bone("flash", "hand_r", (25, -21, 46), is_hidden=True)
    _trunk(figure)
    _helm(figure)
    _limbs(figure)
    rest = _stand(0)
    aim = rest | dict(chest=turn(3, 22), head=turn(4), hand_r=at(27, 6, 64))
    kick = aim | dict(chest=turn(-4, 16), hand_r=at(21, 7, 68, -32))
    hurt = rest | motion.flinch(BODY)
    figure.clips = dict(
        Idle=motion.cycle(0.4, 6, _stand), Walk=motion.cycle(0.06, 8, _run),
        Attack=Clip(0.06, [rest, aim, aim | dict(flash=turn()), kick, aim, aim, rest]),
        Hurt=Clip(0.08, [rest, hurt, hurt, rest]),
        Death=Clip(0.13, [{name: key for name, key in pose.items() if name != "pool"}
                          for pose in motion.collapse(BODY, 7)]))
    return figure
