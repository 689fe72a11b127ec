"""Each example in the manual works. The tutorial's build on each other, so test_tutorial.py has those."""
import base64
import json
import re
import shlex
import shutil
import struct
import wave
from contextlib import ExitStack
from itertools import dropwhile
from pathlib import Path

import pytest
from PIL import Image

import wads
from desktop import xdotool
from games import Folder, Game
from manual import DOCS, PAGES, ROOT, Block, blocks_of, text_of
from program import finish, run, start
from relay import LOOPBACK


def examples(language: str) -> list[Block]:
    return [block for page in PAGES if page.name != "tutorial.md" for block in blocks_of(page, language)]


def first_xml(page: str) -> str:
    return blocks_of(DOCS / page, "xml")[0].text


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
    """A working folder with all that the examples leave to the reader. Its mod has no definitions yet."""
    folder = tmp_path_factory.mktemp("reader")
    mod = folder / "mymod"
    for name in "Definitions", "maps", "models", "sounds", "sprites", "textures", "../frames":
        (mod / name).mkdir(parents=True)
    for name in "maps/my_map", "sprites/my_grid", "sprites/my_mark", "textures/my_marble", "../frames/walk_0":
        Image.new("RGBA", (8, 8), "white").save(mod / f"{name}.png")
    run("pack", folder / "frames", mod / "sprites/my_packed.png")
    write_triangle(mod / "models/my_model.gltf")
    with wave.open(str(mod / "sounds/my_sound.wav"), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(4410))
    shutil.make_archive(str(folder / "another"), "zip", mod)

    game = Game(folder / "path/to/Data", folder)
    game.stock()
    game.map("@.T", "TestMap")
    wads.write(folder / "mine.wad", wads.doom_map([wads.Room()], [wads.START]))
    shutil.make_archive(str(folder / "mine"), "zip", folder, "mine.wad")
    (folder / "doom2.wad").symlink_to("/usr/share/games/doom/freedoom2.wad")
    script = next(block for block in blocks_of(DOCS / "command-line.md", "text") if " look " in block.text)
    (folder / "walk.txt").write_text(script.text)
    return folder


def open_window(words: list[str], display: str, folder: Path) -> None:
    """Closes the title or the editor as soon as it shows."""
    process = start(*words, "--no-sound", "--size=320x240", "--quality=low", cwd=folder, DISPLAY=display)
    try:
        xdotool(display, "search", "--sync", "--all", "--onlyvisible", "--pid", process.pid, "--name",
                "Ruinbolt")
    finally:
        process.terminate()
        assert finish(process).diagnostics == []


def assert_it_names_what_exists(words: list[str]) -> None:
    """For a command that would take minutes, need root, or run these tests again."""
    program, *arguments = dropwhile(lambda word: word == "sudo" or "=" in word, words)
    if program == "build-fuzz/ruinbolt-fuzz":
        assert "add_executable(ruinbolt-fuzz" in text_of(ROOT / "tests/fuzz/CMakeLists.txt")
    elif program == "build/ruinbolt-bench":
        assert set(arguments) <= set(re.findall(r'"([\w-]+)"', text_of(ROOT / "tests/bench/main.c")))
    elif program == "ctest":
        names = [f"{file.parent.name}_{file.stem[len('test_'):]}" for file in ROOT.glob("tests/*/test_*")]
        for pattern in arguments[arguments.index("-R") + 1].split("|"):
            assert any(re.search(pattern, name) for name in names), pattern
    else:
        assert shutil.which(ROOT / program if "/" in program else program)


class Terminal(ExitStack):
    """Types commands in the reader's folder. A game lasts two ticks, and the network is only loopback."""

    def __init__(self, folder: Path, display: str) -> None:
        super().__init__()
        self.folder, self.display, self.server_address = folder, display, ""

    def serve(self, words: list[str]) -> None:
        server = start(*words, "--listen", LOOPBACK, "--port", 0, cwd=self.folder)
        self.callback(finish, server)
        self.callback(server.terminate)
        self.server_address = re.findall(rf"{LOOPBACK}:\d+", server.stdout.readline())[0]

    def type(self, line: str) -> None:
        program, *words = shlex.split(line.partition(" > ")[0], comments=True)
        if Path(program).name != "ruinbolt" and program != "scripts/play":
            return assert_it_names_what_exists([program, *words])
        if not words or words[0] == "edit":
            return open_window(words, self.display, self.folder)
        if words[0] == "serve":
            return self.serve(words)
        if words[0] == "join":
            assert self.server_address
            words[1] = self.server_address
        if words[0] in ("play", "join"):
            words += ["--headless"] if {"--script", "--ticks"} & set(words) else ["--headless", "--ticks=2"]
        assert run(*words, cwd=self.folder).diagnostics == []


def as_mod(block: Block, folder: Path) -> list[object]:
    mod = Folder(folder / f"example-{block.page}-{block.line}")
    is_config = block.text.startswith("<GameConfig")
    mod.write("GameConfig.xml" if is_config else "Definitions/Example.xml", block.text)
    return ["--mod", mod.path]


SETTINGS = [block for block in examples("xml") if block.text.startswith("<Settings")]
DOOM_MODS = [block for block in examples("xml") if block.page == "wads.md"]
OUR_MODS = [block for block in examples("xml") if block not in SETTINGS + DOOM_MODS]


@pytest.mark.parametrize("block", OUR_MODS, ids=str)
def test_a_mod_loads_without_the_others(block: Block, readers_files: Path, tmp_path: Path) -> None:
    assert run("maps", "--mod", readers_files / "mymod", *as_mod(block, tmp_path)).diagnostics == []


@pytest.mark.parametrize("blocks, game", [(OUR_MODS, []), (DOOM_MODS, ["MAP01", "--wad", "freedoom2.wad"])])
def test_the_mods_pass_the_checker(blocks: list[Block], game: list[str], readers_files: Path,
                                   tmp_path: Path) -> None:
    """All at once, since most of a check is of the game beneath them."""
    mods = [word for block in blocks for word in as_mod(block, tmp_path)]
    result = run("check", *game, "--mod", readers_files / "mymod", *mods)
    assert result.diagnostics == result.saying("is unused")
    assert not re.findall(r"overrides (?!part of).*, from .*/example-.*", result.out), "one hides another"


@pytest.mark.parametrize("block", SETTINGS, ids=str)
def test_settings_are_read_without_complaint(block: Block, home: Path, display: str) -> None:
    Folder(home).write(".config/ruinbolt/settings.xml", block.text)
    open_window([], display, home)


@pytest.mark.parametrize("block", examples("sh"), ids=str)
def test_commands_run(block: Block, readers_files: Path, tmp_path: Path, display: str) -> None:
    shutil.copytree(readers_files, tmp_path, symlinks=True, dirs_exist_ok=True)
    for page in ["wads.md"] if block.page == "wads.md" else ["making-games.md", "maps.md"]:
        (tmp_path / "mymod/Definitions" / page).with_suffix(".xml").write_text(first_xml(page))
    with Terminal(tmp_path, display) as terminal:
        for line in block.text.splitlines():
            terminal.type(line)
