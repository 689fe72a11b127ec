"""The sceptre that the tome's keeper holds."""
from pathlib import Path

import arms
import effects
import packing
import picture
from arrays import Pixels
from materials import BRASS, GOLD, LEATHER
from palette import Ramp
from render import Material, Model, Part, draw, placed
from sdf import Frame, around, ball, chain, cylinder, ring, union
from weapons import CAMERA

ORB = (0, 0, 23)


def sceptre(charge: float) -> Model:
    """Upright: a rod, and an orb in a claw."""
    claw = chain([(0.8, 0, 15), (4.4, 0, 19), (5.2, 0, 24), (2.8, 0, 28.5)], [1, 0.9, 0.7, 0.25])
    collars = union(*(ring((0, 0, z), (0, 0, 1), 1.5, 0.6) for z in (6.5, 12.5, 14.5)))
    return [Part(cylinder((0, 0, -7), (0, 0, 6), 1.5), LEATHER),
            Part(cylinder((0, 0, 6), (0, 0, 16), 1.1), BRASS),
            Part(union(around(claw, 4, 30), collars), GOLD),
            Part(ball(ORB, 3.9), Material(Ramp.VIOLET, charge, mottle=0.3, glowing=True))]


def _frame(thrust: float, charge: float) -> Pixels:
    pitch = 22 + 16 * thrust
    grip = Frame().child((62 + 5 * thrust, -24 + 3 * thrust, -26), 12, pitch, -8)
    frame = draw(placed(sceptre(charge) + arms.hand(10, -25 - pitch * 1.1), grip), CAMERA)
    if thrust < 0.6:
        return frame
    glint = effects.glint(1 + 2 * round(36 * thrust), Ramp.VIOLET)
    return picture.centered(frame, glint, CAMERA.project(grip.point(*ORB)))


def build(assets: Path) -> None:
    packing.pack({"idle": [_frame(0, charge) for charge in (0.6, 0.68, 0.76, 0.68)],
                  "attack": [_frame(thrust, 0.6 + 0.4 * thrust) for thrust in (1, 0.7, 0.4, 0.15)]},
                 assets / "sprites/sceptre.png")
