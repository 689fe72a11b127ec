"""Things that burn, spark and splash, painted directly as fields of heat."""
import numpy as np
from PIL import Image, ImageDraw

import noise
import picture
from arrays import Floats, Pixels, grid, rise
from palette import Ramp

FLAME_FRAMES = 8


def polar(size: int) -> tuple[Floats, Floats]:
    """Radius, which is 1 at the cell's edge, and angle."""
    x, y = (axis / size * 2 - 1 for axis in grid(size, size))
    return np.hypot(x, y), np.arctan2(y, x)


def flame(width: int, height: int, frame: int, ramp: Ramp = Ramp.FIRE) -> Pixels:
    """The noise scrolls up by one full wrap in `FLAME_FRAMES`, so the loop has no seam."""
    random = noise.seeded(f"flame {width}")
    scroll = -round(frame * height / FLAME_FRAMES)
    tongues = np.roll(noise.smooth(random, (height, width), width / 15, height / 12), scroll, axis=0)
    x, y = grid(width, height)
    up = 1 - y / height
    side = (x / width * 2 - 1) + 0.2 * up * np.sin(2 * np.pi * (up - frame / FLAME_FRAMES))
    girth = 0.6 + 0.3 * rise(up, 0, 0.18) - 0.3 * up
    heat = 1 - (side / girth) ** 2 - 1.15 * up + tongues * (0.07 + 0.3 * up) - rise(up, 0.88, 1)
    return picture.cutout(ramp, 0.38 + 0.62 * heat, heat > 0, glow=1)


def starburst(size: int, ramp: Ramp, name: str, spikes: int = 7) -> Pixels:
    radius, angle = polar(size)
    random = noise.seeded(name)
    turns = (angle / (2 * np.pi) + random.random()) * spikes % spikes
    lengths = random.uniform(0.25, 0.58, spikes)
    reach = 0.42 + lengths[turns.astype(int)] * (1 - np.abs(turns % 1 * 2 - 1)) ** 2
    heat = 1 - radius / reach + 0.07 * noise.smooth(random, radius.shape, size / 40)
    return picture.cutout(ramp, 0.42 + 1.1 * heat, heat > 0, glow=1)


def lightning(size: int, name: str, forks: int, inner: float = 0.0, ramp: Ramp = Ramp.ARC) -> Pixels:
    """Jagged arcs that run outwards from `inner`, a share of the cell's radius."""
    random = noise.seeded(name)
    canvas = Image.new("L", (size, size))
    radii = np.linspace(inner, 0.92, 6) * size / 2
    for fork in range(forks):
        angles = 2 * np.pi * (fork + random.random()) / forks + random.normal(0, 0.2, len(radii))
        path = [(size / 2 + r * np.cos(a), size / 2 + r * np.sin(a)) for r, a in zip(radii, angles)]
        ImageDraw.Draw(canvas).line(path[:random.integers(4, 7)], fill=1)
    core = np.array(canvas, dtype=float)
    return picture.cutout(ramp, 0.48 + 0.45 * core, noise.blur(core, 0.7) > 0.13, glow=1)


def spray(size: int, name: str, ramp: Ramp, brightness: float, age: float, drop: float) -> Pixels:
    """Drops thrown from the middle, falling and shrinking as `age` goes from 0 to 1."""
    random = noise.seeded(name)
    x, y = grid(size, size)
    depth = np.full(x.shape, -1.0)
    for index, speed in enumerate(random.uniform(0.1, 1, size // 2)):
        angle = index * 2.4  # the golden angle leaves no side bare
        for trail in (1, 0.88, 0.76):
            flown = size * 0.45 * speed**0.7 * (0.25 + 0.75 * age**0.7) * trail
            middle_y = size * (0.47 + 0.16 * age**2) + flown * np.sin(angle) * 0.8
            away = np.hypot(x - size / 2 - flown * np.cos(angle), y - middle_y)
            depth = np.maximum(depth, drop * (1.25 - speed) * (1.1 - 0.75 * age) * trail - away)
    top_lit = np.roll(depth, 1, axis=0) <= 0
    return picture.cutout(ramp, brightness * (1 - 0.4 * age) * np.where(top_lit, 1.35, 0.9), depth > 0)


def cloud(size: int, ramp: Ramp, brightness: float, age: float) -> Pixels:
    """A billow that swells and breaks up."""
    radius, _ = polar(size)
    lumps = noise.smooth(noise.seeded("cloud"), radius.shape, size / 18)
    body = 1 - radius / (0.45 + 0.45 * age) + 0.16 * lumps
    shown = (body > 0) & (radius < 0.97) & (lumps - body * 1.5 > 4 * age - 3.4)
    relief = lumps - np.roll(lumps, 1, axis=0)
    return picture.cutout(ramp, brightness * (1 - 0.55 * age) * (0.75 + 0.6 * body + 0.2 * relief), shown)


def billow(size: int, name: str, age: float) -> Pixels:
    """Round puffs that swell, rise, cool to smoke from the rim inwards, and shrink away."""
    random = noise.seeded(name)
    x, y = (axis / size * 2 - 1 for axis in grid(size, size))
    grain = noise.fractal(random, x.shape, size / 26)
    spread = 0.3 + 0.7 * age**0.4
    front, shade = np.full(x.shape, -1.0), np.zeros(x.shape)
    for index, (out, bulk) in enumerate(random.uniform((0, 0.2), (1, 0.33), (26, 2))):
        angle, away = index * 2.4, 0.58 * out**0.5 * spread
        radius = bulk * spread * (1 - max(age - 0.5, 0) * (0.8 + bulk * 2))
        dx, dy = x - away * np.cos(angle), y - away * np.sin(angle) * 0.9 + 0.16 * age**2
        dome = np.sqrt(np.maximum(1 - (np.hypot(dx, dy) + 0.018 * grain) ** 2 / radius**2, 0))
        depth = np.where(dome > 0, dome * radius + (1 - out) * 0.35, -1)
        shade = np.where(depth > front, dome * 0.6 - dy / radius * 0.35, shade)
        front = np.maximum(front, depth)
    warmth = 1.03 - age - 0.62 * np.hypot(x, y) / spread + 0.34 * shade + 0.05 * grain
    smoke = picture.cutout(Ramp.STONE, 0.13 + 0.2 * shade + 0.015 * grain, front > 0)
    return picture.over(smoke, picture.cutout(Ramp.FIRE, warmth + 0.1, (front > 0) & (warmth > 0.08)))


def halo(size: int, ramp: Ramp, reach: float, width: float, name: str) -> Pixels:
    """A ring of shock, which breaks up as it thins."""
    radius, _ = polar(size)
    heat = 1 - np.abs(radius - reach) / width + 0.35 * noise.smooth(noise.seeded(name), radius.shape, 1.5)
    return picture.cutout(ramp, 0.35 + 0.55 * heat, (heat > 0.04 / width) & (radius < 1), glow=1)


def glint(size: int, ramp: Ramp) -> Pixels:
    """A star of four points; `size` should be odd."""
    x, y = (np.abs(axis / size * 2 - 1) for axis in grid(size, size))
    heat = 1.05 - x**0.55 - y**0.55
    return picture.cutout(ramp, 0.6 + heat, heat > 0, glow=1)
