"""A real window on a private X server, played with real key and mouse events.

Each step waits for what the screen shows, and never for a set time, so a slow machine only takes longer.
"""
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageGrab

from games import Color, Game, hue
from program import PATIENCE_SECONDS, Report, finish, start

SCREEN = 640, 480
SMALL = "--size", "320x240"
# With this mod, the status bar is green with the Pistol and blue with the Cannon.
COLORED_WEAPONS = """
<WeaponDefinition name="Pistol" extends="Pistol"><HUD baseTexture="green.png"/></WeaponDefinition>
<WeaponDefinition name="Cannon" extends="Cannon"><HUD baseTexture="blue.png"/></WeaponDefinition>"""
STATUS_BAR = 400, 355


@contextmanager
def x_server() -> Iterator[str]:
    """Gives the name of its display."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SCREEN), "-nolisten", "tcp",
               "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def xdotool(display: str, *arguments: object) -> str:
    """A search fails if any window closes while it looks, and is then made again."""
    while True:
        done = subprocess.run(["xdotool", *map(str, arguments)], env={**os.environ, "DISPLAY": display},
                              capture_output=True, text=True, timeout=PATIENCE_SECONDS)
        if arguments[0] != "search" or "BadWindow" not in done.stderr:
            assert done.returncode == 0, done.stderr
            return done.stdout


class Window:
    """The program, on a display. Leaving its `with` block ends it, whatever it is doing."""

    def __init__(self, display: str, *arguments: object, **variables: str) -> None:
        self.display = display
        self.xdotool("mousemove", SCREEN[0] // 2, SCREEN[1] // 2)
        self.process = start(*arguments, DISPLAY=display, **variables)

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def xdotool(self, *arguments: object) -> str:
        return xdotool(self.display, *arguments)

    def keys(self, names: str, page: str | None = None) -> None:
        """Presses each in turn, and waits for the page that they lead to."""
        self.xdotool("key", *names.split())
        if page is not None:
            self.wait_for_page(page)

    def command(self, name: str, *arguments: object) -> None:
        """Does to the window what a window manager would."""
        self.xdotool("search", "--onlyvisible", "--name", "^Ruinbolt", name, "--sync", "%1", *arguments)

    def pointer(self) -> tuple[int, int]:
        x, y = (int(word[2:]) for word in self.xdotool("getmouselocation").split()[:2])
        return x, y

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)

    def wait_until(self, has_happened: Callable[[], bool], what: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS / 5
        while not has_happened():
            assert self.process.poll() is None, self.process.communicate()[1]
            assert time.monotonic() < deadline, f"never saw {what}"
            time.sleep(0.02)

    def wait_for(self, color: Color, at: tuple[int, int]) -> None:
        self.wait_until(lambda: hue(self.picture().getpixel(at)) == color, f"{color} at {at}")

    def page(self) -> str:
        """The menu that is open, as the window's title has it; "" in play."""
        title = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Ruinbolt", "getwindowname")
        return title.strip().partition(": ")[2]

    def wait_for_page(self, name: str) -> None:
        self.wait_until(lambda: self.page() == name, f"the page '{name}'")

    def quit(self) -> Report:
        """From play."""
        self.keys("Escape", "Paused")
        self.keys("F10")
        return self.end()

    def end(self) -> Report:
        """Waits for the game to quit."""
        return finish(self.process).report


class GameWindow(Window):
    """`play`, which keeps a recording. It starts in the middle of the screen."""

    def __init__(self, game: Game, display: str, options: Sequence[object] = SMALL, **variables: str) -> None:
        self.recording = game.scratch.file("recording.txt")
        self.screenshot = game.scratch.file("last.png")
        super().__init__(display, "play", *game.options, *options, "--report", "-", "--record",
                         self.recording, "--screenshot", self.screenshot, **variables)

    def ticks_of(self, words: str) -> list[int]:
        """When the recording has this verb and these arguments."""
        lines = [line.split(" ", 1) for line in self.recording.read_text().splitlines()]
        return [int(tick) for tick, rest in lines if rest.startswith(words)]


@contextmanager
def menu_window(game: Game, display: str, page: str = "Title", *arguments: object,
                **variables: str) -> Iterator[Window]:
    """A small window, once it shows that page and has the focus."""
    with Window(display, *arguments, *game.options, *SMALL, "--report", "-", **variables) as window:
        window.wait_for_page(page)
        window.command("windowfocus")
        yield window
