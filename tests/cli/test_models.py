"""Loading glTF files, ours and other people's, and fitting bodies to them."""
import json
import re
import struct
from pathlib import Path

import pytest
from PIL import Image

from games import RED, Folder, Game, hue, spawn

ASSIMP_MODELS = Path("/usr/share/assimp/models/glTF2")
# Those that are broken on purpose, and those of points or lines.
UNUSABLE = re.compile(r"Infinites|AllIndicesOut|MissingBin|RecursiveNodes|SchemaFailures|TestNoRootNode"
                      r"|issue_3269|wrongTypes|PrimitiveMode_(0[0-37-9]|10)")
TRIANGLE = struct.pack("9f", -0.3, 0, 0.4, 0.2, 0, 0, 0, 1.5, 0)
MAGENTA = (255, 0, 255)


def write_model(folder: Folder, buffer: str = "shard.bin", image: str | None = None, **node: object) -> None:
    folder.file("Models/shard.bin").write_bytes(TRIANGLE)
    skin = {"images": [{"uri": image}], "textures": [{"source": 0}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]}
    folder.write("Models/shard.gltf", json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0, **node}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, **({"material": 0} if image else {})}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": buffer, "byteLength": 36}],
        **(skin if image else {})}))


def show_shard(game: Game, groups: str = "") -> None:
    game.define('<ActorDefinition name="Shard" visible="true">'
                f'<Visuals model="Models/shard.gltf">{groups}</Visuals></ActorDefinition>')
    game.map("@...", spawns=[spawn("Shard", 2, 0.5)])


def test_a_fitted_body_can_be_pasted_into_a_definition(game: Game) -> None:
    write_model(game.add_mod(""), scale=[2, 2, 2])
    lines = game.check("--fit", "Models/shard.gltf").out.splitlines()
    assert lines == ['<Collision shape="cylinder" radius="1" height="3"/>',
                     '<Collision shape="box" radius="0.8" height="3"/>']
    game.define("".join(f'<ActorDefinition name="Fit{i}">{line}</ActorDefinition>'
                        for i, line in enumerate(lines)))
    assert game.check().diagnostics == []


def test_fitting_a_missing_model_names_a_likely_one(game: Game) -> None:
    write_model(game)
    assert "shard.gltf" in game.check("--fit", "Models/shrad.gltf", status=1).only("cannot find").text


def test_a_model_that_is_nowhere_finite_is_an_error(game: Game) -> None:
    write_model(game, scale=[1e30, 1e30, 1e30], translation=[3e38, 3e38, 3e38])
    game.check("--fit", "Models/shard.gltf", status=1).only("not finite")


def test_a_clip_that_the_model_lacks_is_a_warning(game: Game) -> None:
    write_model(game)
    show_shard(game, '<AnimationGroup name="Walk" clip="Strut"/>')
    assert game.check().only("no clip named 'Strut'").severity == "warning"


@pytest.mark.parametrize("text", [None, "", '{"asset": {"version": "2.0"}, "nodes": ['])
def test_a_model_that_does_not_load_gives_a_message_and_a_stand_in(game: Game, text: str | None) -> None:
    if text is not None:
        game.write("Models/shard.gltf", text)
    show_shard(game)
    picture = game.scratch.file("screenshot.png")
    result = game.attempt("", 1, "--size", "160x80", "--screenshot", picture)
    assert any("shard.gltf" in each.file + each.text for each in result.diagnostics)
    assert hue(Image.open(picture).getpixel((76, 50))) == MAGENTA


def test_a_buffer_may_lie_in_another_folder_of_the_stack(game: Game) -> None:
    game.file("Shared/all shards.bin").write_bytes(TRIANGLE)
    write_model(game, "../Shared/all%20shards.bin")
    assert 'height="1.5"' in game.check("--fit", "Models/shard.gltf").out


@pytest.mark.parametrize("uri", ["../../{name}", "..\\..\\{name}", "%2e%2e/%2e%2e/{name}", "{folder}/{name}",
                                 "link/{name}"])
def test_a_model_reads_nothing_outside_the_stack(game: Game, uri: str) -> None:
    outside = game.scratch
    outside.file("private.bin").write_bytes(TRIANGLE)
    outside.paint("private.png", RED)
    game.file("Models/link").symlink_to(outside.path)
    write_model(game, uri.format(folder=outside.path, name="private.bin"))
    game.check("--fit", "Models/shard.gltf", status=1).only("could not open")
    write_model(game, image=uri.format(folder=outside.path, name="private.png"))
    game.check("--fit", "Models/shard.gltf").only("cannot find its texture")


@pytest.mark.skipif(not ASSIMP_MODELS.is_dir(), reason="assimp-testmodels is not installed")
@pytest.mark.parametrize("path", sorted([*ASSIMP_MODELS.rglob("*.gltf"), *ASSIMP_MODELS.rglob("*.glb")]),
                         ids=lambda path: str(path.relative_to(ASSIMP_MODELS)))
def test_assimps_own_models_load_or_are_refused(game: Game, path: Path) -> None:
    is_unusable = bool(UNUSABLE.search(str(path)))
    result = game.check("--fit", path.name, "--mod", path.parent, status=int(is_unusable))
    if is_unusable:
        result.only("cannot use it as a model")
    else:
        assert float(re.findall(r'radius="(.*?)"', result.out)[0]) > 0
