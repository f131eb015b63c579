"""Threats in a player's words, with what each would cost the animal."""

from collections.abc import Iterator
from typing import NamedTuple

from hexchase.core.preview import odds_text
from hexchase.core.text import listed
from hexchase.pursuit.actions import Play
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.grid import cell_of, hex_name
from hexchase.pursuit.position import put
from hexchase.pursuit.preview.routes import Route, routes
from hexchase.pursuit.preview.threats import Effect, Harm, Threat, threats
from hexchase.pursuit.preview.turns import OneTurn, tactic_plays, turn_of
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Tactic


class Cost(NamedTuple):
    """What a condition takes from its bearer's next turn, with everyone standing as now."""

    turn: bool = False
    tactics: tuple[Tactic, ...] = ()
    all_tactics: bool = False
    hexes: tuple[int, int] = (0, 0)
    """How many it could reach without the condition, and with it."""
    way_home: Route | None = None
    """The cheapest escape, if the condition bars them all."""


class Caution(NamedTuple):
    threat: Threat
    cost: Cost
    text: str


def cautions(state: PursuitState, who: int) -> Iterator[Caution]:
    """For an animal that ends its turn where it stands."""
    for threat in threats(state, who):
        conditions = [each for each in threat.chances if isinstance(each, Condition)]
        cost = _cost(state, who, threat.by, conditions[0]) if conditions else Cost()
        yield Caution(threat, cost, f"{_deed(state, threat, state.name(who))}.{_loss(cost)}")


def route_cautions(route: Route) -> Iterator[Caution]:
    """For its end, and then for wherever an obstacle may stop it."""
    for state, _ in route.endings:
        where = "" if state is route.state else f"If stopped at {hex_name(state.trail()[-1])}: "
        for caution in cautions(state, route.who):
            yield caution._replace(text=where + caution.text)


def _cost(state: PursuitState, who: int, by: int, condition: Condition) -> Cost:
    free = turn_of(state, by)
    assert free is not None
    hindered = free.copy()
    hindered.conditions = put(free.conditions, who, free.conditions[who] | {condition})
    before, after = turn_of(free, who), turn_of(hindered, who)
    if before is None or after is None:
        return Cost(turn=before is not None)
    had, has = routes(before), routes(after)
    kept = _playable(after, has)
    lost = _playable(before, had) - kept
    home = [[each for each in ways if each.escape_chance] for ways in (had, has)]
    reached = [len({cell_of(each.end) for each in ways}) for ways in (had, has)]
    return Cost(
        tactics=tuple(each for each in state.abilities[who].tactics if each in lost),
        all_tactics=not kept,
        hexes=(reached[0], reached[1]),
        way_home=home[0][0] if home[0] and not home[1] else None,
    )


def _playable(opening: OneTurn, ways: tuple[Route, ...]) -> set[Tactic]:
    states = [opening, *(route.state for route in ways if route.state.goes_on)]
    return {play.tactic for state in states for play in tactic_plays(state)}


def _deed(state: PursuitState, threat: Threat, victim: str) -> str:
    name, chances = state.name(threat.by), threat.chances
    first = f" after {listed(each.title for each in threat.first)}" if threat.first else ""
    if threat.tactic:
        effects = "; ".join(_effect(effect, threat) for effect in sorted(chances, key=_gravity))
        verb = "would" if set(chances.values()) == {1} else "might"
        return f"{name} could play {threat.tactic.title}{first}, and {victim} {verb} be {effects}"
    if Harm.CAUGHT not in chances:
        return f"{name} could pounce{first}, but would catch nothing"
    return f"{name} could pounce{first}, and catch {victim}: {odds_text(chances[Harm.CAUGHT])}"


def _gravity(effect: Effect) -> int:
    return [*Harm, *Condition].index(effect)


def _effect(effect: Effect, threat: Threat) -> str:
    word, chance = (
        effect.adjective if isinstance(effect, Condition) else effect,
        threat.chances[effect],
    )
    return word if chance == 1 else f"{word}: {odds_text(chance)}"


def _loss(cost: Cost) -> str:
    losses = ["its next turn"] * cost.turn
    if cost.way_home:
        tactics = [each.tactic.title for each in cost.way_home.actions if isinstance(each, Play)]
        losses.append("its way home" + (f" by {listed(tactics)}" if tactics else ""))
    elif cost.all_tactics and len(cost.tactics) > 2:
        steps = [each.title for each in cost.tactics if each.steers][:3]
        losses.append("every tactic" + (f" (even {listed(steps)})" if steps else ""))
    else:
        losses += [each.title for each in cost.tactics]
    had, has = cost.hexes
    if has < had:
        losses.append(f"{had - has} of the {had} hexes that it could reach")
    return f" It would lose {listed(losses)}." if losses else ""
