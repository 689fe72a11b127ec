"""Playing in a real window. Flat colours on the screen show how far the game has got."""
import signal
import time

import pytest
from PIL import Image
from pytest import approx

from desktop import COLORED_WEAPONS, SCREEN, STATUS_BAR, GameWindow
from games import BLUE, GREEN, RED, YELLOW

# Places on the screen.
AHEAD, LEFT_EDGE = (300, 225), (165, 225)
RESUME = 250, 219
DEGREES_PER_COUNT = 0.075
# What the frames at the two ends of a measured span may add to it.
SPARE_TICKS = 14


@pytest.fixture
def window(game, display):
    """Ahead is a yellow wall, and to the left a Target that is blue while it lives, before a red wall."""
    game.add_mod(COLORED_WEAPONS + """
        <TileDefinition name="Goal" isSolid="true" wallTexture="yellow.png"/>
        <ActorDefinition name="Target" extends="Target" health="100" visible="true">
          <Visuals spriteSheet="blue.png" pivot="0.5,0" billboardType="WorldUpFacing"/>
        </ActorDefinition>""")
    game.map("### T.# ..# @.G", G="Goal")
    with GameWindow(game, display) as window:
        window.wait_for(GREEN, STATUS_BAR)
        window.command("windowfocus")
        # The pointer is held in the window once the game has the focus.
        window.wait_until(lambda: is_pointer_held(window), "the pointer held")
        yield window


def is_pointer_held(window):
    window.xdotool("mousemove", 5, 5)
    return window.pointer() != (5, 5)


def switch_to(window, slot):
    window.xdotool("key", slot)
    window.wait_for({1: GREEN, 2: BLUE}[slot], STATUS_BAR)


def ticks_with_cannon(window):
    return window.ticks_of("weapon 1")[0] - window.ticks_of("weapon 2")[0]


def test_looking_shooting_and_walking_replay_from_the_recording(game, window):
    window.xdotool("key", "F10", "mousemove_relative", "--", round(-90 / DEGREES_PER_COUNT), 0)
    window.wait_for(BLUE, AHEAD)
    switch_to(window, 2)
    window.xdotool("click", 1)
    window.wait_for(RED, AHEAD)

    window.xdotool("mousemove_relative", round(90 / DEGREES_PER_COUNT), 40)
    window.wait_for(YELLOW, AHEAD)
    window.wait_for(RED, LEFT_EDGE)
    window.xdotool("keydown", "w")
    window.wait_for(YELLOW, LEFT_EDGE)
    window.xdotool("keyup", "w", "click", 4)
    window.wait_for(GREEN, STATUS_BAR)

    report = window.quit()
    assert (report.player["kills"], report.player["weapon"]) == (1, "Pistol")
    assert ((report.player["yaw"] + 180) % 360 - 180, report.player["pitch"]) == approx((0, 3), abs=0.1)
    assert report.position[0] > 1
    assert game.play(window.recording.read_text())["hash"] == report["hash"]


def test_the_picture_follows_a_resized_window(window):
    window.command("windowmove", 0, 0)
    window.command("windowsize", *SCREEN)
    window.wait_for(GREEN, (SCREEN[0] - 3, SCREEN[1] - 3))
    window.wait_for(BLUE, (SCREEN[0] // 2, 3))
    window.keys("Escape F10")
    window.end()
    assert Image.open(window.screenshot).size == SCREEN


def test_a_pause_stops_time_and_frees_the_mouse(window):
    began = time.monotonic()
    switch_to(window, 2)
    window.keys("Escape", "Paused")
    paused = time.monotonic()
    window.wait_until(lambda: not is_pointer_held(window), "the pointer freed")
    window.xdotool("mousemove", 200, 150, "mousemove_relative", 150, 60, "key", "w")
    time.sleep(1.5)
    resumed = time.monotonic()
    window.keys("Escape")
    window.wait_for(BLUE, STATUS_BAR)
    switch_to(window, 1)
    playing_seconds = time.monotonic() - began - (resumed - paused)
    window.wait_until(lambda: is_pointer_held(window), "the pointer held again")

    player = window.quit().player
    assert ticks_with_cannon(window) <= playing_seconds * 60 + SPARE_TICKS
    assert (player["yaw"], player["pitch"], player["position"]) == (0, 0, [0.5, 0.5, 0])


def test_a_click_on_resume_does_not_fire(window):
    window.keys("Escape", "Paused")
    window.xdotool("mousemove", *RESUME, "click", 1)
    window.wait_for_page("")
    switch_to(window, 2)
    window.quit()
    assert window.ticks_of("press fire") == window.ticks_of("look") == []


def test_after_a_stall_the_game_does_not_race(window):
    began = time.monotonic()
    switch_to(window, 2)
    window.process.send_signal(signal.SIGSTOP)
    stall_seconds = 2
    time.sleep(stall_seconds)
    window.process.send_signal(signal.SIGCONT)
    # Time for a race to be run, if there were one.
    time.sleep(0.3)
    switch_to(window, 1)
    playing_seconds = time.monotonic() - began - stall_seconds
    window.quit()
    assert ticks_with_cannon(window) <= playing_seconds * 60 + SPARE_TICKS
