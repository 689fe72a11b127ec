"""What build.py asks Blender to do."""
import importlib
from pathlib import Path

from creatures import gltf, sheets
from creatures.stage import Stage


def _staged(name: str) -> Stage:
    return Stage(name.title(), importlib.import_module(f"creatures.cast.{name}").make())


def _file(folder: str, name: str) -> Path:
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def publish(name: str, assets: str) -> None:
    stage = _staged(name)
    if stage.figure.is_model:
        gltf.export(stage, _file(assets, f"models/{name}.glb"))
    else:
        sheets.pack(stage, _file(assets, f"creatures/{name}.png"))


def review(name: str, folder: str) -> None:
    sheets.contact(_staged(name), _file(folder, f"{name}.png"))
