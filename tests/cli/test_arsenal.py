"""A fight with all of our weapons and spells replays exactly."""
from pathlib import Path

import pytest

from games import Folder
from program import run

PIT = """<Definitions>
  <ActorDefinition name="Warden" extends="Warden">
    <Inventory>
      <Weapon name="Mace"/><Weapon name="Revolver"/><Weapon name="Scattergun"/>
      <Weapon name="Arc Caster"/><Weapon name="Lance"/><Weapon name="Mortar"/>
    </Inventory>
    <Items>
      <Item name="Bullets" amount="99"/><Item name="Shells" amount="40"/>
      <Item name="Charges" amount="240"/><Item name="Bombs" amount="20"/>
    </Items>
  </ActorDefinition>
  <MapDefinition name="Pit">
    <Legend>
      <Glyph symbol="." tile="Flagstones"/>
      <Glyph symbol="@" tile="Flagstones" actor="SpawnPoint"/>
      <Glyph symbol="d" tile="Flagstones" actor="Demon"/>
      <Glyph symbol="B" tile="Flagstones" actor="Brute"/>
    </Legend>
    <Rows>
      BdB.BdB
      d.....d
      B..@..B
      d.....d
      BdB.BdB
    </Rows>
  </MapDefinition>
</Definitions>"""
BUTTONS = "fire", "reload", "altfire", "spell1", "spell2", "spell3", "spell4", "jump", "crouch"


def fight(buttons: tuple[str, ...]) -> str:
    lines = ["0 turn 1.7 0", "0 move 1 0", "0 press sprint"]
    for slot in range(6):
        lines.append(f"{slot * 400} weapon {slot + 1}")
        for turn, button in enumerate(BUTTONS):
            start = slot * 400 + turn * 40
            if button in buttons:
                lines += [f"{start} press {button}", f"{start + 39} release {button}"]
    return "\n".join([*lines, "2400 move 0 0"])


def play(folder: Path, script: str, *options: str) -> str:
    Folder(folder / "mod").write("Definitions/Pit.xml", PIT)
    (folder / "script").write_text(script)
    result = run("play", *options, "--mod=mod", "--headless", "--report=-", "--script=script", cwd=folder)
    assert result.report["players"][0]["kills"] > 0
    return str(result.report["hash"])


@pytest.mark.parametrize("skill", [1, 5])
def test_a_recording_of_the_whole_arsenal_replays(tmp_path: Path, skill: int) -> None:
    played = play(tmp_path, fight(BUTTONS), "Pit", "--god", f"--skill={skill}", "--record=kept")
    assert play(tmp_path, (tmp_path / "kept").read_text()) == played


def test_every_button_counts(tmp_path: Path) -> None:
    scripts = [fight(tuple(other for other in BUTTONS if other != button)) for button in (None, *BUTTONS)]
    assert len({play(tmp_path, script, "Pit", "--god", "--seed=0") for script in scripts}) == len(scripts)
