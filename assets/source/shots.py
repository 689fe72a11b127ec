"""Projectiles in flight, and the marks that they and bullets make."""
from pathlib import Path

import numpy as np

import noise
import packing
import picture
import wares
from arrays import Pixels
from effects import billow, cloud, glint, halo, lightning, polar, spray, starburst
from palette import Ramp
from render import draw, facing, placed
from sdf import Frame


def arc_bolt() -> list[Pixels]:
    radius, angle = polar(48)
    frames = []
    for frame in range(4):
        heat = 1 - radius / (0.36 + 0.03 * np.sin(3 * angle + frame * np.pi / 2))
        arcs = picture.centered(picture.blank(48, 48), lightning(36, f"bolt {frame}", 4))
        frames.append(picture.over(arcs, picture.cutout(Ramp.ARC, 0.36 + 1.2 * heat, heat > 0)))
    return frames


def arc_burst() -> list[Pixels]:
    return [starburst(48, Ramp.ARC, "burst", 9)] + [
        picture.over(cloud(48, Ramp.ARC, 0.9, age),
                     lightning(48, f"burst {age}", round(9 - 8 * age), age * 0.7))
        for age in (0.3, 0.55, 0.78, 0.95)]


def fireball() -> list[Pixels]:
    """Mostly seen head on, so its tongues whirl round it in place of a tail."""
    radius, angle = polar(48)
    grain = noise.smooth(noise.seeded("fireball"), radius.shape, 1.6)
    frames = []
    for frame in range(6):
        tongues = np.sin(5 * angle + 9 * radius - frame * np.pi / 3) + 0.6 * np.roll(grain, -8 * frame, 0)
        heat = 1 - radius / 0.64 + 0.27 * tongues * radius
        frames.append(picture.cutout(Ramp.FIRE, 0.3 + 1.05 * heat, heat > 0))
    return frames


def fire_burst() -> list[Pixels]:
    return [picture.centered(picture.blank(64, 64), starburst(54, Ramp.FIRE, "fire burst", 9))] + [
        picture.over(billow(64, "fire burst", age), spray(64, "embers", Ramp.FIRE, 0.85, age, 1.6))
        for age in (0.15, 0.32, 0.5, 0.7, 0.9)]


def bomb() -> list[Pixels]:
    camera = facing((40, 40), (20, 20), pitch=0)
    frames = []
    for frame in range(8):
        tumble = Frame().child(roll=45 * frame, scale=1.3)
        body = draw(placed(wares.bomb(), tumble), camera)
        fuse = starburst(13, Ramp.FIRE, f"fuse {frame}")
        frames.append(picture.centered(body, fuse, camera.project(tumble.point(*wares.FUSE_TIP))))
    return frames


def explosion() -> list[Pixels]:
    frames = [picture.centered(picture.blank(128, 128), starburst(104, Ramp.FIRE, "explosion", 11))]
    for age in (0.08, 0.18, 0.3, 0.43, 0.56, 0.7, 0.84, 0.97):
        sparks = spray(128, "shrapnel", Ramp.FIRE, 0.9, min(age * 1.6 + 0.3, 1), 2.6 - 2 * age)
        frames.append(picture.over(sparks, billow(128, "explosion", age)))
    return frames


def lance_burst() -> list[Pixels]:
    return [picture.centered(halo(64, Ramp.VIOLET, 0.25 + 0.65 * age, 0.13 - 0.09 * age, "lance"),
                             glint(63 - 2 * round(26 * age), Ramp.VIOLET))
            for age in (0, 0.3, 0.55, 0.8, 1)]


def bullet_puff() -> list[Pixels]:
    return [picture.centered(picture.blank(32, 32), starburst(22, Ramp.FIRE, "spark"))] + [
        picture.over(cloud(32, Ramp.STONE, 0.5, age), spray(32, "grit", Ramp.FIRE, 0.8, age, 1.4))
        for age in (0.15, 0.45, 0.7, 0.92)]


def blood() -> list[Pixels]:
    return [spray(48, "blood", Ramp.FLESH, 0.42, age, 4) for age in (0.2, 0.42, 0.62, 0.82, 1)]


def build(assets: Path) -> None:
    makers = (arc_bolt, arc_burst, fireball, fire_burst, bomb, explosion, lance_burst, bullet_puff, blood)
    packing.pack_sprites(makers, assets / "sprites/shots.png")
