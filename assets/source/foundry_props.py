"""Furniture of the Foundry."""
from dataclasses import replace
from pathlib import Path

import bones
import packing
from arrays import Pixels, vec
from materials import BLUED, BONE, BRASS, COPPER, EMBER, IRON, RED_CLOTH, SOOTY_BRASS, STEEL, WOOD
from palette import Ramp
from render import Material, Part, draw, facing, placed
from sdf import UP, Frame, around, ball, box, chain, cylinder, ellipsoid, limb, ring, union
from staging import burning, links, standing


def anvil() -> list[Pixels]:
    body = union(box((0, -3, 35), (6, 15, 3.5), 0.6), limb((0, 12, 34.5), (0, 27, 37), 4, 0.6),
                 box((0, -2, 27), (3.5, 5, 7)), box((0, -2, 20), (7, 12, 2), 1), blend=3)
    stump = cylinder((0, -2, 0), (0, -2, 18), 17, 15).roughened(1, (2, 2, 14))
    model = [Part(body, replace(STEEL, brightness=0.38)), Part(stump, WOOD),
             Part(ring((0, -2, 12), UP, 15.8, 1.2), IRON), Part(box((2, -2, 40), (2, 10, 1.3), 0.6), EMBER),
             Part(limb((14, -25, 6), (10, -17, 31), 1.3, 1.1), replace(WOOD, brightness=0.5)),
             Part(box((14, -24, 4), (3.5, 6, 3.6), 0.8), STEEL)]
    return [draw(model, standing(64, 48, pitch=9))]


def crucible() -> list[Pixels]:
    pot = union(ellipsoid((0, 0, 32), (19, 19, 20)).without(box((0, 0, 54), (22, 22, 10))),
                ring((0, 0, 44), UP, 16, 2.4))
    trestle = union(chain([(0, 21, 34), (0, 25, 34), (10, 28, 2)], [2.6, 2.4, 2]),
                    limb((0, 25, 34), (-10, 28, 2), 2.4, 2), ball((0, 26, 34), 4))
    spill = union(ellipsoid((0, 0, 45), (14, 14, 3.5)),
                  chain([(15, 4, 46), (18.6, 5, 41), (18.8, 5, 30)], [2.4, 1.6, 1.1]),
                  chain([(14, -7, 46), (17, -8, 42), (17, -8, 38)], [1.8, 1.3, 1.3]))
    model = [Part(pot, replace(IRON, brightness=0.22)), Part(trestle.mirrored(), SOOTY_BRASS),
             Part(around(ball((18.2, 0, 25), 1.3), 14), BRASS), Part(spill, replace(EMBER, brightness=0.8)),
             Part(ellipsoid((0, 0, 3), (12, 15, 5)).roughened(1.5, (3, 3, 3)),
                  replace(EMBER, brightness=0.4))]
    return burning(model, standing(72, 80, pitch=10), [vec(0, -6, 45), vec(0, 7, 45)], (16, 24))


def powder_keg() -> list[Pixels]:
    seams = around(box((16, 0, 21), (2.4, 0.4, 22)), 14)
    staves = ellipsoid((0, 0, 21), (16, 16, 33)).without(
        box((0, 0, 52), (20, 20, 10)), box((0, 0, -10), (20, 20, 10)), seams)
    hoops = union(*(cylinder((0, 0, z - 1.3), (0, 0, z + 1.3), radius)
                    for z, radius in [(3, 14.2), (10, 15.8), (32, 15.8), (40, 14)]))
    model = [Part(staves, replace(RED_CLOTH, brightness=0.3)), Part(hoops, STEEL),
             *bones.skull(Frame().child((12.5, 0, 22), scale=6), BONE),
             Part(chain([(0, 0, 41), (0, 1, 47), (0, 6, 49)], [1.2, 0.9, 0.9]), BONE)]
    return [draw(model, standing(40, 56, pitch=8))]


def ingots() -> list[Pixels]:
    metals = (COPPER, SOOTY_BRASS, BLUED)
    model = [Part(box((0, 0, 2), (12, 26, 2)), WOOD)]
    for row in range(4):
        for place in range(4 - row):
            bar = box((0, 0, 3), (10, 5.3, 3), 1.1)
            frame = Frame().child((0, (place + row / 2 - 1.5) * 11.6, 4 + 6 * row))
            model += placed([Part(bar, metals[(row + place * 2) % 3])], frame)
    return [draw(model, standing(64, 40, 200, 12))]


def chain_hook() -> list[Pixels]:
    hook = chain([(0, 0, 26), (0, 0, 19), (0, 6, 13), (0, 5, 5), (0, -2, 2.5), (0, -8, 7), (0, -8, 14)],
                 [1.8, 2, 2.4, 2.6, 2.4, 1.7, 0.4])
    model = [Part(hook, STEEL), Part(cylinder((-3, 0, 31), (3, 0, 31), 7), SOOTY_BRASS),
             Part(ball((3, 0, 31), 2.2), STEEL), *links(39, 166, 3.2)]
    return [draw(model, facing((24, 160), (12, 159), pitch=0))]


def lantern() -> list[Pixels]:
    cage = union(around(limb((8, 0, 8), (10, 0, 28), 1, 1), 6), cylinder((0, 0, 28), (0, 0, 37), 12, 2.5),
                 cylinder((0, 0, 4), (0, 0, 9), 3, 9.5), limb((0, 0, 5), (0, 0, 1), 2, 0.6))
    pane = Material(Ramp.FIRE, 0.5, mottle=0.15, glowing=True)
    model = [Part(cage, IRON), Part(ring((0, 0, 28), UP, 11, 1), BRASS),
             Part(cylinder((0, 0, 8), (0, 0, 28), 7, 8.5), pane), *links(39, 86)]
    return burning(model, facing((32, 80), (16, 79), pitch=-5), [vec(0, 0, 10)], (8, 17), in_front=True)


def gibbet() -> list[Pixels]:
    bars = around(chain([(13, 0, 4), (15, 0, 40), (11, 0, 55), (0, 0, 63)], [0.9] * 4), 6, 30)
    hoops = union(ring((0, 0, 4), UP, 13, 1.5), ring((0, 0, 32), UP, 14.6, 1),
                  cylinder((0, 0, 3), (0, 0, 5), 13))
    ribs = union(*(ring((0, 0, z), (0.3, 0, 1), 7 - abs(z - 29) / 4, 0.9) for z in (23, 27, 31, 35)),
                 limb((-4, 0, 8), (-3, 0, 40), 1.4, 1.2),
                 chain([(0, 8, 36), (4, 11, 23), (10, 6, 15)], [1.3, 1.1, 1]).mirrored(),
                 chain([(0, 3, 8), (9, 7, 17), (13, 6, 0), (14, 7, -8)], [1.6, 1.6, 1.1, 1.3]).mirrored())
    model = [Part(bars, IRON), Part(hoops, IRON), Part(ribs, replace(BONE, brightness=0.65)),
             *bones.skull(Frame().child((3, 1, 44), pitch=12, roll=-20, scale=5.6), BONE), *links(65, 156)]
    return [draw(model, facing((40, 160), (20, 148), pitch=-4))]


def build(assets: Path) -> None:
    makers = (anvil, crucible, powder_keg, ingots, chain_hook, lantern, gibbet)
    packing.pack_sprites(makers, assets / "sprites/foundry_props.png")
