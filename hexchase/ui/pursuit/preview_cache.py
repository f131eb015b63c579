"""The previews of one position, each worked out once, and a little at a time."""

import time
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, partial

from hexchase.core.sides import Side
from hexchase.core.state import Offer
from hexchase.pursuit import preview
from hexchase.pursuit.grid import Cell, cell_of
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview import (
    Danger,
    HexRange,
    HurlThreat,
    MovePreview,
    hurl_threat,
    tactic_preview,
)
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Tactic

_SECONDS_A_FRAME = 0.0015


class PreviewCache:
    def __init__(self, state: PursuitState) -> None:
        self.state = state
        self.who = state.actor if isinstance(state.to_act, Side) else None
        """The animal that decides; None while the dice do, and at the end."""
        self.fleeing = self.who in state.setup.fugitives
        self.target = None if self.who is None else state.targets[self.who]
        self.tactic = cache(partial(tactic_preview, state))
        self.aftermath = cache(partial(preview.aftermath, state))
        self.catch_chance = cache(partial(preview.catch_chance, state))
        self.getaway_chance = cache(partial(preview.getaway_chance, state))
        self.range_of = cache(partial(preview.range_of, state))
        self._threat_after = cache(partial(preview.threat_after, state))
        self._hurl_threat = cache(partial(hurl_threat, state))
        self._moves: dict[str, MovePreview] = {}
        self._followers: dict[Tactic, set[Cell]] = defaultdict(set)
        self._looking = self._look_round()
        self._looking_further = self._look_past_the_move()

    def ready(self) -> bool:
        """Work on for a moment, so that a crowd or a long flight never holds up a frame."""
        return _for_a_moment(self._looking)

    def complete(self) -> bool:
        """The same, for what only `openings` needs."""
        return _for_a_moment(self._looking_further)

    def _look_round(self) -> Iterator[object]:
        if self.who is None:
            return
        for pursuer in self.state.setup.pursuers if self.fleeing else ():
            yield self.threat_of(pursuer)
            yield self._hurl_threat(pursuer, self.who)
        yield self.quarry
        yield self.offers
        for each in preview.each_move_preview(self.state):
            self._moves[each.move.letters] = each
            yield each

    def _look_past_the_move(self) -> Iterator[object]:
        for cell, choices in self.by_hex.items():
            for each in choices:
                for tactic in preview.tactics_after(self.state, each.move):
                    self._followers[tactic].add(cell)
                yield each

    @cached_property
    def offers(self) -> list[Offer]:
        return [*self.state.offers()]

    @property
    def moves(self) -> dict[str, MovePreview]:
        """By their letters."""
        _finish(self._looking)
        return self._moves

    @cached_property
    def by_hex(self) -> dict[Cell, list[MovePreview]]:
        """The moves that can end in each hex, the safest and plainest first."""
        found = defaultdict(list)
        for each in self.moves.values():
            if each.stop_chance < 1:
                found[cell_of(each.end)].append(each)
        for choices in found.values():
            if len(choices) > 1:
                choices.sort(key=lambda each: (self.peril(each), each.stop_chance, each.move.cost))
        return dict(found)

    @cached_property
    def prizes(self) -> set[Cell]:
        """Where a move ends in a pounce or an escape."""
        prey = None if self.target is None else cell_of(self.state.pose(self.target))
        return {
            cell
            for cell, choices in self.by_hex.items()
            if choices[0].escape_chance or (cell == prey and choices[0].pounce_chance)
        }

    def openings(self, tactic: Tactic) -> frozenset[Cell]:
        """The hexes after a move to which this tactic could be played."""
        _finish(self._looking_further)
        return frozenset(self._followers[tactic])

    @cached_property
    def danger(self) -> HexRange:
        fugitive = self.who if self.fleeing else None
        return HexRange() if fugitive is None else preview.danger_to(self.state, fugitive)

    @cached_property
    def hurls(self) -> dict[int, HurlThreat]:
        """By Brute, the Hurls that could catch the fugitive that decides."""
        pursuers = self.state.setup.pursuers if self.fleeing else ()
        threats = {each: self._hurl_threat(each, self.who) for each in pursuers}
        return {each: threat for each, threat in threats.items() if threat.chance}

    def hurls_at(self, option: MovePreview) -> dict[int, HurlThreat]:
        return {each: threat for each, threat in self.hurls.items() if threat.reaches(option)}

    def peril(self, option: MovePreview) -> Danger:
        hurled = self.hurls and self.hurls_at(option)
        return max(option.peril, Danger.BY_TACTIC if hurled else Danger.NONE)

    @property
    def quarry(self) -> HexRange:
        return HexRange() if self.target is None else self.range_of(self.target)

    def safe_at_the_end(self, option: MovePreview) -> bool:
        """Whether a move that is in peril is so only if an obstacle stops it."""
        return cell_of(option.end) not in self.danger.cells

    def threat_of(self, pursuer: int) -> HexRange:
        if self.fleeing and self.who is not None:
            return preview.threat_to(self.state, pursuer, self.who)
        return preview.threat_of(self.state, pursuer)

    def cover(self, move: Move) -> HexRange:
        """Of the hexes that the Target can go to, those that this move would threaten."""
        return self._threat_after(move).within(self.quarry.cells)


def _for_a_moment(work: Iterator[object]) -> bool:
    """Returns whether the work is finished."""
    deadline = time.perf_counter() + _SECONDS_A_FRAME
    return all(time.perf_counter() < deadline for _ in work)


def _finish(work: Iterator[object]) -> None:
    for _ in work:
        pass
