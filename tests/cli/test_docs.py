"""The manual agrees with the program: its reference, its options, its links and the code that it names."""
import re
from pathlib import Path

import pytest

from manual import DOCS, PAGES, ROOT, prose_of, text_of
from program import run


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_reference_is_current() -> None:
    is_current = text_of(DOCS / "reference.md") == run("reference").out
    assert is_current, "docs/reference.md is stale. Run: build/ruinbolt reference > docs/reference.md"


def test_the_options_are_those_of_the_help() -> None:
    option = r"(?<![\w-])--[a-z][a-z-]*"
    rows = re.findall(r"^\| (.*?) \|", text_of(DOCS / "command-line.md"), re.MULTILINE)
    assert set(re.findall(option, " ".join(rows))) == set(re.findall(option, run("--help").out))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page: Path) -> None:
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), f"{page.name} links to the missing {link}"
        assert not anchor or anchor in anchors_of(target), f"{page.name} links to the missing heading {link}"


def test_the_readme_lists_every_page() -> None:
    listed = set(re.findall(r"\]\(docs/([\w-]+\.md)\)", text_of(ROOT / "README.md")))
    assert listed == {page.name for page in DOCS.glob("*.md")}


def test_architecture_lists_every_layer() -> None:
    table = prose_of(DOCS / "architecture.md").split("\n## ")[1]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (.*?) \|", table, re.MULTILINE)))
    assert sorted(listed) == sorted(folder.name for folder in (ROOT / "src").iterdir() if folder.is_dir())


def test_what_architecture_names_is_in_the_code() -> None:
    prose = prose_of(DOCS / "architecture.md")
    code = "".join(map(text_of, ROOT.glob("src/*/*.[ch]")))
    functions, files = re.findall(r"`(\w+)\(\)`", prose), re.findall(r"`(\w+/\w+\.[ch])`", prose)
    assert functions and set(functions) - set(re.findall(r"^\w[^(\n]*?(\w+)\(", code, re.MULTILINE)) == set()
    assert files and [file for file in files if not (ROOT / "src" / file).exists()] == []
