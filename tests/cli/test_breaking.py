"""Breakable walls, as a designer writes them and a player meets them."""
from pathlib import Path

import pytest

from games import BLUE, GREEN, RED, YELLOW, hue, map_xml, rows_xml, spawn
from program import run

TOWER = Path(__file__).parent.parent / "tower"
TILE = 16 ** 3
BRITTLE = '<TileDefinition name="Brittle" isSolid="true" isBreakable="true" wallTexture="yellow.png" %s/>'
DRILL = '<WeaponDefinition name="Pistol" extends="Pistol" rayCarveRadius="%s"/>'


def topple(ticks):
    return run("play", "Tower", "--mod", TOWER, "--headless", "--god", "--script", TOWER / "topple.txt",
               "--ticks", ticks, "--report", "-").report


def test_a_tower_falls_on_those_under_it_and_a_spider_comes_through_a_breach():
    standing, falling, fallen, breached = topple(245), topple(270), topple(630), topple(800)
    assert standing["voxels"]["falling"] == 0 and len(standing.actors("Sleeper")) == 3
    assert falling["voxels"]["falling"] > 0
    assert fallen["voxels"] == {"solid": pytest.approx(standing["voxels"]["solid"], rel=0.05),
                                "unsupported": 0, "falling": 0}
    assert fallen.actors("Sleeper") == [] and fallen.player["kills"] == 3
    assert fallen.actors("Prowler")[0]["position"][1] > 11 > 10 > breached.actors("Prowler")[0]["position"][1]


def test_a_breakable_tile_reaches_from_the_floor_to_the_ceiling_round_it(game):
    game.define(BRITTLE % ""
                + '<TileDefinition name="Pit" extends="Floor" floorHeight="-1" ceilingHeight="1.5"/>')
    game.map("pp%pp", spawns=[spawn("SpawnPoint", 0.5, 0.5, -1)], **{"%": "Brittle", "p": "Pit"})
    assert game.play("", 1)["voxels"] == {"solid": 2.5 * TILE, "unsupported": 0, "falling": 0}


def test_a_shot_goes_through_the_hole_that_the_last_one_made(game):
    game.define(BRITTLE % "")
    game.add_mod(DRILL % 0.9)
    game.map("@..%..T", **{"%": "Brittle"})
    assert game.play("0 press fire", 20).healths("Target") == [1000]
    assert game.play("0 press fire", 40).healths("Target") == [990]


def test_a_wall_shows_its_own_texture_and_a_hole_its_inside_with_the_floor_and_ceiling_round_it(game):
    game.define(BRITTLE % 'material="Ruby"' + '<MaterialDefinition name="Ruby" innerTexture="red.png"/>')
    game.add_mod(DRILL % 0.6)
    game.map("@%%%.", **{"%": "Brittle"})
    assert hue(game.screenshot().getpixel((70, 34))) == YELLOW
    assert hue(game.screenshot("0 press fire", 20).getpixel((70, 34))) == RED
    dug = game.screenshot("0 press fire; 0 look 0 -10; 40 look 0 25; 61 release fire; 62 look 0 0", 70)
    assert hue(dug.getpixel((80, 78))) == GREEN and hue(dug.getpixel((80, 1))) == BLUE


def test_a_volume_stands_in_a_sector_map_and_a_hollow_opens_it(game):
    sector = '<Sectors><Sector tile="Floor" points="0,0 6,0 6,2 0,2"/></Sectors>'
    volumes = ('<Volumes><Volume from="3,2,1" to="2.5,0,0" wallTexture="yellow.png"/>'
               '<Volume from="2,1,0" to="4,2,0.875" isHollow="true"/></Volumes>')
    game.define(map_xml("Shed", "", sector + volumes, [spawn("SpawnPoint", 1, 0.5)]))
    assert game.play("0 move 1 0", 120, "Shed").position[0] == pytest.approx(2.25, abs=0.01)
    assert game.play("0 move 0 1; 30 move 1 0", 150, "Shed").position[0] > 4


def test_rubble_goes_down_with_a_lift(game):
    game.define('<TileDefinition name="Lift" extends="Floor" floorHeight="0.5" tag="lift"/>'
                '<ActionDefinition name="Sink"><Move plane="floor" to="lowestFloor" speed="1"/>'
                '</ActionDefinition>')
    body = (rows_xml("@..l..T", l="Lift") +
            '<Triggers><Trigger on="start" action="Sink" target="lift"/></Triggers>'
            '<Volumes><Volume from="3.2,0.2,0.5" to="3.8,0.8,0.8" wallTexture="yellow.png"/></Volumes>')
    game.define(map_xml("Shaft", "", body), "ShaftMapDefinitions.xml")
    after = game.play("100 press fire", 110, "Shaft")
    assert after["voxels"] == {"solid": pytest.approx(10 * 10 * 5, rel=0.1), "unsupported": 0, "falling": 0}
    assert after.healths("Target") == [990]


def test_too_much_breakable_wall_is_refused(game):
    volume = '<Volumes><Volume from="-1000,-1000,0" to="1000,1000,1000" wallTexture="red.png"/></Volumes>'
    game.define(map_xml("Huge", "", rows_xml("@..") + volume), "HugeMapDefinitions.xml")
    assert game.check("Huge", status=1).only("limit of 131072").place == ("HugeMapDefinitions.xml", 1)
