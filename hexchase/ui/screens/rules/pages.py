"""A page of docs/ as the blocks that the window can show."""

from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from hexchase.core.files import shipped
from hexchase.ui.screens.rules.pictures import can_draw

_NOT_FOR_PLAY = ("Scenario files", "From Python", "A species of your own")


class Span(NamedTuple):
    text: str
    marks: frozenset[str]
    """Any of "strong", "em" and "code_inline"."""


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
            wanted = _prose(node).text not in _NOT_FOR_PLAY
        if wanted and node.type == "heading":
            sections.append(Section(_prose(node).text, node.tag != "h2", []))
        elif wanted:
            sections[-1].blocks.extend(_blocks(node))
    return sections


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


def _spans(node: SyntaxTreeNode, marks: frozenset[str]) -> Iterator[Span]:
    if node.type in ("strong", "em", "code_inline"):
        marks |= {node.type}
    if node.type in ("text", "code_inline", "softbreak"):
        yield Span(" " if node.type == "softbreak" else node.content, marks)
    elif node.type != "image":
        for child in node.children:
            yield from _spans(child, marks)
