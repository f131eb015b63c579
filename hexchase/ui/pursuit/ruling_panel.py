"""The game master's tools under the board, and the form for the animal that is picked."""

from functools import partial

from pygame import Surface

from hexchase.core.rulings import Adjustable
from hexchase.core.sides import FUGITIVES, Side
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState
from hexchase.ui import art
from hexchase.ui.board.terrain import swatch
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.pursuit import cards
from hexchase.ui.pursuit.draw_tools import fitted
from hexchase.ui.pursuit.ruling_tools import RulingTools, Tool, adding

_TOOLS: dict[Tool, str] = {
    None: "Move",
    Terrain.OPEN: "Open",
    Terrain.MINOR: "Minor",
    Terrain.MAJOR: "Major",
    Terrain.TREE: "Tree",
    Terrain.WATER: "Water",
    Terrain.REFUGE: "Refuge",
    **{side: capital(side.removesuffix("s")) for side in Side},
}
_ROW = 30
_ON_THE_BOARD = ("at", "facing")
"""The rulings that are made with the pointer, and so have no row in the form."""


def draw_strip(ui: Ui, strip: Box, tools: RulingTools, setup: Setup) -> None:
    ui.cover(strip)
    box = ui.card(strip, theme.PAPER, pad=8, edge=theme.GOLD)
    done = box.right(112)
    ui.button(done.centred(done.width, 44), "Done", tools.toggle, "check", primary=True)
    cells = box.centred(box.width, 72).columns(len(_TOOLS), gap=4)
    for number, ((tool, label), cell) in enumerate(zip(_TOOLS.items(), cells, strict=True), 1):
        held, take = tool is tools.tool, partial(_take, tools, tool)
        ui.key(str(number), f"Tool: {label}", take)
        pointed = ui.hotspot(cell, label, take, f"{_advice(tool)} ({number})")
        fill = theme.GOLD if held else theme.CREAM if pointed else theme.CARD
        face = ui.card(cell, fill, pad=3, edge=theme.INK if held else None)
        words = face.bottom(18, gap=0)
        ui.label(words, label, fitted(ui, label, words, theme.Style(13, True)), align="centre")
        ui.picture(face, _picture(tool, setup, min(face.rect.size)))


def _take(tools: RulingTools, tool: Tool) -> None:
    tools.pick(None)
    tools.tool = tool


def _picture(tool: Tool, setup: Setup, size: int) -> Surface:
    if isinstance(tool, Terrain):
        return swatch(tool, size, setup.season, setup.landscape)
    if tool is None:
        return art.icon("move", size * 3 // 4, theme.INK)
    return art.portrait("rabbit" if tool is FUGITIVES else "fox", size)


def _advice(tool: Tool) -> str:
    if isinstance(tool, Terrain):
        return f"Click or drag to make a hex {tool.label}."
    if tool is None:
        return "Drag an animal to move it. Click it, and then a hex beside it, to turn it."
    return f"Click the hex where the new {tool.removesuffix('s')} is to stand."


def draw_form(ui: Ui, box: Box, tools: RulingTools, state: PursuitState) -> None:
    who = tools.picked
    with ui.scroll(box, "ruling form") as form:
        if who is not None:
            _draw_animal(ui, form, tools, state, who)
            return
        ui.label(form.top(ui.line_height(theme.HEADING)), "The game master rules", theme.HEADING)
        ui.paragraph(form, _advice(tools.tool), theme.SMALL, gap=8)
        if isinstance(tools.tool, Side):
            _draw_newcomer(ui, form, tools, tools.rulings[adding(tools.tool)])
        elif rounds := tools.rulings.get("set rounds"):
            _draw_ruling(ui, form.top(_ROW), tools, rounds)
        note = "Each change is written in the log, and can be undone."
        ui.paragraph(form, note, theme.Style(13, italic=True), cards.QUIET)


def _draw_animal(ui: Ui, form: Box, tools: RulingTools, state: PursuitState, who: int) -> None:
    cards.draw_heading(ui, form, state, who)
    if state.poses[who] is None:
        ui.paragraph(form, "Click a hex to put it back on the board.", theme.SMALL)
    for ruling in tools.rulings.values():
        if ruling.subject == state.name(who) and ruling.title not in _ON_THE_BOARD:
            _draw_ruling(ui, form.top(_ROW, gap=4), tools, ruling)


def _draw_ruling(ui: Ui, row: Box, tools: RulingTools, ruling: Adjustable) -> None:
    label, rule = (
        capital(ruling.title.replace("hp", "hit points")),
        partial(tools.rule, ruling.command),
    )
    if not ruling.blanks:
        ui.button(row, label, rule, "trash", "delete", ruling.about)
    elif isinstance(allowed := ruling.blanks[0].allowed, range):
        ui.stepper(row, label, int(ruling.value or 0), allowed, rule)
    elif isinstance(allowed, tuple):
        ui.label(row.left(135), label)
        now = "Choose…" if ruling.value is None else str(ruling.value)
        ui.choice(row, label, allowed, now, rule, capital, caption=False)


def _draw_newcomer(ui: Ui, form: Box, tools: RulingTools, ruling: Adjustable) -> None:
    for blank in ruling.blanks:
        label, text = capital(blank.name), tools.filled(ruling, blank.name)
        change = partial(tools.blanks.__setitem__, (ruling.command, blank.name))
        if isinstance(blank.allowed, tuple):
            ui.choice(form.top(_ROW, gap=4), label, blank.allowed, text, change, capital)
        elif blank.name != "hex":
            ui.entry(form.top(_ROW, gap=4), label, text, change)
