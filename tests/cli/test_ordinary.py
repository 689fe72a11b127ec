"""Files as people really save them, and paths as they type them, give the same game as the clean ones."""
import codecs
import re
import struct
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

import pytest

from games import Game, map_xml, rows_xml, spawn
from program import run

FREEDM = Path("/usr/share/games/doom/freedm.wad")
FIGHT = "0 move 1 0.25\n0 press fire\n"
HALL = f"""<Definitions>
<TileDefinition name="Dais" extends="Floor" floorHeight="8u" isSolid="false"/>
<WeaponDefinition name="Cannon2" extends="Pistol" refireTime="7t" rayDamage="2~9" spread="flat" rayCone="9"/>
<ActorDefinition name="Rôdeur" extends="Demon">
<Inventory><Weapon name="Cannon2"/></Inventory>
<Camera><eyeHeight>0.75</eyeHeight></Camera>
</ActorDefinition>
{map_xml("Café", body=rows_xml("#éé### @..... ######", **{"é": "Dais"}), spawns=[spawn("Rôdeur", 4.5, 1.5)])}
</Definitions>
"""


def declared(encoding: str, text: str = HALL) -> str:
    return f'<?xml version="1.0" encoding="{encoding}"?>\n{text}'


def in_values(change: Callable[[str], str]) -> str:
    return re.sub(r'(?<!symbol)="(.*?)"', lambda match: f'="{change(match[1])}"', HALL)


def ascii_upper(text: str) -> str:
    return text.encode().upper().decode()


XML_FORMS = {
    "byte order mark": HALL.encode("utf-8-sig"),
    "CRLF": HALL.replace("\n", "\r\n").encode(),
    "CR": HALL.replace("\n", "\r").encode(),
    "UTF-16": HALL.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + declared("UTF-16").encode("utf-16-be"),
    "UTF-16, still declared as UTF-8": declared("UTF-8").encode("utf-16"),
    "Latin-1": declared("ISO-8859-1").encode("latin-1"),
    "references": HALL.encode("ascii", "xmlcharrefreplace"),
    "spaces": in_values(lambda value: f" {re.sub('[,~]', lambda mark: f' {mark[0]} ', value)}\t").encode(),
    "values in capitals": in_values(ascii_upper).encode(),
    "names in capitals": re.sub(r"</?\w+|\w+=", lambda name: name[0].upper(), HALL).encode(),
    "single quotes": HALL.replace('"', "'").encode(),
    "a bare DOCTYPE": f"<!DOCTYPE Definitions>{HALL}".encode(),
}


def hash_of(game: Game, name: str) -> str:
    result = game.attempt(FIGHT, 40, name)
    assert result.err == ""
    return str(result.report["hash"])


def test_each_form_of_xml(game: Game) -> None:
    def hash_with(content: bytes) -> str:
        game.file("Definitions/Hall.xml").write_bytes(content)
        return hash_of(game, "Café")

    clean = hash_with(HALL.encode())
    assert [form for form, content in XML_FORMS.items() if hash_with(content) != clean] == []
    assert hash_with(HALL.replace("7t", "7").encode()) != clean


@pytest.mark.parametrize("content, line, cause", [
    (HALL.encode("latin-1"), 4, "not proper UTF-8, indicate encoding"),
    (declared("UTF-16").encode(), 1, "labelled UTF-16 but has UTF-8 content"),
    (f"\n{declared('UTF-8')}".encode(), 2, "only at the start of the document"),
    (HALL.replace("0.75", "0,75").encode(), 6, "write a decimal comma as a point"),
    (HALL.replace("2~9", "2,5~9").encode(), 3, "write a decimal comma as a point"),
    (HALL.replace("4.5,1.5", "4,5,1,5").encode(), 12, "write a decimal comma as a point"),
    (HALL.replace('rayCone="9"', 'rayCount="1,000"').encode(), 3, "thousands with no comma"),
    (HALL.replace("8u", "\N{MINUS SIGN}1").encode(), 2, "a long minus or a no-break space"),
], ids=range(8))
def test_what_is_ambiguous_is_named(game: Game, content: bytes, line: int, cause: str) -> None:
    game.file("Definitions/Hall.xml").write_bytes(content)
    assert game.run("maps").only(cause).place == ("Hall.xml", line)


GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
DEPTHS = {GREY: (1, 2, 4, 8, 16), RGB: (8, 16), PALETTE: (1, 2, 4, 8), GREY_ALPHA: (8, 16), RGBA: (8, 16)}
# The first column and row of each pass, and its steps across and down.
ADAM7 = (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)
PLAN = ("....#.....# .#......... ...##..#... #.......... ..#...#..#. "
        ".....#..... .#.......## ....#..#... #..#.......")


def png(color_type: int, depth: int, is_interlaced: bool, has_clear_color: bool) -> bytes:
    """PLAN in black and white. PIL writes few of these forms."""
    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    def scanline(glyphs: str) -> bytes:
        white = 1 if color_type == PALETTE else 2**depth - 1
        colors, alpha = 3 if color_type in (RGB, RGBA) else 1, [white // 2] * (color_type >= GREY_ALPHA)
        bits = "".join(f"{sample:0{depth}b}" for glyph in glyphs
                       for sample in [white * (glyph == "#")] * colors + alpha)
        bits += "0" * (-len(bits) % 8)
        return b"\0" + int(bits, 2).to_bytes(len(bits) // 8, "big")

    rows = PLAN.split()
    pixels = b"".join(scanline(row[x::across]) for x, y, across, down in
                      (ADAM7 if is_interlaced else [(0, 0, 1, 1)]) for row in rows[y::down])
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), depth, color_type, 0, 0, is_interlaced)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"gAMA", struct.pack(">I", 100000))
            + (chunk(b"PLTE", b"\0\0\0\xff\xff\xff") if color_type == PALETTE else b"")
            + (chunk(b"tRNS", bytes({GREY: 2, RGB: 6, PALETTE: 1}[color_type])) if has_clear_color else b"")
            + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b""))


def test_a_map_in_each_form_of_png(game: Game) -> None:
    def outcome() -> tuple[str, object]:
        result = game.attempt("0 look 20 0;0 move 1 0", 200, "Drawn")
        assert result.err == ""
        return result.report["hash"], result.report["level"]

    game.define(map_xml("Drawn", 'image="plan.png"', spawns=[spawn("SpawnPoint", 1.5, 0.5)]))
    game.draw("plan.png", PLAN)
    clean = outcome()
    for color_type, depths in DEPTHS.items():
        for depth in depths:
            for is_interlaced, has_clear_color in (False, color_type < GREY_ALPHA), (True, False):
                game.file("plan.png").write_bytes(png(color_type, depth, is_interlaced, has_clear_color))
                assert outcome() == clean, (color_type, depth, is_interlaced)
    game.draw("plan.png", PLAN[::-1].replace("#", ".", 2))
    assert outcome() != clean


@pytest.mark.parametrize("name, slash", [("my é 游戏 100%", "/"), ("my games", "\\"), ("back\\slash", "/")])
def test_each_option_that_takes_a_path(game: Game, tmp_path: Path, name: str, slash: str) -> None:
    def typed(file: str) -> str:
        return f"{name}{slash}{file}"

    mod = game.add_mod('<WeaponDefinition name="Pistol" extends="Pistol" rayDamage="3"/>')
    clean = hash_of(game, "Room")
    folder = tmp_path / name
    folder.mkdir()
    for path in game.path, mod.zip(), tmp_path / "script.txt":
        path.rename(folder / path.name)
    sources = ["--data", typed("game") + slash, "--mod", typed("mod1.zip"), "--headless"]
    run("play", *sources, "--script", typed("script.txt"), "--ticks", 40, "--report", typed("report"),
        "--save", typed("save"), "--record", typed("record"), cwd=tmp_path)
    assert clean in (folder / "report").read_text()
    for again in ["--load", typed("save"), "--ticks", 0], ["--script", typed("record")]:
        assert run("play", *sources, *again, "--report", "-", cwd=tmp_path).report["hash"] == clean

    run("new", typed("new mod"), cwd=tmp_path)
    run("pack", typed("game"), typed(f"new mod{slash}sheets{slash}all.png"), cwd=tmp_path)
    assert 'name="yellow"' in (folder / "new mod/sheets/all.xml").read_text()
    (folder / "base.wad").symlink_to(FREEDM)
    assert "MAP32" in run("maps", "--wad", typed("base.wad"), cwd=tmp_path).out


def test_a_screenshots_path(game: Game, tmp_path: Path) -> None:
    picture = game.scratch.file("é shots/last one.png")
    run("play", *game.options, "--headless", "--ticks", 0, "--size", "16x16", "--quality", "low",
        "--screenshot", "é shots\\last one.png", cwd=tmp_path)
    assert picture.exists()


def test_a_zip_from_windows_with_accents_in_another_case(game: Game, tmp_path: Path) -> None:
    game.draw("plan.png", "..")
    with zipfile.ZipFile(tmp_path / "mod.zip", "w") as archive:
        xml = map_xml("Drawn", 'image="mes cartes/été.png"', spawns=[spawn("SpawnPoint", 0.5, 0.5)])
        for name, content in [("Mod\\Definitions\\Map.xml", f"<Definitions>{xml}</Definitions>".encode()),
                              ("Mod\\Mes Cartes\\ÉTÉ.PNG", game.file("plan.png").read_bytes())]:
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, content)
    assert game.check("Drawn", "--mod", tmp_path / "mod.zip").err == ""


def test_a_wad_given_as_a_mod_is_named() -> None:
    run("maps", "--mod", FREEDM, status=1).only("use --wad")
