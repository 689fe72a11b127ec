"""What is said about faulty content, and what a fault costs."""
import pytest

from games import map_xml, spawn

EXTRA = "ExtraDefinitions.xml"
SQUARE = '<Sector points="0,0 4,0 4,4 0,4" tile="Floor"/>'


def actor(attributes="", body=""):
    return f'<ActorDefinition name="Imp" {attributes}>{body}</ActorDefinition>'


@pytest.mark.parametrize("xml, severity, cause", [
    (actor('helth="5"'), "warning", "unknown attribute 'helth' in <ActorDefinition> is ignored; "
                                    "did you mean 'health'?"),
    (actor(body="<Colision/>"), "warning", "did you mean 'Collision'?"),
    (actor(body='<Inventory><Wepon name="Claw"/></Inventory>'), "warning", "did you mean 'Weapon'?"),
    (actor(body='<Sounds><Sound sound="Deth"/></Sounds>'), "warning", "did you mean 'Death'?"),
    (actor(body='<Sounds><Sound sound="Hurt" name="ow.wav"/></Sounds>'), "warning", "the sound 'ow.wav'"),
    (actor('health="5hp"'), "warning", "what follows the digits is ignored"),
    ('<ActorDefintion name="Imp"/>', "warning", "did you mean 'ActorDefinition'?"),
    (actor('health="lots"'), "error", 'health="lots" must be a number'),
    (actor('health="inf"'), "error", "must be a number"),
    (actor('health="1,5"'), "error", "decimal comma"),
    ('<EmitterDefinition name="Smoke" also="Smoke"/>', "error", "leads round in a loop"),
    ('<UpgradeDefinition name="Vigour" needs="Vigour"/>', "error", "leads round in a loop"),
    (actor('visible="ture"'), "error", "did you mean 'true'?"),
    (actor(body='<Collision radius="-1"/>'), "error", "must be from 0 to 16"),
    (actor(body='<Visuals size="1"/>'), "error", "must be two numbers"),
    (actor(body='<Visuals tint="0,0,256"/>'), "error", "must be from 0 to 255"),
    (actor('visible="true"', '<Visuals spriteSheet="gren.png"/>'), "error", "did you mean 'green.png'?"),
    (actor(body='<Inventory><Weapon name="Pistl"/></Inventory>'), "error", "did you mean 'Pistol'?"),
    (actor('extends="Demn"'), "error", "did you mean 'Demon'?"),
    (actor('extends="Imp"'), "error", "'Imp' extends itself"),
    ("<ActorDefinition/>", "error", "needs a name"),
    ('<ActorDefinition name="Imp" health=5/>', "error", "malformed XML"),
    ('<MapDefinition name="Void"/>', "error", "needs an image, <Layers>, <Rows> or <Sectors>"),
    ('<MapDefinition name="Both" extends="Room" image="red.png"/>', "warning", "its image is ignored"),
    ('<MapDefinition name="Yard" extends="Room"><Routes><Route group="Watch"/></Routes></MapDefinition>',
     "warning", "the route's group 'Watch'"),
])
def test_a_fault_gives_file_line_and_cause(game, xml, severity, cause):
    file = game.define(f"\n<!-- two\nlines -->\n{xml}\n")
    fault = game.check(status=int(severity == "error")).only()
    assert (fault.file, fault.line, fault.severity) == (str(file), 4, severity)
    assert cause in fault.text


@pytest.mark.parametrize("line_end, encoding",
                         [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_each_attribute_of_a_long_tag_has_its_own_line(game, line_end, encoding):
    lines = ["<Definitions>", *["<!-- far down -->"] * 70000,
             '<ActorDefinition name="Imp health=" faction="a > b', ' health"',
             '  health="x"', "", "\tvisible", "  = 'y' lifetime='z'", "/>",
             "<ActorDefinition", ' health="1"/>', "</Definitions>"]
    game.file(f"Definitions/{EXTRA}").write_bytes(line_end.join(lines).encode(encoding))
    result = game.check(status=1)
    found = [result.only(words).line - 70001 for words in ('"x"', '"y"', '"z"', "needs a name")]
    assert found == [3, 5, 6, 8]


@pytest.mark.parametrize("content, cause", [
    (b"", "the file is empty"), (b"<Actors/>", "must be <Definitions>"),
    (b'<Definitions><TileDefinition name="caf\xe9"/></Definitions>', "UTF-8")])
def test_a_file_that_holds_no_definitions(game, content, cause):
    game.file(f"Definitions/{EXTRA}").write_bytes(content)
    assert game.check(status=1).only(cause).place == (EXTRA, 1)


def test_a_fault_in_a_zip_names_the_file_inside_it(game):
    mod = game.add_mod("\n" + actor('health="x"'))
    game.mods.clear()
    fault = game.check("--mod", mod.zip(), status=1).only()
    assert (fault.file, fault.line) == (f"{mod.path}.zip/mod1/Definitions/{EXTRA}", 2)


def test_an_unknown_name_costs_one_warning_and_an_inherited_fault_one_error(game):
    game.define(actor('health="x" mana="1" mayBeUnused="true"') + "".join(
        f'\n<ActorDefinition name="Imp{i}" extends="Imp" mana="2" rage="3"/>' for i in range(5)))
    result = game.check(status=1)
    assert [result.only(name).line for name in ("health", "mana", "rage")] == [1, 1, 2]
    assert result.out == "1 error, 2 warnings\n"


def test_a_fault_costs_only_what_depends_on_it(game):
    game.define("""
        <ActorDefinition name="Orphan" extends="Nobody"/>
        <ActorDefinition name="Hen" extends="Egg"/><ActorDefinition name="Egg" extends="Hen"/>
        <ActorDefinition name="Odd" extends="Target" health="many"/>
        <ActorDefinition name="Early" extends="Target"/>
        <ActorDefinition name="Torn" extends="Target"><Physics></ActorDefinition>""")
    names = ["Orphan", "Hen", "Odd", "Early", "Torn"]
    game.map("@.....", spawns=[spawn(name, x + 1.5, 0.5) for x, name in enumerate(names)])
    game.map("@x", "Broken", x="Nothing")
    assert game.run("maps").only("'Hen' extends itself, by way of 'Egg'").place == (EXTRA, 3)
    report = game.play()
    assert report["map"] == "Room"
    assert {actor["name"]: actor["health"] for actor in report["actors"]} == {"Odd": 1000, "Early": 1000}
    assert game.attempt("", 1, "Broken", status=1).out == ""


def test_a_broken_image_is_an_error_and_the_game_still_draws(game):
    image = game.write("red.png", "not a picture")
    assert game.check(status=1).only("cannot read it as an image").file == str(image)
    assert game.screenshot().getpixel((80, 2))[2] > 127


def test_a_game_with_nothing_to_play_or_nobody_to_be(game):
    game.map("@?")
    game.attempt(status=1).only("no map that can be played")
    game.write("GameConfig.xml", '<GameConfig playerActor="Marin"/>')
    assert game.attempt(status=1).only("did you mean 'Marine'?").place == ("GameConfig.xml", 1)


def test_quoted_text_cannot_act_on_a_terminal(game):
    assert "\x1b" not in game.attempt("\x1b[2J", status=1).err


@pytest.mark.parametrize("definitions", [
    '<ActorDefinition name="Phoenix" dieOnSpawn="true" corpseLifetime="0" drops="Phoenix"/>',
    '<ActorDefinition name="Phoenix" dieOnSpawn="true" corpseLifetime="0">'
    '<OnDeath weapon="Split"/></ActorDefinition>'
    '<WeaponDefinition name="Split" refireTime="0" projectileCount="2" projectileActor="Phoenix"/>',
], ids=["drops itself", "fires two of itself"])
def test_an_actor_that_makes_itself_is_reported_and_hangs_nothing(game, definitions):
    game.define(definitions)
    game.map("@....", spawns=[spawn("Phoenix", 3.5, 0.5)])
    result = game.attempt("", 12)
    assert result.report["tick"] == 12
    assert "Phoenix" in result.only("without end").text


@pytest.mark.parametrize("wrapper, fault, severity, words", [
    ("Sectors", '<Sector points="0,0 1,1"/>', "error", "three corners"),
    ("Sectors", '<Sector points="0,0 1,1 2,x"/>', "error", "2,x"),
    ("Sectors", '<Sector points="0,0 1,1 2000,0"/>', "error", "2000"),
    ("Sectors", '<Sector points="0,0 1,1 2,0"><Hole/></Sector>', "error", "three corners"),
    ("Sectors", '<Sector points="0,0 1,1 2,0" tile="Flor"/>', "error", "did you mean 'Floor'"),
    ("Sectors", '<Sector points="0,0 1,1 2,0" floorHeight="3"/>', "warning", "above its ceiling"),
    ("Sectors", '<Sector points="0,0 1,1 2,0"><Slab bottom="1" top="1"/></Sector>', "error", "slab's top"),
    ("Lines", '<Line from="7,7" to="8,8"/>', "warning", "no open sector"),
    ("Triggers", '<Trigger on="start"/>', "error", "needs an action"),
    ("Triggers", '<Trigger on="start" action="Sink" target="nowhere"/>', "warning", "no sector"),
    ("Triggers", '<Trigger on="lastDeath" action="Talk" group="nobody"/>', "warning", "trigger's group"),
    ("Lines", '<Line from="2,0" to="2,4"><Trigger action="Send" target="nowhere"/></Line>', "warning",
     "nowhere to send"),
])
def test_a_fault_of_a_sector_map_is_named_at_its_line(game, wrapper, fault, severity, words):
    if wrapper == "Sectors":
        body = f"<Sectors>{SQUARE}\n{fault}\n</Sectors>"
    else:
        body = f"<Sectors>{SQUARE}</Sectors><{wrapper}>\n{fault}\n</{wrapper}>"
    game.define('<ActionDefinition name="Sink"><Move to="zero"/></ActionDefinition>'
                '<ActionDefinition name="Send"><Teleport spot="Target"/></ActionDefinition>'
                '<ActionDefinition name="Talk" message="Hello"/>'
                + map_xml("Faulty", body=body, spawns=[spawn("SpawnPoint", 3, 3)]))
    diagnostic = game.check(status=int(severity == "error")).only(words)
    assert (diagnostic.place, diagnostic.severity) == ((EXTRA, 2), severity)
