"""Furniture of the Ramparts."""
from dataclasses import replace
from pathlib import Path

import numpy as np

import motifs
import packing
import picture
from arrays import Pixels, grid, rise
from materials import BLUED, BRASS, EMBER, HOLLOW, IRON, SOOTY_BRASS, STONE, WOOD
from palette import Ramp
from render import Part, draw, placed
from sdf import Frame, around, ball, box, chain, cylinder, ellipsoid, limb, ring, union
from staging import standing


def banner() -> list[Pixels]:
    pole = [Part(limb((0, 0, 2), (0, 0, 148), 1.8, 1.4), WOOD),
            Part(cylinder((0, 0, 0), (0, 0, 9), 8, 3), IRON),
            Part(union(limb((0, 0, 148), (0, 0, 156), 2.6, 0.3), limb((2, 0, 141), (2, 20, 141), 1.1, 1.1),
                       ball((2, 21, 141), 2)).mirrored(), BRASS)]
    staff = draw(pole, standing(64, 160, pitch=0))
    x, y = grid(64, 160)
    frames = []
    for phase in np.arange(8) * np.pi / 4:
        loose = rise(y, 18, 90)
        u = x - 32 - loose * (3 + 3.5 * np.sin(y / 11 - phase))
        edge = np.minimum(18 - np.abs(u), np.minimum(78 + np.abs(u) - y, y - 17))
        fold = 1 + 0.28 * loose * np.cos(y / 11 + u / 6 - phase)
        gold = (edge > 1.5) & (edge < 3.2) | motifs.bolt(u / 20, (y - 47) / 21)
        cloth = picture.over(picture.cutout(Ramp.VIOLET, 0.29 * fold, edge > 0),
                             picture.cutout(Ramp.BRASS, 0.6 * fold, gold))
        frames.append(picture.over(staff, picture.outlined(cloth)))
    return frames


def cannon() -> list[Pixels]:
    tube = union(cylinder((-22, 0, 0), (36, 0, 0), 8, 5.4), ball((-22, 0, 0), 7.6), ball((-32, 0, 0), 3),
                 *(ring((x, 0, 0), (1, 0, 0), r, 1.3) for x, r in [(-18, 7.8), (2, 7), (29, 5.7), (36, 6)]))
    barrel = placed([Part(tube.without(cylinder((20, 0, 0), (44, 0, 0), 3.8)), SOOTY_BRASS),
                     Part(cylinder((20, 0, 0), (34, 0, 0), 3.9), HOLLOW)],
                    Frame().child((0, 0, 31), pitch=-14))
    hub = Frame().child((4, 13, 16), roll=90)
    spokes = union(around(limb((0, 0, 0), (13, 0, 0), 1.3, 1.1), 8), ring((0, 0, 0), (0, 0, 1), 13, 1.8))
    model = [*barrel, Part(spokes.placed(hub).mirrored(), replace(WOOD, brightness=0.45)),
             Part(union(ring((0, 0, 0), (0, 0, 1), 15, 1.2), ball((0, 0, 0), 3.6)).placed(hub).mirrored(),
                  IRON),
             Part(box((-16, 0, 0), (23, 8, 4), 1).placed(Frame().child((2, 0, 21), pitch=-24)), WOOD)]
    model += [Part(ball(at, 4.4), BLUED) for at in [(27, -14, 5), (35, -12, 5), (31, -13, 12)]]
    return [draw(model, standing(96, 56, 118))]


def gargoyle() -> list[Pixels]:
    body = union(ellipsoid((0, 0, 50), (8, 9, 12)),
                 chain([(-3, 5, 38), (6, 13, 44), (5, 11, 33)], [5, 4, 2.6]),
                 chain([(2, 8, 56), (8, 8, 45), (11, 4, 33)], [3.8, 2.6, 2.4]), blend=1.5)
    head = union(ellipsoid((7, 0, 64), (6, 6, 5.5)), box((12, 0, 61), (4, 3.4, 3), 1.5),
                 chain([(6, 4, 68), (5, 8, 72), (6, 6, 79)], [2, 1.5, 0.4]),
                 limb((6, 5, 64), (4, 11, 66), 2, 0.4),
                 blend=1).without(box((16, 0, 60.5), (4, 2.6, 0.9)))
    wrist = (-5, 20, 80)
    spars = union(chain([(-5, 5, 58), (-5, 15, 65), wrist, (-5, 17, 86)], [2.6, 2, 1.8, 0.4]),
                  *(limb(wrist, tip, 1.4, 0.6) for tip in [(-5, 33, 62), (-5, 28, 48), (-5, 18, 46)]))
    web = ellipsoid((-6, 19, 60), (1.2, 13, 19)).without(ball((-6, 34, 53), 5), ball((-6, 23, 42), 6))
    plinth = union(box((0, 0, 3), (14, 16, 3), 1), box((0, 0, 16), (11, 12, 12)),
                   box((0, 0, 29), (14, 16, 2.5), 1))
    dark = replace(STONE, brightness=0.33)
    model = [Part(plinth.roughened(0.4, (3, 3, 3)), dark), Part(web.mirrored(), dark),
             *(Part(shape.mirrored(), STONE) for shape in (body, head, spars)),
             Part(ball((12, 2.8, 65.5), 1.2).mirrored(), EMBER)]
    return [draw(model, standing(72, 96))]


def crates() -> list[Pixels]:
    slats = box((0, 0, 14), (12.5, 12.5, 13)).without(*(box((13, y, 14), (1.4, 0.4, 14)) for y in (-5, 0, 5)))
    frame = box((0, 0, 14), (14, 14, 14)).without(box((0, 0, 14), (20, 10.5, 10.5)),
                                                  box((0, 0, 14), (10.5, 20, 10.5)))
    brace = box((0, 0, 0), (13.6, 16, 1.8)).placed(Frame().child((0, 0, 14), roll=45))
    crate = [Part(slats, replace(WOOD, brightness=0.28)),
             Part(union(frame, brace), replace(WOOD, brightness=0.42))]
    return [draw(placed(crate, Frame().child((0, -15, 1), 14)) + placed(crate, Frame().child((0, 17, 1), -8))
                 + placed(crate, Frame().child((0, -3, 29), -22, scale=0.85)), standing(72, 64))]


def build(assets: Path) -> None:
    packing.pack_sprites((banner, cannon, gargoyle, crates), assets / "sprites/rampart_props.png")
