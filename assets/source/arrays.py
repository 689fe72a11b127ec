"""Names for the kinds of array that the asset scripts pass around."""
from typing import Any, Sequence, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Pixels: TypeAlias = NDArray[np.uint8]  # rows, columns, and the channels that `picture` describes
Vector: TypeAlias = Floats | Sequence[float]


def vec(*parts: float) -> Floats:
    return np.array(parts, dtype=np.float32)


def length(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    return lengths


def unit(vectors: Floats) -> Floats:
    directions: Floats = vectors / np.maximum(length(vectors), 1e-9)[..., None]
    return directions


def rise(values: Floats, start: float, end: float) -> Floats:
    """0 at `start`, 1 at `end`, linear between and level beyond."""
    return np.clip((values - start) / (end - start), 0, 1)


def grid(width: int, height: int) -> tuple[Floats, Floats]:
    """The x and y of every pixel's centre; y grows downwards."""
    x, y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
    return x, y
