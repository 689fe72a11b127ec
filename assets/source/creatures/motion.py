"""Movements that suit any biped."""
from math import cos, pi, sin
from typing import Callable

from creatures.anatomy import Biped
from creatures.rig import Clip, Key, Pose, at, turn


def cycle(seconds_per_pose: float, count: int, pose_at: Callable[[float], Pose]) -> Clip:
    return Clip(seconds_per_pose, [pose_at(2 * pi * i / count) for i in range(count)], loops=True)


def step(x: float, y: float, z: float, phase: float, stride: float, lift: float) -> Key:
    """A foot that is furthest forward at phase 0, and on the ground for the next half turn."""
    raised = max(0, -sin(phase + 0.3))
    return at(x + stride * cos(phase), y, z + lift * raised, pitch=raised * (25 - 30 * cos(phase)))


def gait(body: Biped, phase: float, stride: float, lift: float, lean: float, crouch: float,
         sway: float = 4) -> Pose:
    x, y, z = body.leg[2]
    return dict(hips=turn(lean * 0.4, -7 * cos(phase), sway * sin(phase) / 2,
                          (-lean / 6, sway * sin(phase) / 3, -crouch - 1.8 * cos(2 * phase - 0.9))),
                chest=turn(lean * 0.6, 17 * cos(phase), -sway * sin(phase)),
                foot_l=step(x - lean / 8, y * 0.85, z, phase, stride, lift),
                foot_r=step(x - lean / 8, y * 0.85, z, phase + pi, stride, lift))


def swing(x: float, y: float, z: float, phase: float, reach: float) -> Pose:
    """Hands that swing against the gait's feet."""
    def hand(ahead: float) -> Key:
        return at(x + reach * ahead, y - 2 * ahead, z + reach * (0.35 * ahead + 0.3 * ahead ** 2))
    return dict(hand_l=hand(-cos(phase)), hand_r=hand(cos(phase)))


def flinch(body: Biped) -> Pose:
    _, width, high = body.arm[0]
    return dict(hips=turn(-4, shift=(-5, 0, -3)), chest=turn(-12, -20, 8), head=turn(-28, -18, 14),
                hand_l=at(14, width * 1.9, high * 0.9), hand_r=at(10, width * 1.7, high * 0.6))


def collapse(body: Biped, thickness: float) -> list[Pose]:
    """Thrown back, down on the knees, and over onto the face."""
    hip, (_, width, high), (_, stance, ankle) = body.leg[0][2], body.arm[0], body.leg[2]
    trunk = high - hip
    kneeling = dict(foot=at(-hip * 0.55, stance, ankle * 0.5 + 3, pitch=70))

    def prone(height: float, spread: float) -> Pose:
        return dict(hips=turn(84, shift=(-trunk * 0.45, 0, height - hip)), chest=turn(6, 0, 6),
                    head=turn(-5, 20, 28), pool=turn(size=spread),
                    hand_l=at(trunk * 1.1, width * 1.7, thickness * 0.8),
                    hand_r=at(0, width * 2, thickness * 0.8),
                    foot_l=at(-trunk * 0.45 - hip * 0.6, stance * 1.5, 8, pitch=130),
                    foot_r=at(-trunk * 0.45 - hip * 0.75, stance, 8, pitch=140))
    return [
        flinch(body),
        dict(hips=turn(-10, shift=(-6, 0, -3)), chest=turn(-22, 8, -6), head=turn(-55, 0, -10),
             hand_l=at(-8, width * 2.4, high * 1.15), hand_r=at(0, width * 2.5, high)),
        kneeling | dict(hips=turn(0, shift=(-6, 0, -hip * 0.3)), chest=turn(-6, 0, -10),
                        head=turn(-30, 0, -22), hand=at(0, width * 2, high * 0.5)),
        kneeling | dict(hips=turn(16, shift=(-8, 0, -hip * 0.48)), chest=turn(20, 0, -8),
                        head=turn(28, 0, -14), hand=at(8, width * 1.5, high * 0.22), pool=turn(size=0.3)),
        kneeling | dict(hips=turn(50, shift=(-trunk * 0.35, 0, -hip * 0.56)), chest=turn(16),
                        head=turn(25, 10, 10), hand=at(trunk * 0.7, width * 1.7, 14), pool=turn(size=0.55)),
        prone(thickness + 3, 0.8), prone(thickness, 1)]
