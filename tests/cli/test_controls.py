"""Stored settings, keyboard layouts and the focus, in a real window."""
import subprocess
import time
from xml.etree import ElementTree

import pytest

from desktop import SCREEN, Window, x_server
from games import BLUE, GREEN, RED, YELLOW, hue
from program import start

LEFT_EDGE, STATUS_BAR = (165, 225), (400, 355)
# X numbers keys by their place.
SECOND_OF_TOP_ROW = 11


class Desk(Window):
    """The game, with whatever options and variables a test gives it."""

    def __init__(self, game, display, *options, **variables):
        self.display = display
        self.recording = game.scratch.file("recording.txt")
        self.process = start("play", *game.options, *options, "--report", "-", "--record", self.recording,
                             DISPLAY=display, **variables)

    def focus(self, status_bar=STATUS_BAR):
        self.wait_for(GREEN, status_bar)
        self.command("windowfocus")

    def quit(self):
        self.xdotool("key", "Escape")
        self.wait_for_page("Paused")
        self.xdotool("key", "F10")
        return self.end()


@pytest.fixture
def display():
    with x_server() as name:
        yield name


@pytest.fixture
def sit_down(game, display):
    """Ahead is a yellow wall. The status bar is green with the Pistol and blue with the Cannon."""
    game.add_mod("""
        <TileDefinition name="Goal" isSolid="true" wallTexture="yellow.png"/>
        <WeaponDefinition name="Pistol" extends="Pistol"><HUD baseTexture="green.png"/></WeaponDefinition>
        <WeaponDefinition name="Cannon" extends="Cannon"><HUD baseTexture="blue.png"/></WeaponDefinition>""")
    game.map("### @.G ###", G="Goal")
    desks = []

    def sit_down(*options, **variables):
        desks.append(Desk(game, display, *options, **variables))
        return desks[-1]

    yield sit_down
    for desk in desks:
        desk.process.kill()
        desk.process.wait()


@pytest.fixture
def settings(home):
    (home / ".config/ruinbolt").mkdir(parents=True)
    return home / ".config/ruinbolt/settings.xml"


def stored(settings, path):
    return ElementTree.parse(settings).findtext(path)


def test_the_first_start_fills_the_screen_and_changes_are_kept_under_a_decimal_comma(sit_down, settings,
                                                                                     decimal_comma):
    settings.write_text('<Settings><Video windowSize="320,240"/><Gamepad curve="1.75"/></Settings>')
    desk = sit_down(**decimal_comma)
    corner = SCREEN[0] - 2, SCREEN[1] - 2
    desk.focus(corner)
    desk.xdotool("key", "F11")
    desk.wait_until(lambda: hue(desk.picture().getpixel(corner)) != GREEN, "the screen given up")
    desk.wait_for(GREEN, STATUS_BAR)
    desk.quit()
    assert stored(settings, "Video/fullscreen") == "false"
    assert stored(settings, "Video/quality") in ("low", "medium", "high")
    assert 'windowSize="320,240"' in settings.read_text() and 'curve="1.75"' in settings.read_text()


def test_on_a_french_keyboard_keys_keep_their_places(sit_down, display):
    subprocess.run(["setxkbmap", "-display", display, "fr"], check=True)
    desk = sit_down("--size", "320x240")
    desk.focus()
    desk.wait_for(RED, LEFT_EDGE)
    desk.xdotool("key", SECOND_OF_TOP_ROW, "keydown", "z")
    desk.wait_for(BLUE, STATUS_BAR)
    desk.wait_for(YELLOW, LEFT_EDGE)
    desk.xdotool("keyup", "z")
    assert desk.quit().player["weapon"] == "Cannon"


def test_losing_the_focus_pauses_and_leaves_no_key_held(sit_down, settings):
    settings.write_text('<Settings><Bindings fire="Left Alt"/></Settings>')
    desk = sit_down("--size", "320x240")
    desk.focus()
    desk.xdotool("key", "2", "keydown", "Alt_L")
    desk.wait_for(BLUE, STATUS_BAR)
    desk.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus")
    desk.wait_for_page("Paused")
    desk.xdotool("keyup", "Alt_L", "mousemove", 10, 10)
    desk.command("windowfocus")
    desk.xdotool("key", "Escape")
    desk.wait_for_page("")
    desk.xdotool("key", "1")
    desk.wait_for(GREEN, STATUS_BAR)
    desk.quit()
    assert max(desk.ticks_of("release fire"), default=0) <= desk.ticks_of("weapon 1")[0]
    assert len(desk.ticks_of("release fire")) == len(desk.ticks_of("press fire"))
    assert desk.ticks_of("look") == []


def test_a_slower_game_runs_fewer_ticks(sit_down, settings):
    settings.write_text('<Settings><Comfort gameSpeed="30"/></Settings>')
    began = time.monotonic()
    desk = sit_down("--size", "320x240")
    desk.focus()
    desk.xdotool("key", "2")
    desk.wait_for(BLUE, STATUS_BAR)
    time.sleep(0.7)  # so that most of the time is play, and not starting
    assert 0 < desk.quit()["tick"] <= (time.monotonic() - began) * 60 * 0.3 + 1
