"""How props are framed and set alight. One unit is one pixel, and there are 64 to 80 of them to a tile."""
from typing import Sequence

import numpy as np

import effects
import picture
from arrays import Floats, Pixels
from materials import IRON
from palette import Ramp
from render import Camera, Model, Part, draw, facing
from sdf import ring


def standing(width: int, height: int, yaw: float = 180, pitch: float = 6) -> Camera:
    return facing((width, height), (width / 2, height - 3), yaw, pitch)


def links(bottom: int, top: int, size: float = 2.2) -> Model:
    """An upright chain."""
    return [Part(ring((0, 0, z), (i % 2, 1 - i % 2, 0), size, size * 0.37), IRON)
            for i, z in enumerate(range(bottom, top, round(size * 1.7)))]


def burning(model: Model, camera: Camera, wicks: Sequence[Floats], size: tuple[int, int],
            ramp: Ramp = Ramp.FIRE, in_front: bool = False) -> list[Pixels]:
    body = draw(model, camera)
    frames = []
    for frame in range(effects.FLAME_FRAMES):
        fire = np.zeros_like(body)
        for index, wick in enumerate(wicks):
            x, y = camera.project(wick)
            flame = effects.flame(*size, frame + 3 * index, ramp)
            fire = picture.over(fire, flame, x - size[0] // 2, y - size[1])
        frames.append(picture.over(body, fire) if in_front else picture.over(fire, body))
    return frames
