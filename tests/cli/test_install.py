"""`cmake --install` gives a prefix that holds all that the game needs, and that may be moved."""
import gzip
import os
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from program import run

BUILD = Path(os.environ["RUINBOLT"]).resolve().parent


@pytest.fixture(scope="module")
def prefix(tmp_path_factory: pytest.TempPathFactory) -> Path:
    first = tmp_path_factory.mktemp("first")
    # Naming the one component keeps install_manifest.txt, which may list a real install.
    subprocess.run(["cmake", "--install", BUILD, "--prefix", first, "--component", "Unspecified"], check=True,
                   stdout=subprocess.DEVNULL)
    return first.rename(first.with_name("moved é"))


def test_it_refers_to_nothing_outside_itself(prefix: Path) -> None:
    assert [path for path in prefix.rglob("*") if path.is_symlink() or path.suffix == ".py"] == []


def test_it_plays_from_its_own_files_through_a_link(prefix: Path, tmp_path: Path,
                                                    monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "link").symlink_to(prefix / "bin/ruinbolt")
    monkeypatch.setenv("RUINBOLT", str(tmp_path / "link"))
    run("new", "mod", cwd=tmp_path)
    played = run("play", "--mod", "mod", "--headless", "--ticks", 5, "--size", "160x90", "--quality", "low",
                 "--screenshot", "yard.png", "--report", "-", cwd=tmp_path)
    assert played.report["map"] == "Yard" and played.diagnostics == []
    assert len(set(Image.open(tmp_path / "yard.png").getdata())) > 100

    planted = prefix / "share/ruinbolt/data/Definitions/Planted.xml"
    planted.write_text("<Definitions><Nonsense/></Definitions>")
    assert Path(run("maps").only("Nonsense").file) == planted
    planted.unlink()


def test_the_desktop_entry_names_what_is_installed(prefix: Path) -> None:
    entry = prefix / "share/applications/ruinbolt.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    keys = dict(re.findall(r"^(\w+)=(.*)$", entry.read_text(), re.MULTILINE))
    assert os.access(prefix / "bin" / keys["Exec"], os.X_OK)
    assert Image.open(prefix / f"share/icons/hicolor/128x128/apps/{keys['Icon']}.png").size == (128, 128)


def test_the_man_page_has_an_entry_for_each_command_and_option(prefix: Path) -> None:
    page = gzip.decompress((prefix / "share/man/man6/ruinbolt.6.gz").read_bytes()).decode()
    entries = dict(re.findall(r"^\.TP\n\.B (.*)\n(.*)$", page.replace("\\-", "-"), re.MULTILINE))
    lines = re.findall(r"^(?:Usage:)? +(.*)$", run("--help").out, re.MULTILINE)
    assert len(entries) == len(lines)
    for (term, meaning), line in zip(entries.items(), lines):
        assert line.split() == f"{term} {meaning}".split() or line == term == "ruinbolt --help | --version"
