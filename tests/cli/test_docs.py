"""The manual agrees with the program: its reference, its examples, its options and its links."""
import base64
import json
import re
import struct
import wave
from pathlib import Path

import pytest
from PIL import Image

from program import run

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = [*sorted(DOCS.glob("*.md")), ROOT / "README.md", ROOT / "CHANGELOG.md"]
CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def text_of(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def prose_of(page: Path) -> str:
    return CODE_BLOCK.sub("", text_of(page))


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def xml_examples() -> list[object]:
    examples = []
    for page in sorted(set(PAGES) - {DOCS / "tutorial.md"}):  # test_tutorial.py follows that one
        text = text_of(page)
        for block in CODE_BLOCK.finditer(text):
            if block[1] == "xml":
                line = text.count("\n", 0, block.start()) + 1
                examples.append(pytest.param(page, block[2], id=f"{page.name}:{line}"))
    return examples


def write_triangle(path: Path) -> None:
    corners = struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0)
    path.write_text(json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
                       "min": [0, 0, 0], "max": [1, 1, 0]}],
        "bufferViews": [{"buffer": 0, "byteLength": len(corners)}],
        "buffers": [{"byteLength": len(corners),
                     "uri": "data:application/octet-stream;base64," + base64.b64encode(corners).decode()}]}))


@pytest.fixture(scope="module")
def readers_files(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A mod with the files, all named my_*, that the examples leave to the reader."""
    mod, frames = tmp_path_factory.mktemp("files"), tmp_path_factory.mktemp("frames")
    for folder in "maps", "models", "sounds", "sprites", "textures":
        (mod / folder).mkdir()
    white = Image.new("RGBA", (8, 8), "white")
    for name in "maps/my_map.png", "sprites/my_grid.png", "sprites/my_mark.png", "textures/my_marble.png":
        white.save(mod / name)
    white.save(frames / "walk_0.png")
    run("pack", frames, mod / "sprites/my_packed.png")
    write_triangle(mod / "models/my_model.gltf")
    with wave.open(str(mod / "sounds/my_sound.wav"), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(4410))
    return mod


def test_the_reference_is_current() -> None:
    is_current = text_of(DOCS / "reference.md") == run("reference").out
    assert is_current, "docs/reference.md is stale. Run: build/ruinbolt reference > docs/reference.md"


@pytest.mark.parametrize("page, xml", xml_examples())
def test_an_example_is_a_faultless_mod(page: Path, xml: str, readers_files: Path, tmp_path: Path) -> None:
    (tmp_path / "Definitions").mkdir()
    name = "GameConfig.xml" if xml.startswith("<GameConfig") else "Definitions/Example.xml"
    (tmp_path / name).write_text(xml, encoding="utf-8")
    game = ["MAP01", "--wad", "freedoom2.wad"] if page.name == "wads.md" else []
    result = run("check", *game, "--mod", readers_files, "--mod", tmp_path)
    assert result.diagnostics == result.saying("is unused")


def test_the_options_are_those_of_the_help() -> None:
    option = r"(?<![\w-])--[a-z][a-z-]*"
    rows = re.findall(r"^\| (.*?) \|", text_of(DOCS / "command-line.md"), re.MULTILINE)
    assert set(re.findall(option, " ".join(rows))) == set(re.findall(option, run("--help").out))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page: Path) -> None:
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), f"{page.name} links to the missing {link}"
        assert not anchor or anchor in anchors_of(target), f"{page.name} links to the missing heading {link}"
