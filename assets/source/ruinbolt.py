"""The Ruinbolt in the hand: its frame, and a layer for each mod, all in the same poses."""
from pathlib import Path

import arms
import effects
import gun_parts
import long_arms
import packing
import picture
from arrays import Pixels
from render import draw, placed
from sdf import Frame
from weapons import CAMERA

# Idle, then the shot and its kick.
KICKS = (0, 0.45, 1, 0.55, 0.15)
HEATS = (0, 1, 0.8, 0.45, 0.15)
FLASH_SIZES = (96, 60)


def _grip(kick: float) -> Frame:
    return Frame().child((54 - 3.5 * kick, -19, -22), 22, -5 - 4 * kick, -6)


def build(assets: Path) -> None:
    body = gun_parts.frame() + arms.hand() + long_arms.left_hand(19, 2.4)
    bodies = [placed(body, _grip(kick)) for kick in KICKS]
    layers = {"frame": [draw(posed, CAMERA) for posed in bodies]}
    for mod in (*gun_parts.CORES, *gun_parts.PATTERNS, *gun_parts.TRIGGERS, *gun_parts.EFFECTS):
        layers[mod.__name__] = [draw(placed(mod(heat), _grip(kick)), CAMERA, among=posed)
                                for kick, heat, posed in zip(KICKS, HEATS, bodies)]

    animations: dict[str, list[Pixels]] = {}
    for name, frames in layers.items():
        animations |= {f"{name}_idle": frames[:1], f"{name}_attack": frames[1:]}
    muzzle = CAMERA.project(_grip(KICKS[1]).point(*gun_parts.MUZZLE))
    for core, ramp in gun_parts.CORES.items():
        animations[f"{core.__name__}_flash"] = [
            picture.centered(picture.blank(*CAMERA.size),
                             effects.starburst(size, ramp, f"{core.__name__} {size}", 9), muzzle)
            for size in FLASH_SIZES]
    packing.pack({name: [picture.plain(frame) for frame in frames] for name, frames in animations.items()},
                 assets / "sprites/ruinbolt.png")
