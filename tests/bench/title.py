#!/usr/bin/python3
"""Times the title from outside: from starting the program until a private X server shows the logo. Then says
what share of one core the title and a paused game take.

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


def is_lit(display: str) -> bool:
    return ImageGrab.grab(xdisplay=display).getbbox() is not None


def share_of_a_core(process: subprocess.Popen[bytes]) -> float:
    def work() -> float:
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    time.sleep(2)
    before = work()
    time.sleep(IDLE_SECONDS)
    return (work() - before) / IDLE_SECONDS


def measure(program: str, size: str, display: str, home: str) -> None:
    variables = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
    times = []
    for run in range(RUNS + 1):
        while is_lit(display):
            time.sleep(0.05)
        started = time.monotonic()
        with subprocess.Popen([program, "--size", size], env=variables) as game:
            while not is_lit(display):
                assert game.poll() is None, "the program ended"
                time.sleep(0.02)
            times.append(time.monotonic() - started)
            if run == RUNS:
                print(f"title  first start, with no cache of shaders  {times[0] * 1e3:6.0f} ms")
                print(f"title  later starts, median of {RUNS}              {statistics.median(times[1:]) * 1e3:6.0f} ms")
                print(f"title  {share_of_a_core(game):4.0%} of a core")
                keys = "search --name ^Ruinbolt windowfocus --sync key Return Return Escape"
                subprocess.run(["xdotool", *keys.split()], env=variables, check=True)
                time.sleep(IDLE_SECONDS)
                print(f"paused {share_of_a_core(game):4.0%} of a core")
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
