"""What several creatures share: a biped's skeleton and muscles, skulls, claws and chains."""
from dataclasses import dataclass
from typing import Sequence

import numpy as np

from arrays import Floats, Vector, unit
from creatures.figure import Figure, Piece, mirrored
from creatures.paint import BLOOD, BONE, HOLLOW, Paint, front
from creatures.shapes import Rows, Shape, egg, hoop, joined, loft, muscle, spike


@dataclass(frozen=True)
class Biped:
    """The joints of the left side, standing upright with the arms held clear of the body."""
    leg: Rows  # hip, knee, ankle, toe
    arm: Rows  # shoulder, elbow, wrist, fingertip
    head: Sequence[float]

    def rig(self, figure: Figure, has_level_hands: bool = False) -> None:
        low, high = self.leg[0][2], self.arm[0][2]
        waist = (0, 0, low + (high - low) * 0.3)
        figure.bone("hips", "root", (0, 0, low), waist)
        figure.bone("chest", "hips", waist, (0, 0, high))
        figure.bone("head", "chest", self.head, is_level=True)
        figure.limb("arm_l forearm_l hand_l", "chest", self.arm, has_level_hands)
        figure.limb("thigh_l shin_l foot_l", "hips", self.leg, is_level=True)

    def trunk(self, skin: Paint, belly: Paint, depth: float, waist: float = 1) -> list[Piece]:
        """Modelled with the hips at 0 and a shoulder at y 15, z 30, then stretched to fit."""
        core = loft((0, 0, -5, 4, 3), (-0.5, 0, 0, 8 * waist, 6), (0, 0, 8, 6.4 * waist, 5),
                    (0, 0, 18, 9.5, 7.5), (-1, 0, 27, 12, 8), (-1, 0, 33, 7, 5), sides=14)
        backs = joined([muscle((-3, 11, 29), (-2, 3, 7), 4.8), muscle((-3, 0, 37), (-1, 15, 30), 4.2),
                        muscle((-6.5, 6, 31), (-6, 3.5, 17), 4.4, 0.7), egg((-3.5, 4, -1), 4.8),
                        *(muscle((0, 9.4 - i, 22 - 3.6 * i), (6 - i / 2, 5, 18 - 3.6 * i), 1.7)
                          for i in range(3))])
        fronts = joined([muscle((6.5, 0.3, 24.5), (3, 14, 29), 5.2, 0.7, across=(0, 0, 1)),
                         *(egg((4.2 + 0.8 * i, 2.5, 6 + 4.6 * i), (2.4, 2.6, 2.4)) for i in range(3))])
        low, (_, width, high) = self.leg[0][2], self.arm[0]

        def fitted(shape: Shape) -> Shape:
            return shape.scaled(depth, width / 15, (high - low) / 30).moved(0, 0, low)
        neck = loft((-1, 0, high, 5.5 * depth), (*self.head, 4 * depth))
        return [(fitted(core + backs.paired()), skin, "hips chest"), (neck, skin, "chest"),
                (fitted(fronts.paired()), belly, "hips chest")]

    def arms(self, skin: Paint, girth: float, forearm: Paint, cuff: float = 1) -> list[Piece]:
        shoulder, elbow, wrist, tip = np.array(self.arm, dtype=float)
        ahead, upper = np.array([girth, 0, 0]), elbow - shoulder
        arm = joined([loft((*shoulder, girth * 0.8), (*elbow, girth * 0.6)),
                      muscle(shoulder + (0, -girth * 0.4, girth), shoulder + upper * 0.6 + (0, girth / 2, 0),
                             girth * 1.3),
                      muscle(shoulder + upper * 0.3 + ahead * 0.5, elbow + ahead * 0.35, girth * 0.78),
                      muscle(shoulder + upper * 0.2 - ahead * 0.5, elbow - ahead * 0.3, girth * 0.78)])
        lower = (muscle(elbow - upper * 0.1, wrist, girth * cuff)
                 + loft((*elbow, girth * 0.62), (*wrist, girth * 0.48 * cuff)))
        palm = muscle(wrist - (tip - wrist) * 0.1, (wrist + tip) / 2, girth * 0.85 * cuff, 0.7)
        return mirrored([(arm, skin, "arm_l"), (lower, forearm, "forearm_l"), (palm, forearm, "hand_l")])

    def legs(self, skin: Paint, girth: float) -> list[Piece]:
        hip, knee, ankle, _ = np.array(self.leg, dtype=float)
        thigh = (muscle(hip + (0, 0, girth * 0.6), knee, girth) + egg(knee, girth * 0.58)
                 + muscle(hip + (girth / 2, girth / 3, 0), knee + (girth / 4, 0, girth / 3), girth * 0.7))
        shin = (loft((*knee, girth * 0.55), (*ankle, girth * 0.38)) + egg(ankle, girth * 0.44)
                + muscle(knee - (girth / 4, 0, 0), ankle, girth * 0.66))
        return mirrored([(thigh, skin, "thigh_l"), (shin, skin, "shin_l")])

    def claws(self, figure: Figure, skin: Paint, nail: Paint, girth: float) -> None:
        wrist, tip = np.array(self.arm[2:], dtype=float)
        reach, fan, curl = tip - wrist, np.array([-0.6, 0.8, 0.35]), np.array([-0.5, -0.8, -0.3])
        for spread, share in ((-1, 0.95), (0, 1.05), (1, 0.95), (-2, 0.62)):
            root = wrist + reach * 0.3 * share + fan * spread * girth * 1.1
            knuckle = wrist + reach * 0.62 * share + fan * spread * girth * 2.2 - curl * girth
            point = wrist + reach * 1.15 * share + fan * spread * girth * 2.7 + curl * girth * 2
            figure.pair(loft((*root, girth * 1.1), (*knuckle, girth), sides=6), skin, "hand_l")
            figure.pair(spike(knuckle, point, girth, -curl * girth * 0.8), nail, "hand_l")


def skull(figure: Figure, paint: Paint, eyes: Paint, muzzle: float = 0, fang: float = 2) -> None:
    """About 14 units across, at the origin, with a bone for its jaw and one for the light in its eyes."""
    snout = 6.5 + muzzle
    figure.bone("jaw", "head", (0, 0, -3))
    figure.bone("eyes", "head", (0, 0, 0))
    brow = loft((7.2, 0.4, 1.6, 1.2), (6.4, 3.6, 3.6, 1.5), (3.6, 6.4, 4.2, 1.1))
    cheek = loft((0, 6, 0, 1.1), (4, 5.8, -1.8, 1.4), (6.5, 2.6, -2.6, 1))
    upper = loft((1, 0, -1.5, 4.6, 3.4), (snout - 2, 0, -2.8, 3.4, 2.4), (snout + 1, 0, -3.4, 2.2, 1.4))
    face = (paint.over(front((2, 0.4, 1.3), (4, 1.3, 1.9), beyond=2), HOLLOW)
            .over(front((0, -1.6, 0.5), (0.7, -2.8, 0.7), beyond=snout - 1.5), HOLLOW)
            .over(front((0, 4, 0.3), (0.8, 6, 0.35), (0, 8, 0.3)), paint.toned(0.5)))
    figure.fuse([(egg((0, 0, 2), (7, 6.2, 6.4)) + (brow + cheek).paired() + upper, face, "head")], 0.6,
                [(6.2, 3.2, 0.8, 2.5, 2)])
    figure.pair(loft((5.4, 2.3, 0.4, 0.5), (5.1, 3.2, 0.8, 1), (4.3, 4.3, 1.4, 0.5), across=(1, 0, 0)),
                eyes, "eyes")
    figure.pair(loft((0, 5, -2, 1.2), (1.5, 4.6, -6.6, 1.4), (snout - 2, 2.8, -8, 1.2), (snout, 0, -8, 1.4)),
                paint, "jaw")
    figure.add(egg((2, 0, -5), (snout / 2, 3.8, 2.8)), HOLLOW, "head")
    for x, y, size in ((snout + 0.2, 0.8, 1.8), (snout - 0.5, 2.4, fang), (snout - 3, 3.5, 2)):
        figure.pair(spike((x, y, -4), (x + 0.2, y, -4.6 - size), 0.9), BONE.toned(1.25), "head")
        figure.pair(spike((x - 1, y + 0.4, -7.5), (x - 0.7, y + 0.7, -5), 0.8), BONE.toned(1.2), "jaw")


def chain(start: Vector, end: Vector, link: float, sag: float = 0) -> Shape:
    a, b = np.array(start, dtype=float), np.array(end, dtype=float)
    shares = np.linspace(0, 1, int((np.linalg.norm(b - a) + sag) / (link * 1.9)) + 1)
    places: Floats = a + np.outer(shares, b - a) - np.outer(4 * shares * (1 - shares), (-0.25, 0, 1)) * sag
    ring = hoop(link, link * 0.36, 8, 4).scaled(1, 0.8, 1.25)
    return joined([ring.turned(yaw=80 * (i % 2))
                   .turned(np.degrees(np.arccos(z)), np.degrees(np.arctan2(y, x))).moved(*place)
                   for i, (place, (x, y, z)) in enumerate(zip(places, unit(np.gradient(places, axis=0))))])


def pool(figure: Figure, radius: float, paint: Paint = BLOOD) -> None:
    """What spreads under a corpse, when a pose gives the bone "pool" a size."""
    figure.bone("pool", "", (0, 0, 0), is_hidden=True)
    lobes = ((0, 0, 0.8), (0.55, 0.3, 0.5), (-0.5, -0.35, 0.55), (0.3, -0.6, 0.4), (-0.4, 0.6, 0.35))
    figure.add(joined([egg((x * radius, y * radius, 0), (size * radius, size * radius, 0.6), 16)
                       for x, y, size in lobes]), paint, "pool")
