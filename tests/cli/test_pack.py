"""Packing a folder of images into a sheet, and drawing from that."""
import itertools
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from games import BLUE, GREEN, RED, YELLOW, Folder, Game, contents, spawn
from program import Result, run


def blot(seed: int, size: tuple[int, int] | None = None) -> Image.Image:
    """Solid noise, somewhere in a clear picture."""
    dice = random.Random(seed)
    image = Image.new("RGBA", size or (dice.randint(1, 40), dice.randint(1, 40)))
    part = dice.randint(1, image.width), dice.randint(1, image.height)
    noise = Image.frombytes("RGB", part, dice.randbytes(3 * part[0] * part[1]))
    image.paste(noise, (dice.randint(0, image.width - part[0]), dice.randint(0, image.height - part[1])))
    return image


def frames_of(sheet: Path) -> dict[str, dict[str, tuple[int, ...]]]:
    return {frame.attrib.pop("name"): {key: tuple(map(int, value.split(","))) for key, value in frame.items()}
            for frame in ElementTree.parse(sheet.with_suffix(".xml")).getroot()}


def box(corner: tuple[int, ...], size: tuple[int, ...]) -> tuple[int, int, int, int]:
    return corner[0], corner[1], corner[0] + size[0], corner[1] + size[1]


@pytest.fixture
def art(tmp_path: Path) -> Folder:
    art = Folder(tmp_path / "art")
    blot(1, (9, 9)).save(art.file("imp.png"))
    return art


def refused(art: Folder, sheet: Path) -> Result:
    before = contents(art.path.parent)
    result = run("pack", art.path, sheet, status=1)
    assert contents(art.path.parent) == before
    return result


def test_frames_are_trimmed_and_padded_and_restore_exactly(tmp_path: Path) -> None:
    art, sheet = Folder(tmp_path / "art"), tmp_path / "sheet.png"
    images = {f"blot_{seed}": blot(seed) for seed in range(60)}
    images |= {"clear": Image.new("RGBA", (5, 7)), "salt & 'pepper'.v2": blot(99)}
    for name, image in images.items():
        image.save(art.file(f"{name}.png"))
    run("pack", art.path, sheet)

    frames, packed = frames_of(sheet), Image.open(sheet)
    assert frames.keys() == images.keys()
    for name, frame in frames.items():
        restored = Image.new("RGBA", frame["whole"])
        restored.paste(packed.crop(box(frame["position"], frame["size"])), frame["offset"])
        assert (restored.size, restored.tobytes()) == (images[name].size, images[name].tobytes())
        assert name == "clear" or box(frame["offset"], frame["size"]) == images[name].getbbox()
    for a, b in itertools.combinations((box(it["position"], it["size"]) for it in frames.values()), 2):
        assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) >= 2


def test_companions_follow_their_frames(art: Folder, tmp_path: Path) -> None:
    normals = Image.frombytes("RGB", (9, 9), random.Random(0).randbytes(243))
    normals.save(art.file("imp.normal.png"))
    art.paint("plain.png", RED)
    run("pack", art.path, tmp_path / "sheet.png")

    frames = frames_of(tmp_path / "sheet.png")
    packed = Image.open(tmp_path / "sheet.normal.png").convert("RGB")
    imp = frames["imp"]
    assert frames.keys() == {"imp", "plain"}
    assert (packed.crop(box(imp["position"], imp["size"])).tobytes()
            == normals.crop(box(imp["offset"], imp["size"])).tobytes())
    assert packed.getpixel(frames["plain"]["position"]) == (128, 128, 255)
    assert not (tmp_path / "sheet.glow.png").exists()


def test_a_sheet_among_its_images_packs_the_same_again(art: Folder) -> None:
    art.paint("imp.glow.png", RED, (9, 9))
    art.write("imp.xml", "<Notes><Frame drawnBy='someone'")
    run("pack", art.path, art.path / "sheet.png")
    first = contents(art.path)
    assert run("pack", art.path, art.path / "sheet.png").err == ""
    assert contents(art.path) == first


def show_imp(game: Game, visuals: str, group: str = "") -> None:
    game.define(f'<ActorDefinition name="Imp" visible="true"><Visuals pivot="0.4,0.1" renderLit="true" '
                f'{visuals}>{group}</Visuals></ActorDefinition>')
    game.map("@...", spawns=[spawn("Imp", 2, 0.5, yaw=180)])


def test_a_named_frame_draws_as_its_loose_image_does(game: Game) -> None:
    art = Folder(game.path / "art")
    for seed in range(5):
        blot(seed, (24, 32)).save(art.file(f"pose{seed}.png"))
    run("pack", art.path, game.path / "sheet.png")
    pictures = set()
    for name in "pose0", "pose3":
        show_imp(game, f'spriteSheet="art/{name}.png"')
        loose = game.screenshot().tobytes()
        show_imp(game, 'spriteSheet="sheet.png"', f'<AnimationGroup name="Walk" frameName="{name}"/>')
        assert game.screenshot().tobytes() == loose
        pictures.add(loose)
    assert len(pictures) == 2


def test_frames_play_in_the_order_of_their_numbers(game: Game) -> None:
    art = Folder(game.path / "art")
    for name, color in {"walk_2": YELLOW, "walk_10": BLUE, "walk_9": GREEN, "walker_3": RED}.items():
        art.paint(f"{name}.png", color)
    run("pack", art.path, game.path / "sheet.png")
    show_imp(game, 'spriteSheet="sheet.png"', '<AnimationGroup name="Walk" frameName="walk"/>')
    seen = [game.screenshot(ticks=ticks).getpixel((76, 46)) for ticks in (30, 90, 150)]
    assert seen == [YELLOW, GREEN, BLUE]


def test_a_misspelt_frame_is_an_error_with_a_hint(game: Game) -> None:
    Folder(game.path / "art").paint("walk_0.png", RED)
    run("pack", game.path / "art", game.path / "sheet.png")
    show_imp(game, 'spriteSheet="sheet.png"', '<AnimationGroup name="Walk" frameName="wakl"/>')
    assert "'walk'" in game.check(status=1).only("no frames named 'wakl'").text


@pytest.mark.parametrize("name, size, words", [
    ("imp.glow.png", (4, 4), "it is 9 x 9, but its .glow.png is 4 x 4"),
    ("wide.png", (8192, 1), "do not fit the limit of 8192"),
    ("IMP.png", (4, 4), "only in case"),
    ("caf\udce9.png", (4, 4), "UTF-8"),
])
def test_an_unusable_image_leaves_the_old_sheet(art: Folder, name: str, size: tuple[int, int],
                                                words: str) -> None:
    run("pack", art.path, art.path.parent / "sheet.png")
    art.paint(name, RED, size)
    refused(art, art.path.parent / "sheet.png").only(words)


def test_a_broken_image_and_an_empty_folder_are_errors(art: Folder, tmp_path: Path) -> None:
    art.write("imp.png", "not a picture")
    assert "imp.png" in refused(art, tmp_path / "sheet.png").only().file
    art.file("imp.png").unlink()
    refused(art, tmp_path / "sheet.png").only("no PNG images")


def test_it_makes_the_folder_of_the_sheet(art: Folder, tmp_path: Path) -> None:
    run("pack", art.path, tmp_path / "mod/sprites/sheet.png")
    assert list(frames_of(tmp_path / "mod/sprites/sheet.png")) == ["imp"]


def test_only_a_sheet_is_written_over(art: Folder, tmp_path: Path) -> None:
    refused(art, art.path / "imp.png").only("not part of a packed sheet")
    (tmp_path / "GameConfig.xml").write_text("<GameConfig/>")
    refused(art, tmp_path / "GameConfig.png").only("not part of a packed sheet")


def test_a_companion_that_would_be_left_stale_is_an_error(art: Folder, tmp_path: Path) -> None:
    art.paint("imp.glow.png", RED, (9, 9))
    run("pack", art.path, tmp_path / "sheet.png")
    art.file("imp.glow.png").unlink()
    assert refused(art, tmp_path / "sheet.png").only("remove it").file.endswith("sheet.glow.png")
