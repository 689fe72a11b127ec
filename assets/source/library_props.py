"""Furniture of the Library."""
from dataclasses import replace
from pathlib import Path

import numpy as np

import noise
import packing
import wares
from arrays import Pixels, vec
from materials import (BLUED, BRASS, GOLD, HOLLOW, PAPER, RED_CLOTH, SOOTY_BRASS, STEEL, STONE, VOID_LIGHT,
                       WAX, WOOD)
from palette import Ramp
from render import Material, Model, Part, draw, placed
from sdf import Frame, Shape, around, ball, box, chain, cylinder, ellipsoid, limb, ring, union
from staging import burning, standing

BINDINGS = [Material(ramp, 0.33, shine=0.1, mottle=0.12)
            for ramp in (Ramp.FLESH, Ramp.VERDIGRIS, Ramp.WOOD, Ramp.NIGHT, Ramp.VIOLET)]


def _book(frame: Frame, binding: Material, thickness: float = 5) -> Model:
    half = thickness / 2
    cover = box((0, 0, half), (7, 10, half), 0.6).without(box((2, 0, half), (7.5, 11, half - 1)))
    return placed([Part(cover, binding), Part(box((0, 0, half), (6.2, 9.2, half - 0.8)), PAPER),
                   Part(box((-6.5, 5.5, half), (0.8, 0.7, half)).mirrored(), GOLD)], frame)


def _open_book(frame: Frame, script: Material) -> Model:
    leaf = ellipsoid((0, 7, 1.5), (30, 8, 3)).without(box((20, 0, 0), (11, 20, 9)),
                                                      box((-20, 0, 0), (11, 20, 9)))
    lines = union(*(limb((x, 4, 4.2), (x, 11, 4), 0.55, 0.55) for x in (-5, -1.5, 2, 5.5)))
    return placed([Part(box((0, 0, 0), (10.5, 16.5, 1)), BINDINGS[0]), Part(leaf.mirrored(), PAPER),
                   Part(lines.mirrored(), script)], frame)


def _turned(height: float, radius: float) -> Shape:
    """A post from the lathe."""
    beads = (ellipsoid((0, 0, height * share), (radius * 1.8, radius * 1.8, tall))
             for share, tall in [(0.22, 2), (0.45, 5), (0.85, 1.6)])
    return union(limb((0, 0, radius), (0, 0, height), radius, radius), *beads, blend=1)


def _claw_feet() -> Shape:
    return around(chain([(2, 0, 13), (9, 0, 10), (12, 0, 3), (15, 0, 2)], [2.2, 2, 1.6, 2]), 3, 60)


def crystal_ball() -> list[Pixels]:
    claws = around(chain([(2, 0, 34), (10, 0, 38), (15, 0, 45), (15.5, 0, 50)], [2, 1.7, 1.3, 0.5]), 4, 45)
    orb = Material(Ramp.STONE, 0.85, shine=0.4, mirror=True)
    model = [Part(union(_turned(35, 2.4), _claw_feet()), SOOTY_BRASS), Part(claws, BRASS),
             Part(ball((0, 0, 55), 16), orb)]
    return [draw(model, standing(48, 80))]


def lectern() -> list[Pixels]:
    desk = Frame().child((0, 0, 47), pitch=48)
    model = [Part(union(_turned(42, 2.8), _claw_feet(), box((0, 0, -2), (12, 18, 1.3)).placed(desk)), WOOD),
             *_open_book(desk, VOID_LIGHT), Part(box((9, 2, 33), (0.5, 1.4, 7)), RED_CLOTH)]
    return [draw(model, standing(48, 64))]


def tome() -> list[Pixels]:
    """It floats open over its pedestal, and bobs."""
    pedestal = [Part(union(cylinder((0, 0, 0), (0, 0, 5), 21, 18), _turned(44, 6),
                           cylinder((0, 0, 44), (0, 0, 50), 10, 19)), STONE),
                Part(ring((0, 0, 50), (0, 0, 1), 18, 1.6), GOLD)]
    frames = []
    for turn in np.arange(6) * 60:
        rise = 2.5 * float(np.sin(np.radians(turn)))
        motes = around(ball((26, 0, 62 - rise), 1.6), 5, turn / 5)
        book = _open_book(Frame().child((0, 0, 86 + rise), pitch=62, scale=2.3), VOID_LIGHT)
        frames.append(draw([*pedestal, *book, Part(motes, VOID_LIGHT)], standing(96, 128)))
    return frames


def book_pile() -> list[Pixels]:
    random = noise.seeded("book_pile")
    model: Model = []
    for x, y, count in [(0, -10, 7), (4, 13, 3)]:
        height = 1.0
        for index, (shift, yaw, thick) in enumerate(random.uniform((-2, -25, 4), (2, 25, 6.5), (count, 3))):
            frame = Frame().child((x, y + shift, height), yaw + 180 * (index % 3 != 1))
            model += _book(frame, BINDINGS[(index + count) % 5], thick)
            height += thick
    return [draw(model, standing(56, 48, pitch=10))]


def orrery() -> list[Pixels]:
    frames = []
    for turn in np.arange(8) * 22.5:
        hub = Frame().child((0, 0, 54), roll=22)
        hoops = union(ring((0, 0, 0), (1, 0, 0), 16, 1.1).placed(hub.child(yaw=turn)),
                      ring((0, 0, 0), (0, 1, 0), 11.5, 0.9).placed(hub.child(yaw=-turn)),
                      ring((0, 0, 0), (0.3, 0, 1), 20, 1.2).placed(hub),
                      limb((0, 0, -24), (0, 0, 26), 0.8, 0.6).placed(hub))
        model = [Part(union(_turned(32, 2.6), _claw_feet()), WOOD), Part(hoops, BRASS),
                 Part(ring((0, 0, 54), (1, 0, 0), 21, 1.5), SOOTY_BRASS),
                 Part(ball((0, 0, 54), 5), Material(Ramp.BRASS, 0.85, glowing=True))]
        frames.append(draw(model, standing(56, 88)))
    return frames


def desk() -> list[Pixels]:
    legs = union(*(_turned(27, 2).placed(Frame().child((x, 26, 0))) for x in (-11, 11))).mirrored()
    top = union(box((0, 0, 31), (15, 32, 1.6), 0.5), box((0, 0, 26), (12, 28, 4)))
    model = [Part(legs, WOOD), Part(top, replace(WOOD, brightness=0.38)),
             Part(ball((12.5, 12, 26), 1.4).mirrored(), GOLD),
             *_open_book(Frame().child((3, 0, 37), pitch=30, scale=0.75), HOLLOW),
             *_book(Frame().child((0, -22, 32.5), 170, scale=0.8), BINDINGS[1]),
             *_book(Frame().child((0, -22, 36.5), 15, scale=0.8), BINDINGS[4]),
             Part(cylinder((0, 23, 32), (0, 23, 37), 4.5, 1.5), BRASS),
             Part(cylinder((0, 23, 36), (0, 23, 47), 1.9), WAX)]
    return burning(model, standing(80, 64, 192, 9), [vec(0, 23, 47)], (6, 10), in_front=True)


def suit_of_armor() -> list[Pixels]:
    leg = union(chain([(0, 5, 43), (1, 6, 27), (0, 6, 11)], [4.6, 3.4, 2.7]), ball((3, 6, 27), 3.2),
                limb((0, 6, 9), (8, 8, 8), 3, 1.6))
    arm = union(chain([(0, 15, 60), (1, 17, 51), (7, 18, 46)], [3.2, 2.8, 2.4]), ball((8, 18, 45), 3.2))
    blade = ellipsoid((9, 20, 89), (1, 11, 10)).without(ball((9, 20, 100), 8), ball((9, 20, 78), 8),
                                                        box((9, 8, 89), (4, 8, 12)))
    suit = [*placed(wares.cuirass(), Frame().child((0, 0, 38))),
            *placed(wares.helm(), Frame().child((0, 0, 69), scale=0.85)),
            Part(union(leg, arm).mirrored(), STEEL),
            Part(union(blade, limb((9, 19, 94), (9, 19, 106), 1.6, 0.3)), STEEL)]
    # Tarnished all over, so that it is not taken for the pickup.
    model = [Part(part.shape, part.material if part.material is HOLLOW else BLUED) for part in suit]
    model += [Part(box((0, 0, 3), (12, 15, 3), 1), WOOD), Part(limb((9, 19, 4), (9, 19, 94), 1.1, 1.1), WOOD),
              Part(chain([(0, 0, 86), (-1, -3, 93), (-2, -9, 91), (-2, -11, 83)], [1.5, 3, 2.6, 0.8]),
                   RED_CLOTH),
              Part(box((8.5, 0, 42), (0.6, 4.5, 11)), RED_CLOTH)]
    return [draw(model, standing(72, 112))]


def build(assets: Path) -> None:
    makers = (crystal_ball, lectern, tome, book_pile, orrery, desk, suit_of_armor)
    packing.pack_sprites(makers, assets / "sprites/library_props.png")
