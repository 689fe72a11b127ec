"""The bot plays whole maps."""
from pathlib import Path

import pytest
from program import Report, run

FREEDOOM = Path("/usr/share/games/doom")
TWENTY_MINUTES = 72000


def autoplay(*arguments: object) -> Report:
    return run("play", *arguments, "--autoplay", "--god", "--headless", "--ticks", TWENTY_MINUTES,
               "--report", "-").report


@pytest.mark.parametrize("phase, name", [(1, "E1M1"), (1, "E1M2"), (1, "E3M1"), (2, "MAP01")])
def test_it_wins_freedoom(phase: int, name: str) -> None:
    assert autoplay(name, "--wad", FREEDOOM / f"freedoom{phase}.wad")["outcome"] == "won"


def test_its_recording_replays_without_it(tmp_path: Path) -> None:
    wad, recording = FREEDOOM / "freedoom1.wad", tmp_path / "bot.txt"
    played = autoplay("E1M1", "--wad", wad, "--record", recording)
    replayed = run("play", "--wad", wad, "--headless", "--script", recording, "--report", "-").report
    assert (replayed["outcome"], replayed["hash"]) == ("won", played["hash"])


def test_it_survives_our_own_map() -> None:
    report = run("play", "Crypt", "--autoplay", "--skill", 2, "--headless", "--ticks", TWENTY_MINUTES,
                 "--report", "-").report
    found, total = report["tally"]["kills"]
    assert report["outcome"] == "won" and found > total * 0.7


@pytest.mark.parametrize("tick, options", [(2, ["MAP12", "--wad", FREEDOOM / "freedoom2.wad"]),
                                           (400, ["Bindery", "--mode", "arena"])])
def test_a_save_in_the_middle_of_a_plan_or_a_match_changes_nothing(tmp_path: Path, tick: int,
                                                                   options: list[object]) -> None:
    def play(*arguments: object) -> Report:
        return run("play", *arguments, "--autoplay", "--headless", "--report", "-").report
    play(*options, "--ticks", tick, "--save", tmp_path / "save")
    resumed = play("--load", tmp_path / "save", "--ticks", 200)
    assert resumed["hash"] == play(*options, "--ticks", tick + 200)["hash"]
