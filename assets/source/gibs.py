"""What is left after an overkill: tumbling pieces, and the burst that throws them."""
from pathlib import Path

import numpy as np

import bones
import noise
import packing
import picture
from arrays import Pixels
from effects import spray
from materials import BONE
from palette import Ramp
from render import Material, Model, Part, draw, facing, placed
from sdf import Frame, ball, chain, ellipsoid, limb, union

MEAT = Material(Ramp.FLESH, 0.3, shine=0.4, mottle=0.35)


def meat() -> Model:
    lump = union(ellipsoid((0, -1, 0), (4, 6.5, 4.5)), ball((0, 4, 3), 3), blend=1).roughened(1.3, (3, 3, 3))
    return [Part(lump, MEAT), Part(limb((3, -3, 1), (3, 2, -2), 1.2, 0.8), Material(Ramp.FLESH, 0.65))]


def shank() -> Model:
    return [*bones.long_bone(Frame().child(scale=4.2), BONE),
            Part(ellipsoid((0, -3, 0), (3, 5, 3.4)).roughened(1, (2, 2, 2)), MEAT)]


def ribs() -> Model:
    cage = union(*(chain([(0, -5, z), (3, 0, z + 1), (2, 6, z - 1)], [1.1, 1, 0.6]) for z in (-4, 0, 4)))
    return [Part(cage, BONE), Part(limb((0, -4, -5), (0, -4, 5), 2.6, 2.6).roughened(1, (2, 2, 2)), MEAT)]


def head() -> Model:
    return [*bones.skull(Frame().child(scale=5.5), BONE),
            Part(ball((0, 2.5, 2.5), 4.2).roughened(1.2, (2, 2, 2)), MEAT)]


PIECES = (meat, shank, ribs, head)


def _tumbling(model: Model) -> list[Pixels]:
    camera = facing((24, 24), (12, 12))
    return [draw(placed(model, Frame().child(roll=60 * i)), camera) for i in range(6)]


def _burst() -> list[Pixels]:
    """Ends as a heap on the floor."""
    throws = noise.seeded("gib burst").uniform((-34, 10, 0), (34, 60, 360), (9, 3))
    frames = []
    for age in np.linspace(0.12, 1, 7):
        pool = ellipsoid((0, 0, 1), (14 * age, 36 * age, 2.5)).roughened(1, (5, 5, 5))
        model = [Part(pool, Material(Ramp.FLESH, 0.18, shine=0.4))]
        for index, (y, lift, spin) in enumerate(throws):
            at = (index - 4, y * age**0.6, 5 + (1 - age) * (26 + 3 * lift * age))
            model += placed(PIECES[index % 3 if index else 3](), Frame().child(at, roll=spin + 300 * age))
        frame = draw(model, facing((96, 96), (48, 90), pitch=14))
        mist = spray(96, "gore", Ramp.FLESH, 0.36, 0.45 + 0.55 * age, 3.2 * (1 - age))
        frames.append(picture.over(mist, frame) if age < 1 else frame)
    return frames


def build(assets: Path) -> None:
    pieces = {make.__name__: _tumbling(make()) for make in PIECES}
    packing.pack({**pieces, "burst": _burst()}, assets / "sprites/gibs.png")
