"""WADs that the tests write, played over the installed Freedoom."""
import struct
import zipfile
from collections.abc import Callable
from pathlib import Path

import pytest
from program import Result, run
from wads import START, Lumps, Room, Special, Thing, doom_map, hexen_map, replaced, udmf_map, write

Play = Callable[..., Result]
Writer = Callable[[list[Room], list[Thing]], Lumps]
PLAIN = doom_map([Room(), Room()], [START])
USE_AND_WALK = "0 move 1 0\n2 press use\n"
EXIT, SECRET_EXIT = (Room(entrance=Special(number)) for number in (52, 124))


def doom_udmf_map(rooms: list[Room], things: list[Thing]) -> Lumps:
    return udmf_map(rooms, things, "doom")


@pytest.fixture
def play(tmp_path: Path) -> Play:
    def play(lumps: Lumps, *options: object, ticks: int = 1, status: int = 0) -> Result:
        (tmp_path / "script.txt").write_text(USE_AND_WALK)
        return run("play", "--wad", write(tmp_path / "mine.wad", lumps), "--headless", "--ticks", ticks,
                   "--script", tmp_path / "script.txt", "--report", "-", *options, status=status)
    return play


@pytest.mark.parametrize("writer, door, lift, teleport, leave", [
    *[(writer, Special(1), Special(62, (3,)), Special(97, (4,)), Special(52))
      for writer in (doom_map, doom_udmf_map)],
    *[(writer, Special(12, (0, 16, 150), True), Special(62, (3, 32, 105), True), Special(70, (9,)),
       Special(243))
      for writer in (hexen_map, udmf_map)]])
def test_each_format_has_doors_lifts_teleports_and_exits(
        play: Play, writer: Writer, door: Special, lift: Special, teleport: Special, leave: Special) -> None:
    def outcome(second: Room) -> str:
        rooms = [Room(), second, Room(), Room(entrance=teleport), Room(ceiling=0), Room(tag=4),
                 Room(entrance=leave)]
        result = play(writer(rooms, [START, Thing(14, 352, id=9)]), ticks=300)
        assert result.err == ""
        return str(result.report["outcome"])

    assert outcome(Room(ceiling=0)) == "playing"
    assert outcome(Room(ceiling=0, entrance=door)) == "won"
    assert outcome(Room(floor=64, tag=3, entrance=lift)) == "won"


@pytest.mark.parametrize("writer", [hexen_map, udmf_map])
def test_a_hexen_lock_needs_its_key(play: Play, writer: Writer) -> None:
    blue_door = Special(13, (0, 64, 150, 2), True)
    rooms = [Room(), Room(ceiling=0, entrance=blue_door), Room(entrance=Special(243))]
    (red, blue) = (play(writer(rooms, [START, Thing(key, 32)]), ticks=200).report for key in (13, 5))
    assert (red["outcome"], blue["outcome"]) == ("playing", "won")


@pytest.mark.parametrize("writer", [doom_map, hexen_map, udmf_map])
def test_skill_picks_the_things(play: Play, writer: Writer) -> None:
    things = [START, Thing(3004, 96, -64, flags=1), Thing(9, 96, 0, flags=2), Thing(3001, 96, 64, flags=4)]
    lumps = writer([Room(), Room()], things)
    found = [[actor["name"] for actor in play(lumps, "--skill", skill).report["actors"]]
             for skill in range(1, 6)]
    assert found == [["ZombieMan"], ["ZombieMan"], ["ShotgunGuy"], ["DoomImp"], ["DoomImp"]]


def test_multiplayer_things_are_left_out(play: Play) -> None:
    assert play(doom_map([Room(), Room()], [START, Thing(3001, 96, flags=7 | 16)])).report["actors"] == []


@pytest.mark.parametrize("names, first, following", [
    (["MAP21", "MAP20"], "MAP20", "MAP21"), (["E2M3"], "E2M3", "E2M4"), (["MAP100", "MAP32"], "MAP32", None),
    (["E1M10", "E1M2"], "E1M2", "E1M3")])
def test_a_map_wad_starts_on_its_own_first_map(
        play: Play, names: list[str], first: str, following: str | None) -> None:
    result = play([lump for name in names for lump in doom_map([Room(), EXIT], [START], name)], ticks=60)
    assert (result.report["map"], result.report["level"]["sectors"], result.err) == (first, 2, "")
    assert following is None or result.report["next"] == following


def test_a_map_of_any_other_name_gets_the_second_game(play: Play) -> None:
    info = ("UMAPINFO", b'MAP ENTRY { next = "MAP02" }')
    assert play([*doom_map([Room(), EXIT], [START], "ENTRY"), info], ticks=60).report["next"] == "MAP02"


def test_maps_lists_only_the_wads_that_were_named(tmp_path: Path) -> None:
    mine = write(tmp_path / "mine.wad", doom_map([Room()], [START], "MAP40"))
    assert run("maps", "--wad", mine).out.split() == ["MAP40"]
    listed = run("maps", "--wad", "freedoom2.wad", "--wad", mine).out.split()
    assert listed == [f"MAP{number:02}" for number in (*range(1, 33), 40)]


def test_a_wad_plays_from_a_zip(tmp_path: Path) -> None:
    with zipfile.ZipFile(tmp_path / "mine.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(write(tmp_path / "mine.wad", PLAIN), "levels/MINE.WAD")
        archive.writestr("mine.txt", "About this map")
    result = run("play", "--wad", tmp_path / "mine.zip", "--headless", "--ticks", 1, "--report", "-")
    assert (result.report["level"]["sectors"], result.err) == (2, "")


@pytest.mark.parametrize("name, settings, way_out, following", [
    ("MAP01", 'levelname = "Mine" next = "MAP09" unknown = 1, "two"', EXIT, "MAP09"),
    ("MAP01", 'next = "MAP09" nextsecret = "map31"', SECRET_EXIT, "MAP31"),
    ("MAP15", 'next = "MAP09"', SECRET_EXIT, "MAP09"),
    ("MAP01", 'music = "D_EVIL" skytexture = "SKY3" // comment\n', EXIT, "MAP02"),
    ("MAP01", "endgame = true", EXIT, None),
    ("MAP01", 'endpic = "CREDIT" next = "MAP09"', EXIT, None),
    ("MAP30", 'endgame = false next = "MAP09"', EXIT, "MAP09")])
def test_umapinfo_says_where_an_exit_leads(
        play: Play, name: str, settings: str, way_out: Room, following: str | None) -> None:
    info = ("UMAPINFO", f"MAP {name} {{ {settings} }}".encode())
    result = play([*doom_map([Room(), way_out], [START], name), info], ticks=60)
    assert (result.report["outcome"], result.report.get("next"), result.err) == ("won", following, "")


@pytest.mark.parametrize("settings, word", [
    ("bossaction = Nobody, 23, 1", "Nobody"), ("bossaction = Fatso, 999, 1", "999"),
    ('next = "NOWHERE"', "NOWHERE"), ("next", "'='")])
def test_a_fault_in_umapinfo_is_reported_and_play_goes_on(play: Play, settings: str, word: str) -> None:
    result = play([*PLAIN, ("UMAPINFO", f"MAP MAP01\n{{ {settings} }}".encode())])
    assert result.only(word).place[0] == "UMAPINFO"
    assert result.report["level"]["sectors"] == 2


@pytest.mark.parametrize("word, lumps", [
    ("ACS", hexen_map([Room()], [START], b"ACS\0" + struct.pack("<5i", 8, 1, 1, 0, 0))),
    ("ACS", udmf_map([Room(), Room(entrance=Special(80, (1,)))], [START])),
    ("ACS", udmf_map([Room(), Room(entrance=Special(226, (1,)))], [START])),
    ("DeHackEd", [*PLAIN, ("DEHACKED", b"Patch File\r\n\r\nThing 2 (Trooper)\r\nHit points = 5\r\n")]),
    ("DECORATE", [*doom_map([Room()], [START, Thing(15000, 32)]), ("DECORATE", b"actor Mine 15000 {}")]),
    ("MBF21", [*PLAIN, ("COMPLVL", b"mbf21\n")]),
    ("MBF21", doom_map([Room(), Room(entrance=Special(flags=4096))], [START])),
    ("MBF21", doom_map([Room(), Room(special=8192)], [START])),
    ("slopes", hexen_map([Room(), Room(entrance=Special(181, (1,)))], [START]))])
def test_a_map_says_what_it_will_miss(play: Play, word: str, lumps: Lumps) -> None:
    assert play(lumps).only(word).severity == "warning"


def test_a_patch_beside_the_wad_is_noticed(play: Play, tmp_path: Path) -> None:
    (tmp_path / "mine.deh").write_text("Thing 2\n")
    play(PLAIN).only("DeHackEd")


def test_harmless_extras_are_not_worth_a_notice(play: Play) -> None:
    extras = [("DEHACKED", b"[STRINGS]\nHUSTR_1 = Mine\n[PARS]\npar 1 30\n"), ("DECORATE", b""),
              ("COMPLVL", b"boom")]
    assert play([*PLAIN, *extras]).err == ""


def test_unknown_names_and_numbers_are_warned_of_once(play: Play) -> None:
    odd = Room(wall="NOWALL", flat="NOFLAT", special=25, entrance=Special(999))
    result = play(doom_map([Room(), odd, odd, EXIT], [START, Thing(7777, 96), Thing(7777, 160)]), ticks=120)
    for word in ("NOWALL", "NOFLAT", "sector special 25", "line special 999", "7777"):
        assert result.only(word).severity == "warning"
    assert result.report["outcome"] == "won"


@pytest.mark.parametrize("lump, lumps", [
    *[(name, replaced(PLAIN, name, data[:-1])) for name, data in PLAIN[1:]],
    *[(name, [lump for lump in PLAIN if lump[0] != name]) for name, _ in PLAIN[1:]],
    ("LINEDEFS", replaced(PLAIN, "VERTEXES", bytes(8))),
    ("LINEDEFS", replaced(PLAIN, "SIDEDEFS", dict(PLAIN)["SIDEDEFS"][:30])),
    ("SIDEDEFS", replaced(PLAIN, "SECTORS", dict(PLAIN)["SECTORS"][:26])),
    ("TEXTMAP", replaced(udmf_map([Room()], [START]), "TEXTMAP", b'namespace = "zdoom"; vertex { x = ')),
    ("TEXTMAP", replaced(udmf_map([Room()], [START]), "TEXTMAP", b"linedef { v1 = 4; }"))])
def test_an_inconsistent_map_names_the_lump(play: Play, lump: str, lumps: Lumps) -> None:
    assert lump in play(lumps, "MAP01", status=1).err


@pytest.mark.parametrize("lump", ["PLAYPAL", "PNAMES", "TEXTURE1"])
def test_a_damaged_table_names_the_lump(tmp_path: Path, lump: str) -> None:
    mine = write(tmp_path / "mine.wad", [*PLAIN, (lump, b"\x09\0\0\0\1")])
    run("check", "MAP01", "--wad", mine, status=1).only(lump)


@pytest.mark.parametrize("length, words", [(0, "not a WAD"), (20, "directory"), (-1, "SECTORS")])
def test_a_truncated_wad_says_where_it_ends(tmp_path: Path, length: int, words: str) -> None:
    mine = write(tmp_path / "mine.wad", PLAIN)
    mine.write_bytes(mine.read_bytes()[:length])
    assert run("maps", "--wad", mine, status=1).only(words).place[0] == "mine.wad"


def test_lines_without_sides_or_length_do_no_harm(play: Play) -> None:
    odd_lines = [(0, 3, 0, 11, 0, 0xFFFF, 0xFFFF), (2, 2, 0, 1, 0, 0, 1), (0, 1, 4, 1, 0, 0xFFFF, 0)]
    data = dict(PLAIN)["LINEDEFS"] + b"".join(struct.pack("<7H", *line) for line in odd_lines)
    result = play(replaced(PLAIN, "LINEDEFS", data), ticks=120)
    assert result.report.position[0] == pytest.approx(1.75, abs=0.01)


@pytest.mark.parametrize("on_disk, typed", [("MINE.WAD", "mine.wad"), ("mine.wad", "MINE.WAD")])
def test_an_installed_wad_is_found_in_any_case(home: Path, monkeypatch: pytest.MonkeyPatch, on_disk: str,
                                               typed: str) -> None:
    write(home / on_disk, doom_map([Room()], [START], "MAP07"))
    monkeypatch.setenv("DOOMWADDIR", str(home))
    assert run("maps", "--wad", typed).out == "MAP07\n"
