"""Skeletons and poses. Bones named NAME_l and NAME_r mirror each other, and a pose's NAME moves both."""
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from arrays import Floats, Vector, length, unit
from creatures.shapes import rotation, spline


@dataclass(frozen=True)
class Bone:
    parent: str
    head: Floats
    tail: Floats
    is_level: bool = False  # it turns with the root, not with its parent
    ends_limb: bool = False  # the two bones above it bend so that it reaches its place
    is_hidden: bool = False  # until a pose gives it a size


@dataclass(frozen=True)
class Key:
    angles: Vector = (0, 0, 0)
    shift: Vector = (0, 0, 0)
    place: Vector | None = None
    size: float = 1


Skeleton: TypeAlias = dict[str, Bone]
Pose: TypeAlias = dict[str, Key]


@dataclass(frozen=True)
class Clip:
    """Evenly spaced poses: a sprite's frames, or the keys that a model's curves pass through."""
    seconds_per_pose: float
    poses: list[Pose]
    loops: bool = False


def turn(pitch: float = 0, yaw: float = 0, roll: float = 0, shift: Vector = (0, 0, 0),
         size: float = 1) -> Key:
    return Key((pitch, yaw, roll), shift, None, size)


def at(x: float, y: float, z: float, pitch: float = 0, yaw: float = 0, roll: float = 0,
       size: float = 1) -> Key:
    """Puts a hand, a foot or a child of the root here. On either side, Y is measured outwards."""
    return Key((pitch, yaw, roll), (0, 0, 0), (x, y, z), size)


def _channels(skeleton: Skeleton, pose: Pose) -> Floats:
    """For each bone: pitch, yaw, roll, its shift and its size."""
    unknown = [name for name in pose if name not in skeleton and name + "_l" not in skeleton]
    if unknown:
        raise KeyError(f"no such bones: {unknown}")
    rows = []
    for name, bone in skeleton.items():
        shared = name.removesuffix("_l").removesuffix("_r")
        key = pose.get(name, pose.get(shared, Key(size=0.001 if bone.is_hidden else 1)))
        side = -1 if name.endswith("_r") else 1
        shift = np.multiply(key.shift if key.place is None else key.place, (1, side, 1))
        rows.append([*np.multiply(key.angles, (1, side, side)),
                     *(shift if key.place is None else shift - bone.head), key.size])
    return np.array(rows)


def _swing(start: Floats, end: Floats) -> Floats:
    """The least rotation that takes one direction to another."""
    a, b = unit(start), unit(end)
    skew = np.outer(b, a) - np.outer(a, b)
    matrix: Floats = np.eye(3) + skew + skew @ skew / max(1 + float(a @ b), 1e-6)
    return matrix


def _about(pivot: Floats, linear: Floats, destination: Floats) -> Floats:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = linear, destination - linear @ pivot
    return matrix


def _carried(matrix: Floats, point: Floats) -> Floats:
    return np.asarray(matrix[:3, :3] @ point + matrix[:3, 3])


def _bend_limb(skeleton: Skeleton, moves: dict[str, Floats], end: Bone, target: Floats) -> None:
    lower = skeleton[end.parent]
    upper, base = skeleton[lower.parent], moves[lower.parent]
    goal = _carried(np.linalg.inv(base), target) - upper.head
    first, second = lower.head - upper.head, end.head - lower.head
    a, b, axis = float(length(first)), float(length(second)), unit(goal)
    span = np.clip(float(length(goal)), abs(a - b) + 0.01, a + b - 0.01)
    swing = _swing(first + second, goal)
    pole = unit(swing @ first - axis * (swing @ first @ axis))
    ahead = (a * a - b * b + span * span) / (2 * span)
    joint = axis * ahead + pole * np.sqrt(max(a * a - ahead * ahead, 0))
    moves[lower.parent] = base @ _about(upper.head, _swing(swing @ first, joint) @ swing, upper.head)
    moves[end.parent] = base @ _about(lower.head, _swing(swing @ second, axis * span - joint) @ swing,
                                      upper.head + joint)


def _solve(skeleton: Skeleton, channels: Floats) -> dict[str, Floats]:
    moves: dict[str, Floats] = {"": np.eye(4)}
    for (name, bone), row in zip(skeleton.items(), channels):
        place = bone.head + row[3:6]
        if bone.ends_limb:
            _bend_limb(skeleton, moves, bone, _carried(moves["root"], place))
            place = bone.head
        basis = moves["root" if bone.is_level else bone.parent][:3, :3]
        moves[name] = _about(bone.head, basis @ rotation(*row[:3]) * max(row[6], 0.001),
                             _carried(moves[bone.parent], place))
    return moves


def sample(skeleton: Skeleton, clip: Clip, steps: int) -> list[dict[str, Floats]]:
    """For each moment, the matrix that takes each bone from rest to its pose."""
    keys = np.array([_channels(skeleton, pose).ravel() for pose in clip.poses])
    if steps > 1 and clip.loops:
        keys = spline(np.vstack([keys[-1:], keys, keys[:2]]), steps)[steps:-steps]
    elif steps > 1:
        # Held within its keys, a curve cannot swing a foot through the floor.
        keys = np.clip(spline(keys, steps), keys.min(axis=0), keys.max(axis=0))
    return [_solve(skeleton, row.reshape(len(skeleton), -1)) for row in keys]
