"""Each member of the game's state has a row in its field table. One without would not be hashed or saved."""
import re
from pathlib import Path

FILES = [path for ending in "hc" for path in sorted((Path(__file__).parents[2] / "src").rglob(f"*.{ending}"))]
SOURCE = "\n".join(re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL) for path in FILES)
ROW = re.compile(r'\b(?:(?:STATE|INDEX)\w*\(|(?:FIELD|LIST|CHILD)\("[^"]*",\s*)([\w.]+)')

# What is no state of play: it is worked out from the rest, belongs to the run, or is saved in the setting.
EXEMPT = {
    "Match": {"library", "setup", "first_map", "map", "script", "is_autoplay", "ticks_left", "is_recording",
              "has_gone_astray", "has_failed", "recording", "tick_timings", "arena"},
    "Explored": {"places", "crossings", "has_chunk"},
    "SeenLine": {"line"},
}
# These are largely caches and working space. saves_moments shows that what matters in them has rows.
MOSTLY_CACHES = "Match.sim.", "Bots.", "Plan.search."


def members_of(struct: str) -> dict[str, str]:
    """The type of each, by name. Headers come first, since a file may use a name for a struct of its own."""
    bodies = re.findall(r"typedef struct \w*\s*\{([^{}]*)\} %s;" % struct, SOURCE)
    members = {}
    for declaration in re.sub(r"\[[^\]]*\]", "", bodies[0] if bodies else "").split(";")[:-1]:
        words = re.findall(r"ARRAY\(.*\)|\w+", declaration)
        first = len(words) - declaration.count(",") - 1
        members.update({name: words[first - 1] for name in words[first:]})
    return members


def forgotten(struct: str, rows: set[str]) -> list[str]:
    missing = []
    for name, kind in members_of(struct).items():
        inner = {row.removeprefix(f"{name}.") for row in rows if row.startswith(f"{name}.")}
        if name not in rows:
            missing += [f"{name}.{part}" for part in forgotten(kind, inner)] if inner else [name]
    return missing


def tables_under(table: str) -> dict[str, set[str]]:
    """The members that have rows, by struct, in the table and those that it leads to."""
    found = {}
    for struct, block in re.findall(r"#define RECORD (\w+)\n(.*?)#undef RECORD", SOURCE, flags=re.DOTALL):
        if f"FieldTable {table} " in block and re.search(r"STATE|INDEX|_TABLE, NULL", block):
            found[struct] = set(ROW.findall(block))
            for inner in set(re.findall(r"(\w+_TABLE), NULL", block)) - {table}:
                found.update(tables_under(inner))
    return found


def test_no_member_of_the_state_lacks_a_row():
    tables = tables_under("MATCH_TABLE")
    assert {"World", "Actor", "Loadout", "HeatCell", "Memory"} <= tables.keys()
    missing = [f"{struct}.{name}" for struct, rows in tables.items()
               for name in forgotten(struct, rows | EXEMPT.get(struct, set()))]
    assert [name for name in missing if not name.startswith(MOSTLY_CACHES)] == []


def test_a_missing_row_is_noticed():
    rows = tables_under("WORLD_TABLE")["World"]
    assert forgotten("World", rows - {"way_turn", "rules.skill"}) == ["rules.skill", "way_turn"]
