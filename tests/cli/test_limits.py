"""Each stated limit, from both sides. tests/bench/limits.py has the cases that take longer."""
import os
import struct

import pytest

import wads
from games import BLACK, map_xml
from program import run

EXTRA = "ExtraDefinitions.xml"


@pytest.mark.parametrize("size, status", [((1024, 1024), 0), ((1025, 1), 1), ((1, 1025), 1)])
def test_the_limit_on_a_maps_size(game, size, status):
    game.paint("wide.png", BLACK, size)
    game.define(map_xml("Wide", 'image="wide.png"'))
    assert len(game.check(status=status).saying("limit of 1024 x 1024")) == status


@pytest.mark.parametrize("width, status", [(8192, 0), (8193, 1)])
def test_the_limit_on_an_images_size(game, width, status):
    game.paint("red.png", BLACK, (width, 1))
    assert len(game.check(status=status).saying("limit of 8192 x 8192")) == status


@pytest.mark.parametrize("excess", [0, 1])
def test_the_limit_on_an_xml_files_size(game, excess):
    last = '<MapDefinition name="Last" extends="Room"/></Definitions>'
    file = game.write(f"Definitions/{EXTRA}",
                      ("<Definitions>" + f"<!--{' ' * 1000}-->\n" * 66500).ljust(2**26 + excess - len(last))
                      + last)
    result = game.run("maps")
    file.unlink()
    assert ("Last" in result.out, len(result.saying("limit of 64 MB"))) == (not excess, excess)


def test_the_limit_on_lines(game):
    game.map("@#" * 400 + " " + ("#." * 400 + " " + ".#" * 400 + " ") * 400)
    game.check(status=1).only("limit of 1000000 lines")


def test_the_limit_on_actors(game):
    crowd = ("T" * 400 + " ") * 249 + "T" * 399 + "@ "
    game.map(crowd)
    game.check()
    game.map(crowd + "T" + "." * 399)
    game.check(status=1).only("100001 actors, past the limit of 100000")


def test_the_limit_on_layers(game):
    game.draw("layer.png", "..")
    game.define(map_xml("Tower", body="<Layers>" + '<Layer image="layer.png"/>' * 17 + "</Layers>"))
    game.check(status=1).only("limit of 16")


@pytest.mark.parametrize("side", [30000, 2**31 - 1])
def test_an_image_far_past_the_limit(game, side):
    small = game.file("red.png").read_bytes()
    game.file("red.png").write_bytes(small[:16] + struct.pack(">2I", side, side) + small[24:])
    game.check(status=1).only("limit of 8192 x 8192")


def test_an_xml_file_far_past_the_limit(game):
    file = game.define("")
    os.truncate(file, 2**33)
    result = game.run("maps")
    file.unlink()
    result.only("limit of 64 MB")


@pytest.mark.parametrize("size, status", [(2**30, 0), (2**30 + 1, 1), (2**32 + 2**20, 1)])
def test_the_limit_on_a_wads_size(tmp_path, size, status):
    file = wads.write(tmp_path / "large.wad", wads.doom_map([wads.Room()], [wads.START]))
    os.truncate(file, size)
    result = run("play", "--wad", file, "--headless", "--ticks", 1, status=status)
    file.unlink()
    assert len(result.saying("limit of 1 GB")) == status


def test_the_limit_on_players(game):
    assert len(game.play("", 1, "--bots", 31)["players"]) == 32
    game.attempt("", 1, "--bots", 32, status=2).only("from 0 to 31")
    game.attempt("0 player 33", status=1).only("from 1 to 32")
