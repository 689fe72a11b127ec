"""Other people's Doomenstein games: each plays, and each kind of dirt in them has the right result."""
import math

import pytest
from PIL import Image
from pytest import approx

from games import BLACK, map_xml, spawn

MINUTE = 3600
MAPS = {
    "base": ["TestMap", "MPMap"],
    "config-elements": ["TestMap", "MPMap"],
    "dirty": ["TestMap", "MPMap", "Skate_Map"],
    "heights": ["TestMap", "MPMap", "Senate"],
    "layers": ["TestMap", "MPMap", "EmptyMap"],
    "no-config": ["TempleArena", "MarbleField"],
    "stagger": ["TestMap", "MPMap", "GoldMap"],
    "waves": ["TestMap", "MPMap", "GMap"],
}
PLAYABLE = [(name, map_name) for name in MAPS for map_name in MAPS[name] if map_name != "TempleArena"]
WITHOUT_ENEMIES = {("dirty", "TestMap"), ("dirty", "MPMap"), ("layers", "TestMap"), ("layers", "EmptyMap"),
                   ("no-config", "MarbleField")}


def brawl(phase):
    """Runs in curves, firing each weapon in turn."""
    lines = ["0 press fire", "0 press sprint"]
    for step, tick in enumerate(range(0, MINUTE, 90), phase):
        lines += [f"{tick} turn {2.5 * math.sin(step * step):.2f} 0", f"{tick} move 1 {step % 3 - 1}",
                  f"{tick} weapon {step // 2 % 5 + 1}",
                  f"{tick} {'release' if step % 4 else 'press'} jump"]
    return ";".join(lines)


def arena(game, *spawns, xml=""):
    """Gives the sample a bare map to start in, 24 x 9, with the player at 1.5,4.5."""
    mod = game.add_mod(xml + '<TileDefinition name="Bare" mapImagePixelColor="0,0,0"/>' +
                       map_xml("Arena", 'image="arena.png"', spawns=[spawn("SpawnPoint", 1.5, 4.5), *spawns]))
    mod.paint("arena.png", BLACK, (24, 9))
    mod.write("GameConfig.xml", '<GameConfig defaultMap="Arena"/>')
    return game


def start_at(game, map_name, x, y, z=0):
    game.add_mod(map_xml(map_name, f'extends="{map_name}"', spawns=[spawn("SpawnPoint", x, y, z)]))


def wield(weapon):
    return (f'<ActorDefinition name="Marine" extends="Marine"><Inventory><Weapon name="{weapon}"/>'
            "</Inventory></ActorDefinition>")


def tame(name):
    return f'<ActorDefinition name="{name}" extends="{name}"><AI aiEnabled="false"/></ActorDefinition>'


@pytest.mark.parametrize("name", MAPS)
def test_each_loads_whatever_its_marks_line_ends_and_extensions(sample, name):
    game = sample(name)
    assert game.run("maps").out.splitlines() == MAPS[name]
    result = game.check(status=int(name == "no-config"))
    errors = [fault for fault in result.diagnostics if fault.severity == "error"]
    assert errors == result.saying("TempleArena")
    unknown = [fault.text for fault in result.saying("unknown")]
    assert len(unknown) == len(set(unknown))
    assert (result.err == "") == (name == "base")


@pytest.mark.parametrize("name, map_name", PLAYABLE)
def test_a_minute_of_fighting(sample, name, map_name):
    game = sample(name)
    start = game.play("", 0, map_name)
    # The script is blind, so it may take several routes to meet an enemy.
    for phase in range(12):
        end = game.play(brawl(phase), MINUTE, map_name)
        assert (end["tick"], end["map"]) == (MINUTE, map_name)
        for actor in end["players"] + end["actors"]:
            assert all(0 <= value <= 64 for value in actor["position"])
        if (name, map_name) in WITHOUT_ENEMIES:
            assert end.position != start.position and end.player["health"] == start.player["health"]
            return
        was_hurt = end.player["deaths"] > 0 or end.player["health"] < start.player["health"]
        wounded = [min(end.healths(actor["name"]), default=0) < actor["health"] for actor in start["actors"]]
        if was_hurt and (end.player["kills"] > 0 or any(wounded)):
            return
    pytest.fail("no blows were traded")


def test_the_config_of_child_elements(sample, tmp_path):
    game = sample("config-elements")
    unknown = [fault.text.split("'")[1] for fault in game.check().diagnostics]
    assert unknown == ["screenSizeX", "screenSizeY", "playerSpeed", "playerTurnRate"]
    game.play("", 0, "--screenshot", tmp_path / "wide.png")
    assert Image.open(tmp_path / "wide.png").size == (1440, 720)
    config = "<GameConfig><Map.DefaultMap>\n MPMap\n</Map.DefaultMap></GameConfig>"
    game.add_mod("").write("GameConfig.xml", config)
    assert game.play()["map"] == "MPMap"


def test_a_space_before_the_equals_sign_and_definitions_in_comments(sample):
    game = sample("no-config")
    start_at(game, "MarbleField", 17.5, 17.5, 99)
    assert game.play().position[2] == approx(5 - 0.6)
    game = sample("heights")
    game.add_mod('<TileDefinition name="Probe" extends="WoodFloor"/>')
    game.check(status=1).only("unknown tile 'WoodFloor'")


@pytest.mark.parametrize("name, word", [("dirty", "shotgun"), ("layers", "airmap"), ("dirty", "pingpong"),
                                        ("layers", "trainer")])
def test_case_is_ignored_and_any_faction_is_allowed(sample, name, word):
    assert word not in sample(name).check().err.lower()


def test_an_unreadable_frame_time_takes_the_default(sample):
    fault = sample("dirty").check().only('"0..25"')
    assert (fault.place, fault.severity) == (("ActorDefinitions.xml", 276), "warning")
    assert fault.text.endswith("the default is used")


def test_a_misspelt_attribute_is_ignored(sample):
    assert sample("waves").check().only("'ecoilYaw'").severity == "warning"


def test_the_first_of_two_definitions_wins(sample):
    fault = sample("layers").check().only("'Demon' is defined again")
    assert fault.line == 105 and fault.text.endswith("ActorDefinitions.xml:54, is used")


@pytest.mark.parametrize("map_name", ["TestMap", "MPMap"])
def test_spawns_of_an_undefined_actor_are_skipped(sample, map_name):
    result = sample("dirty").attempt("", 0, map_name)
    assert result.report["actors"] == [] and result.saying("no actor named 'Demon'")


def test_spawns_outside_the_map_are_skipped(sample):
    result = sample("dirty").attempt()
    assert len(result.saying("outside the 52 x 52 map")) == 3
    assert (len(result.report.actors("Nazi")), len(result.report["actors"])) == (3, 9)


@pytest.mark.parametrize("name, weapon", [("no-config", "Pistol2"), ("layers", "GengarWeapon"),
                                          ("stagger", "GuitarMelee"), ("waves", "DemonBlast")])
def test_a_weapon_with_no_projectile_or_no_count_does_nothing(sample, name, weapon):
    game = arena(sample(name), spawn("Demon", 2.2, 4.5), xml=wield(weapon) + tame("Demon"))
    report = game.play("0 press fire", 120)
    assert (report.player["weapon"], report["actors"]) == (weapon, game.play()["actors"])


def test_unknown_colours_are_open_tiles(sample):
    game = sample("heights")
    assert game.check("MPMap").only("393 pixels").text.endswith("at pixel 29,0")
    start_at(game, "MPMap", 29.5, 31.5)
    assert game.play("", 9, "MPMap").position == [29.5, 31.5, 0]


@pytest.mark.parametrize("map_name, moved, actors", [("TestMap", 11, 5), ("MPMap", 3, 2), ("Senate", 1, 33)])
def test_spawns_in_walls_are_moved(sample, map_name, moved, actors):
    result = sample("heights").attempt("", 0, map_name)
    assert (len(result.saying("is moved to")), len(result.report["actors"])) == (moved, actors)


def test_outside_an_open_border_is_solid(sample):
    game = sample("heights")
    start_at(game, "TestMap", 1.5, 15.5)
    assert game.play("0 move -1 0", 120, "TestMap").position == approx([0.25, 15.5, 0], abs=0.01)


def test_with_no_spawn_point_the_player_starts_on_an_open_tile(sample):
    result = sample("layers").attempt("0 move 1 0", 30, "EmptyMap")
    result.only("no SpawnPoint; players start at 18.5,16.5")
    assert result.report.position[0] > 19


def test_a_missing_image_costs_only_its_map(sample):
    game = sample("no-config")
    assert game.play()["map"] == "MarbleField"
    assert game.attempt("", 1, "TempleArena", status=1).only("TempleArena.png").line == 2


@pytest.mark.parametrize("name", ["no-config", "waves", "stagger"])
def test_missing_skies_and_music_do_not_stop_a_game_with_picture_and_sound(sample, name):
    report = sample(name).run("play", "--timedemo", "--ticks", 2, "--size", "64x32", "--report", "-").report
    assert report["tick"] == 2


@pytest.mark.parametrize("name", ["heights", "waves"])
def test_projectiles_keep_their_height_without_flying(sample, name):
    game = arena(sample(name), xml=wield("PlasmaRifle") + '<WeaponDefinition name="PlasmaRifle" '
                 'extends="PlasmaRifle" projectileCone="0"/>')
    early, late = (game.play("0 press fire; 1 release fire", ticks).actors("PlasmaProjectile")[0]["position"]
                   for ticks in (2, 60))
    assert late[0] > early[0] + 5 and late[2] == early[2] > 0.2


@pytest.mark.parametrize("name, giant", [("heights", "HeavyDemon"), ("waves", "Cyber"), ("waves", "Vassago")])
def test_actors_taller_than_the_room_stay_on_the_floor(sample, name, giant):
    game = arena(sample(name), spawn(giant, 12.5, 4.5, yaw=180))
    actor = game.play("0 press fire", 120, "--god").actors(giant)[0]
    assert actor["awake"] and actor["position"][:2] != [12.5, 4.5]
    assert actor["position"][2] == 0


@pytest.mark.parametrize("name, actor", [("dirty", "LoungeBabe"), ("no-config", "AmmoPickup")])
def test_with_no_walk_group_an_actor_is_still_drawn(sample, name, actor):
    game = arena(sample(name), spawn(actor, 3, 4.5, yaw=180))
    assert game.screenshot().tobytes() != arena(sample(name)).screenshot().tobytes()


def test_unarmed_ai_chases_and_never_attacks(sample):
    report = arena(sample("dirty"), spawn("Nazi", 6.5, 4.5, yaw=180)).play("", 600)
    assert report.actors("Nazi")[0]["awake"] and report.player["health"] == 100


def test_a_looping_death_ends_and_a_weapon_with_no_hud_is_not_drawn(sample):
    game = arena(sample("base"), xml='<WeaponDefinition name="Pistol" refireTime="9" projectileCount="1" '
                 'projectileActor="PlasmaProjectile" projectileSpeed="15"><Flash intensity="0"/>'
                 "</WeaponDefinition>")
    shot = "0 look 180 0; 1 press fire; 2 release fire"
    bursting, ended = (game.screenshot(shot, ticks).crop((50, 20, 110, 68)) for ticks in (12, 60))
    assert ended.tobytes() == game.screenshot("0 look 180 0", 60).crop((50, 20, 110, 68)).tobytes()
    assert bursting.tobytes() != ended.tobytes()
    assert len(ended.getcolors()) == 1
