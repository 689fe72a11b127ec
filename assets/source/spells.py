"""What spells and teleports look like."""
from pathlib import Path

import numpy as np

import noise
import packing
import picture
from arrays import Pixels, grid
from effects import cloud, glint, halo, lightning, spray, starburst
from materials import ICE, STONE
from palette import Ramp
from render import Model, Part, draw, facing
from sdf import Frame, box
from wares import crystal


def ice_crown(growth: float, count: int = 22) -> Model:
    """Spikes that lean outwards from a ring."""
    random = noise.seeded("ice crown")
    model = []
    for index, (tall, lean, out) in enumerate(random.uniform((14, 15, 0.85), (34, 48, 1.1), (count, 3))):
        root = Frame().child(yaw=360 * index / count).child((out * (14 + 44 * growth), 0, 0), pitch=lean)
        spike = crystal(3 + tall / 12, tall).placed(root.child(yaw=index * 40, scale=0.4 + 0.6 * growth))
        model.append(Part(spike.without(box((0, 0, -50), (200, 200, 50))), ICE))
    return model


def frost_nova() -> list[Pixels]:
    camera = facing((192, 72), (96, 54), pitch=13)
    x, y = grid(*camera.size)
    radius = np.hypot(x - 96, (y - 54) * 4.4)
    grain = noise.smooth(noise.seeded("frost"), x.shape, 2, 1.2)
    frames = []
    for growth, melt in [(0.1, -9), (0.45, -9), (0.8, -9), (1, -9), (1, -0.8), (1, 0.1), (1, 1)]:
        chill = 1 - np.abs(radius - 20 - 52 * growth) / 12 + 0.3 * grain
        frame = picture.over(picture.cutout(Ramp.ARC, 0.4 + 0.5 * chill, chill > 0),
                             draw(ice_crown(growth), camera))
        frame[grain < melt] = 0
        frames.append(frame)
    return frames


def chain_lightning() -> list[Pixels]:
    frames = []
    for frame, (forks, core) in enumerate([(5, 56), (9, 40), (7, 48), (6, 24), (3, 12)]):
        arcs = picture.over(halo(96, Ramp.ARC, 0.3 + 0.13 * frame, 0.06 - 0.008 * frame, "chain"),
                            lightning(96, f"chain {frame}", forks))
        frames.append(picture.centered(arcs, starburst(core, Ramp.ARC, f"chain {frame}")))
    return frames


def bulwark() -> list[Pixels]:
    """Stones thrown up through dust by the wall as it rises."""
    stones = noise.seeded("bulwark").uniform((-44, 30, 2.5, 0), (44, 84, 6, 180), (14, 4))
    frames = []
    for age in np.linspace(0.12, 0.95, 7):
        frame = picture.blank(128, 96)
        for left in (0, 64, 32):
            frame = picture.over(frame, cloud(64, Ramp.SANDSTONE, 0.62, age), left, 46 - round(16 * age))
        model = [Part(box((0, 0, 0), (size, size * 1.3, size * 0.8), 0.7).placed(
            Frame().child((0, y * (0.7 + 0.5 * age), top * 4 * age * (1 - age)), spin, spin + 200 * age)),
            STONE) for y, top, size, spin in stones]
        frame = picture.over(frame, draw(model, facing((128, 96), (64, 93), pitch=0)))
        frames.append(picture.centered(frame, spray(96, "bulwark", Ramp.BRASS, 0.9, age, 1.5)))
    return frames


def teleport() -> list[Pixels]:
    """A shaft of light that narrows inside rising hoops."""
    x, y = grid(64, 96)
    streaks = noise.smooth(noise.seeded("teleport"), x.shape, 0.8, 9)
    frames = []
    for age in np.linspace(0, 1, 7):
        heat = 1 - ((x - 32) / (19 - 16 * age)) ** 2 - ((y - 54 + 12 * age) / 41) ** 2 - 0.7 * age
        heat += 0.2 * np.roll(streaks, -round(40 * age), 0)
        frame = picture.cutout(Ramp.VIOLET, 0.35 + 0.7 * heat, heat > 0, glow=1)
        for height in (86 - 60 * age, 88 - 28 * age):
            hoop = np.abs(np.hypot(x - 32, (y - height) * 4) - 18 - 10 * age) < 3.2 - 2.2 * age
            frame = picture.over(frame, picture.cutout(Ramp.ARC, 0.95 - 0.4 * age + 0 * x, hoop))
        for left, low in noise.seeded("motes").integers((6, 40), (58, 90), (7, 2)):
            frame = picture.centered(frame, glint(7, Ramp.VIOLET), (left, round(low - 34 * age)))
        frames.append(frame)
    return frames


def build(assets: Path) -> None:
    makers = (frost_nova, chain_lightning, bulwark, teleport)
    packing.pack_sprites(makers, assets / "sprites/spells.png")
