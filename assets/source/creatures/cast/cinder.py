"""The Cinder: a gaunt, burnt-out body with a furnace in its ribs and a torch for a head."""
from dataclasses import replace
from math import cos, sin

from creatures import anatomy, motion
from creatures.figure import Figure
from creatures.paint import EMBER, FLAME, Paint, band, cracks
from creatures.rig import Clip, Pose, at, turn
from creatures.shapes import Shape, egg, joined, loft, plate, spike, tufts
from palette import Ramp

BODY = anatomy.Biped(leg=((0, 5, 50), (7, 9, 30), (-3, 10, 8), (9, 11, 0)),
                     arm=((0, 14, 81), (-4, 25, 63), (3, 32, 44), (6, 34, 29)), head=(4, 0, 90))
LAVA = Paint(Ramp.FIRE, 0.62, grain=0.3, glow=1)
ASH = Paint(Ramp.BONE, 0.33, shine=0.2, grain=0.12)
CRUST = ASH.over(cracks(13, 3), Paint(Ramp.FLESH, 0.28, glow=0.4)).over(cracks(13, 0.9), LAVA)
MOLTEN = CRUST.over(band(0.6, 1), Paint(Ramp.FIRE, 0.1, fade=0.55, glow=1))
HOT_TIP = Paint(Ramp.FIRE, 0.45, fade=0.5, glow=1)


def _fire(radius: float, height: float, count: int) -> Shape:
    core = loft((0, 0, -radius * 0.7, radius * 0.5), (0, 0, 0, radius), (-1, 0, height * 0.45, radius * 0.62),
                (-height * 0.2, 0, height, 0), steps=6)
    return core + tufts(egg((0, 0, radius * 0.4), (radius * 0.8, radius * 0.9, radius)), count,
                        (-height * 0.1, 0, height * 0.5), radius * 0.55, radius * 0.36)


def _body(figure: Figure) -> None:
    spine = loft((0, 0, 46, 4), (0, 0, 51, 7, 5), (-2, 0, 58, 3.4), (-4, 0, 68, 7, 4), (-3, 0, 79, 12, 5.5),
                 (0, 0, 85, 5, 4), (4, 0, 91, 2.6))
    figure.fuse([(spine, CRUST, "hips chest"), *BODY.arms(CRUST, 4.2, MOLTEN, 1.1), *BODY.legs(CRUST, 6)],
                0.9)
    figure.add(egg((1.5, 0, 72), (5.5, 7.5, 10)), Paint(Ramp.FIRE, 0.86, grain=0.15, glow=1), "chest")
    for z, width in ((81, 10), (76, 10.5), (71, 9.5), (66.5, 7.5)):
        figure.pair(loft((-4, 3, z + 1, 1.5), (0, width, z, 1.5), (6, width * 0.65, z - 2, 1.3),
                         (8.4, 1.4, z - 4, 0.7), across=(0, 0, 1), sides=6), ASH.toned(0.9), "chest")
    BODY.claws(figure, LAVA, HOT_TIP, 1.5)
    for y, reach, rise in ((9, 13, 100), (14, 25, 97), (16, 28, 85)):
        figure.pair(plate((-3, y - 4, 84), (-6, reach, rise), (-2, y + 3, 79), ridge=2.6), ASH, "chest")
    figure.pair(_fire(3.4, 15, 4).moved(-2, 15, 86), FLAME, "mantle")
    figure.pair(plate((-4, 23, 66), (-13, 29, 72), (-3, 26, 58), ridge=1.8), ASH, "forearm_l")
    for spread in (-1, 0, 1):
        figure.pair(spike((-3, 10, 8), (11 - 2 * abs(spread), 11 + 5 * spread, 0), 2.4, (-1, 0, -1.5)),
                    MOLTEN, "foot_l")
    skirt = [plate((5, -3.4, 53), (11, 0, 33 + 5 * (i % 2)), (5, 3.4, 53), ridge=1.4).turned(yaw=45 * i)
             for i in range(8)]
    figure.add(joined(skirt).scaled(0.9, 1.3, 1), MOLTEN, "hips")


def _stand(phase: float) -> Pose:
    return dict(hips=turn(4, shift=(-2, 0, -3 + 0.6 * sin(phase))), chest=turn(9), head=turn(6),
                jaw=turn(14 + 6 * cos(phase)), hand=at(11, 28, 47 + sin(phase)),
                foot_l=at(1, 12, 8), foot_r=at(-7, 12, 8))


def _walk(phase: float) -> Pose:
    return (motion.gait(BODY, phase, 17, 10, 18, 5, 6) | motion.swing(9, 26, 45, phase, 14)
            | dict(head=turn(4, 0, 6 * sin(phase)), jaw=turn(18)))


def _attack() -> list[Pose]:
    feet = dict(foot_l=at(10, 13, 8), foot_r=at(-16, 13, 8), jaw=turn(36))

    def gather(share: float) -> Pose:
        return feet | dict(hips=turn(-4 * share, shift=(-4, 0, -5)), chest=turn(-10 * share, -28 * share, -8),
                           head=turn(-8), hand_r=at(4 - 16 * share, 34, 68 + 42 * share),
                           hand_l=at(24, 26, 62 + 16 * share), ball=turn(size=0.35 + share),
                           crown=turn(size=1 + 0.25 * share))
    return [gather(0.1), gather(0.5), gather(0.85), gather(1),
            feet | dict(hips=turn(12, shift=(3, 0, -8)), chest=turn(20, 30), hand_r=at(50, 6, 72),
                        hand_l=at(-14, 28, 56), ball=turn(size=0.45)),
            feet | dict(hips=turn(12, shift=(2, 0, -8)), chest=turn(24, 20), hand_r=at(30, 2, 42),
                        hand_l=at(-8, 28, 50), jaw=turn(16))]


def make() -> Figure:
    figure = Figure(0.0092)
    BODY.rig(figure)
    figure.bone("crown", "head", (2, 0, 97), is_level=True)
    figure.bone("mantle", "chest", (-2, 0, 80))
    figure.bone("ball", "hand_r", (6, -34, 30), is_level=True, is_hidden=True)
    _body(figure)
    with figure.within((6, 0, 93), 1.2):
        anatomy.skull(figure, ASH.toned(1.9), EMBER.toned(1.25), fang=2.6)
        figure.add(egg((3.4, 0, -6), (3, 2.8, 2.2)), EMBER, "eyes")
        figure.add(_fire(7.4, 26, 18).moved(-3, 0, 6), FLAME, "crown")
    figure.add(egg((6, -34, 30), 11, 16), Paint(Ramp.FIRE, 0.95, grain=0.12, glow=1), "ball")
    figure.add(tufts(egg((6, -34, 31), 9.5), 26, (0, 0, 8), 5, 3.6), replace(FLAME, flutter=2), "ball")
    anatomy.pool(figure, 30, ASH.toned(0.5).over(cracks(7, 1), LAVA.toned(0.7)))
    death = [pose | dict(jaw=turn(38), crown=turn(size=size), mantle=turn(size=min(1, int(size + 0.3))),
                         eyes=turn(size=1 if size else 0))
             for pose, size in zip(motion.collapse(BODY, 6), (1, 1.45, 1.2, 0.8, 0.5, 0.3, 0))]
    figure.clips = dict(Idle=motion.cycle(0.12, 4, _stand), Walk=motion.cycle(0.08, 8, _walk),
                        Attack=Clip(0.15, _attack()), Hurt=Clip(0.2, death[:1]), Death=Clip(0.1, death))
    return figure
