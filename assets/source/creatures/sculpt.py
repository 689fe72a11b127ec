"""Turns overlapping shapes into one smooth skin, with Blender's modifiers."""
from typing import Any

import bpy
import numpy as np
from mathutils.bvhtree import BVHTree

from arrays import Floats, Ints, length
from creatures.shapes import Rows, Shape


def mesh_object(name: str, points: Floats, faces: Ints) -> Any:
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points.tolist(), [], faces.tolist())
    thing = bpy.data.objects.new(name, mesh)
    bpy.context.collection.objects.link(thing)
    return thing


def evaluated(thing: Any) -> Any:
    return thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data


def read(collection: Any, attribute: str, width: int, kind: type = np.float32) -> Any:
    values: Any = np.empty(len(collection) * width, kind)
    collection.foreach_get(attribute, values)
    return values.reshape(-1, width)


def remeshed(shape: Shape, voxel: float) -> Shape:
    clay = mesh_object("Clay", shape.points, shape.faces)
    clay.modifiers.new("Remesh", "REMESH").voxel_size = voxel
    clay.modifiers.new("Smooth", "SMOOTH").iterations = 3
    clay.modifiers.new("Triangulate", "TRIANGULATE")
    mesh = evaluated(clay)
    points = read(mesh.vertices, "co", 3).astype(float)
    faces = read(mesh.polygons, "vertices", 3, np.int32)
    bpy.data.objects.remove(clay)
    return Shape(points, faces, np.zeros(len(points)))


def nearest(shape: Shape, points: Floats) -> tuple[Ints, Ints]:
    """For each point, the nearest face of a shape and that face's nearest vertex."""
    tree = BVHTree.FromPolygons(shape.points.tolist(), shape.faces.tolist())
    faces = np.array([tree.find_nearest(point)[2] for point in points.tolist()])
    corners = shape.faces[faces]
    return faces, corners[np.arange(len(faces)), length(shape.points[corners] - points[:, None]).argmin(1)]


def dented(points: Floats, dents: Rows) -> Floats:
    """Presses hollows into both halves of a face, from rows of x, y, z, radius and depth."""
    points = points.copy()
    for x, y, z, radius, depth in dents:
        gaps = length(np.c_[points[:, 0] - x, abs(points[:, 1]) - y, points[:, 2] - z])
        points[:, 0] -= depth * np.clip(1.5 * (1 - (gaps / radius) ** 2), 0, 1)
    return points
