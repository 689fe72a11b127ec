"""The bot plays whole maps."""
from pathlib import Path

import pytest
from program import Report, run

FREEDOOM = Path("/usr/share/games/doom")
TWENTY_MINUTES = 72000


def autoplay(*arguments: object) -> Report:
    return run("play", *arguments, "--autoplay", "--god", "--headless", "--ticks", TWENTY_MINUTES,
               "--report", "-").report


def test_it_wins_our_own_map() -> None:
    assert autoplay("Crypt")["outcome"] == "won"


@pytest.mark.parametrize("phase, name", [(1, "E1M1"), (1, "E1M2"), (1, "E3M1"), (2, "MAP01"), (2, "MAP12")])
def test_it_wins_freedoom(phase: int, name: str) -> None:
    assert autoplay(name, "--wad", FREEDOOM / f"freedoom{phase}.wad")["outcome"] == "won"


def test_its_recording_replays_without_it(tmp_path: Path) -> None:
    wad, recording = FREEDOOM / "freedoom1.wad", tmp_path / "bot.txt"
    played = autoplay("E1M1", "--wad", wad, "--record", recording)
    replayed = run("play", "--wad", wad, "--headless", "--script", recording, "--report", "-").report
    assert (replayed["outcome"], replayed["hash"]) == ("won", played["hash"])
