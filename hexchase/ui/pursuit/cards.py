"""The side panel's cards: an animal, a move, a tactic, and the key to the board's marks."""

from collections.abc import Iterable, Sequence
from math import ceil

from hexchase.pursuit.position import Status
from hexchase.pursuit.preview import Route
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import tactics_of
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import Style, mix
from hexchase.ui.palette import MEADOW
from hexchase.ui.pursuit import facts, text
from hexchase.ui.pursuit.draw_tools import fitted, mark
from hexchase.ui.pursuit.facts import BAD, GOOD, Fact
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene

QUIET = mix(theme.FAINT, theme.INK, 0.3)
KEY_HEIGHT = 69
_ICON = 24
_TEXT_SIZES = (15, 14, 13, 12, 11, 10, 9)
_FATES = {Status.ESCAPED: "Has escaped", Status.CAUGHT: "Was caught"}
_FLEEING_KEY = (
    ("move-priced", "Costs uses"),
    ("harm", "Hindered here"),
    ("peril", "A pounce here"),
    ("peril-by-tactic", "…with a tactic"),
    ("threat", "Pounce range"),
    ("threat-by-tactic", "…with a tactic"),
)
_HUNTING_KEY = (
    ("move", "A free move"),
    ("move-priced", "Costs uses"),
    ("quarry", "Target's moves"),
    ("quarry-by-tactic", "…with a tactic"),
    ("threat", "Pounce range"),
)
_NUMBERS = Style(13, bold=True)
_TACTIC_ICON = 27


def draw_facts(ui: Ui, box: Box, lines: Iterable[Fact]) -> None:
    """Cut them off the top of `box`, in the largest lettering that leaves none out."""
    listed = [*lines]
    likely = (size for size in _TEXT_SIZES if room_left(ui, box, listed, size) > 0)
    fitting = (size for size in likely if _height(ui, box, listed, size) < box.height)
    size = next(fitting, _TEXT_SIZES[-1])
    for fact in listed:
        style = _style(fact, size)
        line = box.top(_fact_height(ui, box, fact, size), gap=3)
        if fact.icon:
            ui.icon(line.left(_ICON - 6).top(ui.line_height(style)), fact.icon, fact.colour)
        ui.paragraph(line, fact.text, style, fact.colour)


def room_left(ui: Ui, box: Box, lines: Sequence[Fact], size: float = 14) -> float:
    """Roughly, since wrapping new text in every size would cost a frame."""
    widths = (ui.text_width(fact.text, theme.SMALL) * size / theme.SMALL.size for fact in lines)
    count = sum(ceil(1.1 * width / (box.width - _ICON)) for width in widths)
    return box.height - count * ui.line_height(Style(size)) - 3 * len(lines)


def _style(fact: Fact, size: float) -> Style:
    return Style(size + 1, bold=True) if fact.leads else Style(size, italic=not fact.icon)


def _fact_height(ui: Ui, box: Box, fact: Fact, size: float) -> float:
    return ui.text_height(fact.text, box.width - (_ICON + 1) * bool(fact.icon), _style(fact, size))


def _height(ui: Ui, box: Box, lines: Sequence[Fact], size: float) -> float:
    return sum(_fact_height(ui, box, fact, size) + 3 for fact in lines)


def _heading_height(ui: Ui) -> float:
    return max(48, ui.line_height(theme.STRONG) + ui.line_height(_NUMBERS) + 2)


def draw_heading(ui: Ui, box: Box, state: PursuitState, who: int, other: int | None = None) -> None:
    animal, head = state.animal(who), box.top(_heading_height(ui), gap=4)
    face = head.left(48, gap=8)
    ui.picture(face, art.face(animal, face.rect.width))
    title, numbers = head.rows([6, 5], gap=0)
    name = title.left(min(title.width * 0.6, ui.text_width(animal.name, Style(18, bold=True))))
    colour = mix(theme.SIDE_COLOURS[animal.side], theme.INK, 0.2)
    ui.label(name, animal.name, Style(18, bold=True), colour)
    ui.label(title, text.kind_text(animal), fitted(ui, text.kind_text(animal), title), QUIET)
    if state.poses[who] is None:
        ui.label(numbers, _FATES.get(state.status[who], "Is yet to be placed"), _NUMBERS)
        return
    uses = f"Uses {state.uses[who]} of {animal.full_uses}"
    parts = {f"Allowance {state.allowance(who)}": text.ALLOWANCE, uses: text.USES}
    if other is not None and state.poses[other] is not None:
        parts[f"PD {state.pd(who, other)}"] = text.PD
    widths = [ui.text_width(words, _NUMBERS) for words in parts]
    row = numbers.left(sum(widths) + 14 * len(widths)).columns(widths, gap=8)
    for cell, (words, tip) in zip(row, parts.items(), strict=True):
        ui.label(cell, words, _NUMBERS)
        ui.tip(cell, tip)


def enemy_height(ui: Ui, state: PursuitState, who: int) -> float:
    rows = 1 if len(tactics_of(state.animal(who))) <= 12 else 2
    return _heading_height(ui) + 4 + rows * _TACTIC_ICON


def draw_enemy(ui: Ui, box: Box, scene: Scene, who: int, other: int) -> None:
    """Pointing at one of its tactics brings up that tactic's card."""
    draw_heading(ui, box, scene.state, who, other)
    tactics, rows = tactics_of(scene.state.animal(who)), round(box.height / _TACTIC_ICON)
    across = max(ceil(len(tactics) / max(1, rows)), int(box.width / (_TACTIC_ICON + 2)))
    for tactic, cell in zip(tactics, box.grid(len(tactics), across, _TACTIC_ICON, 0), strict=True):
        label = f"{scene.state.name(who)}'s {tactic.title}"
        pointed = ui.hotspot(cell, label, lambda: None)
        ui.icon(cell.inset(0 if pointed else 1.5), tactic.name)
        if pointed:
            scene.tactic, scene.action, scene.objection = tactic, None, None


def draw_animal(ui: Ui, box: Box, state: PursuitState, who: int) -> None:
    """Its heading and its ratings, cut off the top of `box`."""
    draw_heading(ui, box, state, who)
    ratings = state.animal(who).ratings
    numbers = ratings.spd, ratings.wits, ratings.con, ratings.agi, ratings.mys, state.hp[who]
    cells = box.top(ui.line_height(_NUMBERS) + 6).columns(6, gap=2)
    for cell, (name, tip), number in zip(cells, text.RATINGS.items(), numbers, strict=True):
        words = f"{name} {number}"
        ui.tip(cell, tip)
        inner = ui.card(cell, pad=2)
        ui.label(inner, words, fitted(ui, words, inner, Style(12, bold=True)), align="centre")


def draw_route(ui: Ui, box: Box, previews: PreviewCache, route: Route) -> None:
    state = previews.state
    title = text.route_title(state, route)
    ui.label(box.top(ui.line_height(theme.HEADING), gap=3), title, theme.HEADING)
    lines = [*facts.of_route(previews, route)]
    fits = room_left(ui, box, lines, size=11) > 0
    draw_facts(ui, box, lines if fits else facts.of_route(previews, route, brief=True))


def draw_tactic(ui: Ui, box: Box, scene: Scene) -> None:
    state, tactic, action = scene.state, scene.tactic, scene.action
    head = box.top(ui.line_height(theme.HEADING) + ui.line_height(theme.SMALL) - 3, gap=3)
    lines = []
    if tactic:
        ui.icon(head.left(42, gap=8), tactic.name)
        timing = "a Reaction" if action and text.is_reacting(state) else tactic.timing.value
        words = f"{'One use' if tactic.costs_a_use else 'No use'}, {timing}"
        below = head.bottom(ui.line_height(theme.SMALL), gap=0)
        ui.label(below, words, fitted(ui, words, below), QUIET)
        lines.append(Fact("", tactic.gist, leads=True))
    title = text.action_text(state, action) if action else tactic.title if tactic else ""
    ui.label(head, title, theme.HEADING)
    if action and scene.previews:
        lines += facts.of_action(scene.previews, action)
    if scene.objection:
        lines.append(Fact("warning", f"Not now: {scene.objection}.", BAD))
    if scene.openings:
        words = "It could follow a move to a gold hex. Click to make the turn wait for it."
        lines.append(Fact("move", words, GOOD))
    if tactic:
        lines.append(Fact("", tactic.rule, QUIET))
    draw_facts(ui, box, lines)


def draw_key(ui: Ui, box: Box, fleeing: bool) -> None:
    entries = _FLEEING_KEY if fleeing else _HUNTING_KEY
    for cell, (name, meaning) in zip(box.grid(len(entries), 2, 21, gap=2), entries, strict=True):
        place = cell.left(24, gap=5)
        ui.plate(place, PlateStyle(MEADOW, MEADOW, radius=5))
        size = place.rect.height * (1 if name.startswith(("move", "threat")) else 2)
        ui.picture(place, mark(name, size))
        if name == "move-priced":
            ui.picture(place, mark("use", size * 2 // 5))
        ui.label(cell, meaning, Style(13), QUIET)
