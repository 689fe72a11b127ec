"""The Brute: a chained wall of muscle, with a battering ram for a helm and iron for fists."""
from math import cos, sin

from creatures import anatomy, motion
from creatures.figure import Figure
from creatures.paint import (BONE, BRASS, EMBER, HOLLOW, IRON, LEATHER, Paint, back, band, blotches, both,
                             front, rings, stripes)
from creatures.rig import Clip, Pose, at, turn
from creatures.shapes import box, cloth, egg, hoop, joined, loft, spike, tufts
from palette import Ramp

BODY = anatomy.Biped(leg=((0, 14, 48), (8, 19, 29), (0, 21, 9), (14, 23, 2)),
                     arm=((0, 32, 100), (-7, 50, 75), (4, 58, 46), (7, 60, 28)), head=(16, 0, 108))
PALLOR = Paint(Ramp.BONE, 0.82, shine=0.1, grain=0.06)
SCAR = Paint(Ramp.FLESH, 0.34)
SKIN = (PALLOR.over(blotches(7, 0.36), PALLOR.toned(0.78))
        .over(both(stripes(2, 6, 0.3), back((8, 72, 7), (20, 96, 9))), SCAR))
CHEST = SKIN.over(front((0, 78, 0.8), (0, 102, 0.9)), PALLOR.toned(0.45))
PAINTED = SKIN.over(both(stripes(2, 6, 0.45), front((44, 82, 10), beyond=-30)), SCAR)
RAM_HORN = Paint(Ramp.STONE, 0.24, shine=0.3, fade=0.2)
RUST = Paint(Ramp.WOOD, 0.38, grain=0.2)
ARMOR = IRON.toned(1.2).over(blotches(4, 0.45), RUST)
LACQUER = Paint(Ramp.FLESH, 0.36, shine=0.25).over(blotches(3, 0.5), RUST)


def _body(figure: Figure) -> None:
    gut = (egg((7, 0, 63), (18, 20, 17), 16), SKIN.over(front((0, 58, 1.3)), HOLLOW), "hips chest")
    hump = (egg((-5, 0, 104), (17, 23, 17), 16), SKIN, "chest")
    figure.fuse([*BODY.trunk(SKIN, CHEST, 2.25, 1.05), gut, hump, *BODY.arms(PAINTED, 10, SKIN, 1.15),
                 *BODY.legs(LEATHER.toned(1.25), 12)], 1.4)
    figure.add(loft((0, 0, 38, 19, 19), (1, 0, 46, 23, 23), (2, 0, 54, 23.5, 23), sides=18), LEATHER, "hips")
    figure.add(egg((25, 0, 50), (3, 8, 7)), BRASS.over(front((3, 52, 1.7)), HOLLOW)
               .over(both(stripes(1, 2.4), front((0, 46.5, 1.4), (3, 46.5, 1.4))), HOLLOW), "hips")
    for arc in ((58, 122), (225, 315)):
        figure.add(cloth((1, 0, 47, 24, 24), (1, 0, 34, 24, 25), (1, 0, 16, 20, 24), folds=18, depth=0.05,
                         tatter=8, arc=arc, sides=17), SCAR.toned(0.85), "hips", HOLLOW)
    figure.add(anatomy.chain((17, 25, 100), (21, -20, 58), 2.8, 9), IRON.toned(1.15), "chest")
    figure.add(anatomy.chain((-22, 20, 102), (-17, -16, 58), 2.8), IRON.toned(1.15), "chest")
    figure.pair(loft((3, 20, 21, 9), (0, 21, 8, 8.4)), ARMOR.over(band(0, 0.25), BRASS), "shin_l")
    figure.pair(loft((-8, 21, 5, 7, 5), (4, 22, 5.5, 9, 5.5), (17, 23, 3.4, 8, 3.4), squareness=0.4),
                ARMOR, "foot_l")


def _irons(figure: Figure) -> None:
    for drop, size in ((0, 1), (1, 0.9), (2, 0.76)):
        shell = loft((0, 0, 9, 3), (0, 0, 7, 10), (0, 0, 1, 16), (0, 0, -5, 17.5), sides=14)
        figure.pair(shell.scaled(size, size, size).turned(roll=-28 - 12 * drop)
                    .moved(-drop, 35 + 5.5 * drop, 110 - 8 * drop), LACQUER.over(band(0.85, 1), BRASS),
                    "arm_l" if drop else "chest")
    for x in (-9, 1, 11):
        figure.pair(spike((x * 0.8, 39, 114), (x * 1.3, 47, 133 - abs(x) * 0.7), 3.6), BONE, "chest")
    cuff = loft((-1, 55, 63, 12.5), (1, 56.5, 55, 11), (4, 58, 45, 10.5), sides=12)
    figure.pair(cuff, ARMOR.over(band(0, 0.15), BRASS).over(band(0.85, 1), BRASS), "forearm_l")
    studs = joined([spike((9, 0, 0), (17, 0, 0), 2.8).turned(yaw=60 * i) for i in range(6)])
    figure.pair(studs.moved(1, 56.5, 55), IRON.toned(1.4), "forearm_l")
    figure.pair(loft((4, 58, 46, 8), (5, 59, 39, 11), (6, 59, 29, 11), squareness=0.45, sides=12),
                ARMOR, "hand_l")
    for finger in range(4):
        y = 50.6 + 5.6 * finger
        figure.pair(loft((13, y, 37, 3), (17, y, 30, 3.4), (12, y, 24, 3.1), (3, y, 25, 2.8), sides=8),
                    IRON.toned(1.2).over(rings(3, 0.15), HOLLOW), "hand_l")


def _helm(figure: Figure) -> None:
    with figure.within((22, 0, 108), 1.1):
        figure.bone("eyes", "head", (0, 0, 0))
        visor = (BRASS.toned(1.1).over(front((2, 1, 1.8), (7, 2.6, 2)), HOLLOW)
                 .over(both(stripes(1, 3, 0.4), front((0, -6, 2.6), (5, -6, 2.6))), HOLLOW))
        figure.add(loft((2, 0, -11, 8, 9), (1, 0, -3, 10, 10.5), (0, 0, 6, 10, 11), (0, 0, 12, 7, 8),
                        (0, 0, 14, 2), sides=14), visor, "head")
        figure.pair(loft((10.6, 2.4, 1, 0.9), (9, 6.4, 2.4, 1.2), across=(1, 0, 0)), EMBER, "eyes")
        figure.add(box((4, 0, 9), (9.5, 1.6, 6)), IRON, "head")
        figure.add(spike((9, 0, 8), (27, 0, 17), 4, (2, 0, -3)), IRON.toned(1.3), "head")
        figure.pair(loft((2, 6, 9, 4.6), (-3, 14, 12, 4.8), (-8, 19, 4, 4.4), (-2, 20, -5, 3.6),
                         (8, 18, -6, 2.4), (15, 19, 2, 0), steps=5),
                    RAM_HORN.over(rings(12, 0.3), RAM_HORN.toned(0.5)), "head")
        figure.add(hoop(3.6, 1).moved(11, 0, -12), IRON.toned(1.5), "head")
        figure.add(tufts(egg((3, 0, -11), (6, 6, 1)), 20, (1, 0, -9), 1, 2), Paint(Ramp.WOOD, 0.2), "head")


def _stand(phase: float) -> Pose:
    return dict(hips=turn(5, shift=(-3, 0, -3 + 0.6 * sin(phase))), chest=turn(12 - 2 * sin(phase)),
                head=turn(4, 4 * cos(phase)), hand=at(12, 52, 45 + sin(phase)))


def _walk(phase: float) -> Pose:
    return (motion.gait(BODY, phase, 16, 10, 22, 5, 8) | motion.swing(14, 52, 46, phase, 16)
            | dict(head=turn(6)))


def _attack() -> list[Pose]:
    def rear(share: float) -> Pose:
        return dict(hips=turn(-4 * share, shift=(-3, 0, -3)), chest=turn(-8 * share), head=turn(-24 * share),
                    hand=at(14 - 10 * share, 74 - 16 * share ** 2, 80 + 62 * share), eyes=turn(size=1.1))

    def charge(phase: float) -> Pose:
        return motion.gait(BODY, phase, 22, 14, 56, 8, 2) | dict(head=turn(26), hand=at(12, 56, 44))
    crouch = dict(hips=turn(26, shift=(-14, 0, -13)), chest=turn(30), head=turn(22), hand=at(30, 52, 24),
                  foot_l=at(4, 24, 9), foot_r=at(-28, 22, 10, 25))
    return [rear(0.1), rear(0.75), rear(1), crouch, crouch | dict(foot_r=at(-36, 22, 20, 70)),
            *(charge(1.57 * i) for i in range(4))]


def make() -> Figure:
    figure = Figure(0.0112)
    BODY.rig(figure)
    _body(figure)
    _irons(figure)
    _helm(figure)
    anatomy.pool(figure, 60)
    death = [pose | dict(eyes=turn(size=1 if i < 4 else 0))
             for i, pose in enumerate(motion.collapse(BODY, 21))]
    figure.clips = dict(Idle=motion.cycle(0.4, 4, _stand), Walk=motion.cycle(0.11, 8, _walk),
                        Attack=Clip(0.16, _attack()), Hurt=Clip(0.2, death[:1]), Death=Clip(0.13, death))
    return figure
