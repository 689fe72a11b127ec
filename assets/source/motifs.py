"""Patterns that several textures share."""
import numpy as np

import noise
from arrays import Floats, Mask
from palette import Ramp
from surface import METAL, Surface


def masonry(name: str, ramp: Ramp = Ramp.STONE, brightness: float = 0.41) -> Surface:
    wall = Surface(name)
    wall.lay(wall.courses([16, 14, 18, 16, 14, 16, 16, 18], 4), ramp, brightness)
    wall.crack(7, 14)
    wall.stain(0.2, 3, 16)
    return wall


def boards(surface: Surface, width: int, brightness: float, top: float = 0) -> None:
    """Covers the surface with upright planks."""
    plank = (surface.x // width).astype(int)
    grain = surface.noise(0.7, 12)[(surface.y.astype(int) + plank * 37) % surface.size, surface.x.astype(int)]
    tone = surface.random.normal(1, 0.08, surface.size)[plank]
    surface.paint(surface.everywhere, Ramp.WOOD, brightness * 0.35, top - 2)
    surface.paint(surface.x % width > 1, Ramp.WOOD, brightness * tone * (1 + 0.11 * grain), top + 0.1 * grain)


def ironwork(surface: Surface, mask: Mask, top: float, brightness: float = 0.32) -> None:
    surface.emboss(mask, Ramp.STONE, brightness + 0.018 * surface.noise(2), top, 1, METAL)


def hang_chain(surface: Surface, x: float) -> None:
    across, _ = surface.offset(x, 0)
    surface.stud(np.abs(np.hypot(across, np.maximum(surface.down(16) - 2.5, 0)) - 3.4), 1.6, brightness=0.44)
    surface.stud(np.hypot(across, np.maximum(4 - surface.down(16), 0)), 1.7, brightness=0.54)


def cog(x: Floats, y: Floats, radius: float, teeth: int) -> Mask:
    away, angle = np.hypot(x, y), np.arctan2(y, x)
    rim = (away < radius + 2.4 * np.clip(3 * np.cos(teeth * angle), -1, 1)) & (away > radius * 0.66)
    spokes = (away < radius * 0.7) & (np.abs(np.sin(3 * angle)) * away < 7.5)
    mask: Mask = rim | spokes | (away < radius * 0.28)
    return mask


def sun(x: Floats, y: Floats) -> Mask:
    """The emblems are drawn about the origin, within a radius of 1."""
    away, ray = np.hypot(x, y), np.abs(np.arctan2(x, y) * 4 / np.pi % 1 * 2 - 1)
    mask: Mask = (away < 0.42) | (away > 0.5) & (away < 0.42 + 0.62 * ray**1.3)
    return mask


def moon(x: Floats, y: Floats) -> Mask:
    mask: Mask = (np.hypot(x, y) < 0.88) & (np.hypot(x - 0.4, y + 0.26) > 0.7)
    return mask


def skull(x: Floats, y: Floats) -> Mask:
    side = np.abs(x)
    head = (np.hypot(x, (y + 0.22) * 1.1) < 0.76) | (side < 0.45) & (y > 0) & (y < 0.88)
    holes = (np.hypot(side - 0.33, y + 0.08 + 0.25 * side) < 0.22) | (side < (y - 0.08) * 0.45) & (y < 0.38)
    mask: Mask = head & ~holes & ~((y > 0.58) & (np.abs(side % 0.24 - 0.12) < 0.035))
    return mask


def bolt(x: Floats, y: Floats) -> Mask:
    """Lightning: the wardens' sign."""
    def half(u: Floats, v: Floats) -> Mask:
        mask: Mask = (v < 0.14) & (u > -0.36 - 0.62 * v) & (u < 0.02 - 0.28 * v)
        return mask
    return half(x, y) | half(-x, -y)


def runes(along: Floats, down: Floats, name: str) -> Mask:
    """A line of angular letters, each 6 pixels along and 7 down."""
    x, y = np.floor(along % 6), np.floor(down)
    strokes = np.stack([x == 0, x == y, x == 6 - y, x == np.abs(y - 3), y == 0, (x == 3) & (y > 2)], axis=-1)
    random = noise.seeded(name)
    letters = np.array([np.isin(range(6), random.choice(6, 3, replace=False)) for _ in range(64)])
    mask: Mask = (strokes & letters[(along // 6).astype(int) % 64]).any(axis=-1) & (x < 4) & (abs(y - 3) < 4)
    return mask
