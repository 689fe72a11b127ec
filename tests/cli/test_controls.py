"""Stored settings, keyboard layouts and the focus, in a real window."""
import subprocess
import time
from contextlib import ExitStack
from xml.etree import ElementTree

import pytest

from desktop import COLORED_WEAPONS, SCREEN, SMALL, STATUS_BAR, GameWindow, x_server
from games import BLUE, GREEN, RED, YELLOW, hue

LEFT_EDGE = 165, 225
# X numbers keys by their place.
SECOND_OF_TOP_ROW = 11


@pytest.fixture
def display():
    """One for each test, since they change its layout and hold its keys."""
    with x_server() as name:
        yield name


@pytest.fixture
def room(game):
    """Ahead is a yellow wall."""
    game.add_mod(COLORED_WEAPONS + '<TileDefinition name="Goal" isSolid="true" wallTexture="yellow.png"/>')
    game.map("### @.G ###", G="Goal")
    return game


@pytest.fixture
def sit_down(room, display):
    """Starts the game, and gives it the focus once its status bar shows."""
    with ExitStack() as windows:
        def sit_down(options=SMALL, status_bar=STATUS_BAR, **variables):
            window = windows.enter_context(GameWindow(room, display, options, **variables))
            window.wait_for(GREEN, status_bar)
            window.command("windowfocus")
            return window

        yield sit_down


@pytest.fixture
def settings(home):
    (home / ".config/ruinbolt").mkdir(parents=True)
    return home / ".config/ruinbolt/settings.xml"


def stored(settings, path):
    return ElementTree.parse(settings).findtext(path)


def test_the_first_start_fills_the_screen_and_changes_are_kept_under_a_decimal_comma(sit_down, settings,
                                                                                     decimal_comma):
    settings.write_text('<Settings><Video windowSize="320,240"/><Gamepad curve="1.75"/></Settings>')
    corner = SCREEN[0] - 2, SCREEN[1] - 2
    window = sit_down([], corner, **decimal_comma)
    window.keys("F11")
    window.wait_until(lambda: hue(window.picture().getpixel(corner)) != GREEN, "the screen given up")
    window.wait_for(GREEN, STATUS_BAR)
    window.quit()
    assert stored(settings, "Video/fullscreen") == "false"
    assert stored(settings, "Video/quality") in ("low", "medium", "high")
    assert 'windowSize="320,240"' in settings.read_text() and 'curve="1.75"' in settings.read_text()


def test_on_a_french_keyboard_keys_keep_their_places(sit_down, display):
    subprocess.run(["setxkbmap", "-display", display, "fr"], check=True)
    window = sit_down()
    window.wait_for(RED, LEFT_EDGE)
    window.xdotool("key", SECOND_OF_TOP_ROW, "keydown", "z")
    window.wait_for(BLUE, STATUS_BAR)
    window.wait_for(YELLOW, LEFT_EDGE)
    window.xdotool("keyup", "z")
    assert window.quit().player["weapon"] == "Cannon"


def test_losing_the_focus_pauses_and_leaves_no_key_held(sit_down, settings):
    settings.write_text('<Settings><Bindings fire="Left Alt"/></Settings>')
    window = sit_down()
    window.keys("2 keydown Alt_L")
    window.wait_for(BLUE, STATUS_BAR)
    window.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus")
    window.wait_for_page("Paused")
    window.xdotool("keyup", "Alt_L", "mousemove", 10, 10)
    window.command("windowfocus")
    window.keys("Escape", "")
    window.keys("1")
    window.wait_for(GREEN, STATUS_BAR)
    window.quit()
    assert max(window.ticks_of("release fire"), default=0) <= window.ticks_of("weapon 1")[0]
    assert len(window.ticks_of("release fire")) == len(window.ticks_of("press fire"))
    assert window.ticks_of("look") == []


def test_a_slower_game_runs_fewer_ticks(sit_down, settings):
    settings.write_text('<Settings><Comfort gameSpeed="30"/></Settings>')
    began = time.monotonic()
    window = sit_down()
    window.keys("2")
    window.wait_for(BLUE, STATUS_BAR)
    time.sleep(0.7)  # so that most of the time is play, and not starting
    assert 0 < window.quit()["tick"] <= (time.monotonic() - began) * 60 * 0.3 + 1
