"""Descent, through the program: its report, saves, recordings and the checking of rooms."""
from pathlib import Path

from games import Folder
from program import run

RUN = ("play", "--mode", "descent", "--seed", 5, "--headless", "--report", "-")
ROOM = """####++####
#e......e#
#........#
#........#
+...hh...+
+...hh...+
#........#
#........#
#e......e#
####++####"""


def mod_with(tmp_path: Path, definitions: str) -> Path:
    mod = Folder(tmp_path / "mod")
    mod.define(definitions)
    return mod.path


def test_the_bot_builds_its_gun_and_goes_down_and_its_recording_agrees(tmp_path: Path) -> None:
    played = run(*RUN, "--autoplay", "--no-monsters", "--ticks", 3600, "--record",
                 tmp_path / "run.txt").report
    assert played["floor"] >= 2 and played["outcome"] == "playing" and played["seed"] == 5
    assert list(played.player["mods"].values()) != ["Bolts", "Single", "Steady", "Plain"]
    assert played.player["items"]
    replayed = run("play", "--script", tmp_path / "run.txt", "--headless", "--report", "-").report
    assert (replayed["floor"], replayed["hash"]) == (played["floor"], played["hash"])


def test_a_run_saved_in_a_fight_goes_on_as_it_would_have(tmp_path: Path) -> None:
    floor = ("Descent3", "--autoplay", "--god")
    whole = run(*RUN, *floor, "--ticks", 2300).report
    half = run(*RUN, *floor, "--ticks", 1100, "--save", tmp_path / "run.save").report
    rest = run("play", "--load", tmp_path / "run.save", "--autoplay", "--headless", "--report", "-",
               "--ticks", 1200).report
    assert half["tally"]["kills"][1] < whole["tally"]["kills"][1], "no wave came after the save"
    assert rest["hash"] == whole["hash"]


def test_a_limit_of_ticks_ends_with_the_one_life(tmp_path: Path) -> None:
    mod = mod_with(tmp_path, '<ActorDefinition name="Delver" extends="Delver" lifetime="1"/>')
    report = run(*RUN, "--mod", mod, "--ticks", 10000).report
    assert (report["outcome"], report["floor"], report["tick"]) == ("lost", 1, 179)


def test_a_floor_is_played_by_its_mode() -> None:
    report = run("play", "Descent4", "--headless", "--ticks", 1, "--report", "-").report
    assert (report["mode"], report["floor"], report.player["weapon"]) == ("descent", 4, "Ruinbolt")


def test_a_mods_room_is_drawn(tmp_path: Path) -> None:
    rows = ROOM.replace("#........#", "#..C.....#", 1)
    mod = mod_with(tmp_path, f"""<RoomDefinition name="Mine" role="start" weight="1e6"><Rows>{rows}</Rows>
                   <Legend><Glyph symbol="C" tile="Flagstones" actor="Chicken"/></Legend></RoomDefinition>""")
    assert len(run(*RUN, "--mod", mod, "--ticks", 1).report.actors("Chicken")) == 1
    assert run("check", "--strict", "--mod", mod).diagnostics == []


# What to replace in ROOM, with what; and the line and the words of the error.
FAULTS = [
    ("#e......e#\n#...", "Xe......e#\n#...", 2, "cannot be broken"),
    ("####++####\n#e", "###++#####\n#e", 1, "an even number of tiles"),
    ("#e......e#\n#........#", "#e#.....e#\n##.......#", 2, "no safe way on foot"),
    ("#........#\n+", "#...b....#\n+", 4, "a pit with no way out"),
    ("#........#\n+", "#...?....#\n+", 4, "is not in the <Legend>"),
    ("#........#\n+", "#.......#\n+", 4, "this row has 9 glyphs"),
    ("#........#\n+", "+", 1, "each side must be even"),
    ("+...hh...+\n+...hh", "+........+\n+.....", 1, 'mark="heart"'),
]


def test_each_faulty_room_is_named_and_left_out(tmp_path: Path) -> None:
    mod = mod_with(tmp_path, "")
    for number, (old, new, _, _) in enumerate(FAULTS):
        (mod / f"Definitions/{number}.xml").write_text(
            f'<Definitions><RoomDefinition name="Mine{number}" role="arena" weight="1e6">'
            f'<Rows>{ROOM.replace(old, new, 1)}</Rows></RoomDefinition></Definitions>')
    result = run("check", "Descent1", "--mod", mod, status=1)
    assert len(result.diagnostics) == len(FAULTS)
    for number, (_, _, line, words) in enumerate(FAULTS):
        assert result.only(words).place == (f"{number}.xml", line)
