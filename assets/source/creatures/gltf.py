"""Unwraps a figure, bakes its paint into a small texture, and exports it as skinned glTF."""
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from PIL import Image

from arrays import Floats, Pixels, unit
from creatures import raster, sculpt
from creatures.paint import Paint
from creatures.shapes import Shape, face_normals, vertex_normals
from creatures.stage import Stage
from palette import colorize


def _unwrap(body: Any, shape: Shape) -> Floats:
    """Returns each corner's texture coordinates. Projected along axes, texels stay in level rows."""
    normals = face_normals(shape.points, shape.faces)
    axes = (abs(normals) * (1.3, 1, 1)).argmax(axis=1)
    planes = np.array([(1, 2), (0, 2), (1, 0)])[axes]
    flat = np.take_along_axis(shape.points[shape.faces], planes[:, None, :], axis=2) / 200
    # Moved apart, faces that look different ways cannot share an island.
    flat += (2 * axes + (normals[np.arange(len(axes)), axes] > 0))[:, None, None]
    body.data.uv_layers.new().data.foreach_set("uv", flat.ravel())
    bpy.context.view_layer.objects.active = body
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.select_all(action="SELECT")
    bpy.ops.uv.pack_islands(rotate=False, margin_method="FRACTION", margin=0.003)
    bpy.ops.object.mode_set(mode="OBJECT")
    return np.asarray(sculpt.read(body.data.uv_layers[0].data, "uv", 2), dtype=float)


def _bake(stage: Stage, coordinates: Floats) -> Pixels:
    shape, spots, size = stage.whole.shape, stage.whole.spots, stage.figure.texture_size
    corners = np.c_[coordinates * size - 0.5, np.zeros(len(coordinates))]
    seen = raster.rasterize(corners, np.arange(len(corners)).reshape(-1, 3), culls=False)
    # A face too thin to cover a texel's centre still needs its colour, so each also paints its middle.
    middles = np.round(corners.reshape(-1, 3, 3).mean(axis=1)).astype(int)
    faces = np.r_[np.arange(len(middles)), seen.faces]
    texels = raster.Fragments(np.r_[middles[:, 0], seen.x], np.r_[middles[:, 1], seen.y],
                              np.zeros(len(faces)),
                              faces, shape.faces[faces], np.r_[np.full(middles.shape, 1 / 3), seen.shares])
    flat = unit(face_normals(shape.points, texels.corners))
    normals = np.where(stage.is_faceted[faces, None], flat,
                       unit(texels.blend(vertex_normals(shape.points, shape.faces))))
    sky = raster.openness(shape, texels.blend(shape.points), flat, views=48)
    coats = stage.figure.coats(stage.whole.paints[faces], texels.blend(spots))
    light = (0.52 + 0.6 * sky) * (1 + 0.24 * normals[:, 2])
    glint = np.clip(normals[:, 2] + 0.3, 0, 1) ** 3 * sky * 0.35
    texture = np.zeros((size, size, 4), np.uint8)
    texture[texels.y, texels.x] = colorize(coats["ramp"], np.where(
        coats["glow"] > 0, coats["brightness"], coats["brightness"] * light + coats["shine"] * glint))
    for shift in ((0, 1), (0, -1), (1, 0), (-1, 0)) * 6:
        texture = np.where(texture[..., 3:] > 0, texture, np.roll(texture, shift, (0, 1)))
    return texture[::-1, :, :3]


def _material_name(paint: Paint) -> str:
    if paint.glow:
        return "Glow"
    return "Team" if paint.is_team_color else "Metal" if paint.metallic else "Matt"


def _material(paint: Paint, texture: Any) -> Any:
    material = bpy.data.materials.new(_material_name(paint))
    material.use_nodes = material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    picture = material.node_tree.nodes.new("ShaderNodeTexImage")
    picture.image, picture.interpolation = texture, "Closest"
    material.node_tree.links.new(picture.outputs["Color"], inputs["Base Color"])
    # With no sky to mirror, a wholly metallic surface would be black.
    inputs["Metallic"].default_value = 0.3 if paint.metallic else 0
    inputs["Roughness"].default_value = 0.4 if paint.metallic else 0.8
    if paint.glow:
        material.node_tree.links.new(picture.outputs["Color"], inputs["Emission"])
    return material


def export(stage: Stage, path: Path) -> None:
    mesh, paints = stage.body.data, stage.figure.paints
    with tempfile.TemporaryDirectory() as folder:
        picture = f"{folder}/{path.stem}.png"
        Image.fromarray(_bake(stage, _unwrap(stage.body, stage.whole.shape))).save(picture, optimize=True)
        texture = bpy.data.images.load(picture)
        for paint in paints:
            if _material_name(paint) not in mesh.materials:
                mesh.materials.append(_material(paint, texture))
        slots = np.array([mesh.materials.find(_material_name(paint)) for paint in paints])
        mesh.polygons.foreach_set("material_index", slots[stage.whole.paints].tolist())
        stage.armature.animation_data.action = None
        for title, action in stage.actions.items():
            track = stage.armature.animation_data.nla_tracks.new()
            track.name = title
            track.strips.new(title, 0, action)
        # Blender 3.4's exporter still uses this name, which NumPy 1.24 has dropped.
        setattr(np, "bool", bool)
        bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", export_frame_range=False,
                                  export_frame_step=2)
