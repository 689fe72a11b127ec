"""The logo: the name cut with a broad pen, under an open book split by a bolt. And the program's icon."""
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import effects
import motifs
import noise
import picture
from arrays import Floats, Mask, Pixels, grid, rise
from palette import Ramp
from surface import inset

WIDTH, HEIGHT = 480, 232
ICON_SIDE = 128
X, Y = grid(WIDTH, HEIGHT)
Stroke = list[tuple[float, float]]


def _stem(x: float) -> list[Stroke]:
    return [[(x - 4, 2), (x, 6), (x, 54), (x + 4, 58)]]


# The width and the pen's strokes of each letter, on a body 60 tall.
LETTERS: dict[str, tuple[int, list[Stroke]]] = {
    "R": (60, [[(-6, -6), (4, -8), (8, -3), (8, 62), (2, 76)],
               [(8, 2), (28, -10), (42, 2), (42, 16), (12, 30), (28, 29), (42, 58), (60, 72), (84, 72)]]),
    "U": (58, [[(2, 2), (6, 6), (6, 48), (18, 58), (38, 48)], *_stem(38)]),
    "I": (26, _stem(6)),
    "N": (58, [*_stem(6), [(6, 5), (38, 55)], [(34, 2), (38, 6), (38, 56)]]),
    "B": (56, [[(2, 2), (6, 6), (6, 52), (20, 58), (39, 48), (39, 35), (28, 27), (8, 31)],
               [(6, 9), (24, 1), (35, 9), (35, 18), (18, 28)]]),
    "O": (56, [[(22, 1), (6, 11), (6, 48), (21, 58), (38, 48), (38, 12), (22, 1)]]),
    "L": (42, [[(2, 2), (6, 6), (6, 53), (2, 57), (14, 54), (28, 58), (36, 50)]]),
    "T": (50, [[(-8, 9), (0, 2), (38, 2), (48, -6)], [(19, 3), (19, 54), (23, 62), (20, 76)]]),
}


def _lettering(word: str, top: float) -> Mask:
    canvas = Image.new("L", (WIDTH, HEIGHT))
    left = (WIDTH - sum(LETTERS[letter][0] for letter in word)) / 2 + 4
    for letter in word:
        width, strokes = LETTERS[letter]
        for stroke in strokes:
            for (x0, y0), (x1, y1) in zip(stroke, stroke[1:]):
                for dx, dy in [(6.5, -4), (2, 2.5)]:
                    nib = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
                    ImageDraw.Draw(canvas).polygon([(left + x, top + y) for x, y in nib], fill=1)
        left += width
    return np.array(canvas) > 0


def cast(mask: Mask, ramp: Ramp, brightness: Floats | float, bevel: int = 3) -> Pixels:
    height = noise.blur(inset(mask, bevel), 0.6)
    down, right = (np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (0, 1))
    return picture.outlined(picture.cutout(ramp, brightness * (1 + 0.24 * down + 0.12 * right), mask))


def _spikes(away: Floats, angle: Floats, radius: float, length: float) -> Mask:
    mask: Mask = away < radius + length * np.abs(angle * 8 / np.pi % 1 * 2 - 1) ** 4
    return mask


def _wheel(x: Floats, y: Floats) -> Pixels:
    away, angle = np.hypot(x, y), np.arctan2(y, x) + np.pi
    wheel = cast(_spikes(away, angle, 64, 15) & (away > 48), Ramp.STONE, 0.32)
    wheel = picture.over(wheel, picture.cutout(Ramp.NIGHT, 0.36 - away / 170, away <= 48))
    return picture.over(wheel, picture.cutout(Ramp.ARC, 0.6 + 0 * x,
                                              motifs.runes(angle * 144 / np.pi, 60.0 - away, "title")))


def _book(x: Floats, y: Floats) -> Pixels:
    side = np.abs(x)
    down = y - 20 + 9 * np.sin(side / 30) + side / 9
    book = cast((side < 84) & (np.abs(down - 6) < 27), Ramp.FLESH, 0.28)
    book = picture.over(book, cast((side < 79) & (np.abs(down - 3) < 25), Ramp.BONE, 0.5, 1))
    script = (down % 6 < 1.6) & (np.abs(down) < 18) & (np.abs(side - 43) < 25)
    script &= noise.smooth(noise.seeded("script"), x.shape, 1.5) > -0.7
    paper = np.where(script, 0.3, 0.4 + 0.42 * rise(side, 0, 26))
    return picture.over(book, cast((side < 75) & (np.abs(down) < 24), Ramp.BONE, paper, 1))


def _icon() -> Pixels:
    """Only the wheel and the bolt, which can still be told at 16 pixels."""
    x, y = (axis - ICON_SIDE / 2 for axis in grid(ICON_SIDE, ICON_SIDE))
    away, angle = np.hypot(x, y), np.arctan2(y, x) + np.pi
    rim = cast(_spikes(away, angle, 51, 12) & (away > 41), Ramp.BRASS, 0.66 - y / 260)
    icon = picture.over(rim, picture.cutout(Ramp.NIGHT, 0.46 - away / 120, away <= 41))
    return picture.over(icon, cast(motifs.bolt(x / 72, y / 46), Ramp.ARC, 0.86, 4))


def build(assets: Path) -> None:
    picture.save(picture.plain(_icon()), assets / "icon.png")
    x, y = X - WIDTH / 2, Y - 80
    logo = picture.over(_wheel(x, y), _book(x, y))
    logo = picture.centered(logo, effects.lightning(150, "title", 7, 0.1), (WIDTH // 2, 76))
    logo = picture.over(logo, cast(motifs.bolt(x / 62, (y + 4) / 70), Ramp.ARC, 0.82, 4))
    name = _lettering("RUINBOLT", 146)
    for drop in (4, 2):
        logo = picture.over(logo, cast(name, Ramp.FLESH, 0.16, 1), drop // 2, drop)
    wear = noise.fractal(noise.seeded("title wear"), X.shape, 5)
    gilt = 0.84 - 0.36 * rise(Y, 146, 206) - 0.1 * (Y + 2 * wear > 178) - 0.2 * (np.abs(wear - 1) < 0.07)
    picture.save(picture.plain(picture.over(logo, cast(name, Ramp.BRASS, gilt))), assets / "hud/title.png")
