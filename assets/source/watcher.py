#!/usr/bin/python3
"""The tutorial's enemy, as loose frames in docs/watcher/: a flying eye."""
from pathlib import Path

import numpy as np

import picture
from arrays import Pixels
from palette import Ramp
from render import Material, Model, Part, draw, facing, placed
from sdf import Frame, ball, chain, ellipsoid, union

DIRECTIONS = 6
HIDE = Material(Ramp.FLESH, 0.42, shine=0.3, mottle=0.3)


def watcher(sway: float, pupil: float = 2.2, iris: Ramp = Ramp.MOSS) -> Model:
    tendrils = []
    for turn in np.radians([36, 108, 180, 252, 324]):
        x, y = np.cos(turn), np.sin(turn)
        tendrils.append(chain([(7 * x - 2, 7 * y, -10), ((11 + sway) * x - 3, (11 + sway) * y, -19),
                               ((8 - sway) * x - 5, (8 - sway) * y, -29)], [3.2, 2, 0.7]))
    horns = [chain([(-3, 9 * side, 10), (-5, 16 * side, 16), (-2, 15 * side, 24)], [3, 2, 0.5])
             for side in (-1, 1)]
    return [Part(union(ball((-2, 0, 0), 15.5).roughened(0.7, (4, 4, 4)), *tendrils, blend=2), HIDE),
            Part(union(*horns), Material(Ramp.BONE, 0.55)),
            Part(ball((3.5, 0, 0), 12.5), Material(Ramp.BONE, 0.95, shine=0.6)),
            Part(ellipsoid((13, 0, 0), (3.8, 6.5, 6.5)), Material(iris, 0.85, shine=0.6)),
            Part(ellipsoid((15.5, 0, 0), (2, pupil, 4.6)), Material(Ramp.STONE, 0.0))]


def shown(model: Model, direction: int = 0, height: float = 33) -> Pixels:
    camera = facing((64, 64), (32, 64 - height), yaw=180 + 360 * direction / DIRECTIONS)
    return picture.plain(draw(model, camera))


def frames() -> dict[str, Pixels]:
    made = {f"fly_{direction}_{step}": shown(watcher(sway), direction)
            for direction in range(DIRECTIONS) for step, sway in enumerate((-2, 2))}
    for step, pupil in enumerate((3.6, 1)):
        made[f"glare_{step}"] = shown(watcher(4, pupil, Ramp.FIRE))
    for step, (roll, height) in enumerate(((25, 29), (60, 22), (95, 15))):
        made[f"die_{step}"] = shown(placed(watcher(-4, 4.4, Ramp.STONE), Frame().child(roll=roll)), 0, height)
    return made


if __name__ == "__main__":
    for name, pixels in frames().items():
        picture.save(pixels, Path(__file__).resolve().parents[2] / "docs" / "watcher" / f"{name}.png")
