"""The lines of a card: what a move or a tactic would bring, and how an animal stands."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.core.text import counted
from hexchase.pursuit.actions import END
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.conditions import HELPFUL
from hexchase.pursuit.food import FOODS, carried, food_left
from hexchase.pursuit.grid import Cell, hex_name
from hexchase.pursuit.preview import Route, TacticPreview
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import tactics_of
from hexchase.ui.kit import theme
from hexchase.ui.kit.theme import Colour, mix
from hexchase.ui.pursuit.draw_tools import HARM
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.text import (
    afflictions,
    few_listed,
    hexes,
    how_far,
    names,
    route_text,
    threat_lines,
)

BAD = mix(theme.RED, theme.INK, 0.25)
GOOD = mix(theme.GREEN, theme.INK, 0.45)
_MOST_IN_BRIEF = 2
_GROUND = {
    Terrain.MINOR: "Going on through it takes a roll above the animal's allowance.",
    Terrain.MAJOR: "Entering it ends a move, and no raptor can pounce here.",
    Terrain.TREE: "Entering it ends a move, and no raptor can pounce here.",
    Terrain.REFUGE: "A fugitive that enters it has escaped.",
    Terrain.WATER: "Only a raptor can cross it.",
}


class Fact(NamedTuple):
    """One with no icon is an aside in italics, unless it `leads` its card in bold."""

    icon: str
    text: str
    colour: Colour = theme.INK
    leads: bool = False


def of_animal(state: PursuitState, who: int) -> Iterator[Fact]:
    if state.poses[who] is None:
        return
    hunters = [each for each in state.pursuers_of(who) if state.poses[each] is not None]
    if (target := state.targets[who]) is not None:
        yield Fact("target", f"Its Target is {how_far(state, who, target)}.")
    elif len(hunters) == 1:
        yield Fact("target", f"Target of {how_far(state, who, hunters[0])}.")
    elif hunters:
        yield Fact("target", f"Target of {names(state, hunters)}.")
    elif who in state.setup.fugitives and not state.is_target(who):
        yield Fact("target", "It is nobody's Target.")
    yield from of_afflictions(state, who)
    if food := carried(state, who):
        yield Fact("food", f"Carrying {food} food.", GOOD)


def of_afflictions(state: PursuitState, who: int) -> list[Fact]:
    return [
        Fact(icon, text, GOOD if icon in HELPFUL else BAD) for icon, text in afflictions(state, who)
    ]


def of_ground(state: PursuitState, cell: Cell) -> Fact:
    terrain = state.setup.board.terrain[cell]
    ditch = "A Last Ditch may be tried here." * state.setup.allows_last_ditch(cell)
    worth = food_left(state).get(cell)
    food = f"There are {FOODS[worth]} here ({worth} food)." if worth else ""
    sentences = f"{hex_name(cell)} is {terrain.label}.", food, _GROUND.get(terrain), ditch
    return Fact("eye", " ".join(filter(None, sentences)))


def of_tactics(state: PursuitState, who: int) -> list[Fact]:
    return [Fact(each.name, f"{each.title}: {each.gist}") for each in tactics_of(state.animal(who))]


def tactic_list(state: PursuitState, who: int) -> Fact:
    return Fact("star", f"Tactics: {', '.join(e.title for e in tactics_of(state.animal(who)))}.")


def of_route(previews: PreviewCache, route: Route, brief: bool = False) -> Iterator[Fact]:
    state = previews.state
    price = f" It costs {counted(route.uses, 'use')}." * bool(route.uses)
    yield Fact("paw", f"{route_text(state, route)}.{price}")
    if route.food:
        yield Fact("food", f"Picks up {route.food} food.", GOOD)
    if route.stops:
        where = few_listed([hex_name(pose) for pose in route.stops])
        yield Fact("dice", f"Stopped at {where}: {odds_text(route.stop_chance)}.", BAD)
    if route.pounce_chance:
        yield from _of_pounce(route, previews.catch_chance(route))
    if route.escape_chance:
        yield Fact("burrow", f"An escape: {odds_text(route.escape_chance)}.", GOOD)
    if previews.quarry.plain and not route.pounce_chance:
        covered = len(previews.cover(route).cells & previews.quarry.plain)
        ways = hexes(len(previews.quarry.plain))
        text = f"Covers {covered} of the {ways} that the Target can reach without a tactic."
        yield Fact("threat", text, GOOD if covered else theme.INK)
        yield from of_quarry(previews)
    if route.escape_chance != 1 and route.pounce_chance != 1:
        yield from _of_cautions(previews, route, brief)
    if later := previews.offered_after(route):
        choices = few_listed(later, joint="or")
        yield Fact("star", f"{state.name(route.who)} could then play {choices}.")


def of_standing(previews: PreviewCache, brief: bool = False) -> Iterator[Fact]:
    """What would come of ending the turn here, once the move is made."""
    if END in previews.state.legal_actions():
        yield from _of_cautions(previews, None, brief)
    yield from of_quarry(previews)


def _of_cautions(previews: PreviewCache, route: Route | None, brief: bool) -> Iterator[Fact]:
    """In brief, only the gravest are told in full, and the others are named."""
    job = previews.cautions(route)
    cautions = job.found
    ranked = sorted(cautions, key=lambda each: (not each.threat.can_catch, not each.cost.way_home))
    told = ranked[:_MOST_IN_BRIEF] if brief else cautions
    for caution in told:
        tactic, catches = caution.threat.tactic, caution.threat.can_catch
        yield Fact(tactic.name if tactic else "warning", caution.text, BAD if catches else HARM)
    if others := threat_lines(previews.state, (each.threat for each in ranked[len(told) :])):
        yield Fact("plus", f"Also: {'. '.join(others)}.", HARM)
    if not job.done:
        yield Fact("clock", "Looking for dangers…", theme.FAINT)
    elif not cautions and previews.fleeing:
        yield Fact("check", "Safe from pounces and tactics here.", GOOD)


def _of_pounce(route: Route, catch: Fraction) -> Iterator[Fact]:
    if catch == route.pounce_chance:
        yield Fact("pounce", f"A pounce, and a catch: {odds_text(catch)}.", GOOD)
    else:
        yield Fact("pounce", f"A pounce: {odds_text(route.pounce_chance)}.", GOOD)
        yield Fact("dice", f"A catch, against the best Reaction: {odds_text(catch)}.")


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
    for opponent, tactic in previews.unlocks(action):
        text = f"It would let {state.name(opponent)} play {tactic.title}."
        yield Fact(tactic.name, text, HARM)
    if not state.interrupts:
        yield from _of_reach(previews, preview)


def _of_reach(previews: PreviewCache, preview: TacticPreview) -> Iterator[Fact]:
    if preview.moves is not None and preview.moves != previews.free_hexes:
        if gained := len(preview.moves - previews.free_hexes):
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
