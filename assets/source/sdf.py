"""Solids as signed distance functions. Models face +X, with +Y to their left and Z up."""
from dataclasses import dataclass, field
from typing import Callable, Sequence

import numpy as np

import noise
from arrays import Floats, Vector, length, unit, vec

ORIGIN = (0.0, 0.0, 0.0)
FORWARD, UP = (1, 0, 0), (0, 0, 1)


def _turn(degrees: float, first: int, second: int) -> Floats:
    matrix = np.eye(3, dtype=np.float32)
    matrix[first, first] = matrix[second, second] = np.cos(np.radians(degrees))
    matrix[second, first] = np.sin(np.radians(degrees))
    matrix[first, second] = -matrix[second, first]
    return matrix


@dataclass(frozen=True)
class Frame:
    """A joint of a rig: a position, a rotation and a uniform scale."""
    origin: Floats = field(default_factory=lambda: vec(0, 0, 0))
    axes: Floats = field(default_factory=lambda: np.eye(3, dtype=np.float32))
    scale: float = 1

    def child(self, at: Vector = ORIGIN, yaw: float = 0, pitch: float = 0, roll: float = 0,
              scale: float = 1) -> "Frame":
        """Angles are in degrees; positive pitch tips the nose down."""
        turn = _turn(yaw, 0, 1) @ _turn(pitch, 2, 0) @ _turn(roll, 1, 2)
        return Frame(self.point(*at), self.axes @ turn, self.scale * scale)

    def point(self, x: float, y: float, z: float) -> Floats:
        return self.origin + self.axes @ vec(x, y, z) * self.scale

    def local(self, points: Floats) -> Floats:
        return (points - self.origin) @ self.axes / self.scale


@dataclass(frozen=True)
class Shape:
    """A distance function over (n, 3) points, and a sphere that holds the solid."""
    distance: Callable[[Floats], Floats]
    center: Floats
    reach: float

    def placed(self, frame: Frame) -> "Shape":
        return Shape(lambda p: self.distance(frame.local(p)) * frame.scale,
                     frame.point(*self.center), self.reach * frame.scale)

    def without(self, *cuts: "Shape") -> "Shape":
        hole = union(*cuts)
        return Shape(lambda p: np.maximum(self.distance(p), -hole.distance(p)), self.center, self.reach)

    def mirrored(self) -> "Shape":
        """The half on the left (+Y), and its reflection."""
        def distance(points: Floats) -> Floats:
            folded = points.copy()
            folded[:, 1] = np.abs(folded[:, 1])
            return self.distance(folded)
        return Shape(distance, self.center * vec(1, 0, 1), self.reach + abs(float(self.center[1])))

    def roughened(self, depth: float, size: Vector) -> "Shape":
        """Dented by noise whose features have the given size along each axis."""
        return Shape(lambda p: (self.distance(p) + depth * noise.solid(p / vec(*size))) * 0.8,
                     self.center, self.reach + depth)


def ellipsoid(center: Vector, radii: Vector) -> Shape:
    middle, size = vec(*center), vec(*radii)

    def distance(points: Floats) -> Floats:
        scaled = (points - middle) / size
        outer = length(scaled)
        estimate: Floats = outer * (outer - 1) / np.maximum(length(scaled / size), 1e-6)
        return estimate
    return Shape(distance, middle, float(size.max()))


def ball(center: Vector, radius: float) -> Shape:
    middle = vec(*center)
    return Shape(lambda p: length(p - middle) - radius, middle, radius)


def limb(start: Vector, end: Vector, start_radius: float, end_radius: float) -> Shape:
    """A tapered rod with round ends."""
    base, span = vec(*start), vec(*end) - vec(*start)
    per_length = span / float(span @ span)

    def distance(points: Floats) -> Floats:
        offset = points - base
        along = np.minimum(np.maximum(offset @ per_length, 0), 1)
        return length(offset - along[:, None] * span) - (start_radius + along * (end_radius - start_radius))
    return Shape(distance, base + span / 2, float(length(span)) / 2 + max(start_radius, end_radius))


def chain(points: Sequence[Vector], radii: Sequence[float]) -> Shape:
    return union(*(limb(points[i], points[i + 1], radii[i], radii[i + 1]) for i in range(len(points) - 1)))


def _corner(excess: Floats) -> Floats:
    distance: Floats = length(np.maximum(excess, 0)) + np.minimum(excess.max(axis=1), 0)
    return distance


def box(center: Vector, half_size: Vector, bevel: float = 0.0) -> Shape:
    middle, half = vec(*center), vec(*half_size)
    return Shape(lambda p: _corner(np.abs(p - middle) - half + bevel) - bevel, middle, float(length(half)))


def cylinder(start: Vector, end: Vector, radius: float, end_radius: float | None = None) -> Shape:
    """Flat-ended, and a cone's frustum if `end_radius` is given."""
    middle, span = (vec(*start) + vec(*end)) / 2, vec(*end) - vec(*start)
    axis, half = unit(span), float(length(span)) / 2
    flare = 0 if end_radius is None else end_radius - radius
    slant = float(np.hypot(1, flare / (2 * half)))

    def distance(points: Floats) -> Floats:
        along = (points - middle) @ axis
        out = length(points - middle - along[:, None] * axis) - radius - flare * (along / half + 1) / 2
        return _corner(np.stack([out / slant, np.abs(along) - half], axis=1))
    return Shape(distance, middle, float(np.hypot(half, radius + max(flare, 0))))


def ring(center: Vector, axis: Vector, radius: float, thickness: float) -> Shape:
    middle, normal = vec(*center), unit(vec(*axis))

    def distance(points: Floats) -> Floats:
        along = (points - middle) @ normal
        out = length(points - middle - along[:, None] * normal) - radius
        return np.sqrt(out**2 + along**2) - thickness
    return Shape(distance, middle, radius + thickness)


def union(*shapes: Shape, blend: float = 0.0) -> Shape:
    """All the shapes as one, with the creases between them filled over a width of `blend`."""
    def distance(points: Floats) -> Floats:
        nearest = shapes[0].distance(points)
        for shape in shapes[1:]:
            other = shape.distance(points)
            fillet = np.maximum(blend - np.abs(nearest - other), 0) ** 2 / (4 * blend) if blend else 0
            nearest = np.minimum(nearest, other) - fillet
        return nearest
    center = np.mean([shape.center for shape in shapes], axis=0)
    return Shape(distance, center, max(float(length(s.center - center)) + s.reach for s in shapes) + blend)


def around(shape: Shape, count: int, start: float = 0) -> Shape:
    """Copies of a shape, evenly round the Z axis."""
    return union(*(shape.placed(Frame().child(yaw=start + 360 * i / count)) for i in range(count)))


def bend(root: Floats, tip: Floats, upper: float, lower: float, toward: Vector) -> Floats:
    """Where the knee or elbow between two bones lies, when it points `toward` a direction."""
    axis = unit(tip - root)
    span = min(float(length(tip - root)), upper + lower - 0.01)
    along = (span**2 + upper**2 - lower**2) / (2 * span)
    out = unit(vec(*toward) - axis * float(vec(*toward) @ axis))
    joint: Floats = root + axis * along + out * float(np.sqrt(max(upper**2 - along**2, 0)))
    return joint
