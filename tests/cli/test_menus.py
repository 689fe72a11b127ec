"""The menus in a real window, by real keys and clicks, under a locale that writes a decimal comma."""
import os
import time
from pathlib import Path

import pytest

from desktop import COLORED_WEAPONS, STATUS_BAR, menu_window
from games import BLUE, GREEN, YELLOW, hue
from wads import START, Room, doom_map, write

CORNER = [(x, 131) for x in range(440, 470)]
ERROR_PLATE = range(50, 70), range(0, 30), range(0, 30)


def on_screen(x, y):
    """Of a place on the page, which is 800 units tall."""
    return round(160 + x * 0.3), round(120 + y * 0.3)


def title_entry(place):
    return on_screen(300, 363 + 43 * place)


@pytest.fixture
def launch(game, display, decimal_comma):
    """Opens the title."""
    game.add_mod(COLORED_WEAPONS)
    return lambda: menu_window(game, display, **decimal_comma)


def click(window, place, page):
    window.xdotool("mousemove", *place, "click", 1)
    window.wait_for_page(page)


def name_a_save(window, name):
    def is_field_lit():
        picture = window.picture()
        return any(hue(picture.getpixel(on_screen(600, y))) == YELLOW for y in range(145, 160))

    window.keys("Escape Down Return Return", "Save")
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
        window.keys("Escape", "Title")
        click(window, title_entry(0), "New game")
        window.keys("Return", "")
        window.wait_for(GREEN, STATUS_BAR)
        window.keys("k")
        window.wait_for(BLUE, STATUS_BAR)

        name_a_save(window, "<a> & b")
        window.keys("Return", "")
        window.keys("Escape F10")
        window.end()

    settings = (home / ".config/ruinbolt/settings.xml").read_text()
    assert "2, K" in settings and "2.25" in settings
    (slot,) = (home / ".local/share/ruinbolt/saves").glob("slot-*.save")

    with launch() as window:
        click(window, title_entry(0), "")
        window.wait_for(BLUE, STATUS_BAR)
        window.keys("1")
        window.wait_for(GREEN, STATUS_BAR)
        window.keys("k")
        window.wait_for(BLUE, STATUS_BAR)

        # Only the name that was typed makes it ask whether to replace the save.
        before = slot.read_bytes()
        name_a_save(window, "<a> & b")
        window.keys("Return Return", "")
        assert list(slot.parent.glob("slot-*.save")) == [slot] and slot.read_bytes() != before

        window.keys("Escape Up Return Return")
        assert window.end().player["weapon"] == "Cannon"


def test_quickload_returns_and_a_damaged_save_leaves_the_game_running(launch, home):
    quick = home / ".local/share/ruinbolt/saves/quick.save"
    with launch() as window:
        window.keys("Return Return", "")
        window.keys("F5 2")
        window.wait_for(BLUE, STATUS_BAR)
        window.keys("F9")
        window.wait_for(GREEN, STATUS_BAR)

        quick.write_bytes(quick.read_bytes()[:-9])
        window.keys("2")
        window.wait_for(BLUE, STATUS_BAR)
        window.keys("F9")
        window.wait_until(lambda: shows_an_error(window), "the error")
        window.keys("Escape F10")
        assert window.end().player["weapon"] == "Cannon"


def test_an_error_in_content_is_on_the_screen(game, launch):
    game.define('<ActorDefinition name="Bad" health="lots"/>')
    with launch() as window:
        window.wait_until(lambda: shows_an_error(window), "the error")
        window.keys("Up Up Up Return", "Problems")


def test_the_editor_opens_from_the_title_and_leads_back_to_it(launch):
    with launch() as window:
        window.xdotool("key", *["Up"] * 5, "Return")
        window.xdotool("search", "--sync", "--onlyvisible", "--name", "Ruinbolt editor",
                       "windowfocus", "--sync")
        window.keys("ctrl+q", "Title")


def test_a_paused_game_sleeps(launch):
    def work():
        fields = Path(f"/proc/{window.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def rests():
        before = work()
        time.sleep(0.5)
        return work() - before < 0.05

    with launch() as window:
        window.keys("Return Return Escape", "Paused")
        window.wait_until(rests, "a rest")


def test_a_wad_in_steams_folder_is_played_without_a_restart(launch, home, tmp_path):
    steam = home / ".steam/steam/steamapps"
    steam.mkdir(parents=True)
    (steam / "libraryfolders.vdf").write_text(f'"libraryfolders" {{ "1" {{ "path"\t"{tmp_path}/disk" }} }}')
    folder = tmp_path / "disk/steamapps/common/Doom 2/base"
    folder.mkdir(parents=True)
    write(folder / "MINE.Wad", doom_map([Room()], [START], "MAP07"))
    with launch() as window:
        window.keys("Down Return", "WADs and mods")
        # Our own game, the mod off, the WAD on, and then the button.
        window.keys("Return End Up Return Up Return Right Return", "New game")
        window.keys("Return", "")
        window.keys("Escape F10")
        assert window.end()["map"] == "MAP07"
