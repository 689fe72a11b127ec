"""Seeded noise. Every 2D field wraps at its edges, which is what makes the textures seamless."""
import numpy as np

from arrays import Floats, Ints, grid

Random = np.random.Generator


def seeded(name: str) -> Random:
    """A stream of its own for each asset, so that editing one leaves the others as they were."""
    return np.random.default_rng(list(name.encode()))


def blur(field: Floats, across: float, down: float | None = None) -> Floats:
    rows = np.fft.fftfreq(field.shape[0], 1)[:, None] * (across if down is None else down)
    columns = np.fft.fftfreq(field.shape[1], 1) * across
    return np.fft.ifft2(np.fft.fft2(field) * np.exp(-2 * np.pi**2 * (rows**2 + columns**2))).real


def smooth(random: Random, shape: tuple[int, ...], across: float, down: float | None = None) -> Floats:
    """Blobs of about the given radii, with mean 0 and deviation 1."""
    field = blur(random.normal(size=shape), across, down)
    scaled: Floats = (field - field.mean()) / field.std()
    return scaled


def fractal(random: Random, shape: tuple[int, ...], across: float, down: float | None = None) -> Floats:
    """Like `smooth`, with ragged edges."""
    octaves = [smooth(random, shape, across / 2**i, (down or across) / 2**i) * 0.55**i for i in range(4)]
    field: Floats = np.sum(octaves, axis=0) / 1.2
    return field


def cells(random: Random, size: int, count: int, jitter: float = 0.35) -> Ints:
    """Labels for `count` by `count` irregular cells; `count` must be even."""
    column, row = (axis.ravel() for axis in grid(count, count))
    sites = np.stack([column + row // 1 % 2 / 2, row]) + random.uniform(-jitter, jitter, (2, count**2))
    offsets = np.stack(grid(size, size))[..., None] - sites[:, None, None] * size / count
    labels: Ints = (((offsets + size / 2) % size - size / 2) ** 2).sum(axis=0).argmin(axis=-1)
    return labels


_LATTICE = seeded("lattice").uniform(-1, 1, (16, 16, 16))


def solid(points: Floats, lattice: Floats = _LATTICE) -> Floats:
    """3D value noise from -1 to 1, with features one unit apart."""
    corner = np.floor(points).astype(int)
    within = points - corner
    total: Floats = np.zeros(len(points))
    for step in np.ndindex(2, 2, 2):
        x, y, z = ((corner + step) % 16).T
        total += lattice[x, y, z] * np.where(step, within, 1 - within).prod(axis=1)
    return total
