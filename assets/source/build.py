#!/usr/bin/python3
"""Makes the pictures under assets/, apart from the creatures'. The same scripts give the same files."""
import argparse
import importlib
import sys
import time
from pathlib import Path

# Each is a module beside this one, with a function build(assets: Path).
PARTS = ("walls", "floors", "library_surfaces", "foundry_surfaces", "rampart_surfaces", "fixtures",
         "breakables", "liquids", "sky", "crypt_props", "library_props", "foundry_props", "rampart_props",
         "pickups", "shots", "spells", "gibs", "particles", "weapons", "sceptre", "ruinbolt",
         "descent", "hud", "title", "ornament")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parent.parent,
                        help="the folder to write into, in place of assets/")
    arguments = parser.parse_args()
    for part in arguments.parts:
        if part not in PARTS:
            parser.error(f"unknown part '{part}': choose from {', '.join(PARTS)}")

    sys.dont_write_bytecode = True
    for part in arguments.parts or PARTS:
        started = time.monotonic()
        importlib.import_module(part).build(arguments.out)
        print(f"{part}: {time.monotonic() - started:.1f} s")


if __name__ == "__main__":
    main()
