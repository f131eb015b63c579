"""The runners on the road, and the rule of feet beneath them."""

from functools import partial
from math import log1p

from pygame import Rect

from hexchase.core.sides import FUGITIVES
from hexchase.sprint.position import Climb, Position, Slipping, Status
from hexchase.sprint.preview import LeadRange
from hexchase.sprint.setup import Gait, Setup
from hexchase.sprint.stamina import Condition
from hexchase.sprint.state import SprintState
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.painter import Painter
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.side_view.cards import BOLD_SMALL, MUTED, at_place, draw_line
from hexchase.ui.side_view.moment import Moment
from hexchase.ui.side_view.stage import SideView, Tag

LeadRanges = dict[int, LeadRange]

_PROPS = {"corner": "corner", "wall": "wall", "trick": "crates"}
_LOST, _LEVEL, _AHEAD, _OPENING, _AWAY = 0.07, 0.69, 0.76, 0.9, 0.93
_GONE = -0.15
_BODY = 0.07
_VAN = 0.24
"""The room for a party, ahead of its hindmost."""
_CLOSE_QUARTERS = 10
_MARKS = [0, *(feet * 10**power for power in range(1, 6) for feet in (1, 5, 2.5))]


def place_of(setup: Setup, lead: int) -> float:
    """A logarithmic scale: a few feet show at close quarters, and the longest lead still fits."""
    share = log1p(min(lead, setup.lost_at) / _CLOSE_QUARTERS)
    return _LEVEL - (_LEVEL - _LOST) * share / log1p(setup.lost_at / _CLOSE_QUARTERS)


def draw_scene(
    ui: Painter, box: Box, moment: Moment[SprintState], leads: LeadRanges | None = None
) -> tuple[SideView, list[Tag]]:
    """Returns the words to put over it, where there is room for words."""
    state, tags = moment.state, []
    setup = state.setup
    stage = SideView(ui, box, setup.scenery, moment.travelled)
    for round_, number in _openings_in_view(state).items():
        opening, place = (
            state.position.openings(setup)[number],
            _OPENING + round_ - 1 - moment.travelled,
        )
        stage.prop(_PROPS[opening.kind], place)
        tags.append(Tag(place, opening.name, theme.PAPER))
    for number, lead in (leads or {}).items():
        place = place_of(setup, (lead.least + lead.most) // 2)
        lane = _lane(state.position, number)
        if abs(place - _place(number, state)) > _BODY:
            stage.runner(setup.runners[number].look, place, lane, stage.stride(number), ghost=True)
    runners = []
    for number in sorted(range(len(setup.runners)), key=partial(_lane, state.position)):
        place, lane = moment.between(partial(_place, number)), _lane(state.position, number)
        stage.runner(setup.runners[number].look, place, lane, _pose(stage, moment, number))
        colour = theme.SIDE_COLOURS[state.position.side_of(number)]
        runners.append(Tag(place, _caption(moment, number), colour))
    return stage, sorted(runners, reverse=True) + tags


def draw_ruler(ui: Painter, strip: Box, moment: Moment[SprintState], leads: LeadRanges) -> None:
    setup = moment.state.setup
    line = strip.top(18, gap=0)
    draw_line(ui, line, _LOST, _LEVEL, 4)
    taken: list[Rect] = []
    for feet in map(int, (setup.lost_at, *_MARKS)):
        text = f"{feet:,} ft" if feet else "caught"
        place = place_of(setup, feet)
        words = at_place(strip, place, ui.text_width(text, theme.SMALL) + 10, strip.height)
        if feet <= setup.lost_at and words.rect.collidelist(taken) < 0:
            taken.append(words.rect)
            ui.plate(at_place(line, place, 4, 14), PlateStyle(theme.FAINT, theme.FAINT, radius=2))
            ui.label(words, text, theme.SMALL, MUTED, "centre")
    for lead in leads.values():
        far, near = place_of(setup, lead.most), place_of(setup, lead.least)
        span = at_place(line, (far + near) / 2, (near - far) * line.width + 12, 12)
        ui.plate(span, PlateStyle(theme.GOLD, theme.INK, radius=6, line=1))
    for number in moment.state.position.pursuers:
        dot = at_place(line, moment.between(partial(_lead_place, number)), 14, 14)
        ui.plate(dot, PlateStyle(theme.RED, theme.INK, radius=7))
    rest = strip.right(strip.width * (1 - _AHEAD) + 10).inset(10, 0)
    ui.label(rest, f"Away past {setup.lost_at:,} ft", BOLD_SMALL, MUTED, "right")


def _openings_in_view(state: SprintState) -> dict[int, int]:
    """For each round that has any, the one being tried or else the next to try."""
    position, openings = state.position, state.position.openings(state.setup)
    in_hand = position.phase.opening if isinstance(position.phase, Slipping) else None
    by_claim = sorted(
        range(len(openings)), key=lambda n: (n == in_hand, n not in position.tried, -n)
    )
    return {openings[number].round: number for number in by_claim}


def _lane(position: Position, number: int) -> float:
    """Each side is spread over the width of the road."""
    party = position.party
    place, count = (
        (number, party) if number < party else (number - party, len(position.runners) - party)
    )
    return 0.5 if count == 1 else 1 - place / (count - 1)


def _lead_place(number: int, state: SprintState) -> float:
    return place_of(state.setup, state.position.runners[number].lead)


def _place(number: int, state: SprintState) -> float:
    now, outcome, party = state.position.runners[number], state.outcome, state.position.party
    at_wall = outcome is not None and outcome.kind == "wall"
    if now.status is not Status.RUNNING:
        return _LOST + _BODY * (number - party) if outcome and number >= party else _GONE
    if number >= party:
        return _lead_place(number, state) + (_OPENING - _AHEAD - 0.04) * (at_wall and not now.lead)
    # A party is drawn in its order, spaced so that each can be seen. The cards have the feet.
    order = sorted(state.position.fugitives, key=lambda n: (state.position.runners[n].lead, -n))
    spacing = min(_BODY, _VAN / len(order))
    stagger = spacing * order.index(number)
    if isinstance(state.position.phase, Slipping) or at_wall:
        return _OPENING - 0.04 + stagger / 2
    if outcome and outcome.winner is FUGITIVES:
        return _AWAY + stagger - spacing * (len(order) - 1)
    return _AHEAD + stagger


def _pose(stage: SideView, moment: Moment[SprintState], number: int) -> str:
    state = moment.before if moment.running else moment.state
    now, phase = state.position.runners[number], state.position.phase
    fleeing = number < state.position.party
    if state.outcome:
        won = state.outcome.winner is state.position.side_of(number)
        return "winded" if not won else "leap" if fleeing else "stand"
    if fleeing and isinstance(phase, Slipping):
        return "climb" if isinstance(phase, Climb) else "leap"
    if now.condition is Condition.EXHAUSTED and not moment.running:
        return "winded"
    return stage.stride(number, "walk" if now.gait is Gait.NORMAL else "run")


def _caption(moment: Moment[SprintState], number: int) -> str:
    name = moment.state.setup.runners[number].name
    if number not in moment.state.position.pursuers:
        return name
    return f"{round(moment.between(lambda s: s.position.runners[number].lead)):,} ft · {name}"
