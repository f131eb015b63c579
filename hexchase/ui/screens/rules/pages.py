"""A page of docs/ as the blocks that the window can show."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from hexchase.core.files import shipped
from hexchase.ui.screens.rules.pictures import can_draw
from hexchase.ui.systems import SYSTEMS

PAGES = {
    "how-to-play": "How to play",
    "hex-board": "Controls",
    "tactics": "Tactics",
    "species": "Species",
    "solo": "Solo play",
    **{system: SYSTEMS[system].title for system in ("sprint", "gap", "overland")},
}
"""The title of each page of docs/ that is shown. pyproject.toml puts each into the wheel."""
_NOT_FOR_PLAY = (
    "scenario-files",
    "from-python",
    "a-species-of-your-own",
    "from-the-command-line",
    "its-balance",
)


class Link(NamedTuple):
    """With no page it stays on its own, and with no anchor it leads to the top."""

    page: str
    anchor: str


class Span(NamedTuple):
    text: str
    marks: frozenset[str]
    """Any of "strong", "em" and "code_inline"."""
    link: Link | None = None


class Prose(NamedTuple):
    spans: tuple[Span, ...]
    pictures: tuple[PurePosixPath, ...] = ()
    bullet: str = ""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class MarkdownTable(NamedTuple):
    rows: tuple[tuple[Prose, ...], ...]
    """The first is the head."""


class Section(NamedTuple):
    title: str
    minor: bool
    blocks: list[Prose | MarkdownTable]


@cache
def page(name: str) -> list[Section]:
    """The part before the first section is for those who come to the page from outside."""
    source = (shipped("docs") / f"{name}.md").read_text(encoding="utf-8")
    sections: list[Section] = []
    wanted = False
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(source)).children:
        if node.tag == "h2":
            wanted = anchor_of(_prose(node).text) not in _NOT_FOR_PLAY
        if wanted and node.type == "heading":
            sections.append(Section(_prose(node).text, node.tag != "h2", []))
        elif wanted:
            sections[-1].blocks.extend(_blocks(node))
    return sections


def anchor_of(title: str) -> str:
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def _link(href: str) -> Link | None:
    """None if it leads to something that the window does not show."""
    file, _, anchor = href.partition("#")
    link = Link(file.removesuffix(".md"), anchor)
    return link if link.page in ("", *PAGES) and anchor not in _NOT_FOR_PLAY else None


def _blocks(node: SyntaxTreeNode) -> Iterator[Prose | MarkdownTable]:
    match node.type:
        case "paragraph" if any(prose := _prose(node)):
            yield prose
        case "fence":
            for line in node.content.splitlines():
                yield Prose((Span(line, frozenset({"code_inline"})),))
        case "bullet_list" | "ordered_list":
            for item in node.children:
                yield _prose(item)._replace(bullet=f"{item.info}." if item.info else "•")
        case "table":
            rows = (row for part in node.children for row in part.children)
            yield MarkdownTable(tuple(tuple(map(_prose, row.children)) for row in rows))


def _prose(node: SyntaxTreeNode) -> Prose:
    paths = (PurePosixPath(str(each.attrs["src"])) for each in node.walk() if each.type == "image")
    return Prose(tuple(_spans(node, frozenset())), tuple(filter(can_draw, paths)))


def _spans(node: SyntaxTreeNode, marks: frozenset[str], link: Link | None = None) -> Iterator[Span]:
    if node.type == "link":
        link = _link(str(node.attrs["href"]))
    if node.type in ("strong", "em", "code_inline"):
        marks |= {node.type}
    if node.type in ("text", "code_inline", "softbreak"):
        yield Span(" " if node.type == "softbreak" else node.content, marks, link)
    elif node.type != "image":
        for child in node.children:
            yield from _spans(child, marks, link)
