"""The side panel's cards: an animal, a move, a tactic, and the key to the board's marks."""

from collections.abc import Iterable, Sequence

from hexchase.pursuit.position import Status
from hexchase.pursuit.preview import MovePreview
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import tactics_of
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import Style, mix
from hexchase.ui.palette import MEADOW
from hexchase.ui.pursuit import facts
from hexchase.ui.pursuit.draw_tools import mark
from hexchase.ui.pursuit.facts import BAD, GOOD, Fact
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene
from hexchase.ui.pursuit.text import action_text, is_reacting, kind_text

QUIET = mix(theme.FAINT, theme.INK, 0.3)
KEY_HEIGHT = 54
_ICON = 24
_TEXT_SIZES = (15, 14, 13, 12, 11, 10, 9)
_FATES = {Status.ESCAPED: "Has escaped", Status.CAUGHT: "Was caught"}
_FLEEING_KEY = (
    ("move", "Your moves"),
    ("threat", "Pounce range"),
    ("peril", "Into a pounce"),
    ("threat-by-tactic", "With a tactic"),
)
_HUNTING_KEY = (
    ("move", "Your moves"),
    ("quarry", "Target's moves"),
    ("threat", "Covered"),
    ("quarry-by-tactic", "With a tactic"),
)


def draw_facts(ui: Ui, box: Box, lines: Iterable[Fact], preface: str = "") -> None:
    """Cut them off the top of `box`, in the largest lettering that leaves none out."""
    listed = [*lines]
    fitting = (size for size in _TEXT_SIZES if _height(ui, box, listed, preface, size) < box.height)
    size = next(fitting, _TEXT_SIZES[-1])
    if preface:
        ui.paragraph(box, preface, Style(size, italic=True), gap=6)
    style = Style(size)
    for icon, text, colour in listed:
        line = box.top(ui.text_height(text, box.width - _ICON, style), gap=3)
        if line.height >= ui.line_height(style) - 2:
            ui.icon(line.left(_ICON - 6).top(ui.line_height(style)), icon, colour)
            ui.paragraph(line, text, style, colour)


def room_left(ui: Ui, box: Box, lines: Sequence[Fact]) -> float:
    return box.height - _height(ui, box, lines, "", _TEXT_SIZES[1])


def _height(ui: Ui, box: Box, lines: Sequence[Fact], preface: str, size: float) -> float:
    above = ui.text_height(preface, box.width, Style(size, italic=True)) + 6 * bool(preface)
    return above + sum(ui.text_height(f.text, box.width - _ICON, Style(size)) + 3 for f in lines)


def heading_height(ui: Ui) -> float:
    return max(68, ui.line_height(theme.HEADING) + 2 * ui.line_height(theme.SMALL) - 8)


def draw_heading(ui: Ui, box: Box, state: PursuitState, who: int, aside: str = "") -> None:
    animal, head = state.animal(who), box.top(heading_height(ui), gap=5)
    face = head.left(68, gap=10)
    ui.picture(face, art.portrait(animal.species, face.rect.width, animal.kind))
    name, kind, numbers = head.rows([5, 4, 4], gap=0)
    ui.label(name.right(ui.text_width(aside, theme.STRONG)), aside, theme.STRONG, QUIET)
    ui.label(name, animal.name, theme.HEADING, mix(theme.SIDE_COLOURS[animal.side], theme.INK, 0.2))
    ui.label(kind, kind_text(animal), theme.SMALL, QUIET)
    text = f"Allowance {state.allowance(who)}    Uses {state.uses[who]} of {animal.full_uses}"
    if state.poses[who] is None:
        text = _FATES.get(state.status[who], "Is yet to be placed")
    ui.label(numbers, text, Style(14, bold=True))


def draw_inspection(ui: Ui, box: Box, state: PursuitState, who: int) -> None:
    draw_heading(ui, box, state, who)
    ratings = state.animal(who).ratings
    numbers = {
        "SPD": ratings.spd,
        "INT": ratings.wits,
        "CON": ratings.con,
        "AGI": ratings.agi,
        "MYS": ratings.mys,
        "HP": state.hp[who],
    }
    for cell, (name, number) in zip(box.top(40).columns(6, gap=3), numbers.items(), strict=True):
        above, below = ui.card(cell, pad=2).rows([4, 5], gap=0)
        ui.label(above, name, Style(11, bold=True), QUIET, "centre")
        ui.label(below, str(number), theme.STRONG, align="centre")
    titles = ", ".join(tactic.title for tactic in tactics_of(state.animal(who)))
    abilities = Fact("star", f"Tactics: {titles}.")
    draw_facts(ui, box, [*facts.of_animal(state, who), abilities])


def draw_move(ui: Ui, box: Box, previews: PreviewCache, option: MovePreview) -> None:
    state = previews.state
    title = action_text(state, option.move)
    ui.label(box.top(ui.line_height(theme.HEADING), gap=3), title, theme.HEADING)
    draw_facts(
        ui, box, [*facts.of_move(previews, option), *facts.of_afflictions(state, state.queue[0])]
    )


def draw_tactic(ui: Ui, box: Box, scene: Scene) -> None:
    state, tactic, action = scene.state, scene.tactic, scene.action
    head = box.top(48, gap=5)
    if tactic:
        ui.icon(head.left(48, gap=8), tactic.name)
        timing = "a Reaction" if action and is_reacting(state) else tactic.timing.value
        cost = "One use" if tactic.costs_a_use else "No use"
        ui.label(head.bottom(20, gap=0), f"{cost}, {timing}", theme.SMALL, QUIET)
    title = action_text(state, action) if action else tactic.title if tactic else ""
    ui.label(head, title, theme.HEADING)
    lines = [*facts.of_action(scene.previews, action)] if action and scene.previews else []
    if scene.objection:
        lines.append(Fact("warning", f"Not now: {scene.objection}.", BAD))
    if scene.openings:
        text = "It could follow a move to a gold hex. Click to make the turn wait for it."
        lines.append(Fact("move", text, GOOD))
    draw_facts(ui, box, lines, preface=tactic.rule if tactic else "")


def draw_key(ui: Ui, box: Box, fleeing: bool) -> None:
    entries = _FLEEING_KEY if fleeing else _HUNTING_KEY
    for cell, (name, meaning) in zip(box.grid(4, 2, 25, gap=2), entries, strict=True):
        place = cell.left(28, gap=5)
        ui.plate(place, PlateStyle(MEADOW, MEADOW, radius=5))
        size = place.rect.height * (3 if "peril" in name or "quarry" in name else 2) // 2
        ui.picture(place, mark(name, size))
        ui.label(cell, meaning, Style(13), QUIET)
