"""The brasswork of the menus: the piece for a panel's top left corner, and the jewel on a heading's rule."""
from pathlib import Path

import numpy as np

import picture
from arrays import Floats, Mask, Pixels, grid
from palette import Ramp
from title import cast


def _curl(x: Floats, y: Floats, radius: float) -> Mask:
    """A spiral that leaves its top leftwards."""
    turn = (np.arctan2(x, -y) % (2 * np.pi)) / (2 * np.pi)
    away = np.hypot(x, y)
    curl: Mask = (np.abs(away - radius * (1 - 0.55 * turn)) < 1.3) & (turn < 0.85) | (away < 1.6)
    return curl


def _gem(x: Floats, y: Floats, radius: float) -> Pixels:
    reach = np.abs(x) + np.abs(y)
    facets = 0.42 - 0.1 * np.sign(x) - 0.16 * np.sign(y) + 0.3 * (reach < radius * 0.4)
    return picture.over(cast(reach < radius + 3.5, Ramp.BRASS, 0.62, 2),
                        picture.outlined(picture.cutout(Ramp.FLESH, facets, reach < radius)))


def corner() -> Pixels:
    x, y = (axis - 11.5 for axis in grid(64, 64))
    along: Floats = np.maximum(x, y)
    aside: Floats = np.minimum(x, y)
    arms = (np.abs(aside) < 2.2) & (along < 34) | (np.abs(aside) < (51 - along) / 3.6) & (along > 36)
    knops = np.hypot(along - 34, aside) < 3.4
    brass = arms | knops | _curl(along - 17.0, aside - 6.5, 6)
    return picture.over(cast(brass, Ramp.BRASS, 0.58, 2), _gem(x, y, 6.5))


def jewel() -> Pixels:
    x, y = grid(97, 23)
    x, y = x - 48.5, y - 11.5
    along: Floats = np.abs(x)
    aside: Floats = np.abs(y)
    stem = (aside < 1.2) & (along < 36) | (aside < (47 - along) / 3.2) & (along > 35)
    brass = stem | _curl(along - 17.0, aside - 5.0, 4.6) | (np.hypot(along - 31, aside) < 2.8)
    return picture.over(cast(brass, Ramp.BRASS, 0.6, 2), _gem(x, y, 6.5))


def build(assets: Path) -> None:
    for make in corner, jewel:
        picture.save(picture.plain(make()), assets / f"hud/menu_{make.__name__}.png")
