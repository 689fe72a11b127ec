"""The Demon: a hunched, skull-faced beast on hooves. One unit is one pixel of its sheet.

The sheet has a row for each of eight views, turning from the front, and a last row for the death.
Columns: 0-5 walk, 6-10 attack, 11 hurt, 12-13 idle.
"""
from dataclasses import dataclass, replace
from math import cos, pi, sin
from pathlib import Path

import picture
from arrays import Floats, Pixels, unit, vec
from materials import BONE, HOLLOW
from palette import Ramp
from render import Material, Model, Part, draw, facing, placed
from sdf import Frame, ball, bend, chain, ellipsoid, limb, union

HIDE = Material(Ramp.FLESH, 0.44, shine=0.17, mottle=0.22)
BELLY = Material(Ramp.FLESH, 0.54, shine=0.1, mottle=0.1)
FUR = Material(Ramp.FLESH, 0.26, mottle=0.4)
HORN = Material(Ramp.BONE, 0.68, shine=0.25, mottle=0.25)
HOOF = Material(Ramp.STONE, 0.22, shine=0.3)
HELLFIRE = Material(Ramp.FIRE, 0.7, glowing=True)
THROAT = Material(Ramp.FIRE, 0.3, glowing=True)
BLOOD = Material(Ramp.FLESH, 0.2, shine=0.3, mottle=0.2)

CELL = (144, 128)
GROUND = (72, 121)
LEFT, RIGHT = 1, -1
Point = tuple[float, float, float]


@dataclass(frozen=True)
class Pose:
    """Hands and feet are (left, right), each with Y measured outwards from the middle."""
    hips: Point = (-9, 0, 39)
    lean: float = 36
    twist: float = 0
    sway: float = 0
    nod: float = 4
    tilt: float = 0
    jaw: float = 16
    hands: tuple[Point, Point] = ((19, 31, 28), (19, 31, 28))
    feet: tuple[Point, Point] = ((0, 14, 0), (-10, 14, 0))
    tail: float = 0
    alive: bool = True
    pool: float = 0


def _head(jaw: float, alive: bool) -> Model:
    skull = union(ellipsoid((0, 0, 2), (8, 7.5, 6.5)), limb((3, 0, 0), (12.5, 0, -2), 5, 3.4),
                  limb((8, 1, 3), (4.5, 7, 6.5), 1.7, 1.9), limb((2, 7, 0), (8, 4.5, -2), 2, 1.4), blend=2)
    socket = limb((8, 3.2, 1.2), (5.6, 5.4, 2.6), 2.1, 2.8)
    horn = chain([(-1, 5, 5), (-2, 12, 7), (0, 18, 11), (3, 19.5, 17), (6, 17, 23), (8, 14.5, 26)],
                 [3.8, 3.4, 2.8, 2.1, 1.2, 0.4])
    fangs = union(limb((13, 2.4, -4), (13.5, 2.4, -9), 1.3, 0.3), limb((8, 4, -3), (8, 4, -7), 1.1, 0.3))
    mandible = union(chain([(-1, 5.5, 0), (6, 4.8, -3), (12, 1.5, -3.5)], [2.4, 2, 1.9]),
                     limb((9.5, 4.8, -2), (11.5, 7, 3), 1.3, 0.3))
    model = [Part(skull.without(socket).mirrored(), BONE), Part(horn.mirrored(), HORN),
             Part(fangs.mirrored(), BONE),
             Part(union(limb((5.6, 2.8, 1.2), (3.4, 4.4, 2.4), 2.4, 2.9),
                        ball((14.9, 1.1, -0.6), 0.9)).mirrored(), HOLLOW),
             Part(mandible.mirrored().placed(Frame().child((0, 0, -4), pitch=jaw)), BONE),
             Part(ellipsoid((3, 0, -6), (6, 4.2, 3 + jaw / 14)), THROAT if alive else HOLLOW)]
    if alive:
        model.append(Part(limb((7.8, 3.4, 1.4), (6.4, 4.9, 2.3), 0.7, 1).mirrored(), HELLFIRE))
    return model


def _torso() -> Model:
    """Upright, with the hips at the origin."""
    trunk = union(ellipsoid((0, 0, 1), (8.5, 10.5, 8)), limb((0, 0, 4), (0, 0, 20), 9, 12),
                  ellipsoid((-1, 0, 28), (12, 17, 14)), limb((-3, 5, 12), (-3, 15, 30), 4, 7),
                  limb((-3, 2, 40), (-1, 17, 35), 7, 5), limb((0, 0, 36), (10, 0, 42), 8, 6), blend=3)
    muscles = union(ellipsoid((8, 8, 27), (6, 8.5, 7)),
                    *(ellipsoid((7.3 + row, 3.6, 7 + 5 * row), (3.4, 3.8, 2.9)) for row in range(3)))
    spines = union(*(limb((x, 0, z), (x - size, 0, z + size * lift), 2.8, 0.3) for x, z, size, lift in
                     [(-7, 8, 6, 0), (-10, 17, 9, 0.2), (-13, 27, 12, 0.4), (-11, 37, 13, 0.7),
                      (-6, 44, 9, 1.3)]))
    mane = union(ellipsoid((-2, 0, 39), (13, 16, 11.5)), limb((-6, 0, 30), (-4, 0, 6), 8.5, 5), blend=3)
    return [Part(trunk.mirrored(), HIDE), Part(muscles.mirrored(), BELLY), Part(spines, HORN),
            Part(mane.roughened(1.8, (2.5, 2.5, 6)), FUR)]


def _arm(chest: Frame, wrist: Floats, side: int) -> Model:
    shoulder = chest.point(0, 20 * side, 33)
    elbow = bend(shoulder, wrist, 21, 22, (-0.7, side, -0.25))
    upper, along = elbow - shoulder, unit(wrist - elbow)
    palm = wrist + along * 4
    flesh = union(ball(shoulder, 9.4), limb(shoulder + upper * 0.5, elbow, 7, 4.2),
                  limb(elbow + along * 6, wrist, 7.2, 3.8), ball(elbow, 4.4), ball(palm, 4.8), blend=1.2)
    spikes = union(limb(chest.point(-2, 22 * side, 39), chest.point(-5, 29 * side, 48), 2.8, 0.3),
                   limb(elbow, elbow - along * 8 + unit(upper) * 5, 2.6, 0.3))
    across = unit(vec(-0.5, side, 0) - along * float(along @ vec(-0.5, side, 0)))
    curl = unit(vec(0.4, -0.6 * side, -0.6))
    knuckles = [(palm + along * 4 + across * 3.8 * i, along + across * 0.3 * i) for i in (-1, 0, 1)]
    claws = union(*(chain([root, root + reach * 6, root + reach * 11 + curl * 4], [2, 1.5, 0.3])
                    for root, reach in knuckles))
    return [Part(flesh, HIDE), Part(spikes, HORN), Part(claws, BONE)]


def _leg(hips: Frame, foot: Floats, side: int) -> Model:
    hip, hock = hips.point(0, 8 * side, -1), foot + vec(-7, 0, 14)
    knee = bend(hip, hock, 19, 16, (1, 0.45 * side, 0.1))
    shank = union(limb(knee, hock, 5, 3.4), limb(hock, foot + vec(0, 0, 6), 3, 4), blend=1.5)
    haunch = union(limb(hip, knee, 9.4, 6.2), ball(hips.point(0, 0, -1), 9.5))
    hoof = union(*(limb(foot + vec(0, y, 4), foot + vec(4.5, y * 1.3, 2), 3, 2.2) for y in (-2, 2)))
    return [Part(haunch.roughened(1.2, (2, 2, 6)), FUR), Part(shank, FUR), Part(hoof, HOOF)]


def _tail(hips: Frame, swish: float) -> Model:
    joints = [hips.point(-5 - 7 * i, swish * i * i / 2.5, drop) for i, drop in enumerate((0, -6, -9, -8, -3))]
    for joint in joints:
        joint[2] = max(joint[2], 3)
    barb = limb(joints[-1], joints[-1] + unit(joints[-1] - joints[-2]) * 8, 2.6, 0.3)
    return [Part(chain(joints, [4.5, 3.4, 2.5, 1.8, 1.3]), HIDE), Part(barb, HORN)]


def model(pose: Pose) -> Model:
    hips = Frame().child(pose.hips)
    chest = hips.child(yaw=pose.twist, pitch=pose.lean, roll=pose.sway)
    head = Frame().child(chest.point(15, 0, 42), pose.twist * 0.4, pose.nod, pose.tilt, scale=1.25)
    parts = placed(_torso(), chest) + placed(_head(pose.jaw, pose.alive), head) + _tail(hips, pose.tail)
    for side, hand, foot in zip((LEFT, RIGHT), pose.hands, pose.feet):
        outwards = vec(1, side, 1)
        parts += _arm(chest, vec(*hand) * outwards, side) + _leg(hips, vec(*foot) * outwards, side)
    if pose.pool:
        puddle = ellipsoid((8, 0, 0), (pose.pool * 0.7, pose.pool, 1.5))
        parts.append(Part(puddle.roughened(0.7, (8, 8, 8)), BLOOD))
    return parts


def _stride(phase: float) -> Pose:
    def foot(angle: float) -> Point:
        return -5 + 16 * cos(angle), 12, max(0, -13 * sin(angle))

    def hand(angle: float) -> Point:
        return 19 - 15 * cos(angle), 30 + 3 * cos(angle), 33 - 7 * cos(angle) + 4 * cos(angle) ** 2
    return Pose(hips=(-11, 1.5 * sin(phase), 38 - 2.2 * cos(2 * phase - 0.6)), lean=41,
                twist=11 * cos(phase), sway=4 * sin(phase), jaw=22 + 7 * sin(2 * phase),
                hands=(hand(phase), hand(phase + pi)), feet=(foot(phase), foot(phase + pi)),
                tail=1.5 * sin(phase))


WALK = [_stride(2 * pi * i / 6) for i in range(6)]
_BRACED = Pose(feet=((9, 16, 0), (-15, 16, 0)))
# Three frames of rearing up, so that the blow on the fourth can be seen coming.
ATTACK = [
    replace(_BRACED, lean=24, jaw=28, nod=-4, hands=((16, 44, 58), (12, 45, 62))),
    replace(_BRACED, lean=10, jaw=42, nod=-12, hips=(-9, 0, 41), hands=((6, 46, 88), (2, 46, 92))),
    replace(_BRACED, lean=2, jaw=52, nod=-18, hips=(-9, 0, 41), hands=((-4, 45, 95), (-7, 44, 97))),
    replace(_BRACED, lean=48, jaw=44, nod=2, hips=(-7, 0, 36), hands=((44, 30, 44), (46, 26, 36))),
    replace(_BRACED, lean=54, jaw=18, nod=14, hips=(-7, 0, 34), hands=((35, 12, 20), (32, 10, 18))),
]
HURT = Pose(hips=(-12, 0, 39), lean=12, twist=-18, sway=8, nod=-26, tilt=16, jaw=44,
            hands=((16, 40, 66), (14, 34, 42)))
IDLE = [Pose(), Pose(hips=(-9, 0, 38), lean=38, jaw=23, hands=((20, 31, 26), (20, 31, 26)), tail=0.6)]
_KNEELING = Pose(feet=((-16, 15, 0), (-20, 15, 0)), alive=False)
DEATH = [
    HURT,
    Pose(hips=(-14, 0, 38), lean=-6, nod=-48, tilt=-10, jaw=55, hands=((0, 48, 84), (4, 50, 70))),
    replace(_KNEELING, hips=(-12, 0, 26), lean=10, sway=-9, nod=-25, tilt=-18, jaw=45, alive=True,
            hands=((6, 44, 42), (6, 40, 30))),
    replace(_KNEELING, hips=(-12, 0, 18), lean=40, sway=-8, nod=18, tilt=-14, jaw=35,
            hands=((18, 36, 16), (16, 33, 14)), pool=20),
    replace(_KNEELING, hips=(-18, 0, 13), lean=60, nod=8, tilt=10, jaw=25,
            hands=((26, 36, 12), (14, 38, 12)), feet=((-36, 19, 0), (-32, 20, 0)), pool=34),
    replace(_KNEELING, hips=(-20, 0, 9), lean=72, nod=-8, tilt=28, jaw=14,
            hands=((30, 34, 7), (-6, 34, 8)), feet=((-44, 19, 0), (-38, 24, 0)), pool=46),
]


def _view(pose: Pose, yaw: float) -> Pixels:
    return draw(model(pose), facing(CELL, GROUND, yaw, pitch=5))


def build(assets: Path) -> None:
    poses = [*WALK, *ATTACK, HURT, *IDLE]
    cells = [_view(pose, 180 + 45 * turn) for turn in range(8) for pose in poses]
    # The body turns aside as it falls, since a corpse seen end-on is only a lump.
    cells += [_view(pose, 180 + 11 * i) for i, pose in enumerate(DEATH)]
    picture.save(picture.sheet(cells, len(poses)), assets / "sprites/demon.png")
