"""The previews of one position, each worked out once."""

import time
from collections import defaultdict
from functools import cache, cached_property

from hexchase.core.actions import Action
from hexchase.core.sides import Side
from hexchase.core.state import Offer
from hexchase.pursuit import preview, ranges
from hexchase.pursuit.grid import Cell, cell_of, distance
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview import MovePreview
from hexchase.pursuit.ranges import Range
from hexchase.pursuit.state import PursuitState

_SECONDS_A_FRAME = 0.001


class Survey:
    def __init__(self, state: PursuitState) -> None:
        self.state = state
        self.who = state.decider if isinstance(state.to_act, Side) else None
        """The animal that decides; None while the dice do, and at the end."""
        self.fleeing = self.who in state.setup.fugitives
        self._unsurveyed = [*state.setup.pursuers] if self.fleeing else []
        self._tactic = cache(preview.tactic_preview)
        self._aftermath = cache(preview.aftermath)
        self._threat_after = cache(preview.threat_after)
        self._range_of = cache(ranges.range_of)

    def ready(self) -> bool:
        """Look at a few more pursuers, so that a crowd of them never holds up a frame."""
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        while self._unsurveyed and self.who is not None:
            ranges.threat_to(self.state, self._unsurveyed.pop(), self.who)
            if time.perf_counter() > deadline:
                return False
        return True

    @cached_property
    def offers(self) -> list[Offer]:
        return [*self.state.offers()]

    @cached_property
    def moves(self) -> dict[str, MovePreview]:
        """By their letters."""
        return {each.move.letters: each for each in preview.move_previews(self.state)}

    @cached_property
    def by_hex(self) -> dict[Cell, list[MovePreview]]:
        """The moves that end in each hex, the safest and plainest first."""
        found = defaultdict(list)
        for each in self.moves.values():
            found[cell_of(each.end)].append(each)
        for choices in found.values():
            if len(choices) > 1:
                choices.sort(key=lambda each: (each.peril, each.stop_chance, each.move.cost))
        return dict(found)

    @cached_property
    def prizes(self) -> set[Cell]:
        """Where a move ends in a pounce or an escape."""
        return {
            cell_of(each.end)
            for each in self.moves.values()
            if each.escape_chance or (each.pounce_chance and not self._pounces_short(each))
        }

    def _pounces_short(self, option: MovePreview) -> bool:
        return self.target is not None and distance(option.end, self.state.pose(self.target)) > 0

    @cached_property
    def danger(self) -> Range:
        fugitive = self.who if self.fleeing else None
        return Range() if fugitive is None else ranges.danger_to(self.state, fugitive)

    @cached_property
    def target(self) -> int | None:
        return None if self.who is None else self.state.targets[self.who]

    @property
    def quarry(self) -> Range:
        return Range() if self.target is None else self.range_of(self.target)

    def range_of(self, who: int) -> Range:
        return self._range_of(self.state, who)

    def threat_of(self, pursuer: int) -> Range:
        if self.fleeing and self.who is not None:
            return ranges.threat_to(self.state, pursuer, self.who)
        return ranges.threat_of(self.state, pursuer)

    def tactic(self, action: Action) -> preview.TacticPreview:
        return self._tactic(self.state, action)

    def aftermath(self, move: Move) -> preview.Aftermath:
        return self._aftermath(self.state, move)

    def cover(self, move: Move) -> Range:
        """Of the hexes that the Target can go to, those that this move would threaten."""
        return self._threat_after(self.state, move).within(self.quarry.cells)
