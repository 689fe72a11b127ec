#!/usr/bin/python3
"""Times the title from outside: from starting the program until a private X server shows the menu, and until
it shows the scene behind it. Then says what share of one core the title and a paused game take.

Usage: tests/bench/title.py PROGRAM [WxH]
"""
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

RUNS = 7
IDLE_SECONDS = 5


def lit_width(display: str) -> float:
    """How far across the screen the picture reaches: the menu is on the left, and the scene fills it."""
    picture = ImageGrab.grab(xdisplay=display)
    box = picture.getbbox()
    return box[2] / picture.width if box else 0


def seconds_until_lit(display: str, width: float, game: subprocess.Popen[bytes], started: float) -> float:
    while lit_width(display) < width:
        assert game.poll() is None, "the program ended"
        time.sleep(0.02)
    return time.monotonic() - started


def share_of_a_core(process: subprocess.Popen[bytes]) -> float:
    def work() -> float:
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    time.sleep(2)
    before = work()
    time.sleep(IDLE_SECONDS)
    return (work() - before) / IDLE_SECONDS


def start_and_pause(variables: dict[str, str]) -> None:
    """It waits on each page, since a key that comes at once may be ignored."""
    for key, title in ("Return", "New"), ("Return", "Story"), ("Return", "^Ruinbolt$"), ("Escape", "Paused"):
        command = f"xdotool search --name ^Ruinbolt windowfocus key {key} search --sync --name {title}"
        subprocess.run(command.split(), env=variables, check=True, timeout=60, stdout=subprocess.DEVNULL)
        time.sleep(3)


def measure(program: str, size: str, display: str, home: str) -> None:
    variables = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
    times = []
    for run in range(RUNS + 1):
        while lit_width(display) > 0:
            time.sleep(0.05)
        started = time.monotonic()
        with subprocess.Popen([program, "--size", size], env=variables) as game:
            times.append([seconds_until_lit(display, width, game, started) * 1e3 for width in (0.1, 0.99)])
            if run == RUNS:
                later = [statistics.median(column) for column in zip(*times[1:])]
                for what, (menu, scene) in ("no cache of shaders", times[0]), (f"median of {RUNS}", later):
                    print(f"title  {what:20} menu {menu:6.0f} ms   scene {scene:6.0f} ms")
                print(f"title  {share_of_a_core(game):4.0%} of a core")
                try:
                    start_and_pause(variables)
                    print(f"paused {share_of_a_core(game):4.0%} of a core")
                finally:
                    game.terminate()
            game.terminate()


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    size = sys.argv[2] if len(sys.argv) == 3 else "1280x720"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            with tempfile.TemporaryDirectory() as home:
                measure(sys.argv[1], size, f":{int(server.stdout.readline())}", home)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
