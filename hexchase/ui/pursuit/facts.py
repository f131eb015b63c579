"""The lines of a card: what a move or a tactic would bring, and how an animal stands."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Cell, cell_of, hex_name
from hexchase.pursuit.preview import MovePreview, TacticPreview
from hexchase.pursuit.state import PursuitState
from hexchase.ui.kit import theme
from hexchase.ui.kit.theme import Colour, mix
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.text import afflictions, hexes, how_far, listed, names, spelt_out

BAD = mix(theme.RED, theme.INK, 0.25)
GOOD = mix(theme.GREEN, theme.INK, 0.45)
_GROUND = {
    Terrain.MINOR: "Going on through it takes a d6 above the printed allowance.",
    Terrain.MAJOR: "Entering it ends a move, and no raptor can pounce here.",
    Terrain.TREE: "Entering it ends a move, and no raptor can pounce here.",
    Terrain.REFUGE: "A fugitive that enters it has escaped.",
    Terrain.WATER: "Only a raptor can cross it.",
}


class Fact(NamedTuple):
    icon: str
    text: str
    colour: Colour = theme.INK


def of_animal(state: PursuitState, who: int) -> Iterator[Fact]:
    if state.poses[who] is None:
        return
    hunters = [each for each in state.pursuers_of(who) if state.poses[each] is not None]
    if (target := state.targets[who]) is not None:
        yield Fact("target", f"Its Target is {how_far(state, who, target)}.")
    elif len(hunters) == 1:
        yield Fact("target", f"Target of {how_far(state, who, hunters[0])}.")
    elif hunters:
        near = [f"{state.name(each)} at PD {state.pd(who, each)}" for each in hunters]
        yield Fact("target", f"Target of {listed(near, most=3)}.")
    elif who in state.setup.fugitives and not state.is_target(who):
        yield Fact("target", "It is nobody's Target.")
    yield from of_afflictions(state, who)


def of_afflictions(state: PursuitState, who: int) -> list[Fact]:
    return [Fact(icon, text, BAD) for icon, text in afflictions(state, who)]


def of_ground(state: PursuitState, cell: Cell) -> Fact:
    terrain = state.setup.board.terrain[cell]
    ditch = "A Last Ditch may be tried here." * state.setup.allows_last_ditch(cell)
    sentences = f"{hex_name(cell)} is {terrain.label}.", _GROUND.get(terrain), ditch
    return Fact("eye", " ".join(filter(None, sentences)))


def of_move(previews: PreviewCache, option: MovePreview) -> Iterator[Fact]:
    state = previews.state
    if option.stops:
        where = listed([hex_name(pose) for pose in option.stops])
        yield Fact("dice", f"Stopped at {where}: {odds_text(option.stop_chance)}.", BAD)
    if option.pounce_chance:
        yield from _of_pounce(previews, option)
    if option.escape_chance:
        yield Fact("burrow", f"An escape: {odds_text(option.escape_chance)}.", GOOD)
    when = " if it is stopped" * previews.safe_at_the_end(option)
    for hunters, how in (option.hunters, ""), (option.tricksters, " with a tactic"):
        if hunters:
            yield Fact("warning", f"{names(state, hunters)} could pounce{how}{when}.", BAD)
    if option.peril and not when:
        yield _of_reaction(previews, option)
    for brute, threat in previews.hurls_at(option).items():
        when = " if it is stopped" * (cell_of(option.end) not in threat.cells)
        odds = odds_text(threat.chance)
        yield Fact("warning", f"{state.name(brute)} could catch it by Hurl{when}: {odds}.", BAD)
    if previews.fleeing and not (previews.peril(option) or option.escape_chance):
        yield Fact("check", "Nobody could pounce here next turn.", GOOD)
    if previews.quarry.plain and not option.pounce_chance:
        covered = len(previews.cover(option.move).cells & previews.quarry.plain)
        ways = hexes(len(previews.quarry.plain))
        text = f"Covers {covered} of the {ways} that the Target can reach without a tactic."
        yield Fact("threat", text, GOOD if covered else theme.INK)
        yield from of_quarry(previews)
    allowance = state.allowance(state.queue[0])
    yield Fact("paw", f"Costs {option.move.cost} of {allowance}: {spelt_out(option.move)}.")
    if later := [tactic.title for tactic in previews.aftermath(option.move).tactics]:
        yield Fact("star", f"After it: {listed(later)}.")


def _of_pounce(previews: PreviewCache, option: MovePreview) -> Iterator[Fact]:
    catch = previews.catch_chance(option.move)
    if catch == option.pounce_chance:
        yield Fact("pounce", f"A pounce, and a catch: {odds_text(catch)}.", GOOD)
    else:
        yield Fact("pounce", f"A pounce: {odds_text(option.pounce_chance)}.", GOOD)
        yield Fact("dice", f"A catch, against the best Reaction: {odds_text(catch)}.")


def _of_reaction(previews: PreviewCache, option: MovePreview) -> Fact:
    hunters = option.hunters + option.tricksters
    if chance := min(previews.getaway_chance(option.move, hunter) for hunter in hunters):
        return Fact("dice", f"A Reaction would then get away: {odds_text(chance)}.")
    return Fact("close", "No Reaction could then save it.", BAD)


def of_quarry(previews: PreviewCache) -> Iterator[Fact]:
    refuges = previews.state.setup.board.refuges
    if previews.quarry.cells & refuges:
        how = "" if previews.quarry.plain & refuges else ", with a tactic"
        yield Fact("burrow", f"The Target could reach a refuge next turn{how}.", BAD)


def of_action(previews: PreviewCache, action: Action) -> Iterator[Fact]:
    state, preview = previews.state, previews.tactic(action)
    if preview.affected:
        yield Fact("target", f"Affects {names(state, preview.affected)}.")
    for chance, text in preview.results:
        if chance == 1:
            yield Fact("next", text)
        else:
            yield Fact("dice", f"{odds_text(chance)}: {text}")
    if preview.unfinished:
        yield Fact("dice", "And likewise for each of the others.")
    if not state.interrupts:
        yield from _of_reach(previews, preview)


def _of_reach(previews: PreviewCache, preview: TacticPreview) -> Iterator[Fact]:
    if preview.moves is not None and preview.moves != previews.by_hex.keys():
        if gained := len(preview.moves - previews.by_hex.keys()):
            yield Fact("move", f"Brings {hexes(gained)} into reach.", GOOD)
        else:
            yield Fact("move", f"Reaches {hexes(len(preview.moves))}, none of them new.")
    if preview.pounces:
        yield Fact("pounce", "A pounce could follow.", GOOD)
    what = "Pounce range" if previews.fleeing else "The Target's reach"
    now = len((previews.danger if previews.fleeing else previews.quarry).cells)
    sizes = sorted({len(each.cells) for each in preview.opposition})
    if sizes != [now]:
        colour = GOOD if sizes[-1] < now else BAD if sizes[0] > now else theme.INK
        yield Fact("threat", f"{what}: {hexes(now)} now, {_span(sizes)} then.", colour)
    if previews.fleeing and preview.moves is None:
        if preview.exposure:
            yield Fact("warning", f"Left in pounce range: {odds_text(preview.exposure)}.", BAD)
        elif preview.survival == 1 and not preview.undecided:
            yield Fact("check", "Nobody could then pounce next turn.", GOOD)


def _span(sizes: Sequence[int]) -> str:
    if len(sizes) > 2:
        return f"{sizes[0]} to {sizes[-1]}"
    return " or ".join(map(str, sizes))
