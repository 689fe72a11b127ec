"""The first-person sheets. A pixel is 2.5 screen units, and the camera's axis is the crosshair."""
from dataclasses import replace
from pathlib import Path

import numpy as np

import arms
import effects
import long_arms
import packing
import picture
import wares
from arrays import Pixels, grid
from palette import Ramp
from render import Camera, Model, draw, placed
from sdf import Frame

# The crosshair is 160 pixels above the screen's edge; the 20 rows below that edge are spare, for the bob.
CAMERA = Camera(size=(400, 220), center=(180, 40), zoom=400 / 60, distance=60, light=(-0.45, 0.5, 0.74))
SWING_CAMERA = replace(CAMERA, size=(520, 280), center=(220, 100))


def _held(weapon: Model, grip: Frame) -> Pixels:
    return draw(placed(weapon + arms.hand(), grip), CAMERA)


def _centered(pixels: Pixels, at: tuple[int, int]) -> Pixels:
    return picture.centered(picture.blank(*CAMERA.size), pixels, at)


def revolver() -> list[Pixels]:
    """Idle, then six frames of firing, kicking and cocking."""
    frames = []
    for kick, cocked, spin, flash in [(0, 1, 0, 0), (0.15, 0, 0, 104), (1, 0, 0, 0), (0.8, 0, 0, 0),
                                      (0.45, 0.3, 15, 0), (0.15, 0.8, 40, 0), (-0.05, 1, 60, 0)]:
        grip = Frame().child((52 - 4 * kick, -14 - kick, -19 + kick), 15, -3 - 20 * kick, 4 * kick - 4)
        frame = _held(arms.revolver(cocked, spin), grip)
        if flash:
            burst = effects.starburst(flash, Ramp.FIRE, "muzzle", 9)
            frame = picture.over(_centered(burst, CAMERA.project(grip.point(31, 0, 8.7))), frame)
        frames.append(frame)
    return frames


def arc_caster() -> list[Pixels]:
    """Three frames of idling, then three of firing."""
    frames = []
    for kick, charge in [(0, 0.6), (0, 0.68), (0, 0.76), (1, 1.1), (0.7, 0.95), (0.3, 0.8)]:
        grip = Frame().child((52 - 2.5 * kick, -15, -21), 15, -4 - 2 * kick, -4)
        muzzle = CAMERA.project(grip.point(30, 0, 8))
        arcs = effects.lightning(round(40 + 66 * kick), f"caster {charge}", 3 + int(5 * kick))
        sparks = _centered(arcs, muzzle)
        if kick > 0.5:
            flash = effects.starburst(round(84 * kick), Ramp.ARC, "arc")
            sparks = picture.over(sparks, _centered(flash, muzzle))
        frames.append(picture.over(sparks, _held(arms.arc_caster(charge), grip)))
    return frames


def scattergun() -> list[Pixels]:
    """Idle, the shot and its kick, then breaking it open and snapping it shut."""
    frames = []
    for index, (kick, opened) in enumerate([(0, 0), (0.2, 0), (1, 0), (0.7, 0), (0.25, 0.2), (0, 0.8), (0, 1),
                                            (0, 0.9), (0.1, 0.3), (-0.1, 0)]):
        grip = Frame().child((45 - 6 * kick + 3 * opened, -12, -19.5 + 2 * opened), 13 + 14 * opened,
                             -4 - 13 * kick - 10 * opened, -3 - 12 * opened)
        frame = _held(long_arms.scattergun(opened, holder=True), grip)
        muzzle = CAMERA.project(grip.point(43, 0, 8))
        if index == 1:
            frame = picture.over(_centered(effects.starburst(140, Ramp.FIRE, "scatter", 13), muzzle), frame)
        if index in (2, 3):
            frame = picture.over(_centered(effects.billow(72, "scatter", 0.15 + index / 4), muzzle), frame)
        if index in (5, 6, 7):
            frame = picture.over(frame, _spent_shells(grip, (index - 4) / 3))
        frames.append(frame)
    return frames


def _spent_shells(grip: Frame, age: float) -> Pixels:
    model: Model = []
    for side in (-1, 1):
        at = (8, side * 2 - 15 * age, 9 + (15 + 2 * side) * age - 14 * age**2)
        model += placed(wares.shell(), grip.child(at, 0, 70 - 130 * age, 30 * side * age, scale=0.33))
    return draw(model, CAMERA)


def lance() -> list[Pixels]:
    """Idle, the loose and its kick, then the shaft growing back."""
    frames = []
    for index, (kick, charge) in enumerate([(0, 1), (0.3, 0), (1, 0), (0.7, 0.05), (0.4, 0.2), (0.2, 0.45),
                                            (0.1, 0.7), (0, 0.9)]):
        grip = Frame().child((46 - 5 * kick, -11, -20), 11, -6 - 7 * kick, -5)
        frame = _held(long_arms.lance(charge, holder=True), grip)
        if index in (1, 2):
            muzzle = CAMERA.project(grip.point(46, 0, 9))
            flash = picture.centered(effects.halo(120, Ramp.VIOLET, 0.4 * index, 0.1 / index, "loose"),
                                     effects.glint(161 - 50 * index, Ramp.VIOLET))
            frame = picture.over(_centered(flash, muzzle), frame)
        frames.append(frame)
    return frames


def mortar() -> list[Pixels]:
    """Idle, the shot, and a heavy kick while the vents cool."""
    frames = []
    for index, kick in enumerate([0, 0.25, 1, 0.9, 0.6, 0.3, 0.05, -0.08]):
        grip = Frame().child((52 - 8 * kick, -16, -24 - kick), 16, -6 - 9 * kick, 5 * kick - 4)
        frame = _held(long_arms.mortar(1.05 - 0.08 * index if index else 0.42, holder=True), grip)
        if 0 < index < 5:
            smoke = effects.billow(150, "mortar", 0.27 * index - 0.15)
            if index == 1:
                smoke = picture.over(effects.starburst(150, Ramp.FIRE, "mortar", 9), smoke)
            frame = picture.over(_centered(smoke, CAMERA.project(grip.point(46, 0, 9))), frame)
        frames.append(frame)
    return frames


def _streak(head: tuple[int, int]) -> Pixels:
    """Lines of speed that trail up and to the right from the mace's head."""
    x, y = grid(*SWING_CAMERA.size)
    behind = x - head[0]
    across = y - head[1] + 0.42 * behind - 0.0011 * behind**2
    width = 24 * (1 - behind / 190)
    lines = (behind > 0) & (np.abs(across) < width)
    lines &= np.cos(across / np.maximum(width, 1) * 9) > behind / 220
    return picture.cutout(Ramp.STONE, 0.8 - behind / 400, lines)


def mace() -> list[Pixels]:
    """Idle, two frames of drawing back, the strike, then the follow-through and return."""
    swing = [((66, -29, -26), 10, 26, -8), ((64, -29, -24), 5, 12, 4), ((62, -28, -23), 0, 8, 16),
             ((60, -14, -19), 25, 40, -20), ((60, -2, -22), 36, 56, -26), ((60, 1, -29), 38, 60, -28),
             ((62, -14, -37), 25, 42, -20), ((65, -26, -30), 14, 30, -12)]
    frames = []
    for index, (at, yaw, pitch, roll) in enumerate(swing):
        grip = Frame().child(at, yaw, pitch, roll)
        frame = draw(placed(arms.mace() + arms.hand(16 - yaw * 0.5, -25 - pitch * 1.1), grip), SWING_CAMERA)
        if index in (3, 4):
            frame = picture.over(_streak(SWING_CAMERA.project(grip.point(0, 0, 27))), frame)
        frames.append(frame)
    return frames


def build(assets: Path) -> None:
    for make in (mace, revolver, scattergun, arc_caster, lance, mortar):
        frames = make()
        resting = 3 if make is arc_caster else 1
        packing.pack({"idle": frames[:resting], "attack": frames[resting:]},
                     assets / f"sprites/{make.__name__}.png")
