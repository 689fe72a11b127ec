"""`ruinbolt new`, the schema, and the tutorial, which is followed block by block from its page."""
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from manual import ROOT
from program import Report, Result, run

SCHEMA = ROOT / "data" / "ruinbolt.xsd"
STEP = re.compile(r"(.*?)^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
HEADLESS = ["--headless", "--report", "-"]


def validate(schema: Path, *files: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["xmllint", "--noout", "--nonet", "--schema", schema, *files], capture_output=True,
                          text=True)


def assert_valid(schema: Path, *files: Path) -> None:
    verdict = validate(schema, *files)
    assert files and verdict.returncode == 0, verdict.stderr


def apply_diff(file: Path, diff: str) -> None:
    lines = diff.splitlines(True)
    before, after = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    assert file.read_text().count(before) == 1, before
    file.write_text(file.read_text().replace(before, after))


class Reader:
    """Does what the page says. A bot does the playing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.plays: list[Report] = []
        self.said = Result("", "")

    def type(self, line: str) -> None:
        words = shlex.split(line)
        if words[:2] == ["ruinbolt", "play"]:
            self.said = run(*words[1:], *HEADLESS, "--autoplay", "--god", "--ticks", 7200, cwd=self.folder)
            assert self.said.err == ""
            self.plays.append(self.said.report)
        elif words[0] == "ruinbolt":
            self.said = run(*words[1:], cwd=self.folder)
        else:
            subprocess.run(words, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def follow(self, page: str) -> None:
        file = self.folder
        for prose, language, block in STEP.findall(page):
            for name in re.findall(r"(?:as|In) `(mymod/.*?)`", prose):
                file = self.folder / name
            if language == "sh":
                for line in block.splitlines():
                    self.type(line)
            elif language == "xml":
                file.write_text(block)
            elif language == "diff":
                apply_diff(file, block)
            else:
                assert self.said.err == block


@pytest.fixture(scope="module")
def reader(tmp_path_factory: pytest.TempPathFactory) -> Reader:
    reader = Reader(tmp_path_factory.mktemp("tutorial"))
    (reader.folder / "docs").symlink_to(ROOT / "docs")
    reader.follow((ROOT / "docs" / "tutorial.md").read_text())
    return reader


def test_every_stage_of_the_tutorial_is_won(reader: Reader) -> None:
    plays = [(play["map"], play["outcome"], play["tally"]["kills"][1], play.get("next"))
             for play in reader.plays]
    assert plays == [("Yard", "won", 1, None), ("Yard", "won", 2, None), ("Eyrie", "won", 3, None),
                     ("Yard", "won", 2, "Eyrie")]


def test_its_weapon_is_picked_up_beside_the_old_ones(reader: Reader) -> None:
    (reader.folder / "walk.txt").write_text("0 move 1 0\n40 move 0 0\n60 weapon 7\n100 press fire\n"
                                            "101 release fire\n104 end\n")
    report = run("play", "Eyrie", "--mod", "mymod.zip", "--script", "walk.txt", "--no-monsters", *HEADLESS,
                 cwd=reader.folder).report
    assert report.player["weapons"] == ["Mace", "Revolver", "Hailstorm"]
    assert report.player["weapon"] == "Hailstorm" and len(report.actors("ArcBolt")) == 5


def test_its_files_suit_the_schema_that_they_name(reader: Reader) -> None:
    for file in (reader.folder / "mymod").rglob("*.xml"):
        assert_valid(file.parent / re.findall(r'SchemaLocation="(.*?)"', file.read_text())[0], file)


def test_the_schema_is_current() -> None:
    is_current = SCHEMA.read_text() == run("schema").out
    assert is_current, "data/ruinbolt.xsd is stale. Run: build/ruinbolt schema > data/ruinbolt.xsd"


def test_our_own_xml_suits_the_schema() -> None:
    assert_valid(SCHEMA, *ROOT.glob("data/**/*.xml"), *ROOT.glob("assets/Definitions/*.xml"))


def test_the_schema_explains_every_attribute() -> None:
    attributes = re.findall(r"<xs:attribute .*?</xs:attribute>", SCHEMA.read_text(), re.DOTALL)
    assert len(attributes) > 400 and all(re.search(r"documentation>\w.*\(.+\)<", text) for text in attributes)


@pytest.mark.parametrize("xml", [
    '<ActorDefinition name="A" helth="1"/>', '<ActorDefinition name="A" health="much"/>',
    '<ActorDefinition name="A"><AI behavior="dance"/></ActorDefinition>', '<ActorDefinition/>',
    '<ActorDefinition name="A"><Inventory><Sound/></Inventory></ActorDefinition>',
    '<MapDefinition name="A" fogColor="1,2"/>'])
def test_the_schema_refuses_a_mistake(xml: str, tmp_path: Path) -> None:
    (tmp_path / "wrong.xml").write_text(f"<Definitions>{xml}</Definitions>")
    assert "wrong.xml fails to validate" in validate(SCHEMA, tmp_path / "wrong.xml").stderr


def test_new_makes_its_folders_and_a_faultless_mod(tmp_path: Path) -> None:
    mod = tmp_path / "é 游戏" / "my mod"
    run("new", mod)
    assert run("check", "--strict", "--mod", mod).err == ""


@pytest.mark.parametrize("name", ["GameConfig.xml", "Definitions/Yard.xml", "ruinbolt.xsd", "gameconfig.XML"])
def test_new_writes_over_nothing(name: str, tmp_path: Path) -> None:
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    run("new", tmp_path, status=1).only("is not empty")
    assert [file.read_text() for file in tmp_path.rglob("*") if file.is_file()] == ["mine"]


def test_new_refuses_a_file_and_needs_a_folder(tmp_path: Path) -> None:
    (tmp_path / "file").write_text("mine")
    run("new", tmp_path / "file", status=1).only("cannot")
    assert (tmp_path / "file").read_text() == "mine"
    run("new", status=2).only("needs a folder")
