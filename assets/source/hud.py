"""The crosshair and the icons."""
from pathlib import Path

import numpy as np

import bones
import effects
import motifs
import pickups
import picture
import sceptre
import wares
from arrays import Pixels, grid
from materials import BONE
from palette import Ramp
from render import Material, Model, Part, draw, facing, placed
from sdf import Frame, chain, limb


def crosshair() -> Pixels:
    x, y = (np.abs(axis - 7.5) for axis in grid(15, 15))
    reach = x + y
    ticks = (np.minimum(x, y) == 0) & ((reach == 0) | (reach >= 4) & (reach <= 6))
    return picture.outlined(picture.cutout(Ramp.BONE, np.ones(x.shape), ticks))


def health() -> Pixels:
    heart = limb((0, 4.6, 4), (0, 0, -8.5), 5.8, 1).mirrored()
    return draw([Part(heart, Material(Ramp.FLESH, 0.4, shine=0.45))], facing((24, 24), (12, 12), pitch=0))


def kills() -> Pixels:
    horns = chain([(0, 5, 2), (0, 9, 5), (0, 8.5, 10.5)], [2.2, 1.7, 0.5]).mirrored()
    model = [*bones.skull(Frame().child((0, 0, -2.5), scale=7.2), BONE), Part(horns, BONE)]
    return draw(model, facing((24, 24), (12, 12), pitch=0))


def fitted(model: Model, size: tuple[int, int], yaw: float = 180) -> Pixels:
    """As large as the icon allows, and in its middle."""
    rows, columns = np.nonzero(draw(model, facing((128, 128), (64, 64), yaw, 0))[..., 3])
    low, high = np.array([columns.min(), rows.min()]) - 64, np.array([columns.max(), rows.max()]) - 63
    zoom = float(((np.array(size) - 2.5) / (high - low - 2)).min())
    x, y = np.array(size) / 2 - (low + high) / 2 * zoom
    return draw(model, facing(size, (x, y), yaw, 0, zoom))


def tablet(sign: Pixels, ramp: Ramp) -> Pixels:
    """On a dark tablet of its own colour, with a brass rim."""
    x, y = (np.abs(axis - 16) for axis in grid(32, 32))
    edge = np.maximum(np.maximum(x, y), (x + y) * 0.56)
    stone = picture.cutout(ramp, 0.27 - np.hypot(x, y) / 100, edge < 15)
    rim = picture.cutout(Ramp.BRASS, 0.7 - grid(32, 32)[1] / 90, (edge > 13.5) & (edge < 15))
    return picture.outlined(picture.over(picture.centered(stone, sign), rim))


def _spells() -> dict[str, Pixels]:
    x, y = (axis - 13 for axis in grid(26, 26))
    away, angle = np.hypot(x, y), np.arctan2(x, y)
    spoke = (angle + np.pi / 6) % (np.pi / 3) - np.pi / 6
    along, aside = away * np.cos(spoke), np.abs(away * np.sin(spoke))
    flake = (aside < 0.9) & (along < 12) | (np.abs(along - aside - 6) < 0.9) & (aside < 3.4)
    mortar = (y % 5 < 1) | ((x + y // 5 * 3) % 6 < 1)
    tower = (np.abs(x) < 10) & (np.abs(y) < 10) & ((y > -5) | (np.abs(np.abs(x) - 4) > 2))
    return {"fireball": tablet(effects.flame(22, 26, 2), Ramp.FLESH),
            "frost_nova": tablet(picture.cutout(Ramp.ARC, 1 - away / 50, flake), Ramp.NIGHT),
            "chain_lightning": tablet(picture.cutout(Ramp.FIRE, 0.95 - away / 60,
                                                     motifs.bolt(x / 15, y / 12)),
                                      Ramp.VIOLET),
            "bulwark": tablet(picture.cutout(Ramp.STONE, np.where(mortar, 0.3, 0.66), tower), Ramp.MOSS)}


def build(assets: Path) -> None:
    items = (wares.bullets, wares.shells, wares.charges, wares.bombs, *pickups.KEYS, *pickups.POWERS)
    icons = {"crosshair": crosshair(), "health": health(), "kills": kills(),
             "armor": fitted(wares.cuirass(), (24, 24)), **_spells(),
             **{make.__name__: fitted(make(), (24, 24)) for make in items},
             **{name: fitted(model, (48, 24), yaw=90) for name, model in pickups.weapons().items()}}
    icons["sceptre"] = fitted(placed(sceptre.sceptre(0.7), Frame().child(pitch=90)), (48, 24), yaw=90)
    for name, pixels in icons.items():
        picture.save(picture.plain(pixels), assets / f"hud/{name}.png")
