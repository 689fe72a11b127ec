"""Pickups, 80 pixels to a tile. Each glints now and then, which no prop does."""
from pathlib import Path

import numpy as np

import arms
import effects
import long_arms
import packing
import picture
import wares
from arrays import Pixels
from palette import Ramp
from render import Model, draw, facing, placed
from sdf import Frame

SIZE = (72, 56)
_GLINTS = (0, 0, 0, 0, 0, 5, 11, 7)
SUPPLIES = (wares.vial, wares.flask, wares.cuirass, wares.helm, wares.bullets, wares.shells, wares.charges,
            wares.bombs)
KEYS = (wares.sun_key, wares.moon_key, wares.skull_key)
POWERS = (wares.ward, wares.fury, wares.veil, wares.salamander)


def weapons() -> dict[str, Model]:
    """Each points along +X, with its middle on the origin."""
    models = {"mace": (placed(arms.mace(), Frame().child((0, 0, 3), pitch=90)), 15),
              "revolver": (arms.revolver(), 11), "scattergun": (long_arms.scattergun(), 17),
              "arc_caster": (arms.arc_caster(), 15), "mortar": (long_arms.mortar(), 14),
              "lance": (placed(long_arms.lance(), Frame().child((0, 0, 6), roll=42).child((0, 0, -7))), 20)}
    return {name: placed(model, Frame().child((-middle, 0, -4))) for name, (model, middle) in models.items()}


def glinting(still: Pixels, bob: float = 0) -> list[Pixels]:
    rows, columns = np.nonzero(still[..., 3])
    corner = np.argmin(2 * rows + columns)
    at = (int(columns[corner]) + 2, int(rows[corner]) + 2)
    frames = []
    for index, size in enumerate(_GLINTS):
        frame = picture.centered(still, effects.glint(size, Ramp.BRASS), at) if size else still
        frames.append(np.roll(frame, -round(bob * (1 - np.cos(2 * np.pi * index / len(_GLINTS)))), axis=0))
    return frames


def _self_lit(pixels: Pixels) -> Pixels:
    """A faint glow all over keeps a pickup in sight in a dark corner."""
    pixels[..., picture.GLOW] = np.maximum(pixels[..., picture.GLOW], pixels[..., 3] // 3)
    return pixels


def build(assets: Path) -> None:
    camera = facing(SIZE, (36, 52), pitch=10)
    side_on = facing(SIZE, (36, 35), yaw=90, pitch=6, zoom=1.35)
    animations = {make.__name__: glinting(_self_lit(draw(make(), camera))) for make in SUPPLIES}
    animations |= {make.__name__: glinting(_self_lit(draw(make(), camera)), 2) for make in (*KEYS, *POWERS)}
    animations |= {name: glinting(_self_lit(draw(model, side_on)), 2) for name, model in weapons().items()}
    packing.pack(animations, assets / "sprites/pickups.png")
