"""Runs the executable that RUINBOLT names, and reads what it says."""
import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Only to end a hang: no test depends on how fast the machine is.
PATIENCE_SECONDS = 300
DIAGNOSTIC = re.compile(r"^(.*?)(?::(\d+))?: (error|warning): (.*)$", re.MULTILINE)


@dataclass
class Diagnostic:
    file: str
    line: int
    severity: str
    text: str

    @property
    def place(self) -> tuple[str, int]:
        return Path(self.file).name, self.line


class Report(dict[str, Any]):
    @property
    def player(self) -> Any:
        return self["players"][0]

    @property
    def position(self) -> Any:
        return self.player["position"]

    def column(self, key: str) -> list[Any]:
        """Of the players."""
        return [player[key] for player in self["players"]]

    def actors(self, name: str) -> list[Any]:
        return [actor for actor in self["actors"] if actor["name"] == name]

    def healths(self, name: str) -> list[float]:
        return [actor["health"] for actor in self.actors(name)]


@dataclass
class Result:
    out: str
    err: str

    @property
    def report(self) -> Report:
        return Report(json.loads(self.out))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [Diagnostic(file, int(line or 0), severity, text)
                for file, line, severity, text in DIAGNOSTIC.findall(self.err)]

    def saying(self, words: str) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self.diagnostics if words in diagnostic.text]

    def only(self, words: str = "") -> Diagnostic:
        """The one diagnostic that holds these words."""
        found = self.saying(words)
        assert len(found) == 1, self.err
        return found[0]


def start(*arguments: object, cwd: Path | None = None, **variables: str) -> subprocess.Popen[str]:
    """Starts it with no display or sound card, unless `variables` give one."""
    inherited = {name: value for name, value in os.environ.items()
                 if not name.endswith("DISPLAY") and not name.startswith("SDL_")}
    return subprocess.Popen([os.path.abspath(os.environ["RUINBOLT"]), *map(str, arguments)], cwd=cwd,
                            env={**inherited, "SDL_AUDIODRIVER": "dummy", **variables},
                            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                            encoding="utf-8", errors="replace")


def finish(process: subprocess.Popen[str], status: int = 0) -> Result:
    try:
        result = Result(*process.communicate(timeout=PATIENCE_SECONDS))
    finally:
        process.kill()
    # A sanitizer exits with 1, as bad content does.
    assert "Sanitizer" not in result.err and "runtime error:" not in result.err, result.err
    assert process.returncode == status, result.err
    return result


def run(*arguments: object, status: int = 0, cwd: Path | None = None, **variables: str) -> Result:
    return finish(start(*arguments, cwd=cwd, **variables), status)
