"""Lays a figure's frames out: packed for the game, or side by side to be judged."""
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from creatures.sprite import PITCH, Frame, Painter
from creatures.stage import Stage
from packing import pack_folder

DIRECTIONS = 8
DARK_STONE = (38, 40, 51, 255)


def _dying(painter: Painter, progress: float) -> Frame:
    """The view swings aside and up as the body falls, since a corpse seen end-on is only a lump."""
    return painter.draw(55 * progress, PITCH + 5 * progress)


def _save(frame: Frame, stem: Path) -> None:
    Image.fromarray(frame.color).save(f"{stem}.png", compress_level=1)
    Image.fromarray(frame.normal).save(f"{stem}.normal.png", compress_level=1)
    if frame.glow.any():
        Image.fromarray(frame.glow).save(f"{stem}.glow.png", compress_level=1)


def _index_colors(path: Path) -> None:
    """Rewrites an image with a colour table, at a third of the size and with no loss."""
    pixels = np.array(Image.open(path).convert("RGBA"))
    colors, indices = np.unique(pixels.view(np.uint32), return_inverse=True)
    if len(colors) <= 256:
        table = colors.view(np.uint8).reshape(-1, 4)
        image = Image.fromarray(indices.reshape(pixels.shape[:2]).astype(np.uint8))
        image.putpalette(table[:, :3].tobytes())
        image.save(path, transparency=table[:, 3].tobytes(), optimize=True)


def pack(stage: Stage, path: Path) -> None:
    painter = Painter(stage)
    with tempfile.TemporaryDirectory() as folder:
        for title, clip in stage.figure.clips.items():
            for index in range(len(clip.poses)):
                painter.pose(title, index)
                if title == "Death":
                    _save(_dying(painter, index / (len(clip.poses) - 1)), Path(folder, f"death_{index}"))
                    continue
                for direction in range(DIRECTIONS):
                    _save(painter.draw(360 * direction / DIRECTIONS),
                          Path(folder, f"{title.lower()}_{direction}_{index}"))
        pack_folder(folder, path)
    for image in path.parent.glob(f"{path.stem}.*png"):
        _index_colors(image)


def contact(stage: Stage, path: Path, width: int = 1000) -> None:
    """The creature from all round, then every pose, on dark stone."""
    painter = Painter(stage)
    painter.pose("Idle", 0)
    frames = [painter.draw(yaw) for yaw in (0, 45, 90, 135, 180)]
    for title, clip in stage.figure.clips.items():
        for index in range(len(clip.poses) if title != "Idle" else 0):
            painter.pose(title, index)
            frames.append(_dying(painter, index / (len(clip.poses) - 1)) if title == "Death"
                          else painter.draw(60 if title == "Walk" else 15))
    pictures = [Image.fromarray(frame.color) for frame in frames]
    boxes = np.array([picture.getbbox() for picture in pictures])
    ceiling, height = boxes[:, 1].min(), boxes[:, 3].max() - boxes[:, 1].min() + 2
    sheet, x, y = Image.new("RGBA", (width, height * len(frames)), DARK_STONE), 0, 0
    for picture, (left, _, right, _) in zip(pictures, boxes):
        if x + right - left > width:
            x, y = 0, y + height
        sheet.alpha_composite(picture.crop((left, ceiling, right, ceiling + height)), (x, y))
        x += right - left + 4
    sheet.crop((0, 0, width, y + height)).save(path)
