"""Makes assets/sounds/ and assets/music/. The same scripts always give the same files."""
import argparse
from fnmatch import filter as matching
from pathlib import Path

from . import arsenal, beasts, effects, fortress, haunts, music, ruinbolt
from .pieces import PIECES

EFFECTS = beasts.EFFECTS | haunts.EFFECTS | arsenal.EFFECTS | fortress.EFFECTS | ruinbolt.EFFECTS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -B -m audio", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], metavar="NAME",
                        help="a piece or an effect, such as crypt or 'demon_*'; all by default")
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[2],
                        help="the folder to write into, in place of assets/")
    arguments = parser.parse_args()
    names: set[str] = set()
    for pattern in arguments.patterns:
        names.update(matching([*EFFECTS, *PIECES], pattern) or parser.error(f"nothing is named '{pattern}'"))

    for name in sorted(names):
        print(name, flush=True)
        if name in PIECES:
            music.render(name, PIECES[name], arguments.out / "music")
        else:
            effects.render(name, EFFECTS[name], arguments.out / "sounds")


if __name__ == "__main__":
    main()
