"""The commands, their options and what they leave behind."""
import json
import re

import pytest
from PIL import Image

from games import BLUE, GREEN, RED, hue
from program import run

HEADLESS = ["--headless", "--ticks", 1, "--report", "-"]


def test_version():
    assert re.fullmatch(r"ruinbolt \d+\.\d+\.\d+\n", run("--version").out)


@pytest.mark.parametrize("arguments, cause", [
    ("paly", "unknown command 'paly'; did you mean 'play'?"),
    ("play --hedless", "did you mean '--headless'?"),
    ("play --tikcs=100", "unknown option '--tikcs'; did you mean '--ticks'?"),
    ("play A B", "unexpected argument 'B'"),
    ("maps A", "unexpected argument 'A'"),
    ("play --ticks", "--ticks must be followed by N"),
    ("play --report --god", "--report must be followed by JSON"),
    ("play --ticks -1", "not '-1'"),
    ("play --ticks 1.5", "not '1.5'"),
    ("play --seed 18446744073709551616", "--seed takes a whole number"),
    ("play --skill 6", "from 1 to 5"),
    ("play --size 640", "such as 1280x720"),
    ("play --size 640x0", "such as 1280x720"),
    ("play --size 8193x480", "to 8192"),
    ("play --mode campain", "did you mean 'campaign'?"),
    ("play --god=1", "--god takes no value"),
    ("play --strict", "--strict does not go with 'play'"),
    ("play --headless", "needs --ticks or --script"),
    ("play --headless --ticks 1 --timedemo", "does not go with --headless"),
])
def test_bad_usage_exits_with_2(arguments, cause):
    result = run(*arguments.split(), status=2)
    assert cause in result.only().text
    assert result.out == ""


def test_our_game_is_found_from_any_folder_and_has_no_faults(tmp_path):
    assert run("maps", cwd=tmp_path).out.splitlines()[:2] == ["Undercroft", "Ossuary"]
    assert run("check", "--strict", cwd=tmp_path).err == ""
    assert run("play", *HEADLESS, cwd=tmp_path).report["map"] == "Undercroft"
    assert list(tmp_path.iterdir()) == []


def test_paths_are_relative_to_the_working_folder(game, tmp_path):
    game.scratch.write("walk.txt", "9 move 1 0")
    run("play", "--data", "game", "--headless", "--script", "walk.txt", "--report", "out.json", cwd=tmp_path)
    assert json.loads((tmp_path / "out.json").read_text())["tick"] == 10
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game", "out.json", "walk.txt"]


def test_the_map_played_is_the_one_named_or_the_configs_or_the_first(game):
    game.map("@.", "Two Words")
    assert game.run("maps").out == "Room\nTwo Words\n"
    assert game.play()["map"] == "Room"
    game.write("GameConfig.xml", '<GameConfig defaultMap="Two Words"/>')
    assert game.play()["map"] == "Two Words"
    assert game.play("", 0, "rOOm")["map"] == "Room"


@pytest.mark.parametrize("command", [["check"], ["play", *HEADLESS]])
def test_an_unknown_map_exits_with_1(game, command):
    assert game.run(*command, "Rom", status=1).only().text.endswith("'Rom'; did you mean 'Room'?")


def test_strict_fails_on_a_warning(game):
    assert game.check("--strict").out == "0 errors, 0 warnings\n"
    game.define('<ActorDefinition name="Ghost" opacity="0.5" mayBeUnused="true"/>')
    assert game.check().out == game.check("--strict", status=1).out == "0 errors, 1 warning\n"


def test_checking_one_map_leaves_out_the_others(game):
    game.map("@?", "Broken")
    game.check("Room")
    game.check("Broken", status=1)
    game.check(status=1)


def test_the_seed_is_0_unless_given_and_decides_what_is_random(game):
    game.map("@@@@@@@@@@@@@@@@")
    reports = [game.play("", 1, "--seed", seed) for seed in (0, 1, 2, 2**64 - 1)]
    assert len({report.position[0] for report in reports}) > 1
    assert game.play("", 1)["hash"] == reports[0]["hash"]
    assert game.play("", 1, "--seed=2")["hash"] == reports[2]["hash"] != reports[0]["hash"]


def test_god_and_no_monsters(game):
    game.map("@.DT")
    assert game.play("", 120).player["health"] < 100
    assert game.play("", 120, "--god").player["health"] == 100
    assert [actor["name"] for actor in game.play("", 1, "--no-monsters")["actors"]] == ["Target"]


def test_the_report(game):
    game.map("T@..D")
    report = game.play("0 look 0 10", 20)
    timing, demon = report.pop("timing"), report["actors"].pop()
    assert re.fullmatch("[0-9a-f]{16}", report.pop("hash"))
    assert report == {
        "map": "Room", "mode": "campaign", "tick": 20, "outcome": "playing",
        "level": {"sectors": 1, "lines": 4}, "wave": 0, "score": 0, "floor": 0,
        "voxels": {"solid": 0, "unsupported": 0, "falling": 0},
        "tally": {"kills": [0, 1], "treasure": [0, 0], "secrets": [0, 0]},
        "players": [{"position": [1.5, 0.5, 0], "yaw": 0, "pitch": pytest.approx(10, abs=0.01), "health": 100,
                     "weapon": "Pistol", "kills": 0, "deaths": 0, "team": 0, "bot": False,
                     "damage_taken": 0, "armor": 0, "items": {}, "weapons": ["Pistol", "Cannon"]}],
        "actors": [{"name": "Target", "position": [0.5, 0.5, 0], "health": 1000, "awake": False}]}
    assert demon["name"] == "Demon"
    assert timing["load_ms"] > 0 and timing["tick_ms"].keys() == {"mean", "p99"}
    assert timing["frame_ms"] == {"mean": 0, "p99": 0}


def test_the_report_counts_kills_and_deaths_and_leaves_out_the_dead(game):
    game.map("@..D")
    assert game.play("", 60).actors("Demon")[0]["awake"]
    report = game.play("0 weapon 2; 0 press fire", 60)
    assert (report.player["kills"], report["actors"]) == (1, [])
    assert game.play("", 3000).player["deaths"] > 0


@pytest.mark.parametrize("option", ["--report", "--record", "--screenshot"])
def test_a_file_that_cannot_be_written_exits_with_1(game, tmp_path, option):
    path = tmp_path / "nowhere" / "file"
    fault = game.run("play", "--headless", "--ticks", 1, "--size", "16x16", option, path, status=1).only()
    assert (fault.file, fault.text) == (str(path), "cannot write it: No such file or directory")


def test_a_screenshot_needs_no_display(game):
    game.map("##### @...# #####")
    picture = game.screenshot()
    assert picture.size == (160, 80)
    assert [hue(picture.getpixel(at)) for at in [(80, 2), (20, 40), (80, 60)]] == [BLUE, RED, GREEN]


def test_timedemo_draws_the_same_game_that_headless_plays(game, tmp_path):
    script = game.scratch.write("walk.txt", "0 move 1 0\n29 press fire")
    report = game.run("play", "--timedemo", "--script", script, "--size", "64x48", "--report", "-",
                      "--screenshot", tmp_path / "last.png").report
    assert report["hash"] == game.play(script.read_text())["hash"]
    assert report["timing"]["frame_ms"]["mean"] > 0
    assert Image.open(tmp_path / "last.png").size == (64, 48)


def test_with_no_display_a_game_for_a_player_is_refused(game):
    assert "no display" in game.run("play", status=1).only().text


@pytest.mark.parametrize("driver, options, is_heard",
                         [("disk", [], True), ("disk", ["--no-sound"], False), ("absent", [], False)])
def test_the_game_plays_with_or_without_an_audio_device(game, tmp_path, driver, options, is_heard):
    sound = tmp_path / "sound.raw"
    result = run("play", *game.options, "--ticks", 3, "--size", "16x16", "--report", "-", *options,
                 SDL_AUDIODRIVER=driver, SDL_DISKAUDIOFILE=str(sound))
    assert (result.report["tick"], result.diagnostics, sound.exists()) == (3, [], is_heard)
