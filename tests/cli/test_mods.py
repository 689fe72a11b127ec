"""The content stack: --data, --mod, extends, and how files are found."""
import pytest

from games import BLUE, YELLOW, Folder, hue, map_xml, spawn
from program import run

ONE_SHOT = "0 press fire; 1 release fire"


def test_data_replaces_our_definitions_and_leaves_our_assets(game):
    game.define('<TileDefinition name="Ours" wallTexture="textures/ashlar.png"/>')
    assert game.run("maps").out == "Room\n"
    assert game.check().err == ""


@pytest.mark.parametrize("inner", ["", "Data"])
@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_game_is_a_folder_or_a_zip(game, tmp_path, inner, is_zipped):
    outer = Folder(tmp_path / "My Game \u00e9")
    game.path.rename(outer.file(inner))
    location = outer.zip() if is_zipped else outer.path
    assert run("check", "--strict", "--data", location).err == ""
    assert run("maps", "--data", location).out == "Room\n"


@pytest.mark.parametrize("option", ["--data", "--mod"])
def test_what_is_neither_exits_with_1(tmp_path, option):
    (tmp_path / "text.zip").write_text("not a zip")
    for path in tmp_path / "missing", tmp_path / "text.zip":
        assert run("maps", option, path, status=1).only("cannot open it").file == str(path)


def test_a_game_needs_definitions(tmp_path):
    assert run("maps", "--data", tmp_path, status=1).only("Definitions/").file == str(tmp_path)


def test_a_mod_replaces_definitions_and_not_files(game, tmp_path):
    mod = Folder(tmp_path / "mod")
    mod.define('<WeaponDefinition name="pistol" rayCount="1" rayRange="50" rayDamage="7" refireTime="1"/>',
               "StockDefinitions.xml")
    for location in mod.path, mod.zip():
        assert game.play(ONE_SHOT, 5, "--mod", location).healths("Target") == [993]


def test_a_mod_lies_over_our_own_game(tmp_path):
    mod = Folder(tmp_path)
    mod.define('<ActorDefinition name="Warden" extends="Warden" health="123"/>'
               '<MapDefinition name="Annex" extends="Crypt"/>')
    report = run("play", "Annex", "--mod", tmp_path, "--headless", "--ticks", 0, "--report", "-").report
    assert (report.player["health"], report.player["weapon"]) == (123, "Revolver")


def test_later_mods_win_and_build_on_earlier_ones(game):
    game.add_mod('<WeaponDefinition name="Pistol" extends="Pistol" rayCount="3" rayDamage="1"/>')
    game.add_mod('<WeaponDefinition name="Pistol" extends="Pistol" rayDamage="2"/>')
    assert game.play(ONE_SHOT, 5).healths("Target") == [994]
    # The Cannon extends the Pistol, so it follows the mods.
    assert game.play("0 weapon 2;" + ONE_SHOT, 5).healths("Target") == [700]


def test_a_replacement_inherits_nothing_unless_it_extends(game):
    game.add_mod('<ActorDefinition name="Target"><Collision radius="0.1"/></ActorDefinition>')
    assert game.play().healths("Target") == [1]


def test_extending_merges_child_elements_and_replaces_lists(game):
    game.add_mod("""<ActorDefinition name="Marine" extends="Marine">
                      <Collision radius="0.4"/><Inventory><Weapon name="Claw"/></Inventory>
                    </ActorDefinition>""")
    report = game.play("0 move -1 0; 0 weapon 2", 60)
    assert (report.position[0], report.player["weapon"]) == (pytest.approx(0.4, abs=0.01), "Claw")


def test_a_mods_config_changes_only_what_it_gives(game):
    game.map("@.", "Second")
    game.write("GameConfig.xml", '<GameConfig defaultMap="Second"/>')
    game.add_mod("").write("GameConfig.xml", '<GameConfig playerActor="Demon"/>')
    report = game.play()
    assert (report["map"], report.player["weapon"]) == ("Second", "Claw")


def test_a_mods_image_replaces_the_games(game):
    game.add_mod("").paint("RED.png", YELLOW)
    game.map("##### @...# #####")
    picture = game.screenshot()
    assert [hue(picture.getpixel(at)) for at in [(80, 2), (20, 40)]] == [BLUE, YELLOW]


def test_a_stray_copy_of_a_file_never_wins(game):
    game.define('<ActorDefinition name="Target"/>', "StockDefinitions - Copy.xml")
    game.write("Definitions/._StockDefinitions.xml", "\0\5")
    result = game.attempt()
    assert result.report.healths("Target") == [1000]
    assert result.only().place == ("StockDefinitions - Copy.xml", 1)


@pytest.mark.parametrize("path", ["Data/Maps/Hall.png", "maps\\HALL.PNG", "./data\\Maps//hall.png"])
def test_paths_ignore_case_and_take_either_slash(game, path):
    game.draw("Maps/Hall.png", "..")
    game.define(map_xml("Hall", f'image="{path}"', spawns=[spawn("SpawnPoint", 0.5, 0.5)]))
    assert game.check().err == ""
