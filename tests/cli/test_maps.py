"""The shape of tile maps, judged by where a player can walk and shoot."""
import pytest
from pytest import approx

from games import BLUE, RED, YELLOW, hue, map_xml, spawn

WALK = "0 move 1 0"
SHOOT = "0 press fire; 1 release fire"
AIR = (255, 0, 255)


def near(*position):
    return approx(list(position), abs=0.01)


def is_hit(game, script=""):
    return game.play(f"{script}; {SHOOT}", 3).healths("Target") == [990]


def corridor(game, attributes, rows="@.xx..T", map_attributes="", spawns=()):
    game.define(f'<TileDefinition name="Odd" {attributes}/>')
    game.map(rows, attributes=map_attributes, spawns=spawns, x="Odd")


def tower(game, *layers, spawns):
    game.define('<TileDefinition name="Air" isOpenAir="true" mapImagePixelColor="255,0,255"/>')
    for level, rows in enumerate(layers):
        game.draw(f"{level}.png", rows, a=AIR)
    images = "".join(f'<Layer image="{level}.png"/>' for level in range(len(layers)))
    game.define(map_xml("Room", 'image="unused.png"', f"<Layers>{images}</Layers>", spawns),
                "RoomMapDefinitions.xml")


@pytest.mark.parametrize("form", ["rows", "RGBA", "RGB", "P", "L"])
def test_the_bottom_row_is_y_0_and_outside_is_solid(game, form):
    rows, start = "#.... ..... ...#.", [spawn("SpawnPoint", 0.5, 0.5)]
    if form == "rows":
        game.map(rows, spawns=start)
    else:
        game.draw("room.png", rows, form)
        game.define(map_xml("Room", 'image="room.png"', spawns=start), "RoomMapDefinitions.xml")
    assert game.play(WALK, 200).position == near(2.75, 0.5, 0)
    assert game.play("0 move 0 1", 200).position == near(0.5, 1.75, 0)
    assert game.play("0 move -1 -1", 200).position == near(0.25, 0.25, 0)


def test_a_wall_stops_shots(game):
    assert is_hit(game)
    game.map("@.#.T")
    assert not is_hit(game)


@pytest.mark.parametrize("attributes, script, end", [
    ('floorHeight="0.25"', "", (3.75, 0.5, 0.25)),
    ('floorHeight="-2"', "", (3.75, 0.5, -2)),
    ('floorHeight="0.5"', "", (1.75, 0.5, 0)),
    ('floorHeight="0.5"', "40 press jump", (3.75, 0.5, 0.5)),
    ('floorHeight="0.25" ceilingHeight="0.9"', "", (1.75, 0.5, 0)),
    ('ceilingHeight="0.5"', "", (1.75, 0.5, 0)),
    ('ceilingHeight="0.5"', "0 press crouch", (3.75, 0.5, 0)),
    ('isWalkable="false"', "", (1.75, 0.5, 0)),
    ('isSolid="true" tileHeight="0.25"', "", (3.75, 0.5, 0.25)),
    ('isSolid="true" tileHeight="1"', "40 press jump", (1.75, 0.5, 0)),
])
def test_where_a_walk_ends(game, attributes, script, end):
    corridor(game, attributes, "@.xx", 'ceilingHeight="2"')
    assert game.play(f"{WALK}; {script}", 300).position == near(*end)


@pytest.mark.parametrize("attributes, passes", [
    ('floorHeight="0.6"', True), ('floorHeight="0.65"', False),
    ('ceilingHeight="0.65"', True), ('ceilingHeight="0.6"', False),
    ('isSolid="true" tileHeight="0.6"', True), ('isSolid="true" tileHeight="0.65"', False),
    ('isWalkable="false"', True),
])
def test_what_a_shot_from_the_eye_passes(game, attributes, passes):
    corridor(game, attributes)
    assert is_hit(game) == passes


@pytest.mark.parametrize("wall, map_attributes, ceiling", [
    ("", "", 1), ("", 'ceilingHeight="5"', 5), ('tileHeight="3"', "", 3),
    ('tileHeight="3"', 'ceilingHeight="2"', 2)])
def test_the_height_of_the_ceiling(game, wall, map_attributes, ceiling):
    corridor(game, f'isSolid="true" {wall}', "@.x", map_attributes, [spawn("Target", 1.5, 0.5, 99)])
    assert game.play().actors("Target")[0]["position"] == near(1.5, 0.5, ceiling - 1)


@pytest.mark.parametrize("own, color", [("", BLUE), ('ceilingTexture="yellow.png"', YELLOW)])
def test_a_low_wall_is_roofed_by_its_neighbours_ceiling_or_its_own(game, own, color):
    corridor(game, f'isSolid="true" tileHeight="0.25" wallTexture="red.png" {own}',
             "xxxxxxx xxxxxxx @xxxxxx xxxxxxx xxxxxxx", 'ceilingHeight="2"')
    assert hue(game.screenshot("0 look 0 -25").getpixel((70, 34))) == color


def test_a_low_wall_may_ask_for_the_sky(game):
    game.define('<TileDefinition name="Odd" isSolid="true" tileHeight="0.25" isSky="true"/>')
    game.map("xxxxx @xxxx xxxxx", attributes='skyTexture="yellow.png"', x="Odd")
    assert hue(game.screenshot("0 look 0 -15").getpixel((70, 34))) == YELLOW


def test_a_low_wall_has_the_headroom_of_the_hall_it_stands_in(game):
    game.add_mod('<TileDefinition name="Floor" extends="Floor" ceilingHeight="4"/>')
    corridor(game, 'isSolid="true" tileHeight="1"', "@.x.", spawns=[spawn("Target", 2.5, 0.5, 99)])
    assert game.play().actors("Target")[0]["position"] == near(2.5, 0.5, 3)
    assert is_hit(game, "0 look 0 -55")


def test_walls_reach_a_high_ceiling(game):
    game.map("@#", attributes='ceilingHeight="5"')
    assert hue(game.screenshot("0 look 0 -70").getpixel((70, 60))) == RED


@pytest.mark.parametrize("wall, z", [("", 0), ('tileHeight="0.5"', 0), ('tileHeight="2"', 2)])
def test_a_spawn_in_a_wall_moves_to_the_nearest_open_tile(game, wall, z):
    corridor(game, f'isSolid="true" {wall}', ".xxx.", spawns=[spawn("SpawnPoint", 3.2, 0.5, z)])
    result = game.attempt("", 60)
    assert result.report.position == near(4.5, 0.5, 0)
    assert "moved to 4.5,0.5" in result.only().text


def test_a_glyph_spawns_its_actor_on_its_floor(game):
    game.add_mod('<TileDefinition name="Floor" extends="Floor" floorHeight="-3"/>')
    report = game.play()
    assert (report.position, report.actors("Target")[0]["position"]) == ([0.5, 0.5, -3], [9.5, 0.5, -3])


@pytest.mark.parametrize("rows, line, cause", [
    ("@.. .. ...", 3, "this row has 2 glyphs, but the first has 3"),
    ("@.. ... .\u00e9.", 4, "'\u00e9', glyph 2 of this row"),
    ("## ##", 1, "has no open tile"),
    ("", 1, "has no rows"),
])
def test_faulty_rows(game, rows, line, cause):
    game.map(rows)
    assert game.check(status=1).only(cause).place == ("RoomMapDefinitions.xml", line)


def test_layers_make_a_room_above_a_room(game):
    layers = ".....#", "...aa."
    tower(game, *layers, spawns=[spawn("SpawnPoint", 0.5, 0.5), spawn("Target", 2.5, 0.5, 1)])
    assert game.play(WALK, 300).position == near(4.75, 0.5, 0)
    assert not is_hit(game, "0 look 0 -25")

    tower(game, *layers, spawns=[spawn("SpawnPoint", 0.5, 0.5, 1), spawn("Target", 5.5, 0.5, 1)])
    assert is_hit(game)
    assert game.play(WALK, 50).position[2] == 1
    assert game.play(WALK, 300).position == near(4.75, 0.5, 0)


def test_a_solid_in_an_upper_layer_is_a_bridge(game):
    tower(game, "....", "a##a", "aaaa", spawns=[spawn("SpawnPoint", 0.5, 0.5), spawn("Demon", 2.5, 0.5, 2)])
    report = game.play(WALK, 200)
    assert (report.position, report.actors("Demon")[0]["position"]) == (near(3.75, 0.5, 0), [2.5, 0.5, 2])


def test_layers_must_be_of_one_size(game):
    tower(game, "...", "..", spawns=[])
    game.check(status=1).only("'1.png' is 2 x 1, but the first layer is 3 x 1")
