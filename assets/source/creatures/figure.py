"""A creature as it is put together: bones, painted parts that follow them, and clips."""
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Iterator, Sequence, TypeAlias

import numpy as np

from arrays import Floats, Ints, Vector, length
from creatures import sculpt
from creatures.paint import COAT, Coats, Paint
from creatures.rig import Bone, Clip, Skeleton
from creatures.shapes import Rows, Shape, joined, relaxed

# A shape, its paint, and the names of the bones that share it, parted by spaces.
Piece: TypeAlias = tuple[Shape, Paint, str]


@dataclass(frozen=True)
class Part:
    shape: Shape
    spots: Floats  # for each vertex, where it was modelled: see paint.py
    paints: Ints  # for each face, an index into the figure's paints
    weights: dict[str, Floats]


def _other_side(name: str) -> str:
    return name[:-1] + {"l": "r", "r": "l"}[name[-1]] if name.endswith(("_l", "_r")) else name


def mirrored(pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces, and their like on the other side."""
    return [*pieces, *((shape.scaled(1, -1, 1), paint, " ".join(map(_other_side, bones.split())))
                       for shape, paint, bones in pieces)]


@dataclass
class Figure:
    tiles_per_unit: float  # a unit is one pixel of a sprite
    texture_size: int = 0  # of a model; a sprite has none
    skeleton: Skeleton = field(default_factory=lambda: {"root": Bone("", np.zeros(3), np.array([9., 0, 0]))})
    parts: list[Part] = field(default_factory=list)
    paints: list[Paint] = field(default_factory=list)
    clips: dict[str, Clip] = field(default_factory=dict)
    _origin: Vector = (0, 0, 0)
    _scale: Vector = (1, 1, 1)

    @property
    def is_model(self) -> bool:
        return self.texture_size > 0

    @contextmanager
    def within(self, origin: Vector, scale: Vector | float = 1) -> Iterator[None]:
        """Models about another origin and at another scale, as for a head."""
        self._origin, self._scale = origin, np.broadcast_to(scale, 3)
        yield
        self._origin, self._scale = (0, 0, 0), (1, 1, 1)

    def _placed(self, points: Vector) -> Floats:
        return np.asarray(np.multiply(points, self._scale) + self._origin, dtype=float)

    def bone(self, name: str, parent: str, head: Vector, tail: Vector | None = None, is_level: bool = False,
             ends_limb: bool = False, is_hidden: bool = False) -> None:
        """A bone on the left brings its twin on the right."""
        start, end = self._placed(head), self._placed(np.add(head, (0, 0, 4)) if tail is None else tail)
        self.skeleton[name] = Bone(parent, start, end, is_level, ends_limb, is_hidden)
        if name.endswith("_l"):
            self.skeleton[_other_side(name)] = replace(self.skeleton[name], parent=_other_side(parent),
                                                       head=start * (1, -1, 1), tail=end * (1, -1, 1))

    def limb(self, names: str, parent: str, joints: Rows, is_level: bool = False) -> None:
        """Three bones through four joints; the last is placed by poses, and the others follow."""
        upper, lower, end = names.split()
        self.bone(upper, parent, joints[0], joints[1])
        self.bone(lower, upper, joints[1], joints[2])
        self.bone(end, lower, joints[2], joints[3], is_level, ends_limb=True)

    def _weights(self, points: Floats, bones: str) -> dict[str, Floats]:
        pulls = {}
        for name in bones.split():
            bone = self.skeleton[name]
            span, offsets = bone.tail - bone.head, points - bone.head
            nearest = np.clip(offsets @ span / (span @ span), 0, 1)[:, None] * span
            pulls[name] = (length(offsets - nearest) + 0.5) ** -5
        total = sum(pulls.values())
        return {name: pull / total for name, pull in pulls.items()}

    def _part(self, shape: Shape, paint: Paint, bones: str) -> Part:
        if paint not in self.paints:
            self.paints.append(paint)
        points = self._placed(shape.points)
        return Part(replace(shape, points=points), np.c_[shape.points, shape.along],
                    np.full(len(shape.faces), self.paints.index(paint)), self._weights(points, bones))

    def add(self, shape: Shape, paint: Paint, bones: str, lining: Paint | None = None) -> None:
        self.parts.append(self._part(shape, paint, bones))
        if lining:
            self.add(shape.lining(), lining, bones)

    def pair(self, shape: Shape, paint: Paint, bones: str, lining: Paint | None = None) -> None:
        for piece in mirrored([(shape, paint, bones)]):
            self.add(*piece, lining)

    def fuse(self, pieces: Sequence[Piece], voxel: float = 1.1, dents: Rows = ()) -> None:
        """Melts pieces into one skin, which takes its paint and bones from the nearest of them."""
        clay = merged([self._part(*piece) for piece in pieces])
        modelled = replace(clay.shape, points=clay.spots[:, :3])
        skin = sculpt.remeshed(modelled, voxel)
        faces, vertices = sculpt.nearest(modelled, skin.points)
        weights = relaxed(np.stack(list(clay.weights.values()), axis=1)[vertices], skin.faces, 8)
        points = sculpt.dented(skin.points, dents)
        self.parts.append(Part(replace(skin, points=self._placed(points)),
                               np.c_[points, modelled.along[vertices]], clay.paints[faces][skin.faces[:, 0]],
                               dict(zip(clay.weights, weights.T))))

    def coats(self, paints: Ints, spots: Floats) -> Coats:
        coats = np.zeros(len(spots), COAT)
        for index in np.unique(paints):
            coats[paints == index] = self.paints[index].coats(spots[paints == index])
        return coats


def merged(parts: Sequence[Part]) -> Part:
    names = dict.fromkeys(name for part in parts for name in part.weights)
    return Part(joined([part.shape for part in parts]), np.vstack([part.spots for part in parts]),
                np.concatenate([part.paints for part in parts]),
                {name: np.concatenate([part.weights.get(name, np.zeros(len(part.spots))) for part in parts])
                 for name in names})
