#!/usr/bin/python3
"""Tries the program just under each stated limit and far over it, with its memory and processor time capped.
Under a limit it has to work; over it, it has to refuse within a few seconds and name the limit.

Usage: tests/bench/limits.py PROGRAM

It needs GNU time, and 2 GB of space for temporary files.
"""
import os
import resource
import struct
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "cli"))
import wads  # noqa: E402
from games import Game, map_xml, spawn  # noqa: E402

MEMORY_CAP = 2 << 30
SECONDS_TO_WORK, SECONDS_TO_REFUSE = 60, 5
PLAY = ["play", "--headless", "--ticks", "60"]
START = [spawn("SpawnPoint", 0.5, 0.5)]


def own_map(game: Game, attributes: str = "", body: str = "") -> list[str]:
    game.define(map_xml("Large", attributes, body, START))
    return [*PLAY, "Large", *map(str, game.options)]


def rows(game: Game, lines: list[str]) -> list[str]:
    game.map(" ".join(lines), "Large", spawns=START)
    return [*PLAY, "Large", *map(str, game.options)]


def open_rows(game: Game, side: int) -> list[str]:
    return rows(game, ["." * side] * side)


def drawn_map(game: Game, side: int) -> list[str]:
    Image.new("1", (side, side)).save(game.file("map.png"))
    return own_map(game, 'image="map.png"')


def sector(game: Game, side: int) -> list[str]:
    return own_map(game, body=f'<Sectors><Sector points="0,0 {side},0 {side},{side} 0,{side}"/></Sectors>')


def pillars(game: Game, lines: int) -> list[str]:
    """A pillar has four lines, and there is room for half a million."""
    cells = ["."] * 1024**2
    for i in range(lines // 4):
        y = i // 511 + 1
        cells[y * 1024 + i % 511 * 2 + 1 + y % 2] = "#"
    return rows(game, ["".join(cells[y * 1024:(y + 1) * 1024]) for y in range(1024)])


def triangles(game: Game, lines: int) -> list[str]:
    """Apart from each other, two to a tile."""
    corners = ((i // 2 % 1000, i // 2000 + i % 2 / 2) for i in range(lines // 3))
    sectors = "".join(f'<Sector points="{x},{y:g} {x}.9,{y:g} {x},{y + 0.4:g}"/>' for x, y in corners)
    return own_map(game, body=f"<Sectors>{sectors}</Sectors>")


def crowd(game: Game, actors: int) -> list[str]:
    cells = ("D" * (actors - 2)).ljust(1000 * 1000, ".")
    return rows(game, [cells[y * 1000:(y + 1) * 1000] for y in range(1000)])


def texture(game: Game, side: int) -> list[str]:
    Image.new("1", (side, side)).save(game.file("red.png"))
    return ["check", *map(str, game.options)]


def definitions(game: Game, megabytes: int) -> list[str]:
    """Past the limit, the rest of the file is a hole."""
    actor = ('<ActorDefinition name="Imp{:06}" extends="Demon" health="20" mass="50" painChance="0.5">'
             '<Collision radius="0.2" height="0.5"/><Physics runSpeed="2"/></ActorDefinition>\n')
    file = game.define("".join(map(actor.format, range((2**26 - 100) // len(actor.format(0))))))
    if megabytes > 64:
        os.truncate(file, megabytes << 20)
    return [*PLAY, *map(str, game.options)]


def wad(game: Game, megabytes: int) -> list[str]:
    file = wads.write(game.file("large.wad"), wads.doom_map([wads.Room()], [wads.START]))
    os.truncate(file, megabytes << 20)
    return [*PLAY, "--wad", str(file)]


def zipped_wad(game: Game, megabytes: int) -> list[str]:
    wad(game, megabytes)
    with zipfile.ZipFile(game.file("large.zip"), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(game.file("large.wad"), "large.wad")
    return [*PLAY, "--wad", str(game.file("large.zip"))]


def wad_lines(game: Game, lines: int) -> list[str]:
    """The room's walls, and then lines of no length."""
    lumps = wads.doom_map([wads.Room()], [wads.START])
    more = struct.pack("<7H", 0, 0, 0, 0, 0, 0, wads.NO_SIDE) * (lines - 4)
    lumps = wads.replaced(lumps, "LINEDEFS", dict(lumps)["LINEDEFS"] + more)
    file = wads.write(game.file("large.wad"), lumps)
    return [*PLAY, "--wad", str(file)]


def players(_: Game, count: int) -> list[str]:
    return [*PLAY, "--mode", "arena", "--bots", str(count - 1)]


Maker = Callable[[Game, int], list[str]]
CASES: list[tuple[str, Maker, int, int, str]] = [
    ("tiles a side, in rows", open_rows, 1024, 7000, "limit of 1024 x 1024"),
    ("tiles a side, in an image", drawn_map, 1024, 8192, "limit of 1024 x 1024"),
    ("tiles a side, in sectors", sector, 1024, 10**8, "1024"),
    ("lines, from tiles", pillars, 999000, 2000000, "limit of 1000000 lines"),
    ("lines, in sectors", triangles, 999999, 3600000, "1000000"),
    ("lines, in a WAD", wad_lines, 1000000, 20000000, "1000000"),
    ("actors", crowd, 100000, 1000000, "limit of 100000"),
    ("pixels a side", texture, 8192, 30000, "limit of 8192 x 8192"),
    ("MB of XML", definitions, 64, 10000, "limit of 64 MB"),
    ("MB of WAD", wad, 1024, 10000, "limit of 1 GB"),
    ("MB of WAD, in a zip", zipped_wad, 1024, 1500, "limit of 1 GB"),
    ("players", players, 32, 10**6, "from 0 to 31"),
]


def attempt(program: str, make: Maker, size: int, refusal: str | None) -> tuple[bool, str]:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_TO_REFUSE if refusal else SECONDS_TO_WORK,) * 2)

    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "game"), Path(folder))
        game.stock()
        usage = Path(folder, "usage")
        result = subprocess.run(["time", "-q", "-o", usage, "-f", "%U %S %M", program, *make(game, size)],
                                preexec_fn=cap, capture_output=True, text=True)
        user, system, kilobytes = map(float, usage.read_text().split()[-3:])
    if refusal:
        has_passed = result.returncode <= 2 and refusal in result.stderr
    else:
        has_passed = result.returncode == 0 and "error" not in result.stderr
    if not has_passed:
        print(f"exit status {result.returncode}: {result.stderr[:500]}")
    return has_passed, f"{size:>10} {user + system:5.1f} s {kilobytes / 1024:5.0f} MB"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    failures = 0
    for name, make, under, over, refusal in CASES:
        works, under_cost = attempt(sys.argv[1], make, under, None)
        refuses, over_cost = attempt(sys.argv[1], make, over, refusal)
        failures += not (works and refuses)
        print(f"{name:26} {under_cost} {'works' if works else 'FAILS':7} {over_cost} "
              f"{'refused' if refuses else 'NOT REFUSED'}", flush=True)
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
