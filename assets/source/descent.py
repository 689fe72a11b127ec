"""Descent's prizes, as they lie and as icons; the gun's shots; omens; and the compass."""
from pathlib import Path

import numpy as np

import bones
import effects
import gun_parts
import hud
import packing
import pickups
import picture
import relics
import wares
from arrays import Pixels, grid
from materials import BONE
from palette import Ramp
from render import Model, Part, draw, facing
from sdf import Frame

SLOTS = ((tuple(gun_parts.CORES), Ramp.VIOLET), (gun_parts.PATTERNS, Ramp.NIGHT),
         (gun_parts.TRIGGERS, Ramp.WOOD),
         (gun_parts.EFFECTS, Ramp.VERDIGRIS))
SHOT_CAMERA = facing((40, 40), (20, 20), pitch=0)


def _side_on(model: Model, size: int) -> Pixels:
    """Enlarged and centred first, since `hud.fitted` measures a model to the nearest unit."""
    middle = np.mean([part.shape.center for part in model], axis=0)
    frame = Frame().child(pitch=-18, scale=2.6).child(-middle)
    return hud.fitted([Part(part.shape.placed(frame), part.material) for part in model], (size, size),
                      yaw=-70)


def _floating(prize: Pixels, ramp: Ramp) -> list[Pixels]:
    """Over a ring of light, by which it is known from afar as something to choose."""
    x, y = grid(56, 72)
    away = np.hypot((x - 28) / 20, (y - 66) / 4.5)
    rays = (np.abs(x - 28) < 20) & (x.astype(int) % 5 == 0) & (y < 66) & (y > 54 + 5 * np.sin(x * 1.7))
    circle = picture.cutout(ramp, 0.8 - np.abs(away - 1), np.abs(away - 1) < 0.16, glow=1)
    ground = picture.over(picture.cutout(ramp, (y - 40) / 40, rays, glow=1), circle)
    held = picture.centered(picture.blank(56, 72), prize, (28, 29))
    return [picture.over(ground, frame) for frame in pickups.glinting(held, 2)]


def ruin_bolt() -> list[Pixels]:
    return [picture.centered(effects.starburst(40, Ramp.VIOLET, f"ruin {frame}", 5),
                             effects.glint(25, Ramp.VIOLET))
            for frame in range(4)]


def egg() -> list[Pixels]:
    return [draw([Part(gun_parts.egg().placed(Frame().child(roll=45 * frame, scale=8)), BONE)], SHOT_CAMERA)
            for frame in range(8)]


def egg_splat() -> list[Pixels]:
    return [picture.over(effects.spray(40, "yolk", Ramp.BRASS, 0.7, age, 3.4), effects.spray(40, "shell",
                                                                                             Ramp.BONE, 0.9,
                                                                                             age, 1.8))
            for age in (0.2, 0.45, 0.7, 0.95)]


def saw() -> list[Pixels]:
    tilt = Frame().child(pitch=35)
    return [draw([Part(gun_parts.saw_blade(14, 12 * frame).placed(tilt), wares.SILVER)], SHOT_CAMERA)
            for frame in range(3)]


def skull() -> list[Pixels]:
    head = draw(bones.skull(Frame().child((0, 0, -4), scale=8), BONE), SHOT_CAMERA)
    return [picture.over(effects.flame(40, 40, frame, Ramp.MOSS), head)
            for frame in range(0, effects.FLAME_FRAMES, 2)]


def shard() -> list[Pixels]:
    return [draw(bones.long_bone(Frame().child(roll=45 * frame, scale=6), BONE), SHOT_CAMERA)
            for frame in range(4)]


def miasma() -> list[Pixels]:
    return [effects.cloud(64, Ramp.MOSS, 0.6, age) for age in (0.05, 0.25, 0.45, 0.6, 0.75, 0.9)]


def implosion() -> list[Pixels]:
    return [effects.halo(64, Ramp.VIOLET, 0.9 - 0.75 * age, 0.05 + 0.08 * age, "implosion")
            for age in (0, 0.25, 0.5, 0.75, 1)]


def slash() -> list[Pixels]:
    x, y = (axis / 24 - 1 for axis in grid(48, 48))
    cuts = [1 - np.abs(x + y) / width - np.abs(x - y) / reach
            for width, reach in [(0.3, 1.1), (0.22, 1.9), (0.1, 1.9)]]
    return [picture.cutout(Ramp.FLESH, 0.45 + 0.6 * cut, cut > 0, glow=1) for cut in cuts]


def omen() -> list[Pixels]:
    """A crack in the air, which widens."""
    x, y = grid(48, 80)
    frames = []
    for frame in range(6):
        bend = 2.5 * np.sin(y / 5 + frame * 2.1) + 1.5 * np.sin(y / 2.3 + frame)
        heat = 1 - np.abs(x - 24 - bend) / (2 + 1.6 * frame) - (np.abs(y - 40) / (20 + 3.6 * frame)) ** 2
        frames.append(picture.cutout(Ramp.FLESH, 0.3 + 0.75 * heat, heat > 0, glow=1))
    return frames


def _compass() -> Pixels:
    radius, angle = effects.polar(44)
    ticks = (radius > 0.68) & (np.abs(np.sin(4 * angle)) < 0.22)
    face = picture.cutout(Ramp.NIGHT, np.where(ticks, 0.5, 0.14 - radius / 12), radius < 0.94)
    rim = picture.cutout(Ramp.BRASS, 0.55 - 0.25 * np.sin(angle + 0.8), (radius > 0.8) & (radius < 0.94))
    return picture.outlined(picture.over(face, rim))


def _needle() -> Pixels:
    x, y = (axis - 22 for axis in grid(44, 44))
    arrow = (np.abs(x) < (y + 16) * 0.34) & (y < 5 + np.abs(x) * 0.8)
    return picture.outlined(picture.cutout(Ramp.ARC, np.where(x < 0, 0.88, 0.55), arrow))


def build(assets: Path) -> None:
    gun = gun_parts.frame() + gun_parts.bolts(0) + gun_parts.single(0) + gun_parts.steady(0)
    icons = {"compass": _compass(), "needle": _needle(), "ruinbolt": hud.fitted(gun, (48, 24), yaw=90)}
    prizes = {}
    for mods, ramp in SLOTS:
        for mod in mods:
            icons[mod.__name__] = hud.tablet(_side_on(mod(0), 28), ramp)
            prizes[mod.__name__] = _floating(_side_on(mod(0), 44), Ramp.ARC)
    for relic in relics.RELICS:
        icons[relic.__name__] = hud.fitted(relic(), (28, 28))
        prizes[relic.__name__] = _floating(hud.fitted(relic(), (40, 40)), Ramp.BRASS)
    for name, pixels in icons.items():
        picture.save(picture.plain(pixels), assets / f"hud/descent/{name}.png")
    packing.pack({name: [picture.plain(frame) for frame in frames] for name, frames in prizes.items()},
                 assets / "sprites/prizes.png")
    shots = (ruin_bolt, egg, egg_splat, saw, skull, shard, miasma, implosion, slash, omen)
    packing.pack({make.__name__: [picture.plain(frame) for frame in make()] for make in shots},
                 assets / "sprites/ruinbolt_shots.png")
