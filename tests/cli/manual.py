"""The pages of the manual, and the blocks of code in them."""
import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = [*sorted(DOCS.glob("*.md")), ROOT / "README.md", ROOT / "CHANGELOG.md"]
CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass
class Block:
    page: str
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.page}:{self.line}"


def text_of(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def prose_of(page: Path) -> str:
    return CODE_BLOCK.sub("", text_of(page))


def blocks_of(page: Path, language: str) -> list[Block]:
    text = text_of(page)
    return [Block(page.name, text.count("\n", 0, block.start()) + 1, block[2])
            for block in CODE_BLOCK.finditer(text) if block[1] == language]
