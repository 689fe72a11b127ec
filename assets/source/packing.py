"""Hands loose frames to `ruinbolt pack`."""
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Callable, Iterable, Mapping, Sequence

from PIL import Image

import picture
from arrays import Pixels

DEFAULT_PROGRAM = Path(__file__).resolve().parents[2] / "build/ruinbolt"


def pack_folder(folder: str, sheet: Path) -> None:
    subprocess.run([os.environ.get("RUINBOLT", DEFAULT_PROGRAM), "pack", folder, sheet], check=True)


def pack(animations: Mapping[str, Sequence[Pixels]], sheet: Path) -> None:
    """A definition shows an animation by giving its name as `frameName`."""
    sheet.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, frames in animations.items():
            for index, frame in enumerate(frames):
                picture.save(frame, Path(folder, f"{name}_{index}.png"))
        pack_folder(folder, sheet)
    # Pillow compresses the same pixels further than the packer does.
    for path in [sheet, *sheet.parent.glob(f"{sheet.stem}.*.png")]:
        Image.open(path).copy().save(path, optimize=True)


def pack_sprites(makers: Iterable[Callable[[], Sequence[Pixels]]], sheet: Path) -> None:
    """Each is named after the function that makes it."""
    pack({make.__name__: make() for make in makers}, sheet)
