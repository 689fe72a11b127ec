"""RGBA pictures with hard alpha: layering, outlining, sheets and saving."""
from pathlib import Path
from typing import Sequence

import numpy as np
from PIL import Image

from arrays import Floats, Mask, Pixels
from palette import Ramp, colorize


def blank(width: int, height: int) -> Pixels:
    return np.zeros((height, width, 4), dtype=np.uint8)


def cutout(ramp: Ramp, brightness: Floats, mask: Mask) -> Pixels:
    return np.where(mask[..., None], colorize(ramp, brightness), 0).astype(np.uint8)


def over(below: Pixels, above: Pixels, left: int = 0, top: int = 0) -> Pixels:
    """A copy of `below` with `above` laid on it and cropped to it."""
    result = Image.fromarray(below).copy()
    layer = Image.fromarray(above)
    result.paste(layer, (left, top), layer)
    return np.array(result)


def outlined(pixels: Pixels) -> Pixels:
    solid = np.pad(pixels[..., 3] > 0, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    return over(cutout(Ramp.STONE, np.zeros(beside.shape), beside), pixels)


def sheet(cells: Sequence[Pixels], columns: int | None = None) -> Pixels:
    """Equal cells in reading order; one row unless `columns` is given."""
    columns = columns or len(cells)
    padded = [*cells, *[np.zeros_like(cells[0])] * (-len(cells) % columns)]
    return np.vstack([np.hstack(padded[i:i + columns]) for i in range(0, len(padded), columns)])


def save(pixels: Pixels, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, optimize=True)
