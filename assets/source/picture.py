"""Pictures with hard alpha: layering, outlining, sheets and saving.

After RGBA, a picture may have six more channels, which are saved as its companion maps.
"""
from pathlib import Path
from typing import Callable, Iterable, Sequence

import numpy as np
from PIL import Image

from arrays import Floats, Mask, Pixels
from palette import Ramp, colorize

COLOR, NORMAL, ROUGH, GLOW = slice(0, 4), slice(4, 7), slice(7, 9), 9
CHANNELS = 10
FLAT, MATT = (0.0, 0.0, 1.0), (0.8, 0.0)


def layered(color: Pixels, normal: Floats | Sequence[float] = FLAT, rough: Floats | Sequence[float] = MATT,
            glow: Floats | float = 0.0) -> Pixels:
    """Normals point right, up and out; `rough` is roughness and metalness."""
    pixels = np.zeros((*color.shape[:-1], CHANNELS), dtype=np.uint8)
    pixels[..., COLOR] = color
    # Coarse steps light no worse at this size of pixel, and halve the files.
    pixels[..., NORMAL] = np.minimum(128 + np.round(np.array(normal) * 32) * 4, 255)
    pixels[..., ROUGH] = np.round(np.clip(rough, 0, 1) * 15) * 17
    pixels[..., GLOW] = np.round(np.clip(glow, 0, 1) * 15) * 17
    return pixels


def blank(width: int, height: int) -> Pixels:
    return np.zeros((height, width, CHANNELS), dtype=np.uint8)


def cutout(ramp: Ramp, brightness: Floats, mask: Mask, glow: float | None = None) -> Pixels:
    """Fire and arc light glow, unless `glow` says otherwise."""
    glow = float(ramp in (Ramp.FIRE, Ramp.ARC)) if glow is None else glow
    return np.where(mask[..., None], layered(colorize(ramp, brightness), glow=glow), 0).astype(np.uint8)


def over(below: Pixels, above: Pixels, left: int = 0, top: int = 0) -> Pixels:
    """A copy of `below` with `above` laid on it and cropped to it."""
    rows, columns = np.nonzero(above[..., 3])
    inside = (0 <= rows + top) & (rows + top < below.shape[0])
    inside &= (0 <= columns + left) & (columns + left < below.shape[1])
    result = below.copy()
    result[rows[inside] + top, columns[inside] + left] = above[rows[inside], columns[inside]]
    return result


def centered(below: Pixels, above: Pixels, at: tuple[int, int] | None = None) -> Pixels:
    """Like `over`, with the middle of `above` on a pixel: by default the middle one."""
    x, y = at or (below.shape[1] // 2, below.shape[0] // 2)
    return over(below, above, x - above.shape[1] // 2, y - above.shape[0] // 2)


def outlined(pixels: Pixels) -> Pixels:
    solid = np.pad(pixels[..., 3] > 0, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    return over(cutout(Ramp.STONE, np.zeros(beside.shape), beside)[..., :pixels.shape[2]], pixels)


def sheet(cells: Sequence[Pixels], columns: int | None = None) -> Pixels:
    """Equal cells in reading order; one row unless `columns` is given."""
    columns = columns or len(cells)
    padded = [*cells, *[np.zeros_like(cells[0])] * (-len(cells) % columns)]
    return np.vstack([np.hstack(padded[i:i + columns]) for i in range(0, len(padded), columns)])


def plain(pixels: Pixels) -> Pixels:
    """Without companions, for what the renderer never lights."""
    return pixels[..., COLOR]


def _write(channels: Pixels, path: Path) -> None:
    Image.fromarray(np.ascontiguousarray(channels)).save(path, optimize=True)


def save(pixels: Pixels, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _write(pixels[..., COLOR], path)
    if pixels.shape[2] < CHANNELS:
        return
    maps = over(layered(plain(pixels)), pixels)
    _write(maps[..., NORMAL], path.with_suffix(".normal.png"))
    _write(np.pad(maps[..., ROUGH], ((0, 0), (0, 0), (0, 1))), path.with_suffix(".rough.png"))
    if maps[..., GLOW].any():
        _write(maps[..., GLOW], path.with_suffix(".glow.png"))


def save_textures(assets: Path, makers: Iterable[Callable[[], Pixels]]) -> None:
    """Each is named after the function that makes it."""
    for make in makers:
        save(make(), assets / f"textures/{make.__name__}.png")
