import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

pytest.register_assert_rewrite("program", "games", "desktop")

from desktop import x_server  # noqa: E402
from games import Game  # noqa: E402

SKIPPED_STATUS = 77


@pytest.fixture
def game(tmp_path: Path) -> Game:
    """The stock definitions, and the map Room: a corridor with the player at one end, facing a Target."""
    game = Game(tmp_path / "game", tmp_path)
    game.stock()
    return game


@pytest.fixture
def sample(tmp_path: Path) -> Callable[[str], Game]:
    """Gives one of the Doomenstein samples, by name."""
    if not os.environ.get("RUINBOLT_SAMPLES"):
        pytest.skip("RUINBOLT_SAMPLES is not set")
    return lambda name: Game(Path(os.environ["RUINBOLT_SAMPLES"], "doomenstein", name), tmp_path)


@pytest.fixture(scope="module")
def display() -> Iterator[str]:
    with x_server() as name:
        yield name


def pytest_sessionfinish(session: pytest.Session) -> None:
    """Tells CTest that a file whose tests were all skipped has not passed."""
    reporter = session.config.pluginmanager.getplugin("terminalreporter")
    if session.exitstatus == 0 and reporter.stats.get("skipped") and not reporter.stats.get("passed"):
        session.exitstatus = SKIPPED_STATUS


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The player's home folder, so that no test meets the real one."""
    folder = tmp_path_factory.mktemp("home") / "é 游戏"
    folder.mkdir()
    monkeypatch.setenv("XDG_CACHE_HOME", os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache")))
    monkeypatch.setenv("HOME", str(folder))
    for name in "XDG_CONFIG_HOME", "XDG_DATA_HOME":
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(scope="session")
def decimal_comma(tmp_path_factory: pytest.TempPathFactory) -> dict[str, str]:
    """The variables of a German locale, which is built here so that it need not be installed."""
    folder = tmp_path_factory.mktemp("locales")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "de_DE"}
