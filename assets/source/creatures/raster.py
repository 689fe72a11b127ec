"""Finds which triangle covers each pixel, and how open to the sky each point is."""
from dataclasses import dataclass

import numpy as np

from arrays import Floats, Ints
from creatures.shapes import Shape, rotation


@dataclass(frozen=True)
class Fragments:
    x: Ints
    y: Ints
    depth: Floats  # greater is nearer
    faces: Ints
    corners: Ints
    shares: Floats

    def blend(self, values: Floats) -> Floats:
        """Interpolates a row of values for each vertex."""
        return np.asarray(np.einsum("ij,ijk->ik", self.shares, values[self.corners]))


def view_axes(yaw: float, pitch: float) -> Floats:
    """The right, up and backward axes of a camera that has gone round to the left, and up."""
    return rotation(-pitch, yaw).T[[1, 2, 0]]


def rasterize(points: Floats, faces: Ints, culls: bool = True) -> Fragments:
    """Points are x, y and depth, with a pixel's centre at each whole x and y."""
    x, y = points[:, 0][faces.T], points[:, 1][faces.T]
    areas = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0])
    left, low = np.ceil(x.min(axis=0)).astype(int), np.ceil(y.min(axis=0)).astype(int)
    widths = np.floor(x.max(axis=0)).astype(int) - left + 1
    heights = np.floor(y.max(axis=0)).astype(int) - low + 1
    counts = widths * heights * ((areas if culls else abs(areas)) > 1e-4)
    face = np.repeat(np.arange(len(faces)), counts)
    rows, columns = np.divmod(np.arange(len(face)) - (np.cumsum(counts) - counts)[face], widths[face])
    columns, rows = columns + left[face], rows + low[face]
    dx, dy = x[:, face] - columns, y[:, face] - rows
    shares = np.stack([dx[i] * dy[j] - dx[j] * dy[i] for i, j in ((1, 2), (2, 0), (0, 1))]) / areas[face]
    inside = shares.min(axis=0) > -1e-6
    face, columns, rows, shares = face[inside], columns[inside], rows[inside], shares[:, inside].T
    depth = (points[:, 2][faces[face]] * shares).sum(axis=1)
    pixel = rows * 4096 + columns
    order = np.argsort(pixel * 4096.0 - depth, kind="stable")
    kept = order[np.diff(pixel[order], prepend=-2 ** 40) != 0]
    return Fragments(columns[kept], rows[kept], depth[kept], face[kept], faces[face[kept]], shares[kept])


def openness(shape: Shape, points: Floats, normals: Floats, views: int = 20) -> Floats:
    """From 0 to 1, the share of all directions from which each point can be seen."""
    seen, total = np.zeros(len(points)), np.full(len(points), 1e-6)
    scale = 90 / float(np.ptp(shape.points, axis=0).max())
    for view in range(views):
        axes = view_axes(view * 137.5, np.degrees(np.arcsin(0.98 - 1.6 * view / views)))
        fragments = rasterize(shape.points @ axes.T * scale, shape.faces)
        depths = np.full((256, 256), -1e9)
        depths[fragments.y & 255, fragments.x & 255] = fragments.depth
        probes = (points * scale + normals) @ axes.T
        x, y = np.round(probes[:, :2]).astype(int).T & 255
        facing = np.maximum(normals @ axes[2], 0)
        seen += facing * (probes[:, 2] + 1 > depths[y, x])
        total += facing
    return np.asarray(seen / total)
