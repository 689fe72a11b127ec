"""The editor in a real window, worked by real mouse and key events. It takes them in order, however late."""
from pathlib import Path

import pytest

from desktop import SCREEN, Window
from program import finish, run

# At this scale the screen is 1000 x 750 points. A new map's plan then has 3,3 in the middle of its panel,
# and after one step of zooming out, this many pixels to a tile.
SCALE = 64
PLAN_MIDDLE = 481 * SCALE / 100, 347 * SCALE / 100
TILE_PIXELS = 40 / 1.25 ** 2 * SCALE / 100


class Editor(Window):
    def __init__(self, mod: Path, display: str) -> None:
        super().__init__(display, "edit", "--mod", mod, "--size", "{}x{}".format(*SCREEN), "--scale", SCALE,
                         "--no-sound")
        self.xdotool("mousemove", *map(round, PLAN_MIDDLE))
        self.wait_for_title("Ruinbolt editor")

    def title(self) -> str:
        found = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Ruinbolt", "getwindowname")
        return found.strip()

    def wait_for_title(self, words: str) -> None:
        self.wait_until(lambda: words in self.title(), f"the title '{words}'")

    def point(self, x: float, y: float) -> None:
        self.xdotool("mousemove", round(PLAN_MIDDLE[0] + (x - 3) * TILE_PIXELS),
                     round(PLAN_MIDDLE[1] - (y - 3) * TILE_PIXELS))

    def click_at(self, *places: tuple[float, float]) -> None:
        for place in places:
            self.point(*place)
            self.xdotool("click", 1)

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        self.point(*start)
        self.xdotool("mousedown", 1)
        self.point(*end)
        self.xdotool("mouseup", 1)

    def choose(self, tool: str, name: str) -> None:
        self.keys(f"{tool} slash")
        self.xdotool("type", name + "\r")


@pytest.fixture
def mod(tmp_path: Path) -> Path:
    (tmp_path / "mod").mkdir()
    return tmp_path / "mod"


def draw_the_map(editor: Editor) -> None:
    editor.keys("minus")
    editor.choose("d", "flagstones")
    editor.click_at((7, 0), (11, 0), (11, 9), (7, 9), (7, 0))
    editor.choose("r", "pillar")
    editor.drag((3, 3), (4, 4))
    # Two loose lines between the rooms close a shape, which becomes the door.
    editor.keys("d")
    editor.click_at((6, 2), (7, 2))
    editor.keys("Return")
    editor.click_at((7, 4), (6, 4))
    editor.choose("f", "sundoor")
    editor.click_at((6.5, 3))
    editor.choose("r", "threshold")
    editor.drag((9, 7), (11, 9))
    editor.choose("a", "sunkeypickup")
    editor.click_at((1, 5))
    editor.choose("a", "demon")
    editor.drag((9, 3), (7, 3))


def test_a_map_that_is_drawn_and_saved_is_won_by_the_bot(mod: Path, display: str) -> None:
    with Editor(mod, display) as editor:
        draw_the_map(editor)
        editor.keys("ctrl+s ctrl+q")
        finish(editor.process)
    text = (mod / "Definitions" / "Untitled.xml").read_text()
    assert text.count("<Sector ") == 5 and "<Line " not in text
    assert '<Sector tile="Pillar" points="3,3 4,3 4,4 3,4"/>' in text
    assert 'actor="Demon" position="9,3,0" orientation="180,0,0"' in text
    run("check", "Untitled", "--mod", mod, "--strict")
    report = run("play", "Untitled", "--mod", mod, "--headless", "--autoplay", "--ticks", 6000,
                 "--report", "-").report
    assert report["outcome"] == "won"

    # The door is locked, and the only way.
    (mod / "Definitions" / "Untitled.xml").write_text(text.replace("SunKeyPickup", "HealthFlask"))
    assert run("check", "Untitled", "--mod", mod).saying("exit")


def test_work_outlives_playing_it_and_a_crash(mod: Path, display: str) -> None:
    with Editor(mod, display) as editor:
        editor.keys("minus")
        editor.choose("r", "threshold")
        editor.drag((6, 0), (8, 2))
        editor.point(3, 3)
        editor.keys("F5")
        editor.wait_until(lambda: editor.title() == "Ruinbolt", "the game")
        editor.keys("F5")
        editor.wait_for_title("Untitled * - Ruinbolt editor")
        editor.process.kill()
    assert not (mod / "Definitions").exists()

    with Editor(mod, display) as editor:
        editor.wait_for_title("Recover")
        editor.keys("Return ctrl+q")
        editor.wait_for_title("Unsaved changes")
        editor.keys("Return")
        finish(editor.process)
    assert 'tile="Threshold"' in (mod / "Definitions" / "Untitled.xml").read_text()
    assert not (mod / ".autosave").exists()


def test_an_unknown_map_is_an_error(mod: Path) -> None:
    assert run("edit", "Crypy", "--mod", mod, status=1).only("did you mean 'Crypt'")
