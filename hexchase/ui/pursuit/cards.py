"""The side panel's explanations: of an animal, a move, a tactic, and the marks on the board."""

from hexchase.core.forecast import odds_text
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.chase import Status
from hexchase.pursuit.grid import Cell, cell_of, hex_name
from hexchase.pursuit.preview import MovePreview, TacticPreview
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import tactics_of
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.theme import Colour, mix
from hexchase.ui.pursuit import words
from hexchase.ui.pursuit.focus import Focus
from hexchase.ui.pursuit.pen import mark
from hexchase.ui.pursuit.survey import Survey

BAD = mix(theme.RED, theme.INK, 0.25)
GOOD = mix(theme.GREEN, theme.INK, 0.45)
QUIET = mix(theme.FAINT, theme.INK, 0.3)
_FATES = {Status.ESCAPED: "Has escaped", Status.CAUGHT: "Was caught"}
_GROUND = {
    Terrain.MINOR: "Going on through it takes a d6 above the printed allowance.",
    Terrain.MAJOR: "Entering it ends a move, and no raptor can pounce here.",
    Terrain.TREE: "Entering it ends a move, and no raptor can pounce here.",
    Terrain.REFUGE: "A fugitive that enters it has escaped.",
    Terrain.WATER: "Only a raptor can cross it.",
}
_FLEEING_KEY = (
    ("move", "You can move here"),
    ("threat", "Pounce range"),
    ("peril", "Move into a pounce"),
    ("threat-by-tactic", "Only with a tactic"),
)
_HUNTING_KEY = (
    ("move", "You can move here"),
    ("quarry", "Target can go here"),
    ("threat", "You would cover"),
    ("quarry-by-tactic", "Only with a tactic"),
)


def fact(ui: Ui, box: Box, icon: str, text: str, colour: Colour = theme.INK) -> None:
    """A wrapped line with an icon before it, cut off the top of `box`."""
    if box.height >= ui.line_height(theme.SMALL) - 2:
        line = box.top(ui.text_height(text, box.width - 24, theme.SMALL), gap=3)
        ui.icon(line.left(18, gap=5).top(ui.line_height(theme.SMALL)), icon, colour)
        ui.paragraph(line, text, theme.SMALL, colour)


def draw_animal(ui: Ui, box: Box, state: PursuitState, who: int, in_full: bool) -> None:
    animal, head = state.animal(who), box.top(66, gap=4)
    face = head.left(66, gap=10)
    ui.picture(face, art.portrait(animal.species, face.rect.height, animal.kind))
    name, kind, numbers = head.rows([5, 4, 4], gap=0)
    ui.label(name, animal.name, theme.HEADING, mix(theme.SIDE_COLOURS[animal.side], theme.INK, 0.2))
    ui.label(kind, words.kind_text(animal), theme.SMALL, QUIET)
    if state.poses[who] is None:
        ui.label(numbers, _FATES.get(state.status[who], "Is yet to be placed"), theme.STRONG)
        return
    uses = f"Uses {state.uses[who]} of {animal.full_uses}"
    ui.label(numbers, f"Allowance {state.allowance(who)}    {uses}", theme.Style(14, bold=True))
    if in_full:
        _draw_ratings(ui, box.top(38, gap=5), state, who)
    if hunt := _hunt(state, who):
        fact(ui, box, "target", hunt)
    for icon, text in words.afflictions(state, who):
        fact(ui, box, icon, text if in_full else text.partition(":")[0], BAD)


def _draw_ratings(ui: Ui, box: Box, state: PursuitState, who: int) -> None:
    ratings = state.animal(who).ratings
    numbers = {
        "SPD": ratings.spd,
        "INT": ratings.wits,
        "CON": ratings.con,
        "AGI": ratings.agi,
        "MYS": ratings.mys,
        "HP": state.hp[who],
    }
    for cell, (name, number) in zip(box.columns(6, gap=3), numbers.items(), strict=True):
        above, below = ui.card(cell, pad=2).rows([4, 5], gap=0)
        ui.label(above, name, theme.Style(11, bold=True), QUIET, "centre")
        ui.label(below, str(number), theme.STRONG, align="centre")


def _hunt(state: PursuitState, who: int) -> str:
    if (target := state.targets[who]) is not None:
        return f"Its Target is {state.name(target)}, at PD {state.pd(who, target)}."
    hunters = [each for each in state.pursuers_of(who) if state.poses[each] is not None]
    if hunters:
        near = [f"{state.name(each)} at PD {state.pd(who, each)}" for each in hunters]
        return f"Target of {words.listed(near, most=3)}."
    return "It is nobody's Target." if who in state.setup.fugitives else ""


def draw_repertoire(ui: Ui, box: Box, state: PursuitState, who: int) -> None:
    titles = [tactic.title for tactic in tactics_of(state.animal(who))]
    fact(ui, box, "star", f"Tactics: {', '.join(titles)}.")


def draw_move(ui: Ui, box: Box, survey: Survey, option: MovePreview) -> None:
    state = survey.state
    ui.label(box.top(22, gap=2), words.action_text(state, option.move), theme.STRONG)
    allowance = state.allowance(state.queue[0])
    fact(ui, box, "paw", f"{option.move} costs {option.move.cost} of {allowance}.")
    if option.stops:
        where = words.listed([hex_name(pose) for pose in option.stops])
        fact(ui, box, "dice", f"Stopped at {where}: {odds_text(option.stop_chance)}.", BAD)
    if option.pounce_chance:
        fact(ui, box, "pounce", f"A pounce: {odds_text(option.pounce_chance)}.", GOOD)
    if option.escape_chance:
        fact(ui, box, "burrow", f"An escape: {odds_text(option.escape_chance)}.", GOOD)
    if option.hunters:
        fact(ui, box, "warning", f"{words.names(state, option.hunters)} could pounce.", BAD)
    if option.tricksters:
        text = f"{words.names(state, option.tricksters)} could pounce with a tactic."
        fact(ui, box, "warning", text, BAD)
    if survey.fleeing and not (option.peril or option.escape_chance):
        fact(ui, box, "check", "Nobody could pounce here next turn.", GOOD)
    if survey.quarry.cells and not option.pounce_chance:
        covered, of = len(survey.cover(option.move).cells), len(survey.quarry.cells)
        fact(ui, box, "threat", f"Covers {covered} of the Target's {words.hexes(of)}.")
    if later := [tactic.title for tactic in survey.aftermath(option.move).tactics]:
        fact(ui, box, "star", f"After it: {words.listed(later)}.")


def draw_tactic(ui: Ui, box: Box, survey: Survey, focus: Focus) -> None:
    state, tactic, action = survey.state, focus.tactic, focus.action
    head = box.top(40, gap=4)
    title = words.action_text(state, action) if action else tactic.title if tactic else ""
    if tactic:
        ui.icon(head.left(40, gap=8), tactic.name)
        timing = "a Reaction" if action and words.is_reacting(state) else tactic.timing.value
        cost = "One use" if tactic.costs_a_use else "No use"
        ui.label(head.bottom(17, gap=0), f"{cost}, {timing}", theme.SMALL, QUIET)
    ui.label(head, title, theme.HEADING)
    facts = _consequences(survey, survey.tactic(action)) if action else []
    if focus.why_not:
        facts = [("warning", f"Not now: {focus.why_not}.", BAD)]
    if tactic:
        # The rule gives way to the odds when both will not fit.
        needed = sum(ui.text_height(text, box.width - 24, theme.SMALL) + 3 for _, text, _ in facts)
        style = theme.Style(14, italic=True)
        if ui.text_height(tactic.rule, box.width, style) + needed > box.height:
            style = theme.Style(12, italic=True)
        height = ui.text_height(tactic.rule, box.width, style)
        ui.paragraph(box.top(min(height, max(50, box.height - needed - 6))), tactic.rule, style)
    for icon, text, colour in facts:
        fact(ui, box, icon, text, colour)


def _consequences(survey: Survey, preview: TacticPreview) -> list[tuple[str, str, Colour]]:
    state, facts = survey.state, []
    if preview.affected:
        facts.append(("target", f"Affects {words.names(state, preview.affected)}.", theme.INK))
    for chance, text in preview.results:
        # A condition's effect is in the rule above.
        text = text.partition(": it")[0].partition(": a pounce")[0].rstrip(".")
        odds = "Certain" if chance == 1 else odds_text(chance)
        facts.append(("dice", f"{odds}: {text}.", theme.INK))
    if preview.unfinished:
        facts.append(("dice", "And likewise for each of the others.", theme.INK))
    if state.interrupts:
        return facts
    if preview.moves is not None and (gained := len(preview.moves - survey.by_hex.keys())):
        facts.append(("move", f"Brings {words.hexes(gained)} into reach.", GOOD))
    if preview.pounces:
        facts.append(("pounce", "A pounce could follow.", GOOD))
    changes = (
        ("The threat", survey.danger, preview.danger),
        ("The Target's reach", survey.quarry, preview.quarry),
    )
    for what, now, then in changes:
        if then is not None and len(then.cells) != len(now.cells):
            text = f"{what} goes from {len(now.cells)} to {words.hexes(len(then.cells))}."
            facts.append(("threat", text, GOOD if len(then.cells) < len(now.cells) else BAD))
    if survey.fleeing and preview.moves is None:
        facts.append(exposure(preview))
    return facts


def exposure(preview: TacticPreview) -> tuple[str, str, Colour]:
    if preview.exposure:
        return "warning", f"Left in pounce range: {odds_text(preview.exposure)}.", BAD
    return "check", "Nobody could then pounce next turn.", GOOD


def draw_ground(ui: Ui, box: Box, state: PursuitState, cell: Cell) -> None:
    terrain = state.setup.board.terrain[cell_of(cell)]
    text = f"{hex_name(cell)} is {terrain.label}. {_GROUND.get(terrain, '')}"
    if state.setup.allows_last_ditch(cell):
        text += " A Last Ditch may be tried here."
    fact(ui, box, "eye", " ".join(text.split()))


def draw_key(ui: Ui, box: Box, fleeing: bool) -> None:
    entries = _FLEEING_KEY if fleeing else _HUNTING_KEY
    for cell, (name, meaning) in zip(box.grid(4, 2, 24, gap=2), entries, strict=True):
        place = cell.left(26, gap=3)
        ui.picture(place, mark("halo", place.rect.height, theme.GREEN))
        ui.picture(place, mark(name, place.rect.width))
        ui.label(cell, meaning, theme.Style(13), QUIET)
