"""The menus in a real window, by real keys and clicks, under a locale that writes a decimal comma."""
import os
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from desktop import Window, x_server
from games import BLUE, GREEN, YELLOW, hue
from wads import START, Room, doom_map, write

STATUS_BAR = 400, 355
CORNER = [(x, 131) for x in range(440, 470)]
ERROR_PLATE = range(50, 70), range(0, 30), range(0, 30)


def on_screen(x, y):
    """Of a place on the page, which is 800 units tall."""
    return round(160 + x * 0.3), round(120 + y * 0.3)


def title_entry(place):
    return on_screen(300, 363 + 43 * place)


@pytest.fixture(scope="module")
def display():
    with x_server() as name:
        yield name


@pytest.fixture
def launch(game, display, decimal_comma):
    """Opens the title. The status bar is green with the Pistol and blue with the Cannon."""
    game.add_mod("""
        <WeaponDefinition name="Pistol" extends="Pistol"><HUD baseTexture="green.png"/></WeaponDefinition>
        <WeaponDefinition name="Cannon" extends="Cannon"><HUD baseTexture="blue.png"/></WeaponDefinition>""")

    @contextmanager
    def launched(**variables):
        window = Window(game, display, opens_title=True, **decimal_comma, **variables)
        try:
            window.wait_for_page("Title")
            window.command("windowfocus")
            yield window
        finally:
            window.process.kill()
            window.process.wait()

    return launched


def keys(window, names, page):
    window.xdotool("key", *names.split())
    window.wait_for_page(page)


def click(window, place, page):
    window.xdotool("mousemove", *place, "click", 1)
    window.wait_for_page(page)


def name_a_save(window, name):
    def is_field_lit():
        picture = window.picture()
        return any(hue(picture.getpixel(on_screen(600, y))) == YELLOW for y in range(145, 160))

    keys(window, "Escape Down Return Return", "Save")
    window.wait_until(is_field_lit, "the field ready")
    window.xdotool("type", name)


def shows_an_error(window):
    picture = window.picture()
    return any(all(map(range.__contains__, ERROR_PLATE, picture.getpixel(place))) for place in CORNER)


def test_rebind_play_save_quit_and_continue(launch, home):
    with launch() as window:
        click(window, title_entry(7), "Options")
        window.xdotool("key", "Next", "Next", "Next", *["Down"] * 6, "Right")
        # The bindings, and among them the second weapon's.
        window.xdotool("key", "Next", "Next", "Next", *["Down"] * 25, "Return", "k")
        keys(window, "Escape", "Title")
        click(window, title_entry(0), "New game")
        keys(window, "Return", "")
        window.wait_for(GREEN, STATUS_BAR)
        window.xdotool("key", "k")
        window.wait_for(BLUE, STATUS_BAR)

        name_a_save(window, "<a> & b")
        keys(window, "Return", "")
        window.xdotool("key", "Escape", "F10")
        window.end()

    settings = (home / ".config/ruinbolt/settings.xml").read_text()
    assert "2, K" in settings and "2.25" in settings
    (slot,) = (home / ".local/share/ruinbolt/saves").glob("slot-*.save")

    with launch() as window:
        click(window, title_entry(0), "")
        window.wait_for(BLUE, STATUS_BAR)
        window.xdotool("key", "1")
        window.wait_for(GREEN, STATUS_BAR)
        window.xdotool("key", "k")
        window.wait_for(BLUE, STATUS_BAR)

        # Only the name that was typed makes it ask whether to replace the save.
        before = slot.read_bytes()
        name_a_save(window, "<a> & b")
        keys(window, "Return Return", "")
        assert list(slot.parent.glob("slot-*.save")) == [slot] and slot.read_bytes() != before

        window.xdotool("key", "Escape", "Up", "Return", "Return")
        assert window.end().player["weapon"] == "Cannon"


def test_quickload_returns_and_a_damaged_save_leaves_the_game_running(launch, home):
    quick = home / ".local/share/ruinbolt/saves/quick.save"
    with launch() as window:
        keys(window, "Return Return", "")
        window.xdotool("key", "F5", "2")
        window.wait_for(BLUE, STATUS_BAR)
        window.xdotool("key", "F9")
        window.wait_for(GREEN, STATUS_BAR)

        quick.write_bytes(quick.read_bytes()[:-9])
        window.xdotool("key", "2")
        window.wait_for(BLUE, STATUS_BAR)
        window.xdotool("key", "F9")
        window.wait_until(lambda: shows_an_error(window), "the error")
        window.xdotool("key", "Escape", "F10")
        assert window.end().player["weapon"] == "Cannon"


def test_an_error_in_content_is_on_the_screen(game, launch):
    game.define('<ActorDefinition name="Bad" health="lots"/>')
    with launch() as window:
        window.wait_until(lambda: shows_an_error(window), "the error")
        keys(window, "Up Up Up Return", "Problems")


def test_the_editor_opens_from_the_title_and_leads_back_to_it(launch):
    with launch() as window:
        window.xdotool("key", *["Up"] * 5, "Return")
        window.xdotool("search", "--sync", "--onlyvisible", "--name", "Ruinbolt editor",
                       "windowfocus", "--sync")
        keys(window, "ctrl+q", "Title")


def test_a_paused_game_sleeps(launch):
    def work():
        fields = Path(f"/proc/{window.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def rests():
        before = work()
        time.sleep(0.5)
        return work() - before < 0.05

    with launch() as window:
        keys(window, "Return Return Escape", "Paused")
        window.wait_until(rests, "a rest")


def test_a_wad_in_steams_folder_is_played_without_a_restart(launch, home, tmp_path):
    steam = home / ".steam/steam/steamapps"
    steam.mkdir(parents=True)
    (steam / "libraryfolders.vdf").write_text(f'"libraryfolders" {{ "1" {{ "path"\t"{tmp_path}/disk" }} }}')
    folder = tmp_path / "disk/steamapps/common/Doom 2/base"
    folder.mkdir(parents=True)
    write(folder / "MINE.Wad", doom_map([Room()], [START], "MAP07"))
    with launch() as window:
        keys(window, "Down Return", "WADs and mods")
        # Our own game, the mod off, the WAD on, and then the button.
        keys(window, "Return End Up Return Up Return Right Return", "New game")
        keys(window, "Return", "")
        window.xdotool("key", "Escape", "F10")
        assert window.end()["map"] == "MAP07"
