"""Input scripts and recordings."""
import pytest
from pytest import approx

from program import run

FIELD = "............ " * 5 + ".....@...... " + "............ " * 5
BUSY = """0 move 0.73 -0.31; 0 turn 1.37 0.21; 5 press fire; 40 press jump; 45 release jump; 50 weapon 2
          90 press sprint; 100 look -179.999 -95; 130 press crouch; 200 turn -0.013 0.5; 650 move -1 1"""


@pytest.mark.parametrize("script, offset", [
    ("0 move 1 0", (2, 0)),
    ("0 move -1 0", (-2, 0)),
    ("0 move 0 1", (0, 2)),
    ("0 move 0.5 0", (1, 0)),
    ("0 move 1 1", (2**0.5, 2**0.5)),
    ("0 look 90 0; 0 move 1 0", (0, 2)),
    ("0 move 1 0; 0 press sprint", (4, 0)),
    ("0 move 1 0; 0 press sprint; 30 release sprint", (3, 0)),
    ("0 move 1 0; 0 press crouch", (1, 0)),
])
def test_a_second_of_moving(game, script, offset):
    game.map(FIELD)
    x, y, _ = game.play(f"{script}; 60 move 0 0", 120).position
    assert (x - 5.5, y - 5.5) == approx(offset, abs=0.05)


@pytest.mark.parametrize("script, ticks, view", [
    ("0 look 90 -10", 1, (90, -10)),
    ("0 look -90 200", 1, (270, 90)),
    ("5 look 90 0", 5, (0, 0)),
    ("5 look 90 0", 6, (90, 0)),
    ("0 turn 1.5 0.5; 20 turn 0 0", 60, (30, 10)),
    ("0 turn 0.001 0", 1000, (1, 0)),
    ("9 look 20 0; 3 look 10 0; 9 look 30 0", 10, (30, 0)),
])
def test_looking_and_turning(game, script, ticks, view):
    player = game.play(script, ticks).player
    assert (player["yaw"], player["pitch"]) == approx(view, abs=0.01)


@pytest.mark.parametrize("script, weapon, damage", [
    ("0 press fire; 1 release fire", "Pistol", 10),
    ("0 press fire", "Pistol", 30),
    ("0 weapon 2; 5 press fire; 6 release fire", "Cannon", 100),
    ("0 weapon 9", "Pistol", 0),
    ("0 press altfire; 0 press use; 0 press spell1; 0 press spell4", "Pistol", 0),
])
def test_firing_and_weapons(game, script, weapon, damage):
    report = game.play(script, 80)
    assert (report.player["weapon"], report.healths("Target")) == (weapon, [1000 - damage])


def test_jump_and_possess(game):
    game.map("@.......D")
    assert game.play("0 press jump", 8).position[2] > 0.1
    assert game.play("0 press possess", 2).player["weapon"] == "Claw"


@pytest.mark.parametrize("script, ticks, stop",
                         [("", None, 0), ("7 move 1 0", None, 8), ("50 end", None, 50), ("50 end", 9, 9)])
def test_where_a_script_stops(game, script, ticks, stop):
    assert game.play(script, ticks)["tick"] == stop


def test_a_script_sets_the_game_up_unless_the_command_line_does(game):
    game.map("@D@@", "Den")
    script = "0 map Den; 0 mode campaign; 0 skill 2; 0 seed 7; 0 rule god; 0 rule no-monsters"
    rules = ["--god", "--no-monsters", "--skill", 2]
    assert game.play(script, 9)["hash"] == game.play("", 9, "Den", "--seed", 7, *rules)["hash"]
    assert game.play(script, 9, "Room", "--seed", 8)["hash"] == game.play(
        "", 9, "Room", "--seed", 8, *rules)["hash"]


@pytest.mark.parametrize("line, name", [
    ("0 map The Pit  # deep", "The Pit"),
    ('0 map The Pit  # not "Room"', "The Pit"),
    ('0 map "The Pit"  # not "Room"', "The Pit"),
    ('0 map "Pit #2"', "Pit #2"),
])
def test_a_map_name_is_told_from_a_comment(game, line, name):
    game.map("@.", name)
    assert game.play(line)["map"] == name


@pytest.mark.parametrize("start, line_end", [("", "\r\n"), ("", "\r"), ("\ufeff", " \t\n")])
def test_a_script_as_editors_save_it(game, start, line_end):
    lines = ["0\tLOOK  45 0 # caf\u00e9", "", "# onwards", "3 move 1 0"]
    assert game.play(start + line_end.join(lines), 30)["hash"] == game.play(";".join(lines), 30)["hash"]
    assert game.attempt(start + line_end.join([*lines, "oops"]), status=1).only().line == 5


def test_every_wrong_line_is_an_error_with_its_number(game):
    faults = {
        "0 mvoe 1 0": "did you mean 'move'?",
        "0 press frie": "did you mean 'fire'?",
        "move 1 0": 'tick="move" must be a whole number',
        "-1 move 1 0": "must be from 0",
        "2s move 1 0": 'tick="2s" must be a whole number',
        "0": "ends before its verb",
        "0 move 1": "ends before its left",
        "0 move 2 0": "must be from -1 to 1",
        "0 move 0,5 0": "decimal comma",
        "0 move 1 0 0": "'0' is left over",
        "0 look 90deg 0": 'yaw="90deg" must be a number',
        "0 turn nan 0": "must be a number",
        "0 weapon 0": "must be from 1",
        "0 hash xyz": "'xyz' is not a hash",
        "0 seed -1": "'-1' is not a seed",
        "0 map": "ends before its map name",
        "5 rule god": "must be at tick 0",
    }
    result = game.attempt("\n".join(faults), status=1)
    assert result.out == ""
    for line, (fault, cause) in enumerate(zip(result.diagnostics, faults.values(), strict=True), 1):
        assert (fault.place, fault.severity) == (("script.txt", line), "error")
        assert cause in fault.text


def test_a_script_that_cannot_be_read(game, tmp_path):
    script = tmp_path / "walk.txt"
    assert game.run("play", "--headless", "--script", script, status=1).only("No such").file == str(script)
    script.write_text("0 move 1 0", encoding="utf-16")
    assert game.run("play", "--headless", "--script", script, status=1).only("UTF-8").file == str(script)


@pytest.mark.parametrize("options", [["--seed", 2**63 + 5], ["--god"], ["--no-monsters"]])
def test_a_recording_replays_by_itself(game, tmp_path, options):
    game.map("DDDDD DD@DD DD@DD DDDDD", "Pit #2")
    recording = tmp_path / "recording.txt"
    played = game.play(BUSY, 700, "Pit #2", "--record", recording, *options)
    assert (played.player["deaths"] > 0) == ("--seed" in options)
    again = tmp_path / "again.txt"
    replayed = game.play(recording.read_text(), None, "--record", again)
    assert (replayed["tick"], replayed["hash"]) == (700, played["hash"])
    assert again.read_text() == recording.read_text()


def test_a_recording_keeps_any_name_of_a_mode(game, tmp_path):
    game.map("@.")
    game.define('<ModeDefinition name="last stand #2"/>')
    recording = tmp_path / "recording.txt"
    game.play("", 5, "--mode", "last stand #2", "--record", recording)
    assert game.play(recording.read_text())["mode"] == "last stand #2"


def test_a_recording_of_our_game_replays(tmp_path):
    (tmp_path / "busy").write_text(BUSY.replace(";", "\n"))
    played = run("play", "--headless", "--report=-", "--script=busy", "--record=kept", cwd=tmp_path)
    replayed = run("play", "--headless", "--report=-", "--script=kept", cwd=tmp_path)
    assert replayed.report["hash"] == played.report["hash"]


@pytest.mark.parametrize("tick_of_shot, noticed", [(10, 300), (310, 400)])
def test_a_replay_says_when_it_goes_astray(game, tmp_path, tick_of_shot, noticed):
    recording = tmp_path / "recording.txt"
    game.play(f"{tick_of_shot} press fire", 400, "--record", recording)
    game.add_mod('<WeaponDefinition name="Pistol" extends="Pistol" rayDamage="11"/>')
    fault = game.attempt(recording.read_text(), status=1).only(f"gone astray by tick {noticed}")
    assert recording.read_text().splitlines()[fault.line - 1].startswith(f"{noticed} hash ")
