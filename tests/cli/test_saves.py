"""--save and --load."""
import json
from pathlib import Path

import pytest

from program import Report, run
from wads import START, Room, doom_map, write

FIXTURES = sorted((Path(__file__).parents[1] / "saves" / "fixtures").glob("*.save"))
FIGHT = ("0 move 0.3 0.1; 5 turn 0.37 0.011; 10 press fire; 20 weapon 2; 30 look 10 0; 90 release fire;"
         "100 move 0 1")


@pytest.fixture
def save(tmp_path):
    return tmp_path / "é 游戏.save"


def load(save, *options, ticks=0, status=0, cwd=None):
    return run("play", "--load", save, "--headless", "--ticks", ticks, "--report", "-", *options,
               status=status, cwd=cwd)


@pytest.mark.parametrize("tick", [0, 20, 31, 95])
def test_a_script_goes_on_from_the_saved_tick(game, save, tick):
    game.map("......... @...D...T .........")
    game.play(FIGHT, tick, "--save", save)
    resumed = game.play(FIGHT, 150 - tick, "--load", save)
    assert resumed["tick"] == 150
    assert resumed["hash"] == game.play(FIGHT, 150)["hash"]


def test_the_bot_goes_on_as_it_would_have(save):
    def play(*options):
        return run("play", "--headless", "--autoplay", "--report", "-", *options).report
    play("Crypt", "--ticks", 200, "--save", save)
    assert play("--load", save, "--ticks", 200)["hash"] == play("Crypt", "--ticks", 400)["hash"]


def test_a_recording_made_after_a_load_plays_back_from_that_save(game, save, tmp_path):
    game.play(FIGHT, 40, "--save", save)
    played = game.play(FIGHT, 80, "--load", save, "--record", tmp_path / "rest.txt")
    again = run("play", "--load", save, "--headless", "--script", tmp_path / "rest.txt", "--report", "-")
    assert again.report["hash"] == played["hash"]


def test_a_save_finds_its_game_and_mods_from_any_folder(game, save, tmp_path):
    game.add_mod('<ActorDefinition name="Target" extends="Target" health="77"/>')
    run("play", "--data", "game", "--mod", "mod1", "--headless", "--ticks", 5, "--save", save, cwd=tmp_path)
    result = load(save, cwd=Path("/"))
    assert (result.report.healths("Target"), result.err) == ([77], "")

    (tmp_path / "mod1").rename(tmp_path / "moved")
    assert load(save, status=1).only("cannot open it").file == str(tmp_path / "mod1")
    assert load(save, "--data", game.path, "--mod", tmp_path / "moved").report["tick"] == 5


def test_a_wad_that_is_missing_or_differs_is_named(save, tmp_path):
    wad = write(tmp_path / "mine.wad", doom_map([Room(), Room()], [START]))
    saved = run("play", "--wad", wad, "--headless", "--ticks", 5, "--save", save, "--report", "-").report
    assert load(save).report["hash"] == saved["hash"]

    write(wad, doom_map([Room(), Room(floor=8)], [START]))
    load(save, status=1).only("MAP01 as mine.wad had it, and the one that is now in mine.wad differs")
    load(save, "--wad", "freedoom1.wad", status=1).only("it needs MAP01 of mine.wad, which is not loaded")
    wad.unlink()
    assert load(save, status=1).only("cannot read it").file == "mine.wad"


def test_a_wad_that_has_moved_is_found_in_the_players_folder(save, tmp_path, home):
    wad = write(tmp_path / "mine.wad", doom_map([Room(), Room()], [START]))
    saved = run("play", "--wad", wad, "--headless", "--ticks", 5, "--save", save, "--report", "-").report
    own = home / ".local/share/ruinbolt/wads"
    own.mkdir(parents=True)
    wad.rename(own / wad.name)
    assert load(save).report["hash"] == saved["hash"]


def test_what_is_no_save_is_refused(game, save):
    load(save, status=1).only("cannot read it")
    save.write_text("<Definitions/>, and more")
    assert load(save, status=1).only("it is not a Ruinbolt save").file == str(save)
    game.play("", 1, "--save", save)
    save.write_bytes(save.read_bytes()[:-1])
    load(save, status=1).only("it is cut short")


@pytest.mark.parametrize("options", [["Crypt"], ["--skill", 1], ["--seed", 1], ["--mode", "campaign"],
                                     ["--bots", 1], ["--no-monsters"]])
def test_what_a_save_settles_cannot_be_asked_for(save, options):
    load(save, *options, status=2).only("--load")


def test_god_mode_can_be_turned_on(game, save):
    game.map("@D")
    game.play("", 0, "--save", save)
    assert load(save, ticks=120).report.player["health"] < 100
    assert load(save, "--god", ticks=120).report.player["health"] == 100


def test_a_save_that_cannot_be_written_is_an_error(game):
    game.attempt("", 1, "--save", "/dev/full", status=1).only("cannot write it: No space left")


@pytest.mark.parametrize("fixture", FIXTURES, ids=[path.stem for path in FIXTURES])
def test_each_fixture_opens_as_it_was_saved(fixture):
    saved, result = Report(json.loads(fixture.with_suffix(".json").read_text())), load(fixture)
    loaded = result.report
    assert (loaded["map"], loaded["tick"]) == (saved["map"], saved["tick"])
    assert loaded.position[:2] == saved.position[:2]
    for key in "health", "kills", "yaw":
        assert loaded.player[key] == saved.player[key]
    present = [(actor["name"], actor["position"][:2], actor["health"]) for actor in loaded["actors"]]
    for actor in saved["actors"]:
        was_dropped = result.saying(f"'{actor['name']}' no longer exists")
        assert was_dropped or (actor["name"], actor["position"][:2], actor["health"]) in present
    assert load(fixture, "--autoplay", "--god", ticks=120).report["tick"] > saved["tick"]


def test_there_is_a_fixture():
    assert FIXTURES
