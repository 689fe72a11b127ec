"""The game's 69 colours, as ramps from dark to light.

Pictures are painted as a ramp and a brightness per pixel, so they cannot leave the palette.
"""
from enum import IntEnum

import numpy as np

from arrays import Floats, Ints, Pixels


class Ramp(IntEnum):
    STONE = 0
    SANDSTONE = 1
    BONE = 2
    WOOD = 3
    MOSS = 4
    FLESH = 5
    FIRE = 6
    NIGHT = 7
    ARC = 8
    BRASS = 9
    VIOLET = 10
    VERDIGRIS = 11


INK = "0b0a10"
COLORS = {
    Ramp.STONE: "181822 262833 363945 484d59 5c626d 747a84 9399a0 bfc4c6 ffffff",
    Ramp.SANDSTONE: "181822 2b2729 3e3a3a 534e4b 69635d 827a70 a69574 cbbc96",
    Ramp.BONE: "211513 3b312b 5a4d3f 7f6f58 a69574 cbbc96 eee4c4",
    Ramp.WOOD: "211513 36221b 4e3223 6a452c 8a5f3a ab7f4e cbbc96",
    Ramp.MOSS: "16221c 263628 394d33 52673f 74874e",
    Ramp.FLESH: "260a15 4a101d 741a22 a02a26 c74630 e5704a f7a578",
    Ramp.FIRE: "4a101d a02a26 d9501a f58420 ffb432 ffe274 fffbe0",
    Ramp.NIGHT: "0d1226 151f3a 1f3152 2d486b 43668a 6c90ae a8c4d4 fffbe0",
    Ramp.ARC: "151f3a 1c4fc0 2488f0 40c8ff a0f0ff ffffff",
    Ramp.BRASS: "211513 36221b 5c3e18 8a6222 bc9034 e6c666 fffbe0",
    Ramp.VIOLET: "181822 2a1a36 41274f 5c3a6e 86589c c088e0 f0d4ff",
    Ramp.VERDIGRIS: "0d1226 152e30 204446 305f5c 4c8578 a8c4d4",
}


def _nearest_by_brightness(ramp: Ramp) -> Pixels:
    colors = np.array([list(bytes.fromhex(code + "ff")) for code in [INK, *COLORS[ramp].split()]])
    brightness = colors[:, :3] @ [0.35, 0.5, 0.15]
    nearest = np.abs(np.arange(256)[:, None] - brightness).argmin(axis=1)
    table: Pixels = colors[nearest].astype(np.uint8)
    return table


_TABLE = np.stack([_nearest_by_brightness(ramp) for ramp in Ramp])


def colorize(ramp: Ramp | Ints, brightness: Floats) -> Pixels:
    """Opaque pixels: the colour of each one's ramp that is nearest to a brightness of 0 to 1."""
    pixels: Pixels = _TABLE[ramp, (np.clip(brightness, 0, 1) * 255).astype(int)]
    return pixels
