"""The crosshair and the icons."""
from pathlib import Path

import numpy as np

import arms
import bones
import picture
from arrays import Pixels, grid
from materials import BONE
from palette import Ramp
from render import Material, Model, Part, draw, facing, placed
from sdf import Frame, chain, limb


def crosshair() -> Pixels:
    x, y = (np.abs(axis - 7.5) for axis in grid(15, 15))
    reach = x + y
    ticks = (np.minimum(x, y) == 0) & ((reach == 0) | (reach >= 4) & (reach <= 6))
    return picture.outlined(picture.cutout(Ramp.BONE, np.ones(x.shape), ticks))


def health() -> Pixels:
    heart = limb((0, 4.6, 4), (0, 0, -8.5), 5.8, 1).mirrored()
    return draw([Part(heart, Material(Ramp.FLESH, 0.4, shine=0.45))], facing((24, 24), (12, 12), pitch=0))


def kills() -> Pixels:
    horns = chain([(0, 5, 2), (0, 9, 5), (0, 8.5, 10.5)], [2.2, 1.7, 0.5]).mirrored()
    model = [*bones.skull(Frame().child((0, 0, -2.5), scale=7.2), BONE), Part(horns, BONE)]
    return draw(model, facing((24, 24), (12, 12), pitch=0))


def _profile(model: Model, center: tuple[float, float], zoom: float) -> Pixels:
    return draw(model, facing((48, 24), center, yaw=90, pitch=0, zoom=zoom))


def build(assets: Path) -> None:
    icons = {
        "crosshair": crosshair(), "health": health(), "kills": kills(),
        "revolver": _profile(arms.revolver(), (10, 15.6), 1.24),
        "arc_caster": _profile(arms.arc_caster(), (5, 16.6), 1.1),
        "mace": _profile(placed(arms.mace(), Frame().child(pitch=90)), (9.4, 12), 0.96),
    }
    for name, pixels in icons.items():
        picture.save(pixels, assets / f"hud/{name}.png")
