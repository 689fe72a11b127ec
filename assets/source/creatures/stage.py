"""Builds a figure in Blender: a skinned mesh, its armature, and an action for each clip."""
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from arrays import Floats
from creatures import rig, sculpt
from creatures.figure import Figure, merged
from creatures.shapes import rotation

FRAME_RATE = 100
MOST_INFLUENCES = 4


class Stage:
    def __init__(self, name: str, figure: Figure) -> None:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        bpy.context.scene.render.fps = FRAME_RATE
        self.figure, self.whole = figure, merged(figure.parts)
        self.is_faceted = np.concatenate([np.full(len(part.paints), part.shape.is_faceted)
                                          for part in figure.parts])
        # In Blender a unit is a tile, and the creature faces -Y.
        self._to_scene = np.eye(4)
        self._to_scene[:3, :3] = rotation(yaw=-90) * figure.tiles_per_unit
        self.armature = self._make_armature()
        self.body = self._make_body(name)
        self.actions = {title: self._make_action(title, clip) for title, clip in figure.clips.items()}

    def _make_armature(self) -> Any:
        armature = bpy.data.objects.new("Rig", bpy.data.armatures.new("Rig"))
        bpy.context.collection.objects.link(armature)
        bpy.context.view_layer.objects.active = armature
        bpy.ops.object.mode_set(mode="EDIT")
        for name, bone in self.figure.skeleton.items():
            made = armature.data.edit_bones.new(name)
            made.head, made.tail = (self._to_scene[:3, :3] @ end for end in (bone.head, bone.tail))
            made.parent = armature.data.edit_bones.get(bone.parent)
        bpy.ops.object.mode_set(mode="OBJECT")
        armature.animation_data_create()
        return armature

    def _make_body(self, name: str) -> Any:
        shape = self.whole.shape
        body = sculpt.mesh_object(name, shape.points @ self._to_scene[:3, :3].T, shape.faces)
        body.data.polygons.foreach_set("use_smooth", (~self.is_faceted).tolist())
        weights = np.stack(list(self.whole.weights.values()))
        weights[weights < np.sort(weights, axis=0)[-MOST_INFLUENCES]] = 0
        for bone, levels in zip(self.whole.weights, np.round(weights * 32)):
            group = body.vertex_groups.new(name=bone)
            for level in np.unique(levels[levels > 0]):
                group.add(np.flatnonzero(levels == level).tolist(), level / 32, "REPLACE")
        body.parent = body.modifiers.new("Skin", "ARMATURE").object = self.armature
        return body

    def _make_action(self, title: str, clip: rig.Clip) -> Any:
        action = self.armature.animation_data.action = bpy.data.actions.new(title)
        action.use_fake_user = True
        steps = 3 if self.figure.is_model else 1
        for index, moves in enumerate(rig.sample(self.figure.skeleton, clip, steps)):
            for bone in self.armature.pose.bones:
                rest = np.linalg.inv(self._to_scene) @ np.array(bone.bone.matrix_local)
                own = np.linalg.inv(moves[self.figure.skeleton[bone.name].parent]) @ moves[bone.name]
                place, spin, size = Matrix((np.linalg.inv(rest) @ own @ rest).tolist()).decompose()
                spin.make_compatible(bone.rotation_quaternion)
                bone.location, bone.rotation_quaternion, bone.scale = place, spin, size
                for channel in ("location", "rotation_quaternion", "scale"):
                    bone.keyframe_insert(channel, frame=index / steps * clip.seconds_per_pose * FRAME_RATE)
        for curve in action.fcurves:
            for key in curve.keyframe_points:
                key.interpolation = "LINEAR"
        return action

    def posed(self, title: str, index: int) -> Floats:
        """The vertices, in the figure's own units, at one pose of a clip."""
        self.armature.animation_data.action = self.actions[title]
        bpy.context.scene.frame_set(round(index * self.figure.clips[title].seconds_per_pose * FRAME_RATE))
        points = sculpt.read(sculpt.evaluated(self.body).vertices, "co", 3)
        return np.asarray(points @ np.linalg.inv(self._to_scene[:3, :3]).T)
