"""Water and lava, as loops of frames."""
from pathlib import Path

import numpy as np

import noise
import picture
from arrays import Floats, Ints, Pixels, rise
from palette import Ramp
from surface import WET, Finish, Surface, inset, joints

FRAMES = 8


def _swell(surface: Surface, frame: int, size: float) -> Floats:
    """Noise that goes once round a circle in `FRAMES`, and so loops."""
    first, second = (noise.smooth(surface.random, surface.x.shape, size) for _ in range(2))
    angle = 2 * np.pi * frame / FRAMES
    swell: Floats = first * np.cos(angle) + second * np.sin(angle)
    return swell


def _wavering_cells(surface: Surface, frame: int, reach: float, count: int) -> Ints:
    rows, columns = ((axis + 1.8 * noise.smooth(surface.random, axis.shape, 4)
                      + reach * _swell(surface, frame, 7)).astype(int) % surface.size
                     for axis in (surface.y, surface.x))
    labels: Ints = noise.cells(surface.random, surface.size, count, 0.45)[rows, columns]
    return labels


def water(frame: int) -> Pixels:
    floor = Surface("water")
    crests = joints(_wavering_cells(floor, frame, 1.8, 6))
    glimmer = noise.blur(crests.astype(float), 2.5) * 0.4 + crests * 0.16 * rise(floor.noise(8), -1, 1.5)
    floor.paint(floor.everywhere, Ramp.NIGHT, 0.18 + 0.012 * floor.noise(4, 1) + glimmer,
                0.5 * _swell(floor, frame, 4), WET)
    return floor.finish()


def lava(frame: int) -> Pixels:
    """Rafts of crust, which melt at their edges."""
    floor = Surface("lava")
    rafts = _wavering_cells(floor, frame, 0.8, 4)
    shore = noise.blur(inset(~joints(rafts), 9), 1)
    heat = 0.24 + 0.46 * np.exp(-shore / 2.6) + 0.035 * _swell(floor, frame, 8) + 0.075 * floor.noise(14)
    heat += 0.03 * floor.noise(1.4)
    floor.paint(floor.everywhere, Ramp.FIRE, heat, shore * 0.3, Finish(1, glow=0.55))
    floor.paint(heat < 0.22, Ramp.FLESH, 0.11 + 0.02 * floor.noise(1), shore * 0.3 + 0.4 * floor.noise(1.5))
    return floor.finish()


def build(assets: Path) -> None:
    for make in (water, lava):
        for frame in range(FRAMES):
            picture.save(make(frame), assets / f"textures/{make.__name__}_{frame}.png")
