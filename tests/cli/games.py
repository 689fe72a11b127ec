"""Games for tests to play: small ones written on the spot, and folders that exist already."""
import shutil
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from program import Report, Result, run

Color = tuple[int, int, int]
RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
WHITE, BLACK = (255, 255, 255), (0, 0, 0)

STOCK = """
<TileDefinition name="Wall" isSolid="true" mapImagePixelColor="255,255,255" wallTexture="red.png"/>
<TileDefinition name="Floor" mapImagePixelColor="0,0,0" floorTexture="green.png" ceilingTexture="blue.png"/>
<WeaponDefinition name="Pistol" refireTime="0.5" rayCount="1" rayRange="100" rayDamage="10"/>
<WeaponDefinition name="Cannon" extends="Pistol" rayDamage="100"/>
<WeaponDefinition name="Claw" refireTime="0.5" meleeCount="1" meleeArc="180" meleeRange="1"
                  meleeDamage="1~3"/>
<ActorDefinition name="SpawnPoint"/>
<ActorDefinition name="Marine" faction="Marine" health="100" corpseLifetime="1" canBePossessed="true">
  <Collision radius="0.25" height="0.75" collidesWithWorld="true" collidesWithActors="true"/>
  <Physics simulated="true" walkSpeed="2" runSpeed="4" turnSpeed="180" drag="30"/>
  <Camera eyeHeight="0.625"/>
  <Inventory><Weapon name="Pistol"/><Weapon name="Cannon"/></Inventory>
</ActorDefinition>
<ActorDefinition name="Target" faction="Demon" health="1000">
  <Collision radius="0.25" height="1" collidesWithWorld="true" collidesWithActors="true"/>
</ActorDefinition>
<ActorDefinition name="Demon" extends="Target" health="50" canBePossessed="true">
  <Physics simulated="true" runSpeed="3" turnSpeed="360" drag="10"/>
  <Camera eyeHeight="0.5"/>
  <AI aiEnabled="true" sightRadius="50" sightAngle="360"/>
  <Inventory><Weapon name="Claw"/></Inventory>
</ActorDefinition>
"""
LEGEND = {"#": 'tile="Wall"', ".": 'tile="Floor"', "@": 'tile="Floor" actor="SpawnPoint"',
          "T": 'tile="Floor" actor="Target"', "D": 'tile="Floor" actor="Demon"'}
# Ambient light alone, so that a surface shows the very colour of its texture.
FLAT_LIGHT = 'ambientIntensity="1" sunIntensity="0" specular="0"'


def spawn(actor: str, x: float, y: float, z: float = 0, yaw: float = 0) -> str:
    return f'<SpawnInfo actor="{actor}" position="{x},{y},{z}" orientation="{yaw},0,0"/>'


def map_xml(name: str, attributes: str = "", body: str = "", spawns: Sequence[str] = ()) -> str:
    return (f'<MapDefinition name="{name}" {FLAT_LIGHT} {attributes}>{body}'
            f'<SpawnInfos>{"".join(spawns)}</SpawnInfos></MapDefinition>')


def rows_xml(rows: str, **tiles: str) -> str:
    """`rows` are separated by white space. Each keyword is a glyph, and names its tile."""
    legend = {**LEGEND, **{symbol: f'tile="{tile}"' for symbol, tile in tiles.items()}}
    glyphs = "".join(f'<Glyph symbol="{symbol}" {meaning}/>' for symbol, meaning in legend.items())
    return f"<Legend>{glyphs}</Legend><Rows>\n" + "\n".join(rows.split()) + "\n</Rows>"


def hue(pixel: Sequence[int]) -> Color:
    """The nearest corner of the colour cube."""
    red, green, blue = (255 * (channel > 127) for channel in pixel[:3])
    return red, green, blue


def contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*")
            if path.is_file() and not path.is_symlink()}


class Folder:
    """A game or a mod, being written."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def file(self, name: str) -> Path:
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        return self.path / name

    def write(self, name: str, text: str) -> Path:
        self.file(name).write_bytes(text.encode())
        return self.path / name

    def define(self, xml: str, name: str = "ExtraDefinitions.xml") -> Path:
        """Line N of `xml` is line N of the file."""
        return self.write(f"Definitions/{name}", f"<Definitions>{xml}</Definitions>")

    def map(self, rows: str, name: str = "Room", attributes: str = "", spawns: Sequence[str] = (),
            **tiles: str) -> Path:
        return self.define(map_xml(name, attributes, rows_xml(rows, **tiles), spawns),
                           f"{name}MapDefinitions.xml")

    def paint(self, name: str, color: Color, size: tuple[int, int] = (4, 4)) -> None:
        Image.new("RGB", size, color).save(self.file(name))

    def draw(self, name: str, rows: str, mode: str = "RGBA", **colors: Color) -> None:
        """An image with a pixel for each glyph. Each keyword is a glyph, and gives its colour."""
        colors, lines = {"#": WHITE, ".": BLACK, **colors}, rows.split()
        image = Image.new("RGB", (len(lines[0]), len(lines)))
        image.putdata([colors[glyph] for glyph in "".join(lines)])
        image.convert(mode).save(self.file(name))

    def zip(self) -> Path:
        """As a file manager makes one: with the folder itself inside."""
        return Path(shutil.make_archive(str(self.path), "zip", self.path.parent, self.path.name))


class Game(Folder):
    """What --data names. Scripts, screenshots and mods go in `scratch`."""

    def __init__(self, path: Path, scratch: Path) -> None:
        super().__init__(path)
        self.scratch = Folder(scratch)
        self.mods: list[Folder] = []

    def stock(self) -> None:
        self.define(STOCK, "StockDefinitions.xml")
        for name, color in {"red": RED, "green": GREEN, "blue": BLUE, "yellow": YELLOW}.items():
            self.paint(f"{name}.png", color)
        self.map("@........T")

    def add_mod(self, xml: str) -> Folder:
        self.mods.append(Folder(self.scratch.path / f"mod{len(self.mods) + 1}"))
        self.mods[-1].define(xml)
        return self.mods[-1]

    @property
    def options(self) -> list[object]:
        return ["--data", self.path, *(f"--mod={mod.path}" for mod in self.mods)]

    def run(self, *arguments: object, status: int = 0) -> Result:
        return run(*arguments, *self.options, status=status)

    def check(self, *arguments: object, status: int = 0) -> Result:
        """Leaves out the warnings of unused definitions, of which a test's game has many."""
        result = self.run("check", *arguments, status=status)
        result.err = "".join(line for line in result.err.splitlines(True) if " is unused: " not in line)
        return result

    def attempt(self, script: str = "", ticks: int | None = None, *arguments: object,
                status: int = 0) -> Result:
        """Plays headless. In `script`, a semicolon ends a line too."""
        file = self.scratch.write("script.txt", script.replace(";", "\n"))
        length = [] if ticks is None else ["--ticks", ticks]
        return self.run("play", *arguments, "--headless", "--script", file, "--report", "-", *length,
                        status=status)

    def play(self, script: str = "", ticks: int | None = None, *arguments: object) -> Report:
        return self.attempt(script, ticks, *arguments).report

    def screenshot(self, script: str = "", ticks: int = 1, *arguments: object) -> Image.Image:
        file = self.scratch.file("screenshot.png")
        self.play(script, ticks, *arguments, "--size", "160x80", "--screenshot", file)
        return Image.open(file).convert("RGB")
