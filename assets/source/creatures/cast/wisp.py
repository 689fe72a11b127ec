"""The Wisp: a skull in cold fire, on wings of flame, trailing its spine."""
from math import cos, sin

from creatures import anatomy, motion
from creatures.figure import Figure
from creatures.paint import GHOSTLIGHT, Paint
from creatures.rig import Clip, Pose, turn
from creatures.shapes import egg, joined, loft, spike, tufts
from palette import Ramp

COLD_FIRE = Paint(Ramp.ARC, 0.85, grain=0.12, grain_size=(4, 4, 9), fade=-0.55, glow=1, flutter=4)
PALE = Paint(Ramp.NIGHT, 0.85, shine=0.2, grain=0.05)


def _model(figure: Figure) -> None:
    figure.bone("head", "root", (0, 0, 52))
    figure.bone("fire", "head", (-4, 0, 56))
    figure.bone("wing_l", "fire", (-6, 10, 54))
    figure.bone("spine", "head", (-6, 0, 44), (-12, 0, 24))
    figure.bone("tail", "spine", (-12, 0, 24), (-14, 0, 2))
    figure.bone("burst", "root", (0, 0, 52), is_hidden=True)
    with figure.within((2, 0, 54), 2.2):
        anatomy.skull(figure, PALE, GHOSTLIGHT.toned(1.1), fang=3.4)
    figure.add(loft((-8, 0, 40, 6), (-9, 0, 58, 17, 13), (-11, 0, 78, 11), (-16, 0, 94, 4), (-20, 0, 108, 0)),
               COLD_FIRE, "fire")
    figure.add(tufts(egg((-7, 0, 64), (10, 15, 10)), 26, (-6, 0, 22), 7, 4.4), COLD_FIRE, "fire")
    for y, z, sag in ((52, 88, 10), (56, 68, 8), (47, 49, 5), (32, 35, 2)):
        figure.pair(spike((-7, 10, 54), (-16, y, z), 6, (0, 3, -sag), sides=9), COLD_FIRE, "wing_l")
    for i in range(7):
        x, z, size = -7 - 2.4 * i + 0.2 * i * i, 38 - 5 * i, 4.2 - 0.42 * i
        wings = spike((x, 0, z), (x + 2, size * 3.2, z - 2), size * 0.45).paired()
        figure.add(egg((x, 0, z), (size, size, 2.2)) + wings, PALE, "spine tail")
    figure.add(loft((-13, 0, 44, 8), (-19, 0, 26, 5), (-20, 0, 12, 3), (-18, 0, 1, 0)), COLD_FIRE,
               "spine tail")
    rays = [spike((0, 0, 22), (0, 0, 50 - 12 * (i % 2)), 4.4).turned(roll=30 * i).turned(yaw=15 * (i % 3))
            for i in range(12)]
    figure.add(joined(rays).moved(8, 0, 52), Paint(Ramp.FIRE, 1.15, fade=-0.3, glow=1), "burst")


def _hover(phase: float, lean: float = 0) -> Pose:
    return dict(head=turn(lean, shift=(0, 0, 2 + 2 * cos(phase))), fire=turn(-2.5 * lean),
                wing=turn(roll=20 * sin(phase)), jaw=turn(14 + 8 * cos(phase)),
                spine=turn(2 * lean, roll=8 * sin(phase)), tail=turn(lean, roll=-16 * cos(phase)))


def _attack() -> list[Pose]:
    def flare(share: float) -> Pose:
        return dict(head=turn(-18 * share, shift=(-10 * share, 0, 6 * share)), jaw=turn(20 + 30 * share),
                    fire=turn(size=1 + 0.35 * share), wing=turn(roll=24 * share), spine=turn(-20 * share),
                    burst=turn(roll=30 * share, size=1.1 * share))
    lunge = dict(head=turn(14, shift=(26, 0, 0), size=1.1), fire=turn(-60), wing=turn(0, 40, -20),
                 spine=turn(45))
    return [flare(0.4), flare(0.75), flare(1), lunge | dict(jaw=turn(40)), lunge | dict(jaw=turn(-4))]


def _fall(drop: float, fire: float, size: float = 1) -> Pose:
    return dict(head=turn(-22, 0, 20 + drop, (-6, 0, -drop), size), jaw=turn(45), fire=turn(size=fire),
                wing=turn(roll=-25), spine=turn(drop, size=min(fire, 1)), eyes=turn(size=min(fire * 2, 1)))


def make() -> Figure:
    figure = Figure(0.0062)
    _model(figure)
    death = [_fall(0, 0.85), _fall(0, 1.3), _fall(4, 0.9), _fall(14, 0.55, 0.85),
             _fall(26, 0.3, 0.6), _fall(38, 0, 0.3)]
    figure.clips = dict(Idle=motion.cycle(0.11, 6, _hover),
                        Walk=motion.cycle(0.08, 6, lambda phase: _hover(phase, 10)),
                        Attack=Clip(0.14, _attack()), Hurt=Clip(0.2, death[:1]), Death=Clip(0.08, death))
    return figure
