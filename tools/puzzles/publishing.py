"""Choosing among the finds, proving them, and keeping those shipped puzzles that still hold."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

from hexchase.core.actions import IllegalActionError
from hexchase.core.sides import Side
from hexchase.game.storage import write_atomically
from hexchase.pursuit.grid import axial, cell_of, facing_of
from hexchase.scenario.problems import ScenarioError
from hexchase.solo.puzzles.catalogue import Puzzle, data_path
from hexchase.solo.puzzles.proof import NoPuzzleError, prove
from hexchase.solo.puzzles.search import SURE, Search, TooBigError, ways_to_play
from tools.puzzles.describing import footwork_theme, rating_of, themes, themes_of, why_of
from tools.puzzles.wish import Wish

MOST_STEPS = 120_000
"""A bigger proof would keep a player waiting for the reply."""
FAILURES = (NoPuzzleError, TooBigError, IllegalActionError, ScenarioError)
_SWAP = {"L": "R", "R": "L", "left": "right", "right": "left", "<": ">", ">": "<"}


def draft(find: dict[str, Any]) -> Puzzle:
    """With its first theme, but as yet no title and no proof."""
    wish = Wish(*find["wish"])
    kept = {key: find[key] for key in ("solution", "chance", "source", "board", "opening")}
    puzzle = Puzzle("", "Untitled", Side(wish.side), wish.turns, [], 0, why="", **kept)
    if wish.tactic:
        return puzzle._replace(themes=[wish.tactic])
    state = puzzle.position()
    for way in ways_to_play(state):
        if [*way.actions] == puzzle.solution:
            return puzzle._replace(themes=[footwork_theme(state, way)])
    raise NoPuzzleError("the answer cannot be played")


def proved(puzzle: Puzzle) -> Puzzle:
    """With all that follows from the proof worked out afresh. Raises one of FAILURES."""
    state, search, theme = puzzle.position(), Search(puzzle.side, MOST_STEPS), puzzle.themes[0]
    proof = prove(state, puzzle.solution, search)
    search.most_steps *= 2
    return puzzle._replace(
        chance=round(proof.chance, 12),
        themes=themes_of(state, proof.answer, theme, proof.chance),
        rating=rating_of(state, proof),
        why=why_of(state, theme, proof, search),
    )


def likenesses(puzzle: Puzzle) -> set[object]:
    """Two puzzles that share one of these are near-copies, even if turned or mirrored.

    They have the same land; or the same answer, with the nearest opponent in the same place.
    """
    state = puzzle.position()
    who = state.queue[0]
    other = min(state.abilities[who].opponents, key=lambda each: state.pd(who, each))
    q, r = axial(cell_of(state.pose(other)) - cell_of(state.pose(who)))
    for _ in range(facing_of(state.pose(who))):
        q, r = q + r, -q
    names = "|".join(actor.name for actor in state.actors)
    answer = [re.sub(f" ({names})$", "", action) for action in puzzle.solution if action != "end"]
    mirrored = [re.sub("left|right|[LR<>]", lambda m: _SWAP[m[0]], action) for action in answer]
    return {
        tuple(puzzle.board["map"]),
        (puzzle.side, q, r, *sorted(answer)),
        (puzzle.side, -q, q + r, *sorted(mirrored)),
    }


def near_copies(puzzles: Iterable[Puzzle]) -> Iterator[tuple[str, str]]:
    marks = {puzzle.name: likenesses(puzzle) for puzzle in puzzles}
    return (pair for pair in combinations(marks, 2) if marks[pair[0]] & marks[pair[1]])


def fill(kept: list[Puzzle], drafts: list[Puzzle]) -> Iterator[Puzzle]:
    """A new puzzle for each unused title, for as long as a theme's drafts last."""
    seen = {mark for puzzle in kept for mark in likenesses(puzzle)}
    for theme, words in themes().items():
        chosen = [puzzle for puzzle in kept if puzzle.themes[0] == theme]
        titles = [title for title in words["titles"] if all(p.title != title for p in chosen)]
        left = [each for each in drafts if each.themes[0] == theme]
        while titles and left:
            best = min(left, key=lambda each: _sameness(each, chosen))
            left.remove(best)
            try:
                if (marks := likenesses(best)) & seen:
                    continue
                name = "-".join(re.findall("[a-z]+", titles[0].lower().replace("'", "")))
                puzzle = proved(best._replace(name=name, title=titles[0]))
            except FAILURES:
                continue
            seen |= marks
            chosen.append(puzzle)
            titles.pop(0)
            yield puzzle


def _sameness(puzzle: Puzzle, chosen: list[Puzzle]) -> float:
    """A theme should vary, and lean to sure wins, to two turns and to answers that go somewhere."""
    alike = Counter((each.turns, each.chance > SURE) for each in chosen)
    is_sure = puzzle.chance > SURE
    crowding = (1 + alike[puzzle.turns, is_sure]) * (1 if is_sure else 3.5)
    repeats = sum(each.solution == puzzle.solution for each in chosen)
    travels = any(re.fullmatch("[A-Z<>]*F[A-Z<>]*", action) for action in puzzle.solution)
    return (
        crowding * (1.3, 0.7, 1.2, 3)[puzzle.turns - 1] + repeats / 2 - travels / 2 - puzzle.chance
    )


def write(puzzles: Iterable[Puzzle]) -> None:
    ordered = sorted(puzzles, key=lambda puzzle: (puzzle.rating, puzzle.name))
    lines = (json.dumps(puzzle._asdict(), separators=(",", ":")) + "\n" for puzzle in ordered)
    write_atomically(data_path(), "".join(lines))
