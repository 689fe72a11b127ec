"""What `ruinbolt check` finds beyond syntax. Each fault has a sound twin, which must raise no alarm."""
import re
from pathlib import Path

import pytest

import wads
from games import GREEN, RED, YELLOW, Color, Game, hue, map_xml, rows_xml, spawn
from program import run

PARTS = """
<ActionDefinition name="Open" mayBeUnused="true"><Move plane="ceiling" to="lowestCeiling"/></ActionDefinition>
<ActionDefinition name="Sink" mayBeUnused="true"><Move to="lowestFloor"/></ActionDefinition>
<ActionDefinition name="Send" mayBeUnused="true"><Teleport spot="Spot"/></ActionDefinition>
<ActionDefinition name="Exit" mayBeUnused="true" exit="normal"/>
<ActorDefinition name="Spot"/>
<ItemDefinition name="Key" isKept="false"/>
<ActorDefinition name="KeyPickup" mayBeUnused="true">
  <Collision radius="0.2" height="0.2"/><Pickup><Item name="Key"/></Pickup>
</ActorDefinition>
<TileDefinition name="Goal" mayBeUnused="true"><Trigger on="cross" action="Exit"/></TileDefinition>
<TileDefinition name="Locked" mayBeUnused="true" ceilingHeight="0">
  <Trigger action="Open" key="Key"/>
</TileDefinition>
"""


@pytest.fixture
def parts(game: Game) -> Game:
    game.define(PARTS, "PartDefinitions.xml")
    return game


def findings(game: Game, status: int = 0) -> list[str]:
    return [found.text for found in game.run("check", status=status).diagnostics]


def assert_found(game: Game, words: list[str], status: int = 0) -> None:
    found = findings(game, status)
    assert len(found) == len(words) and all(word in text for word, text in zip(words, found)), found


def key(x: float, skills: str = "1~5") -> str:
    return f'<SpawnInfo actor="KeyPickup" position="{x},0.5,0" skills="{skills}"/>'


@pytest.mark.parametrize("spawns, words", [
    ([key(1.5)], []),
    ([key(1.5, "1~2"), key(2.5, "3~5")], []),
    ([], ["the exit at 5.5,0.5 in the map 'Keep' cannot be reached",
          "needs the key 'Key', which is missing"]),
    ([key(4.5)], ["the exit", "the key 'Key' at 4.5,0.5 in the map 'Keep' cannot be reached"]),
    ([key(1.5, "3~5")], ["cannot be reached on skills 1 and 2", "which is missing on skills 1 and 2"]),
    ([key(1.5, "1~4"), key(4.5, "5")], ["cannot be reached on skill 5", "'Key' at 4.5,0.5"]),
    ([key(1.5), spawn("SpawnPoint", 7.5, 0.5)], ["the start at 7.5,0.5 in the map 'Keep' is cut off"]),
])
def test_a_locked_exit(parts: Game, spawns: list[str], words: list[str]) -> None:
    parts.map("@..L.X#.", "Keep", spawns=spawns, L="Locked", X="Goal")
    assert_found(parts, words)


@pytest.mark.parametrize("leads_on", [True, False])
def test_a_key_may_be_kept_from_an_earlier_map(parts: Game, leads_on: bool) -> None:
    parts.add_mod('<ItemDefinition name="Key"/>')
    parts.map("@.X", "First", 'next="Keep"' * leads_on, [key(1.5)], X="Goal")
    parts.map("@LX", "Keep", L="Locked", X="Goal")
    assert_found(parts, [] if leads_on else ["the exit", "missing"])


ROOM = '<Sector tile="Floor" points="0,0 8,0 8,4 0,4"/>'


@pytest.mark.parametrize("sectors, rest, words", [
    ('<Sector points="1,1 2,2 3,3"/>', "", "closes round nothing"),
    ('<Sector tile="Wall" points="5,1 6,1 6,2"/><Sector points="4,0 8,0 8,4 4,4"/>', "", "wholly covered"),
    ('<Sector points="10,0 12,0 12,2" isSecret="true"/>', "", "the secret at"),
    ('<Sector tile="Goal" points="10,0 12,0 12,2"/>', "", "the exit at"),
    ("", '<Lines><Line from="4,1" to="4,2"/></Lines>', "the stray line at 4,1.5"),
    ("", '<Lines><Line from="0,0" to="0,4"><Trigger on="cross" action="Exit"/></Line></Lines>',
     "never be crossed"),
    ("", '<Triggers><Trigger action="Sink"/></Triggers>', "is on no tile, sector or line"),
    ("", '<Triggers><Trigger on="start" action="Sink"/></Triggers>', "has no target"),
    ("", '<Triggers><Trigger on="death" actor="Demon" action="Sink"/></Triggers>', "never spawned"),
    ("", f'<SpawnInfos>{spawn("Demon", 7.95, 2)}</SpawnInfos>', "partly in a wall"),
    ('<Sector points="4,0 8,0 8,4 4,4" ceilingHeight="0"/>',
     f'<SpawnInfos>{spawn("Demon", 6, 2)}</SpawnInfos>',
     "the Demon at 6,2 in the map 'Hall' is stuck"),
    ("", '<Volumes><Volume from="4,0,0" to="5,4,1"/></Volumes>'
     f'<SpawnInfos>{spawn("Demon", 4.5, 2)}</SpawnInfos>', "is in a breakable wall"),
    ("", '<Volumes><Volume from="4,1,0.5" to="5,2,0.75"/></Volumes>', "no foundation"),
])
def test_a_fault_of_a_map_is_named_at_its_line(parts: Game, sectors: str, rest: str, words: str) -> None:
    parts.define(map_xml("Hall", body=f"<Sectors>{ROOM}\n{sectors}</Sectors>{rest}\n",
                         spawns=[spawn("SpawnPoint", 1, 2)]))
    assert parts.check().only(words).place == ("ExtraDefinitions.xml", 2)


def actor(attributes: str = "", body: str = "", name: str = "New") -> str:
    return f'<ActorDefinition name="{name}" mayBeUnused="true" {attributes}>{body}</ActorDefinition>'


def weapon(attributes: str = "", body: str = "") -> str:
    return f'<WeaponDefinition name="New" mayBeUnused="true" {attributes}>{body}</WeaponDefinition>'


SPRITE = '<Visuals spriteSheet="red.png"/>'
SIGHT = '<AI aiEnabled="true" sightRadius="9" sightAngle="90"/>'
ARMED = '<Inventory><Weapon name="New"/></Inventory>'
ADDS_CLAW = '<Inventory adds="true"><Weapon name="Claw"/></Inventory>'
GIVES = actor(body='<Pickup weapon="Claw"/>')


@pytest.mark.parametrize("fault, sound, words", [
    (actor(body=SPRITE), actor('visible="false"', SPRITE), 'without visible="true"'),
    (actor('visible="true"', '<Visuals spriteSheet="red.png"><AnimationGroup name="Walk"/></Visuals>'),
     actor('visible="true"', SPRITE), "shows nothing in its group 'Walk'"),
    (actor(body=SIGHT), actor('faction="Neutral"', SIGHT), "no faction"),
    (actor('faction="A"', '<AI aiEnabled="true" sightRadius="9"/>'), actor('faction="A"', SIGHT), "no sight"),
    (actor(body='<AI sightRadius="9"/>'), actor(body='<AI aiEnabled="false" sightRadius="9"/>'), "aiEnabled"),
    (actor('extends="Demon"', '<Physics drag="0"/>'), actor('extends="Demon"'), "cannot move"),
    (weapon('rayCount="1"'), weapon('rayCount="1" rayRange="9"'), "rayRange"),
    (weapon('meleeCount="1" meleeRange="1"'), weapon('extends="Claw"'), "meleeArc"),
    (weapon(body='<Blast damage="9"/>'), weapon(body='<Blast damage="9" range="1"/>'), "without a range"),
    (GIVES, GIVES + actor('extends="Marine"', ADDS_CLAW, "Marine"), "not in the player's inventory"),
    ('<TextureDefinition name="rde.png"/>', '<TextureDefinition name="red.png"/>', "did you mean 'red.png'"),
    (actor('drops="New"'), actor('drops="Target"'), "endless spawn loop"),
    (actor('drops="Other"') + actor('drops="New"', name="Other"),
     actor('drops="Other"') + actor(name="Other"), "which leads back to it"),
    (actor('extends="Demon" spawnActor="New"'), actor('extends="Demon" spawnActor="Demon"'), "endless"),
    (actor('extends="Demon"', ARMED) + weapon(body='<Summon><Actor name="New"/></Summon>'),
     actor('extends="Demon"', ARMED) + weapon(body='<Summon limit="9"><Actor name="New"/></Summon>'),
     "endless"),
    ('<WeaponDefinition name="Pistl"/>', '<WeaponDefinition name="Pistol"/>', "the weapon 'Pistl' is unused"),
    ('<TileDefinition name="A" isTemplate="true"/>',
     '<TileDefinition name="A" isTemplate="true"/><TileDefinition name="Floor" extends="A"/>',
     "'A' is unused"),
    ('<ItemDefinition name="A"/>',
     '<ItemDefinition name="A"/><ActionDefinition name="B" key="A" mayBeUnused="true"/>', "'A' is unused"),
])
def test_an_oversight_is_named_at_its_line(game: Game, fault: str, sound: str, words: str) -> None:
    mod = game.add_mod("\n" + fault)
    found = game.run("check", "--strict", status=1).only()
    assert words in found.text and (found.place, found.severity) == (("ExtraDefinitions.xml", 2), "warning")
    mod.define(sound)
    assert findings(game) == []


def test_a_loop_that_takes_no_time_is_an_error(game: Game) -> None:
    game.define(actor('dieOnSpawn="true" drops="New"'))
    assert_found(game, ["spawns itself, without end"], status=1)


def test_more_cells_than_pixels(game: Game) -> None:
    game.define(actor('visible="true"', '<Visuals spriteSheet="red.png" cellCount="8,1"/>'))
    assert_found(game, ["too small for 8 x 1 cells"])


def test_a_packed_frame_outside_its_sheet(game: Game) -> None:
    game.write("red.xml", '<Sheet><Frame name="a" position="2,0" size="4,4" whole="4,4"/></Sheet>')
    game.define(actor('visible="true"',
                      '<Visuals spriteSheet="red.png"><AnimationGroup frameName="a"/></Visuals>'))
    assert_found(game, ["the frame 'a' lies outside"])


@pytest.mark.parametrize("folder, name, words", [
    ("imp", "walk", []), ("ipm", "walk", ["did you mean 'imp'"]),
    ("imp", "wakl", ["did you mean 'walk'"]), ("imp", "run", ["no frames named run_1_N"])])
def test_loose_frames(game: Game, folder: str, name: str, words: list[str]) -> None:
    for frame in "walk_0_0", "walk_1_0", "walk_2_0", "run_0_0", "run_2_0":
        game.paint(f"imp/{frame}.png", RED)
    game.define(actor('visible="true"',
                      f'<Visuals frameFolder="{folder}"><AnimationGroup frameName="{name}"/></Visuals>'))
    assert_found(game, words, status=len(words))


@pytest.mark.parametrize("yaw, color", [(180, RED), (60, GREEN), (300, YELLOW)])
def test_loose_frames_are_seen_from_their_directions(game: Game, yaw: int, color: Color) -> None:
    for direction, paint in enumerate([RED, GREEN, YELLOW]):
        game.paint(f"imp/walk_{direction}_0.png", paint)
    game.define(actor('visible="true"',
                      '<Visuals frameFolder="imp" pivot="0.5,0" billboardType="WorldUpFacing">'
                      '<AnimationGroup frameName="walk"/></Visuals>'))
    game.map("@...", spawns=[spawn("New", 2.5, 0.5, yaw=yaw)])
    assert hue(game.screenshot().getpixel((86, 44))) == color


def test_it_lists_what_each_mod_overrides(game: Game) -> None:
    first = game.add_mod('<WeaponDefinition name="pistol" extends="Pistol" rayDamage="1"/>' + actor())
    first.paint("deep/down.png", RED)
    first.write("GameConfig.xml", '<GameConfig gravity="3"/>')
    second = game.add_mod("\n" + actor())
    for name in "RED.png", "Deep/down.png", "own.png":
        second.paint(name, RED)
    listed = re.sub(r"\S*/(?=(mod\d|game)/)", "", game.check("--strict").out).splitlines()
    assert listed == [
        "mod1/Definitions/ExtraDefinitions.xml:1: note: overrides part of the weapon 'pistol', "
        "from game/Definitions/StockDefinitions.xml:4",
        "mod1/GameConfig.xml:1: note: overrides the config's gravity",
        "mod2/Definitions/ExtraDefinitions.xml:2: note: overrides all of the actor 'New', "
        "from mod1/Definitions/ExtraDefinitions.xml:1",
        "mod2/Deep/down.png: note: overrides the file mod1/deep/down.png",
        "mod2/RED.png: note: overrides the file game/red.png", "0 errors, 0 warnings"]


def test_two_mods_each_add_a_weapon(game: Game) -> None:
    for name in "Sling", "Bow":
        game.add_mod(f'<WeaponDefinition name="{name}"/><ActorDefinition name="Marine" extends="Marine">'
                     f'<Inventory adds="true"><Weapon name="{name}"/></Inventory></ActorDefinition>')
    assert game.play(ticks=1).player["weapons"] == ["Pistol", "Cannon", "Sling", "Bow"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_lines_are_counted_however_they_end(game: Game, ending: str) -> None:
    xml = "\n\n" + map_xml("Rows", '\nfog="1"', rows_xml("@. .."))
    game.define(xml.replace("\n", ending))
    assert game.check().only().line == 4


@pytest.mark.parametrize("wad", ["freedoom1.wad", "freedoom2.wad"])
def test_all_of_freedoom_can_be_reached(wad: str) -> None:
    assert run("check", "--strict", "--wad", wad).err == ""


def test_freedoom_cannot_be_won_without_its_keys(game: Game) -> None:
    mod = game.add_mod(actor('extends="BlueCardPickup"', '<Pickup><Item name="RedCard"/></Pickup>',
                             "BlueCardPickup"))
    result = run("check", "E1M1", "--wad", "freedoom1.wad", "--mod", mod.path)
    assert result.only("the exit at").text.endswith("in the map 'E1M1' cannot be reached")
    result.only("needs the key 'BlueCard' or 'BlueSkull'")


def test_an_unclosed_sector_of_a_wad(tmp_path: Path) -> None:
    lumps = wads.doom_map([wads.Room()], [wads.Thing(1, 64)])
    assert run("check", "MAP01", "--wad", wads.write(tmp_path / "whole.wad", lumps)).err == ""
    broken = wads.replaced(lumps, "LINEDEFS", dict(lumps)["LINEDEFS"][:-14])
    run("check", "MAP01", "--wad", wads.write(tmp_path / "open.wad", broken)).only("sector 0 at")
