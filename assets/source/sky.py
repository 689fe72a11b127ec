"""Skies: panoramas that wrap once round the horizon, each with a flat top row."""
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


def _backdrop(ramp: Ramp, brightness: Floats) -> Pixels:
    return picture.layered(colorize(ramp, brightness))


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
    return _backdrop(Ramp.NIGHT, np.where((density > 0) & (Y > 10), cloud + 0.02 * _DITHER, sky))


def _tower(x: float, top: float, half_width: float, spired: bool) -> Mask:
    across = _from(x)
    mask: Mask = (across < half_width) & (Y > top) | (across < half_width + 2) & (np.abs(Y - top - 3) < 3)
    if spired:
        mask |= (Y <= top) & (across < (half_width + 2) * rise(Y, top - half_width * 4, top) ** 1.4)
    else:
        mask |= (across < half_width + 2) & (Y > top - 3) & (Y <= top) & ((across + 1) % 4 < 2.5)
    return mask


def _fortress(random: noise.Random, ramp: Ramp) -> Pixels:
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
    stone = picture.cutout(ramp, np.where(moonward, 0.08, 0.2), walls)
    return picture.over(stone, picture.cutout(Ramp.FIRE, 0.6 + 0 * X, windows))


def _ridge(random: noise.Random, ramp: Ramp, height: float, brightness: float) -> Pixels:
    crest = HORIZON - height + 9 * noise.fractal(random, (1, WIDTH), 16)
    return picture.cutout(ramp, brightness + 0.07 * rise(Y - crest, 8, 30), Y > crest)


def _cloud_banks(random: noise.Random, light: Floats, from_below: bool) -> Floats:
    """Brightness of tiers of cloud, the far ones low and thin, with their edges turned to a `light`."""
    sky = 0.1 + light
    for level in range(170, 20, -22):
        size = (230 - level) / 16
        body = noise.fractal(random, X.shape, size * 2.6, size * 0.8) + 0.9 - ((Y - level) / size / 1.7) ** 2
        lining = rise(body - np.roll(body, -4 if from_below else 4, axis=0), 0, 1.6)
        sky = np.where(body > 0.3, 0.09 + light * 0.35 + lining * (0.07 + light * 0.9), sky)
    banks: Floats = 0.09 + (sky - 0.09 + 0.025 * _DITHER) * rise(Y, 6, 40)
    return banks


def night_sky() -> Pixels:
    random = noise.seeded("night_sky")
    pixels = picture.over(_heavens(random), _ridge(random, Ramp.NIGHT, 44, 0.12))
    return picture.plain(picture.over(pixels, _fortress(random, Ramp.NIGHT)))


def ember_sky() -> Pixels:
    """Smoke, lit from beneath by a burning mountain."""
    random = noise.seeded("ember_sky")
    across = _from(MOON[0])
    light = 0.24 * rise(Y, 30, 170) ** 1.5 + 0.4 * np.exp(-np.hypot(across, Y - 120) / 60)
    pixels = _backdrop(Ramp.FLESH, _cloud_banks(random, light, from_below=True))
    summit = 122 + 70 * (1 - np.exp(-np.maximum(across - 12, 0) / 70)) + noise.fractal(random, (1, WIDTH), 4)
    gullies = noise.fractal(random, X.shape, 5, 16)
    pixels = picture.over(pixels, picture.cutout(Ramp.FLESH, 0.1 + 0.03 * gullies, Y > summit))
    flows = (Y > summit) & (across < (Y - 100) * 0.6) & ((np.abs(gullies) < 0.2) | (Y < 125))
    pixels = picture.over(pixels, picture.cutout(Ramp.FIRE, 0.85 - (Y - 122) / 75, flows & (Y < 172)))
    return picture.plain(picture.over(pixels, _ridge(random, Ramp.STONE, 26, 0)))


def storm_sky() -> Pixels:
    random = noise.seeded("storm_sky")
    strikes = (MOON[0], 700)
    light = 0.13 * rise(Y, 40, 170) + sum(0.42 * np.exp(-np.hypot(_from(x), Y - 85) / 55) for x in strikes)
    pixels = _backdrop(Ramp.VERDIGRIS, _cloud_banks(random, light, from_below=False))
    for x in strikes:
        trunk = x + np.cumsum(np.repeat(random.uniform(-1, 1, HEIGHT // 4), 4))[:, None]
        for top, bottom, lean in [(78, 180, 0.0), (96, 128, -0.9), (114, 150, 0.7)]:
            fork = (np.abs(X - trunk - lean * (Y - top)) < 1.3 - abs(lean) / 2) & (Y > top) & (Y < bottom)
            pixels = picture.over(pixels, picture.cutout(Ramp.NIGHT, 1 - abs(lean) / 3 + 0 * X, fork))
    pixels = picture.over(pixels, _ridge(random, Ramp.VERDIGRIS, 44, 0.12))
    return picture.plain(picture.over(pixels, _fortress(random, Ramp.VERDIGRIS)))


def storm_box() -> Pixels:
    """The storm on the faces of a cube, laid out as a cross with +X in its middle."""
    side = 384
    panorama = storm_sky()
    x, y = grid(side, side)
    right, up, one = x * 2 / side - 1, 1 - y * 2 / side, np.ones((side, side))
    faces = {(1, 1): (one, -right, up), (0, 1): (right, one, up), (3, 1): (-one, right, up),
             (2, 1): (-right, -one, up), (1, 0): (-up, -right, one), (1, 2): (up, -right, -one)}
    cross = np.zeros((3 * side, 4 * side, panorama.shape[2]), panorama.dtype)
    for (column, row), (east, north, height) in faces.items():
        across = (-np.arctan2(north, east) / (2 * np.pi) % 1 * WIDTH).astype(int) % WIDTH
        slope = height / np.hypot(east, north)
        down = np.clip(HORIZON - slope * WIDTH / (2 * np.pi), 0, HEIGHT - 1)
        left, top = column * side, row * side
        cross[top:top + side, left:left + side] = panorama[down.astype(int), across]
    return cross


def build(assets: Path) -> None:
    picture.save_textures(assets, (night_sky, ember_sky, storm_sky, storm_box))
