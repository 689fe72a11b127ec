"""Draws models made of `sdf` shapes as outlined pixel art."""
from dataclasses import dataclass, field, replace
from typing import Sequence

import numpy as np

import noise
import picture
from arrays import Floats, Ints, Pixels, grid, length, rise, unit, vec
from palette import Ramp, colorize
from sdf import Frame, Shape


@dataclass(frozen=True)
class Material:
    ramp: Ramp
    brightness: float
    shine: float = 0.0
    mottle: float = 0.0
    metallic: bool = False
    glowing: bool = False
    mirror: bool = False

    @property
    def finish(self) -> tuple[float, float, float]:
        """Roughness, metalness and glow."""
        if self.mirror:
            return 0, 1, 0
        return max(0.9 - 1.5 * self.shine, 0.2), 0.6 * self.metallic, self.glowing


@dataclass(frozen=True)
class Part:
    shape: Shape
    material: Material


Model = list[Part]


def placed(model: Sequence[Part], frame: Frame) -> Model:
    return [replace(part, shape=part.shape.placed(frame)) for part in model]


@dataclass(frozen=True)
class Camera:
    """Looks along its frame's +X, which passes through the pixel `center`."""
    size: tuple[int, int]
    center: tuple[float, float]
    frame: Frame = field(default_factory=Frame)
    zoom: float = 1.0  # pixels to a unit, where the model is
    distance: float | None = None  # to the model, for perspective; none is orthographic
    light: tuple[float, float, float] = (-0.55, 0.45, 0.72)  # towards it, in the camera's frame

    def rays(self) -> tuple[Floats, Floats]:
        x, y = (axis.ravel() for axis in grid(*self.size))
        film = np.stack([0 * x, self.center[0] - x, self.center[1] - y], axis=1) / self.zoom
        if self.distance is None:
            starts, directions = film - vec(300 / self.zoom, 0, 0), 0 * film + vec(1, 0, 0)
        else:
            starts, directions = 0 * film, unit(film + vec(self.distance, 0, 0))
        return ((starts @ self.frame.axes.T + self.frame.origin).astype(np.float32),
                (directions @ self.frame.axes.T).astype(np.float32))

    def project(self, point: Floats) -> tuple[int, int]:
        depth, left, up = self.frame.local(point)
        zoom = self.zoom * (self.distance / depth if self.distance else 1)
        return round(self.center[0] - left * zoom), round(self.center[1] - up * zoom)


def facing(size: tuple[int, int], center: tuple[float, float], yaw: float = 180, pitch: float = 8,
           zoom: float = 1) -> Camera:
    """An orthographic camera on the origin; the default yaw shows a model's front."""
    return Camera(size, center, Frame().child(yaw=yaw, pitch=pitch), zoom)


def _trace(model: Model, starts: Floats, directions: Floats, pixel: float) -> tuple[Floats, Ints]:
    """Depth and part index of each ray. Parts are marched one by one, each only within its sphere."""
    depth = np.full(len(starts), 1e6, dtype=np.float32)
    owner = np.full(len(starts), -1)
    for index, part in enumerate(model):
        offset = part.shape.center - starts
        middle = np.einsum("ij,ij->i", offset, directions)
        chord = (part.shape.reach + pixel) ** 2 - (length(offset) ** 2 - middle**2)
        rays = np.flatnonzero(chord > 0)
        half = np.sqrt(chord[rays])
        travelled, limit = np.maximum(middle[rays] - half, 0), np.minimum(middle[rays] + half, depth[rays])
        for _ in range(64):
            if not len(rays):
                break
            gap = part.shape.distance(starts[rays] + directions[rays] * travelled[:, None])
            hit = (gap < 0.12 * pixel) & (travelled < limit)
            depth[rays[hit]], owner[rays[hit]] = travelled[hit], index
            going = ~hit & (travelled + gap < limit)
            rays, travelled, limit = rays[going], (travelled + gap * 0.9)[going], limit[going]
    return depth, owner


def _normals(shape: Shape, points: Floats, pixel: float) -> Floats:
    corners = np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)], dtype=np.float32)
    return unit(np.sum([shape.distance(points + c * 0.3 * pixel)[:, None] * c for c in corners], axis=0))


def _clearance(model: Model, points: Floats, directions: Floats, steps: Sequence[float]) -> Floats:
    """For each step, the free space that far along `directions`, as a share of the step."""
    probes = np.concatenate([points + directions * step for step in steps])
    nearest = np.full(len(probes), max(steps))
    for part in model:
        near = np.flatnonzero(length(probes - part.shape.center) < part.shape.reach + max(steps) / 2)
        if not part.material.glowing:
            nearest[near] = np.minimum(nearest[near], part.shape.distance(probes[near]))
    shares: Floats = np.clip(nearest.reshape(len(steps), -1) / vec(*steps)[:, None], 0, 1)
    return shares


def _shade(material: Material, normals: Floats, light: Floats, lit: Floats, openness: Floats) -> Floats:
    """Brightness from normals and a light that are both in the camera's frame."""
    toward_eye = np.clip(-normals[:, 0], 0, 1)
    if material.glowing:
        glow: Floats = material.brightness * (0.6 + 0.5 * toward_eye)
        return glow
    key = np.clip(normals @ light, 0, 1) * (0.3 + 0.7 * lit)
    rim = np.clip(normals @ unit(vec(0.45, -0.85, 0.25)), 0, 1) ** 2
    diffuse = (0.2 + 0.22 * toward_eye + 0.5 * rim) * (0.25 + 0.75 * openness) + 0.88 * key
    if material.metallic:
        # A bright sky over a dark horizon in the reflection is what reads as polish.
        mirrored_up = 2 * toward_eye * normals[:, 2]
        diffuse *= 0.85 + 0.3 * np.sin(mirrored_up * 4.5 - 0.9)
    if material.mirror:
        # Its colour multiplies what it reflects, so shading would only hide that.
        diffuse = 0.72 + 0.3 * toward_eye
    glint = np.clip(normals @ unit(light + vec(-1, 0, 0.15)), 0, 1) ** 22 * lit
    brightness: Floats = material.brightness * diffuse + material.shine * glint
    return brightness


def draw(model: Model, camera: Camera, among: Model | None = None) -> Pixels:
    """What it is `among` hides and shades it, but is not drawn: the picture is a layer over that."""
    pixel = 1 / camera.zoom
    starts, directions = camera.rays()
    depth, owner = _trace(model, starts, directions, pixel)
    seen = np.flatnonzero(owner >= 0)
    if among:
        owner[seen[_trace(among, starts[seen], directions[seen], pixel)[0] < depth[seen]]] = -1
        seen = np.flatnonzero(owner >= 0)
    points = starts[seen] + directions[seen] * depth[seen, None]
    groups = [(part, owner[seen] == index) for index, part in enumerate(model)]
    normals = np.zeros_like(points)
    for part, mine in groups:
        normals[mine] = _normals(part.shape, points[mine], pixel)

    light = unit(vec(*camera.light))
    solids = model + (among or [])
    openness = _clearance(solids, points, normals, [2 * pixel, 5 * pixel]).mean(axis=0)
    to_light = _clearance(solids, points + normals * pixel, camera.frame.axes @ light,
                          [step * pixel for step in (3, 6, 11, 17)])
    lit = rise(to_light.min(axis=0), 0, 0.16)
    ramps, brightness = np.zeros(len(depth), dtype=int), np.zeros(len(depth))
    for part, mine in groups:
        material = part.material
        shade = _shade(material, normals[mine] @ camera.frame.axes, light, lit[mine], openness[mine])
        blotches = noise.solid((points[mine] - part.shape.center) / (2.2 * pixel))
        ramps[seen[mine]], brightness[seen[mine]] = material.ramp, shade * (1 + material.mottle * blotches)

    # A dark line behind every overlap keeps limbs apart at a distance.
    rows = depth.reshape(camera.size[::-1])
    edged = np.pad(rows, 1, mode="edge")
    nearest = np.min([edged[:-2, 1:-1], edged[2:, 1:-1], edged[1:-1, :-2], edged[1:-1, 2:]], axis=0)
    glowing = np.array([part.material.glowing for part in model])[owner]
    brightness[((rows - nearest).ravel() > 6 * pixel * (2 if camera.distance else 1)) & ~glowing] *= 0.4
    outward = np.zeros((len(depth), 3))
    outward[seen] = (normals @ camera.frame.axes)[:, [1, 2, 0]] * (-1, 1, -1)
    finish = np.array([part.material.finish for part in model])[owner]
    pixels = picture.layered(colorize(ramps, brightness), outward, finish[:, :2], finish[:, 2])
    pixels[owner < 0] = 0
    return picture.outlined(pixels.reshape(*rows.shape, -1))
