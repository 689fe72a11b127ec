"""Live reload, in a real window. Flat colours on the screen show which version is playing."""
import os
import shutil
import wave
from pathlib import Path

import pytest
from pytest import approx

from desktop import GameWindow
from games import BLUE, GREEN, RED, YELLOW, hue
from program import finish

AHEAD, TOP_RIGHT = (320, 220), (300, 125, 480, 200)


def goal(texture, more=""):
    return f'\n\n<TileDefinition name="Goal" isSolid="true" wallTexture="{texture}"{more}/>'


@pytest.fixture
def shaders(tmp_path, monkeypatch):
    """The folder of a copy of the program, so that the real ones are left alone."""
    program, home = Path(os.environ["RUINBOLT"]).resolve(), tmp_path / "share"
    shutil.copytree(program.parent / "share/shaders", home / "shaders")
    for name in "assets", "data", "fonts":
        (home / name).symlink_to(program.parent / "share" / name)
    monkeypatch.setenv("RUINBOLT", str(shutil.copy(program, tmp_path)))
    return home / "shaders"


@pytest.fixture
def window(game, shaders, display):
    """The player has walked up to a yellow wall."""
    game.add_mod(goal("yellow.png"))
    game.map("@..G", G="Goal")
    with GameWindow(game, display) as window:
        window.wait_for(YELLOW, AHEAD)
        yield window


def shows_an_error(window):
    """An error is on a dark red panel."""
    return sum(red in range(50, 70) and green < 25 and blue < 25
               for red, green, blue in window.picture().crop(TOP_RIGHT).getdata()) > 500


def terminate(window):
    window.process.terminate()
    return finish(window.process)


def test_definitions_and_images_show_and_mistakes_do_not(game, window):
    mod = game.mods[0]
    mod.define(goal("blue.png"))
    window.wait_for(BLUE, AHEAD)

    whole = f"<Definitions>{goal('green.png')}</Definitions>"
    mod.write("Definitions/ExtraDefinitions.xml", whole[:-30])
    window.wait_until(lambda: shows_an_error(window), "the error")
    assert hue(window.picture().getpixel(AHEAD)) == BLUE

    mod.write("Definitions/.swap", whole).replace(mod.file("Definitions/ExtraDefinitions.xml"))
    window.wait_for(GREEN, AHEAD)
    assert not shows_an_error(window)

    mod.file("green.png").write_bytes(game.file("yellow.png").read_bytes()[:40])
    window.wait_until(lambda: shows_an_error(window), "the error")
    assert hue(window.picture().getpixel(AHEAD)) == GREEN
    mod.paint("green.png", YELLOW)
    window.wait_for(YELLOW, AHEAD)

    result = terminate(window)
    assert result.only("malformed XML").place == ("ExtraDefinitions.xml", 3)
    assert result.only("as an image").place == ("green.png", 0)


def test_an_edited_map_shows_with_the_player_where_they_were(game, window):
    game.map("G.G ... G.G ... ... ... @..", G="Goal")
    window.wait_until(lambda: hue(window.picture().getpixel(AHEAD)) != YELLOW, "the wall go")
    game.map("@T.. ..#.")
    window.wait_for(RED, AHEAD)
    report = terminate(window).report
    assert report.position == approx([0.5, 0.5, 0])
    assert report.actors("Target")[0]["position"] == approx([1.5, 1.5, 0])


def test_a_sound_that_cannot_be_played_is_a_mistake(game, window):
    mod = game.mods[0]
    mod.write("shot.wav", "RIFF")
    mod.define(goal("blue.png") + '<WeaponDefinition name="Pistol" extends="Pistol">'
               '<Sounds><Sound sound="Fire" name="shot.wav"/></Sounds></WeaponDefinition>')
    window.wait_until(lambda: shows_an_error(window), "the error")
    with wave.open(str(mod.file("shot.wav")), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(2000))
    window.wait_for(BLUE, AHEAD)
    assert terminate(window).only("no whole sound").place == ("shot.wav", 0)


def test_a_shader_shows_and_its_mistakes_have_a_line(shaders, window):
    file = shaders / "surface.glsl"
    text = file.read_text()
    file.write_text(text + "\nnonsense here\n")
    window.wait_until(lambda: shows_an_error(window), "the error")
    assert hue(window.picture().getpixel(AHEAD)) == YELLOW

    file.write_text(text.replace("take_texel(uv)", "take_texel(uv).bbra"))
    window.wait_for(BLUE, AHEAD)
    assert terminate(window).only("does not compile").place == ("surface.glsl", text.count("\n") + 2)
