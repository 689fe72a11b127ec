"""Things that burn, spark and splash, painted directly as fields of heat."""
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import noise
import picture
from arrays import Floats, Pixels, grid, rise
from palette import Ramp

FLAME_FRAMES = 8


def _polar(size: int) -> tuple[Floats, Floats]:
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
    return picture.cutout(ramp, 0.38 + 0.62 * heat, heat > 0)


def starburst(size: int, ramp: Ramp, name: str, spikes: int = 7) -> Pixels:
    radius, angle = _polar(size)
    random = noise.seeded(name)
    turns = (angle / (2 * np.pi) + random.random()) * spikes % spikes
    lengths = random.uniform(0.25, 0.58, spikes)
    reach = 0.42 + lengths[turns.astype(int)] * (1 - np.abs(turns % 1 * 2 - 1)) ** 2
    heat = 1 - radius / reach + 0.07 * noise.smooth(random, radius.shape, size / 40)
    return picture.cutout(ramp, 0.42 + 1.1 * heat, heat > 0)


def lightning(size: int, name: str, forks: int, inner: float = 0.0) -> Pixels:
    """Jagged arcs that run outwards from `inner`, a share of the cell's radius."""
    random = noise.seeded(name)
    canvas = Image.new("L", (size, size))
    radii = np.linspace(inner, 0.92, 6) * size / 2
    for fork in range(forks):
        angles = 2 * np.pi * (fork + random.random()) / forks + random.normal(0, 0.2, len(radii))
        path = [(size / 2 + r * np.cos(a), size / 2 + r * np.sin(a)) for r, a in zip(radii, angles)]
        ImageDraw.Draw(canvas).line(path[:random.integers(4, 7)], fill=1)
    core = np.array(canvas, dtype=float)
    return picture.cutout(Ramp.ARC, 0.48 + 0.45 * core, noise.blur(core, 0.7) > 0.13)


def _spray(size: int, name: str, ramp: Ramp, brightness: float, age: float, drop: float) -> Pixels:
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


def _cloud(size: int, ramp: Ramp, brightness: float, age: float) -> Pixels:
    """A billow that swells and breaks up."""
    radius, _ = _polar(size)
    lumps = noise.smooth(noise.seeded("cloud"), radius.shape, size / 18)
    body = 1 - radius / (0.45 + 0.45 * age) + 0.16 * lumps
    shown = (body > 0) & (radius < 0.97) & (lumps - body * 1.5 > 4 * age - 3.4)
    relief = lumps - np.roll(lumps, 1, axis=0)
    return picture.cutout(ramp, brightness * (1 - 0.55 * age) * (0.75 + 0.6 * body + 0.2 * relief), shown)


def plasma_bolt() -> list[Pixels]:
    """Four frames of flight, then five of bursting."""
    radius, angle = _polar(48)
    frames = []
    for frame in range(4):
        heat = 1 - radius / (0.36 + 0.03 * np.sin(3 * angle + frame * np.pi / 2))
        core = picture.cutout(Ramp.ARC, 0.36 + 1.2 * heat, heat > 0)
        arcs = picture.over(picture.blank(48, 48), lightning(36, f"bolt {frame}", 4), 6, 6)
        frames.append(picture.over(arcs, core))
    frames.append(starburst(48, Ramp.ARC, "burst", 9))
    for age in (0.3, 0.55, 0.78, 0.95):
        arcs = lightning(48, f"burst {age}", round(9 - 8 * age), age * 0.7)
        frames.append(picture.over(_cloud(48, Ramp.ARC, 0.9, age), arcs))
    return frames


def bullet_puff() -> list[Pixels]:
    spark = picture.over(picture.blank(32, 32), starburst(22, Ramp.FIRE, "spark"), 5, 5)
    return [spark] + [picture.over(_cloud(32, Ramp.STONE, 0.5, age),
                                   _spray(32, "grit", Ramp.FIRE, 0.8, age, 1.4))
                      for age in (0.15, 0.45, 0.7, 0.92)]


def blood() -> list[Pixels]:
    return [_spray(48, "blood", Ramp.FLESH, 0.42, age, 4) for age in (0.2, 0.42, 0.62, 0.82, 1)]


def build(assets: Path) -> None:
    for make in (plasma_bolt, bullet_puff, blood):
        picture.save(picture.sheet(make()), assets / f"sprites/{make.__name__}.png")
