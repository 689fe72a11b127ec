"""Faults that players and mappers of other games have met, and that no other test looks for."""
from pathlib import Path

import pytest

from games import Game, spawn
from program import run
from wads import START, Room, doom_map, write


@pytest.mark.parametrize("on_disk, typed", [("MINE.WAD", "mine.wad"), ("mine.wad", "MINE.WAD")])
def test_an_installed_wad_is_found_in_any_case(home: Path, monkeypatch: pytest.MonkeyPatch, on_disk: str,
                                               typed: str) -> None:
    write(home / on_disk, doom_map([Room()], [START], "MAP07"))
    monkeypatch.setenv("DOOMWADDIR", str(home))
    assert run("maps", "--wad", typed).out == "MAP07\n"


@pytest.mark.parametrize("definitions", [
    '<ActorDefinition name="Phoenix" dieOnSpawn="true" corpseLifetime="0" drops="Phoenix"/>',
    '<ActorDefinition name="Phoenix" dieOnSpawn="true" corpseLifetime="0">'
    '<OnDeath weapon="Split"/></ActorDefinition>'
    '<WeaponDefinition name="Split" refireTime="0" projectileCount="2" projectileActor="Phoenix"/>',
], ids=["drops itself", "fires two of itself"])
def test_an_actor_that_makes_itself_is_reported_and_hangs_nothing(game: Game, definitions: str) -> None:
    game.define(definitions)
    game.map("@....", spawns=[spawn("Phoenix", 3.5, 0.5)])
    result = game.attempt("", 12)
    assert result.report["tick"] == 12
    assert "Phoenix" in result.only("without end").text
