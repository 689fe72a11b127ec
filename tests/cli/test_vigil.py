"""Vigil, and the waves of any map."""
from games import map_xml, rows_xml
from program import run


def vigil(*arguments):
    return run("play", "--mode", "vigil", "--headless", "--report", "-", *arguments).report


def test_a_player_who_stands_still_loses_within_three_waves():
    for seed in range(3):
        report = vigil("--ticks", 10000, "--seed", seed)
        assert report["outcome"] == "lost" and report["wave"] <= 3


def test_the_bot_holds_the_first_waves_and_a_save_among_them_goes_on_alike(tmp_path):
    save = tmp_path / "vigil.save"
    vigil("--autoplay", "--ticks", 2100, "--save", save)
    whole = vigil("--autoplay", "--ticks", 3000)
    assert whole["outcome"] == "playing" and whole["wave"] >= 3
    resumed = run("play", "--load", save, "--headless", "--autoplay", "--ticks", 900, "--report", "-").report
    assert resumed["hash"] == whole["hash"]


def test_the_waves_sample_sends_its_first_wave(sample):
    report = sample("waves").play("", 240, "--god")
    assert report["wave"] == 1
    assert len(report.actors("Demon")) == len(sample("waves").play("", 1).actors("Demon")) + 20


def test_check_finds_a_ward_that_is_not_placed(game):
    waves = '<Waves><Wave><Actor name="Demon"/></Wave></Waves>'
    game.define(map_xml("Keep", 'ward="Target"', rows_xml("@...").replace("Target", "Demon") + waves))
    assert game.check("Keep").only("names a ward, but places none").severity == "warning"
