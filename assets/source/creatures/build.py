#!/usr/bin/python3
"""Makes the creatures' sprite sheets and models, by running Blender once for each."""
import argparse
import os
import subprocess
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
CAST = sorted(path.stem for path in (SOURCE / "creatures/cast").glob("[a-z]*.py"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(CAST)}; all by default")
    parser.add_argument("--out", type=Path, default=SOURCE.parent,
                        help="the folder to write into, in place of assets/")
    parser.add_argument("--contact", type=Path, metavar="DIR", help="only draw contact sheets, into DIR")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in CAST:
            parser.error(f"unknown creature '{name}': choose from {', '.join(CAST)}")

    # Blender takes its Python from PATH, and only the system's has the modules that it needs.
    environment = {**os.environ, "PATH": "/usr/bin:" + os.environ["PATH"], "OPENBLAS_NUM_THREADS": "1"}
    task, folder = ("review", arguments.contact) if arguments.contact else ("publish", arguments.out)
    for name in arguments.names or CAST:
        script = (f"import sys; sys.dont_write_bytecode = True; sys.path.insert(0, {str(SOURCE)!r}); "
                  f"from creatures import studio; studio.{task}({name!r}, {str(folder.resolve())!r})")
        blender = subprocess.run(["blender", "--background", "--factory-startup", "--threads", "1",
                                  "--python-exit-code", "1", "--python-expr", script],
                                 env=environment, stdout=subprocess.PIPE, text=True)
        if blender.returncode:
            raise SystemExit(f"{blender.stdout}{name}: Blender failed")


if __name__ == "__main__":
    main()
