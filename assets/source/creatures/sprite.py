"""Draws a posed figure as pixel art, with its normals and its glow."""
from dataclasses import dataclass

import numpy as np

from arrays import Floats, Pixels, rise, unit
from creatures import raster
from creatures.shapes import Shape, face_normals, relaxed, vertex_normals
from creatures.stage import Stage
from palette import colorize

# CreatureDefinitions.xml repeats these, as each sprite's size and pivot.
WIDTH, HEIGHT, BELOW_GROUND = 240, 200, 4
PITCH = 6
NORMAL_STEPS = 7  # few enough that a sheet's normals fit an indexed PNG
NEIGHBORS = ((0, 1), (0, -1), (1, 0), (-1, 0))
# The layers of a drawing.
COVER, RAMP, LIGHT, GLOW, DEPTH = range(5)
NORMAL = slice(5, 8)


@dataclass(frozen=True)
class Frame:
    color: Pixels
    normal: Pixels
    glow: Pixels


def _shrunk(samples: Floats) -> Floats:
    """Makes a pixel of each four samples, without mixing ramps; small lights and near edges win."""
    rows, columns, layers = samples.shape
    blocks = samples.reshape(rows // 2, 2, columns // 2, 2, layers).swapaxes(1, 2).reshape(-1, 4, layers)
    covered = blocks[..., COVER].sum(axis=1) >= 2
    pixels, blocks = np.zeros((len(blocks), layers)), blocks[covered]
    kinds = (blocks[..., RAMP] + 1 + 50 * blocks[..., GLOW]) * blocks[..., COVER]
    alike = kinds[:, :, None] == kinds[:, None, :]
    votes = (alike.sum(axis=2) + 1.5 * blocks[..., GLOW] + blocks[..., DEPTH] / 1000) * blocks[..., COVER]
    winners = alike[np.arange(len(blocks)), votes.argmax(axis=1)]
    pixels[covered] = (blocks * winners[..., None]).sum(axis=1) / winners.sum(axis=1)[:, None]
    return pixels.reshape(rows // 2, columns // 2, layers)


def _shade_overlaps(drawing: Floats) -> None:
    """Darkens what lies just behind something else, which keeps limbs apart at a distance."""
    depth = np.where((drawing[..., COVER] > 0) & (drawing[..., GLOW] < 0.5), drawing[..., DEPTH], -999)
    step = np.max([np.roll(depth, shift, (0, 1)) for shift in NEIGHBORS], axis=0) - depth
    overhang = np.mean([rise(np.roll(depth, shift, (0, 1)) - depth, 2.5, 8)
                        for shift in ((-2, 0), (-4, 0), (-2, 2), (-2, -2), (0, 3), (0, -3))], axis=0)
    shade = (1 - 0.5 * rise(step, 2.6, 5)) * (1 - 0.4 * overhang)
    drawing[..., LIGHT] *= np.where(drawing[..., GLOW] < 0.5, shade, 1)


def _outline(drawing: Floats) -> None:
    inner = drawing.copy()
    for shift in NEIGHBORS:
        beside = np.roll(inner, shift, (0, 1))
        edge = (inner[..., COVER] == 0) & (beside[..., COVER] > 0)
        drawing[edge] = beside[edge]
        drawing[edge, LIGHT] = np.where(beside[edge, GLOW] > 0.5, 0.3, 0.09)


def _encoded(drawing: Floats) -> Frame:
    color = colorize(np.round(drawing[..., RAMP]).astype(int), drawing[..., LIGHT])
    covered = drawing[..., COVER, None] > 0
    across = np.round(unit(drawing[..., NORMAL])[..., :2] * NORMAL_STEPS) / NORMAL_STEPS
    normal = unit(np.dstack([across, np.sqrt(np.maximum(1 - (across ** 2).sum(axis=2), 0.02))]))
    return Frame(color * covered, np.round(127.5 + 127.5 * normal).astype(np.uint8),
                 (np.round(drawing[..., GLOW] * 4) * 63.75).astype(np.uint8))


class Painter:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._faces = stage, stage.whole.shape.faces
        self._flutter = np.zeros((len(stage.whole.spots), 1))
        self._flutter[self._faces] = np.array([paint.flutter for paint in stage.figure.paints])[
            stage.whole.paints][:, None, None]
        self._occlusion = self._bake_occlusion()

    def _bake_occlusion(self) -> Floats:
        shape = self._stage.whole.shape
        normals = vertex_normals(shape.points, shape.faces)
        points = self._stage.posed("Idle", 0)
        solid = shape.faces[self._flutter[shape.faces[:, 0], 0] == 0]
        sky = raster.openness(Shape(points, solid, shape.along), points, vertex_normals(points, shape.faces))
        # Creases darken and ridges lighten, as a painter would have them.
        bulge = ((shape.points - relaxed(shape.points, shape.faces, 4)) * normals).sum(axis=1)
        relief = 1 + np.clip(bulge * 1.5 - 0.12, -0.45, 0.08)
        return np.asarray(relaxed((0.6 + 0.4 * sky)[:, None], shape.faces, 1) * relief[:, None])

    def pose(self, title: str, index: int) -> None:
        points = self._stage.posed(title, index)
        spots = self._stage.whole.spots
        phase = 2 * np.pi * index / len(self._stage.figure.clips[title].poses)
        wave = spots[:, :3] @ np.array([[0.1, 0.2, 0.5], [0.15, 0.1, 0.6], [0.2, 0.24, 0.05]]) - phase
        self._points = points + np.sin(wave) * self._flutter * spots[:, 3:] * self._liveliness(points)
        # Robes and fallen limbs flatten against the floor.
        self._points[:, 2] = np.maximum(self._points[:, 2], self._points[:, 2] * 0.05)
        self._normals = vertex_normals(self._points, self._faces)

    def _liveliness(self, points: Floats) -> Floats:
        """A flame that a pose has shrunk wavers that much less."""
        rest, sizes = self._stage.whole.shape.points, np.ones((len(points), 1))
        a, b = self._faces[:, 0], self._faces[:, 1]
        sizes[self._faces] = (abs(points[a] - points[b]).sum(axis=1)
                              / (abs(rest[a] - rest[b]).sum(axis=1) + 1e-9))[:, None, None]
        return np.minimum(sizes, 1)

    def _samples(self, axes: Floats, seen: raster.Fragments) -> Floats:
        stage = self._stage
        normals = unit(np.where(stage.is_faceted[seen.faces, None],
                                face_normals(self._points, seen.corners), seen.blend(self._normals))) @ axes.T
        coats = stage.figure.coats(stage.whole.paints[seen.faces], seen.blend(stage.whole.spots))
        facing, occlusion = np.clip(normals[:, 2], 0, 1), seen.blend(self._occlusion)[:, 0]
        light = (0.62 + 0.44 * facing + 0.34 * normals[:, 1]) * occlusion
        glint = np.clip(normals @ unit(np.array([-0.15, 0.62, 0.77])), 0, 1) ** 14 * occlusion
        brightness = np.where(coats["glow"] > 0, coats["brightness"] * (0.62 + 0.48 * facing ** 2),
                              coats["brightness"] * light + coats["shine"] * glint)
        return np.asarray(np.c_[np.ones(len(light)), coats["ramp"], brightness, coats["glow"],
                                seen.depth / 2, normals])

    def draw(self, yaw: float, pitch: float = PITCH) -> Frame:
        axes = raster.view_axes(yaw, pitch)
        points = self._points @ axes.T
        # The game's floor would cut off whatever hung below the pivot.
        points[:, 1] -= min(points[:, 1].min() + 1, 0)
        seen = raster.rasterize((points + (WIDTH / 2, BELOW_GROUND, 0)) * 2 - 0.5, self._faces)
        left, low = seen.x.min() // 2 - 1, seen.y.min() // 2 - 1
        right, high = seen.x.max() // 2 + 2, seen.y.max() // 2 + 2
        if left < 0 or right > WIDTH or high > HEIGHT:
            raise ValueError(f"a pose leaves the frame: columns {left} to {right}, up to row {high}")
        samples = np.zeros((2 * (high - low), 2 * (right - left), NORMAL.stop))
        samples[seen.y - 2 * low, seen.x - 2 * left] = self._samples(axes, seen)
        drawing, whole = _shrunk(samples), np.zeros((HEIGHT, WIDTH, NORMAL.stop))
        _shade_overlaps(drawing)
        _outline(drawing)
        whole[low:high, left:right] = drawing
        return _encoded(whole[::-1])
