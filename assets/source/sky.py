"""The night sky: a panorama that wraps once round the horizon, with a flat top row."""
from pathlib import Path

import numpy as np

import noise
import picture
from arrays import Floats, Mask, Pixels, grid, rise
from palette import Ramp, colorize

WIDTH, HEIGHT, HORIZON = 1024, 256, 200
MOON = (256, 112)
MOON_RADIUS = 15
X, Y = grid(WIDTH, HEIGHT)
_DITHER = np.tile(np.array([[-3, 1], [3, -1]]) / 8, (HEIGHT // 2, WIDTH // 2))


def _from(x: float) -> Floats:
    distance: Floats = np.abs((X - x + WIDTH / 2) % WIDTH - WIDTH / 2)
    return distance


def _heavens(random: noise.Random) -> Pixels:
    to_moon = np.hypot(_from(MOON[0]), Y - MOON[1])
    glow = 0.3 * np.exp(-to_moon / 46) * rise(Y, 6, 60)
    sky = 0.08 + 0.2 * rise(Y, 10, HORIZON) ** 1.3 + glow + 0.035 * _DITHER * rise(Y, 6, 20)
    stars = (random.random(X.shape) < 0.004 * rise(Y, 170, 40)) & (Y > 10) & (to_moon > 40)
    sky = np.where(stars, random.uniform(0.25, 0.8, X.shape), sky)
    seas = noise.fractal(random, X.shape, 3.5)
    sky = np.where(to_moon < MOON_RADIUS, 1 - 0.22 * (seas > 0.3) - 0.2 * (seas > 1.5), sky)

    density = noise.fractal(random, X.shape, 26, 6) + 0.25 * noise.smooth(random, X.shape, 3, 2)
    density -= 0.25 + 4 * rise(Y, 60, 8) + 2.5 * rise(to_moon, 40, 10) * rise(Y, MOON[1] + 14, MOON[1])
    lining = rise(density - np.roll(density, 3, axis=0), 0, 0.9)
    cloud = 0.11 + 0.06 * rise(Y, 60, HORIZON) + glow * 0.4 + lining * (0.13 + glow * 1.8)
    return colorize(Ramp.NIGHT, np.where((density > 0) & (Y > 10), cloud + 0.02 * _DITHER, sky))


def _tower(x: float, top: float, half_width: float, spired: bool) -> Mask:
    across = _from(x)
    mask: Mask = (across < half_width) & (Y > top) | (across < half_width + 2) & (np.abs(Y - top - 3) < 3)
    if spired:
        mask |= (Y <= top) & (across < (half_width + 2) * rise(Y, top - half_width * 4, top) ** 1.4)
    else:
        mask |= (across < half_width + 2) & (Y > top - 3) & (Y <= top) & ((across + 1) % 4 < 2.5)
    return mask


def _fortress(random: noise.Random) -> Pixels:
    walls = Y > HORIZON - 18 - 2 * (X % 4 < 2)
    windows = np.zeros_like(walls)
    for keep in (60, 175, 345, 500, 640, 800, 930):
        for offset in random.uniform(-36, 36, 4):
            x, half_width = round(keep + offset), int(random.integers(3, 7))
            top = round(HORIZON - random.uniform(66, 88) + abs(offset) * 1.2)
            walls |= _tower(x, top, half_width, bool(random.random() < 0.65))
            windows |= (_from(x + 1) < 1) & (np.abs(Y - top - random.integers(10, 24) - 0.5) < 2)
        walls |= (_from(keep) < 44) & (Y > HORIZON - 34 - 2 * (X % 4 < 2))
    moonward = np.where((X - MOON[0]) % WIDTH < WIDTH / 2, np.roll(walls, 2, 1), np.roll(walls, -2, 1))
    stone = picture.cutout(Ramp.NIGHT, np.where(moonward, 0.08, 0.2), walls)
    return picture.over(stone, picture.cutout(Ramp.FIRE, 0.6 + 0 * X, windows))


def build(assets: Path) -> None:
    random = noise.seeded("night_sky")
    pixels = _heavens(random)
    ridge = HORIZON - 44 + 9 * noise.fractal(random, (1, WIDTH), 16)
    pixels = picture.over(pixels, picture.cutout(Ramp.NIGHT, 0.12 + 0.07 * rise(Y - ridge, 8, 30), Y > ridge))
    picture.save(picture.over(pixels, _fortress(random)), assets / "textures/night_sky.png")
