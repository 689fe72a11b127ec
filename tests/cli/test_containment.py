"""Content reads nothing outside its own folder, and the commands write only where they are told."""
import json
import os
import stat
import zipfile
from pathlib import Path

import pytest

from games import RED, Folder, Game, contents, map_xml, rows_xml
from program import run

OUTSIDE_MAP = '<MapDefinition name="Outside" extends="Room"/>'


def test_no_path_leads_out_of_the_stack(game: Game, tmp_path: Path) -> None:
    game.scratch.paint("outside.png", RED)
    (game.path / "link.png").symlink_to(tmp_path / "outside.png")
    (game.path / "linked").symlink_to(tmp_path)
    paths = ["../outside.png", "Data\\..\\..\\outside.png", "Definitions/../../outside.png",
             f"{tmp_path}/outside.png", f"/{tmp_path}/outside.png", f"C:{tmp_path}\\outside.png",
             "%2e%2e/outside.png", "link.png", "linked/outside.png", "linked/game/red.png"]
    game.define("\n".join(f'<TileDefinition name="Peek{i}" wallTexture="{path}"/>'
                          for i, path in enumerate([*paths, "red.png"])))
    result = game.check(status=1)
    assert [fault.line for fault in result.saying("cannot find the image")] == list(range(1, len(paths) + 1))
    assert {Path(fault.file).name for fault in result.saying("is a link")} == {"link.png", "linked"}


def test_no_folder_of_frames_lies_outside(game: Game, tmp_path: Path) -> None:
    game.scratch.paint("frames/secret_0.png", RED)
    (game.path / "linked").symlink_to(tmp_path / "frames")
    game.define("\n".join(
        f'<ActorDefinition name="Peek{i}" visible="true"><Visuals frameFolder="{folder}">'
        '<AnimationGroup frameName="secret"/></Visuals></ActorDefinition>'
        for i, folder in enumerate(["../frames", tmp_path / "frames", "linked"])))
    assert len(game.check(status=1).saying("cannot find any PNG")) == 3


@pytest.mark.parametrize("link, target", [("Definitions", "Definitions"), ("Data", "."),
                                          ("Definitions/Linked.xml", "Definitions/ExtraDefinitions.xml")])
def test_linked_definitions_are_not_read(game: Game, tmp_path: Path, link: str, target: str) -> None:
    Folder(tmp_path / "outside").define(OUTSIDE_MAP)
    mod = Folder(tmp_path / "mod")
    mod.file(link).symlink_to(tmp_path / "outside" / target)
    result = game.run("maps", "--mod", mod.path)
    assert (result.out, result.only("links are not followed").file) == ("Room\n", str(mod.path / link))


def test_a_pipe_is_not_waited_for(game: Game) -> None:
    os.mkfifo(game.file("Definitions/Pipe.xml"))
    assert game.run("maps").only("no plain file").place == ("Pipe.xml", 0)


def test_no_entry_of_a_zip_leads_out_or_is_unpacked(game: Game, tmp_path: Path) -> None:
    outside = game.scratch.write("outside.xml", f"<Definitions>{OUTSIDE_MAP}</Definitions>")
    with zipfile.ZipFile(tmp_path / "mod.zip", "w") as archive:
        archive.writestr("Definitions/Own.xml", '<Definitions><MapDefinition name="Own" extends="Room"/>'
                                                '</Definitions>')
        for name in "../escaped.xml", f"{tmp_path}/escaped.xml", "C:/escaped.xml", "Definitions/../../a.wad":
            archive.writestr(zipfile.ZipInfo(name), outside.read_text())
        for number, target in enumerate([str(outside), "../../outside.xml"]):
            link = zipfile.ZipInfo(f"Definitions/Link{number}.xml")
            link.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(link, target)
    before = contents(tmp_path)
    assert run("maps", *game.options, "--mod", "mod.zip", cwd=tmp_path).out == "Room\nOwn\n"
    run("maps", "--wad", "mod.zip", cwd=tmp_path, status=1).only("holds no WAD")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("prologue, body, cause", [
    ('<!DOCTYPE Definitions [<!ENTITY e SYSTEM "{outside}">]>', "&e;", "DOCTYPE"),
    ('<!DOCTYPE Definitions [<!ENTITY % e SYSTEM "{dtd}"> %e;]>', "&map;", "DOCTYPE"),
    ('<!DOCTYPE Definitions SYSTEM "{dtd}">', "&map;", "DOCTYPE"),
    ('<!DOCTYPE Definitions [<!ATTLIST MapDefinition name CDATA "Outside">]>',
     '<MapDefinition extends="Room"/>', "DOCTYPE"),
    ("", '<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="{outside}"/>', "<include> is ignored"),
])
def test_xml_cannot_pull_in_another_file(game: Game, prologue: str, body: str, cause: str) -> None:
    files = {"outside": game.scratch.write("outside.xml", OUTSIDE_MAP),
             "dtd": game.scratch.write("outside.dtd", f"<!ENTITY map '{OUTSIDE_MAP}'>")}
    game.write("Definitions/Entity.xml", f"{prologue}<Definitions>{body}</Definitions>".format(**files))
    result = game.run("maps")
    assert (result.out, result.only(cause).place) == ("Room\n", ("Entity.xml", 1))


def test_a_name_is_never_a_path_to_write(game: Game, tmp_path: Path, home: Path) -> None:
    name = "../../escaped"
    game.define(map_xml(name, body=rows_xml("@.")))
    before = contents(tmp_path)
    result = run("play", name, *game.options, "--headless", "--ticks", 5, "--save", "s", "--record", "r",
                 "--report", "-", cwd=tmp_path)
    assert json.loads(result.out)["map"] == name
    assert (contents(tmp_path).keys() - before.keys(), contents(home)) == ({Path("s"), Path("r")}, {})


def test_new_writes_only_its_own_files(tmp_path: Path, home: Path) -> None:
    (tmp_path / "outside").mkdir()
    Folder(tmp_path).file("trap/Definitions").symlink_to(tmp_path / "outside")
    run("new", "trap", cwd=tmp_path, status=1).only("not empty")
    run("new", "mod", cwd=tmp_path)
    assert ({path.parts[0] for path in contents(tmp_path)}, contents(home)) == ({"mod"}, {})


@pytest.mark.parametrize("name", ["sheet.png", "sheet.xml", "sheet.glow.png"])
def test_pack_writes_through_no_link(tmp_path: Path, name: str) -> None:
    art = Folder(tmp_path / "art")
    art.paint("dot.png", RED)
    art.paint("dot.glow.png", RED)
    run("pack", "art", "out/sheet.png", cwd=tmp_path)
    assert {path.parts[0] for path in contents(tmp_path)} == {"art", "out"}
    (tmp_path / "out" / name).rename(tmp_path / "marker")
    (tmp_path / "out" / name).symlink_to(tmp_path / "marker")
    art.paint("more.png", RED)
    before = contents(tmp_path)
    run("pack", "art", "out/sheet.png", cwd=tmp_path, status=1).only("it is a link")
    assert contents(tmp_path) == before
