"""A proved puzzle's themes, its rating, and the sentence on why its answer works."""

import tomllib
from functools import cache
from math import log2
from pathlib import Path
from typing import Any

from hexchase.core.sides import FUGITIVES
from hexchase.core.text import listed
from hexchase.pursuit.actions import Play
from hexchase.pursuit.board import OBSTACLES
from hexchase.pursuit.grid import cell_of, distance, facing_name, hex_name, neighbours, pose_name
from hexchase.pursuit.state import PursuitState
from hexchase.solo.puzzles.instinct import prey_of
from hexchase.solo.puzzles.proof import Proof, is_obvious
from hexchase.solo.puzzles.replies import is_too_slow, refute
from hexchase.solo.puzzles.search import SURE, TINY, Search, Way, ways_to_play
from tools.puzzles.mining import NEEDED, HastySearch, is_needed

FAMILIAR = {"speed-burst", "twist", "zig-zag"}
"""The tactics that a newcomer thinks of first."""


@cache
def themes() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_name("themes.toml").read_text(encoding="utf-8"))


def footwork_theme(state: PursuitState, answer: Way) -> str:
    who, board = state.queue[0], state.setup.board
    end, search = answer.end(state), HastySearch(FUGITIVES)
    rivals = (way for way in ways_to_play(state) if way.actions != answer.actions)
    if state.to_act is FUGITIVES and all(is_too_slow(search, way.state) for way in rivals):
        return "steering"
    if cell_of(end) == cell_of(state.pose(who)):
        return "patience"
    if state.to_act is FUGITIVES:
        near = [c for c in neighbours(cell_of(end)) if board.terrain.get(c) in OBSTACLES]
        return "cover" if board.terrain[cell_of(end)] in OBSTACLES or len(near) > 1 else "sidestep"
    prey = state.pose(prey_of(state, who))
    if any(distance(end, door) <= min(2, distance(prey, door) - 1) for door in board.refuges):
        return "doorkeeper"
    return "cornering" if board.is_edge(cell_of(prey)) else "cutting-off"


def themes_of(state: PursuitState, answer: Way, first: str, chance: float) -> list[str]:
    """After the first: the answer's tactics, those that later turns need, and the sort of chase."""
    played = [action.tactic.name for action in answer.actions if isinstance(action, Play)]
    who, setup = state.queue[0], state.setup
    spare = state.abilities[who].tactics if answer.state.uses[who] else ()
    later = [
        t.name for t in spare if t.name not in played and is_needed(t.name, state, chance - NEEDED)
    ]
    sorts = {
        "best-odds": chance < SURE,
        "teamwork": len(setup.fugitives) > 1,
        "pack": len(setup.pursuers) > 1,
        "raptor": bool(setup.raptors),
    }
    return [*dict.fromkeys([first, *played, *later, *filter(sorts.__getitem__, sorts)])]


def rating_of(state: PursuitState, proof: Proof) -> int:
    """It rises with all that a person must look at, and with how far instinct leads away."""
    turns = state.setup.rounds - state.round + 1
    who, answer = state.queue[0], proof.answer
    end = answer.end(state)
    tactics = {action.tactic.name for action in answer.actions if isinstance(action, Play)}
    obvious = [way.end(state) for way in proof.ways if is_obvious(state, way)]
    points = (
        300 * (turns - 1)
        + 50 * log2(len(proof.ways))
        + 140 * max(0, len(tactics) - 1)
        + 45 * min(min((distance(end, each) for each in obvious), default=0), 3) * (turns > 1)
        + 60 * (turns > 1 and cell_of(end) == cell_of(state.pose(who)))
        - 250 * (turns > 1 and [type(action) for action in answer.actions] == [Play])
        + 150 * bool(tactics - FAMILIAR)
        - 100 * (not tactics)
        + 130 * (proof.chance < SURE)
        + 90 * (len(state.setup.animals) - 2)
        + 80 * any(state.uses[each] for each in state.abilities[who].opponents) * (turns > 1)
        + 25 * state.abilities[who].animal.allowance ** 0.5
    )
    return 10 * round((200 + points) / 10)


def why_of(state: PursuitState, theme: str, proof: Proof, search: Search) -> str:
    who, end = state.queue[0], proof.answer.end(state)
    foes = state.setup.pursuers if state.to_act is FUGITIVES else [prey_of(state, who)]
    words = {"end": hex_name(end), "facing": facing_name(end), "me": state.name(who)}
    why: str = themes()[theme]["why"].format(foe=listed(map(state.name, foes)), **words)
    odds = f" That wins {proof.chance:.0%} of the time." * (proof.chance < SURE)
    return f"{why}{odds} {_obvious_text(state, proof, search)}".strip()


def _obvious_text(state: PursuitState, proof: Proof, search: Search) -> str:
    ways = [way for way in proof.ways if is_obvious(state, way)]
    if not ways:
        return ""
    way = max(ways, key=lambda each: search.chance(each.state))
    end, chance, after = way.end(state), search.chance(way.state), way.state
    if cell_of(end) == cell_of(state.pose(state.queue[0])):
        return ""
    found = proof.answer.end(state)
    place = pose_name(end) if cell_of(end) == cell_of(found) else hex_name(end)
    move = (
        "The move alone"
        if way.actions[0] in proof.answer.actions
        else f"The obvious move, to {place},"
    )
    if chance > TINY:
        return f"{move} wins only {chance:.0%}."
    for step in refute(search, after, proof.chance).steps:
        after = after.apply(step)
    if None in after.poses:
        return f"{move} {'ends in a catch' if state.to_act is FUGITIVES else 'lets the prey home'}."
    if state.round == state.setup.rounds:
        return f"{move} falls short."
    if state.to_act is not FUGITIVES:
        return f"{move} is dodged."
    return f"{move} {'loses too much time' if is_too_slow(search, way.state) else 'is cut off'}."
