"""Modes, and several players in one game."""
import pytest

TRIAL = ('<ModeDefinition name="trial" playerActor="Demon" bots="2">'
         '<Map name="Pit"/><Map name="Den"/></ModeDefinition>')


@pytest.fixture
def trial(game):
    game.map("@...@...@", "Den")
    game.map("@.@.@", "Pit")
    game.define(TRIAL)
    return game


def test_a_mode_has_its_own_maps(trial):
    assert trial.run("maps", "--mode", "trial").out.split() == ["Pit", "Den"]
    assert trial.run("maps", "--mode", "campaign").out.split() == ["Room"]
    assert sorted(trial.run("maps").out.split()) == ["Den", "Pit", "Room"]


def test_a_mode_chooses_the_first_map_the_actor_and_the_bots(trial):
    report = trial.play("", 1, "--mode", "Trial")
    assert (report["mode"], report["map"]) == ("trial", "Pit")
    assert [(each["weapon"], each["bot"]) for each in report["players"]] == [
        ("Claw", False), ("Claw", True), ("Claw", True)]
    assert len(trial.play("", 1, "--mode", "trial", "--bots", 0)["players"]) == 1
    assert len(trial.play("", 1, "--bots", 31)["players"]) == 32


def test_players_join_and_leave_and_a_recording_repeats_it(trial):
    recording = trial.scratch.file("recording.txt")
    script = ("0 map Den; 0 bots 1; 0 move 1 0; 0 player 7; 5 join person; 6 look 90 0; 6 press fire;"
              "0 player 9; 8 join bot; 30 leave; 320 end")
    assert len(trial.play(script, 20)["players"]) == 4
    report = trial.play(script, None, "--record", recording)
    assert [each["bot"] for each in report["players"]] == [False, True, False]
    assert report["players"][2]["yaw"] == 90
    assert trial.play(recording.read_text())["hash"] == report["hash"]


def test_the_report_gives_the_damage_taken(game):
    game.map("@D")
    player = game.play("", 200).player
    assert player["damage_taken"] == pytest.approx(100 - player["health"], abs=0.01)
    assert player["health"] < 100


def test_maps_are_listed_in_the_order_of_the_story(game):
    game.map("@", "Attic", 'next="Cellar"')
    game.map("@", "Barn")
    game.map("@", "Cellar", 'next="Stair"')
    game.map("@", "Stair", 'next="Attic"')
    game.write("GameConfig.xml", '<GameConfig defaultMap="Cellar"/>')
    for options in [], ["--mode", "campaign"]:
        assert game.run("maps", *options).out.split() == ["Cellar", "Stair", "Attic", "Barn", "Room"]
