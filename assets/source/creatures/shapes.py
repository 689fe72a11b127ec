"""Triangle meshes to model with. X is forward, Y is the creature's left and Z is up."""
from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Sequence, TypeAlias

import numpy as np

from arrays import Floats, Ints, Vector, length, unit

Rows: TypeAlias = Sequence[Sequence[float]]
FORWARD, LEFT, UP = (1, 0, 0), (0, 1, 0), (0, 0, 1)


def rotation(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Floats:
    """In degrees: pitch leans forward, yaw turns left, and roll lifts the left side."""
    angles = np.radians([pitch, yaw, roll])
    (cp, cy, cr), (sp, sy, sr) = np.cos(angles), np.sin(angles)
    matrix: Floats = (np.array([[cy, -sy, 0], [sy, cy, 0], [0, 0, 1]])
                      @ np.array([[cp, 0, sp], [0, 1, 0], [-sp, 0, cp]])
                      @ np.array([[1, 0, 0], [0, cr, -sr], [0, sr, cr]]))
    return matrix


def face_normals(points: Floats, faces: Ints) -> Floats:
    """Each is as long as twice its triangle's area."""
    a, b, c = (points[faces[:, corner]] for corner in range(3))
    normals: Floats = np.cross(b - a, c - a)
    return normals


def sum_at_vertices(values: Floats, faces: Ints, count: int) -> Floats:
    return np.stack([np.bincount(faces.ravel(), np.repeat(column, 3), count) for column in values.T], axis=1)


def vertex_normals(points: Floats, faces: Ints) -> Floats:
    return unit(sum_at_vertices(face_normals(points, faces), faces, len(points)))


def relaxed(values: Floats, faces: Ints, rounds: int) -> Floats:
    """Averages a row of values for each vertex with those of its neighbours."""
    uses = np.maximum(np.bincount(faces.ravel(), minlength=len(values)), 1)[:, None]
    for _ in range(rounds):
        values = sum_at_vertices(values[faces].mean(axis=1), faces, len(values)) / uses
    return values


@dataclass(frozen=True)
class Shape:
    points: Floats
    faces: Ints
    along: Floats  # from 0 at the root to 1 at the tip, for painting
    is_faceted: bool = False

    def __add__(self, other: Shape) -> Shape:
        return Shape(np.vstack([self.points, other.points]),
                     np.vstack([self.faces, other.faces + len(self.points)]),
                     np.concatenate([self.along, other.along]), self.is_faceted)

    def moved(self, x: float, y: float, z: float) -> Shape:
        return replace(self, points=self.points + np.array([x, y, z]))

    def scaled(self, x: float, y: float, z: float) -> Shape:
        scaled = replace(self, points=self.points * np.array([x, y, z]))
        return scaled.inverted() if x * y * z < 0 else scaled

    def turned(self, pitch: float = 0, yaw: float = 0, roll: float = 0) -> Shape:
        return replace(self, points=self.points @ rotation(pitch, yaw, roll).T)

    def inverted(self) -> Shape:
        return replace(self, faces=self.faces[:, ::-1])

    def paired(self) -> Shape:
        return self + self.scaled(1, -1, 1)

    def faceted(self) -> Shape:
        return replace(self, is_faceted=True)

    def lining(self) -> Shape:
        """The inside of an open surface."""
        return replace(self.inverted(), points=self.points - 0.15 * vertex_normals(self.points, self.faces))


def joined(shapes: Sequence[Shape]) -> Shape:
    return sum(shapes[1:], shapes[0])


def spline(rows: Floats, steps: int) -> Floats:
    """A Catmull-Rom curve through the rows, with so many steps from each to the next."""
    padded = np.concatenate([2 * rows[:1] - rows[1:2], rows, 2 * rows[-1:] - rows[-2:-1]])
    places = np.arange((len(rows) - 1) * steps + 1) / steps
    spans = np.minimum(places.astype(int), len(rows) - 2)
    t = (places - spans)[:, None]
    a, b, c, d = (padded[spans + i] for i in range(4))
    curve: Floats = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return curve


def _circle(sides: int, offset: float = 0) -> Floats:
    angles = (np.arange(sides) + offset) * 2 * np.pi / sides
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)


def _rings(rows: Rows, steps: int, across: Vector, outline: Floats) -> Floats:
    """Carries an outline (one, or one for each ring) along a path, without twisting it."""
    path = spline(np.array([(*row, row[3])[:5] for row in rows], dtype=float), steps)
    side, rings = np.array(across, dtype=float) + [1e-4, 0, 2e-4], []
    outlines = np.broadcast_to(outline, (len(path), *outline.shape[-2:]))
    for row, tangent, ring in zip(path, unit(np.gradient(path[:, :3], axis=0)), outlines):
        side = unit(side - tangent * (side @ tangent))
        rings.append(row[:3] + (ring * np.maximum(row[3:], 0)) @ np.array([side, np.cross(tangent, side)]))
    return np.array(rings)


def _skinned(rings: Floats, is_closed: bool, has_caps: bool) -> Shape:
    count, sides = rings.shape[:2]
    index = np.arange(count * sides).reshape(count, sides)
    if is_closed:
        index = np.hstack([index, index[:, :1]])
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    faces = [np.stack(corners, axis=-1).reshape(-1, 3) for corners in ((a, b, c), (a, c, d))]
    if has_caps:
        faces += [np.array([(ring[0], ring[i], ring[i + 1]) for i in range(1, sides - 1)])
                  for ring in (index[0, ::-1], index[-1])]
    points, triangles = rings.reshape(-1, 3), np.vstack(faces)
    return Shape(points, triangles[length(face_normals(points, triangles)) > 1e-6],
                 np.repeat(np.linspace(0, 1, count), sides))


def loft(*rows: Sequence[float], sides: int = 10, steps: int = 4, across: Vector = LEFT,
         squareness: float = 0) -> Shape:
    """A solid through rows of x, y, z, the radius `across` and, if it differs, the other radius."""
    circle = _circle(sides, 0.5 if squareness else 0)
    outline = np.sign(circle) * np.abs(circle) ** (1 - squareness)
    return _skinned(_rings(rows, steps, across, outline), True, True)


def coarse(*rows: Sequence[float], sides: int = 6, across: Vector = LEFT, squareness: float = 0) -> Shape:
    """A loft with no more rings than rows, for models that the game must draw."""
    return loft(*rows, sides=sides, steps=1, across=across, squareness=squareness)


def cloth(*rows: Sequence[float], folds: int = 9, depth: float = 0.1, tatter: float = 0,
          arc: tuple[float, float] = (0, 360), sides: int = 54, steps: int = 4) -> Shape:
    """An open loft that hangs in deepening folds. Going down, 90 degrees of its arc is the front."""
    is_closed = arc[1] - arc[0] == 360
    angles = np.radians(np.linspace(*arc, sides, endpoint=not is_closed))
    drop = np.linspace(0, 1, (len(rows) - 1) * steps + 1)[:, None]
    ripple = np.sin(folds * angles + 1.3 * np.sin(3 * angles + 2 * drop))
    radii = 1 + depth * (0.25 + 0.75 * drop) * ripple
    rings = _rings(rows, steps, LEFT, np.stack([np.cos(angles) * radii, np.sin(angles) * radii], axis=-1))
    teeth = np.abs(np.arange(sides) / min(steps, 2) % 2 - 1)
    rags = teeth * np.random.default_rng(sides).uniform(0.3, 1, sides)
    rings += (tatter * drop ** 3 * rags)[..., None] * unit(rings[-2] - rings[-1])
    return _skinned(rings, is_closed, False)


def egg(center: Vector, radii: Vector | float, sides: int = 12) -> Shape:
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    ball = coarse(*((0, 0, -np.cos(angle), np.sin(angle)) for angle in angles), sides=sides)
    return ball.scaled(*np.broadcast_to(radii, 3)).moved(*center)


def muscle(start: Vector, end: Vector, radius: float, flatness: float = 1, across: Vector = LEFT) -> Shape:
    """A spindle that is thickest nearer its start."""
    a, b = np.array(start), np.array(end)
    profile = ((0, 0.25), (0.12, 0.75), (0.38, 1), (0.72, 0.75), (1, 0.3))
    return loft(*((*(a + (b - a) * t), radius * girth, radius * girth * flatness) for t, girth in profile),
                steps=2, across=across)


def spike(root: Vector, tip: Vector, radius: float, bow: Vector = (0, 0, 0), sides: int = 6) -> Shape:
    """A horn, claw, tooth or tuft, whose middle is pushed aside by `bow`."""
    if not any(bow):
        return coarse((*root, radius), (*tip, 0), sides=sides)
    middle = (np.array(root) + tip) / 2 + bow
    return loft((*root, radius), (*middle, radius * 0.72), (*tip, 0), sides=sides, steps=max(sides - 3, 1))


def box(center: Vector, half: Vector) -> Shape:
    cube = coarse((0, 0, -1, 1), (0, 0, 1, 1), sides=4, squareness=1)
    return cube.scaled(*half).moved(*center).faceted()


def hoop(radius: float, thickness: float, segments: int = 24, sides: int = 6,
         arc: tuple[float, float] = (0, 360)) -> Shape:
    """A ring round the X axis; its arc starts at the top."""
    angles = np.radians(np.linspace(*arc, segments + 1))
    rows = [(0, radius * np.sin(angle), radius * np.cos(angle), thickness) for angle in angles]
    return _skinned(_rings(rows, 1, FORWARD, _circle(sides)), True, False)


def plate(*outline: Sequence[float], ridge: float = 0.6) -> Shape:
    """A blade or fin: an outline that rises to a point in the middle of each face."""
    rim = np.array(outline, dtype=float)
    middle, count = rim.mean(axis=0), len(rim)
    normal = unit(np.cross(rim - middle, np.roll(rim, -1, axis=0) - middle).sum(axis=0))
    faces = [face for i in range(count) for face in ((i, (i + 1) % count, count),
                                                     ((i + 1) % count, i, count + 1))]
    return Shape(np.vstack([rim, middle + normal * ridge, middle - normal * ridge]), np.array(faces),
                 np.array([1.0] * count + [0, 0]), True)


def tufts(ground: Shape, count: int, sweep: Vector, lift: float, radius: float) -> Shape:
    """Locks of fur, feathers or tongues of flame, which rise from a surface and are swept one way."""
    random = np.random.default_rng(count)
    areas = face_normals(ground.points, ground.faces)
    locks = []
    for face in random.choice(len(areas), count, p=length(areas) / length(areas).sum()):
        outwards, size = unit(areas[face]), random.uniform(0.7, 1.25)
        root = ground.points[ground.faces[face]].mean(axis=0) - outwards * radius / 2
        locks.append(spike(root, root + (outwards * lift + sweep) * size, radius * size,
                           outwards * lift * 0.3, sides=5))
    return joined(locks)
