"""What a tactic or the end of a move leads to, found by playing it on the engine."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from hexchase.ai.pursuit.solver.errors import unfit
from hexchase.ai.pursuit.solver.modes import Mode, Sandbox, field_of, mode_of, sandbox, stand
from hexchase.ai.pursuit.solver.probing import regions_by_answer
from hexchase.ai.pursuit.solver.remember import remembered
from hexchase.ai.pursuit.solver.space import STILL, Array, Region, Shift, Space, shift_between
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit import movement, rules
from hexchase.pursuit.actions import Play
from hexchase.pursuit.grid import Pose
from hexchase.pursuit.interrupts import PendingCheck
from hexchase.pursuit.moves import Move, move_of
from hexchase.pursuit.tactics.tactic import Shaping

_LONGEST_CHAIN = 12
_FEW = 3
"""How many examples show what a play does in a mode, once many have shown that one would do."""


@dataclass(frozen=True)
class Ended:
    score: float
    """For the fugitive."""


@dataclass(frozen=True)
class Reached:
    """Nothing is pending any more. `steps` moved the animal whose turn it is."""

    mode: Mode
    steps: tuple[Shift, ...]
    other_shift: Shift


@dataclass(frozen=True)
class Rolled:
    branches: tuple[tuple[Fraction, "Result"], ...]


@dataclass(frozen=True)
class Chosen:
    who: int
    options: tuple["Paid", ...]


@dataclass(frozen=True)
class Paid:
    """An option, and whether it costs its chooser a use."""

    costs_a_use: bool
    result: "Result"


Result = Ended | Reached | Rolled | Chosen


class _Trial:
    """Follows every roll and choice from one position."""

    def __init__(self, start: Sandbox, who: int, title: str) -> None:
        self.poses, self.who, self.title = start.poses, who, title
        self.got_home = False

    def option(self, before: Sandbox, step: Action, chooser: int | None, depth: int = 0) -> Paid:
        after = before.copy()
        rules.perform(after, step)
        spent = [was - now for was, now in zip(before.uses, after.uses, strict=True)]
        if any(spent) and (chooser is None or spent[chooser] != 1 or spent[1 - chooser]):
            raise unfit(self.title, "it changes uses other than by costing one")
        return Paid(any(spent), self.result(after, depth + 1))

    def result(self, position: Sandbox, depth: int = 0) -> Result:
        if position.outcome:
            self.got_home |= position.outcome.kind == "refuge"
            return Ended(position.outcome.score)
        if not position.interrupts:
            return self._reached(position)
        if depth > _LONGEST_CHAIN:
            raise unfit(self.title, "its rolls and choices may go on without end")
        pending = position.interrupts[0]
        if isinstance(pending, PendingCheck):
            rolls = pending.check(position).results()
            return Rolled(
                tuple((p, self.option(position, roll, None, depth).result) for roll, p in rolls)
            )
        chooser = int(pending.decider(position) is not FUGITIVES)
        steps = pending.legal_actions(position)
        options = tuple(self.option(position, step, chooser, depth) for step in steps)
        win = Ended(1 - chooser)
        return win if Paid(False, win) in options else Chosen(chooser, options)

    def _reached(self, position: Sandbox) -> Reached:
        own, other = (
            STILL if now is was else shift_between(was, now)  # type: ignore[arg-type]
            for who in (self.who, 1 - self.who)
            for was, now in [(self.poses[who], position.poses[who])]
        )
        steps = tuple(move_of(letter).shifts for letter in position.path)
        if own != move_of(position.path).shifts:
            steps = (own,)
        return Reached(mode_of(position), steps, other)


class Results:
    """The results of what one animal can do in its turn."""

    def __init__(self, space: Space, tick: Callable[[], None]) -> None:
        self.space, self.tick = space, tick
        self.known: dict[Any, Any] = {}
        self._tried: set[Play] = set()
        self._together: dict[Move, list[Region]] = {}
        self._apart: dict[Shaping | None, list[Region]] = {}

    def of_play(self, mode: Mode, play: Play, region: Region) -> Paid | None:
        """It must do the same wherever and whenever it is played, refuges aside."""
        space, title = self.space, play.tactic.title
        blank, wanted = sandbox(space, mode), _FEW if play in self._tried else None
        self._tried.add(play)
        found, home = [], None
        for nth, (own, other) in enumerate(region.examples):
            position = stand(blank, space, own, other)
            position.uses = space.both(1 + nth % 11, nth % 12)
            position.round = 1 + nth % space.setup.rounds
            trial = _Trial(position, space.who, title)
            option = trial.option(position, play, space.who)
            if trial.got_home:
                home = option
            else:
                found.append(option)
            if len(found) == wanted:
                break
        if any(option != found[0] for option in found):
            raise unfit(title, "what it does depends on where or when it is played")
        return found[0] if found else home

    def of_lost_turn(self, mode: Mode, example: tuple[Pose, Pose]) -> Result:
        position = stand(sandbox(self.space, mode), self.space, *example)
        return _Trial(position, self.space.who, "A lost turn").result(position)

    @remembered
    def of_arriving(self, mode: Mode, move: Move) -> list[tuple[Region, Result]]:
        """What the end of a move leads to, in regions. A later one overrules an earlier."""
        space, shaping, blank = self.space, field_of(mode, "shaping"), sandbox(self.space, mode)

        def arrive(own: Pose, other: Pose) -> Result:
            position = stand(blank, space, own, other)
            trial = _Trial(position, space.who, "The end of a move")
            movement.arrive(position, space.who, move)
            return trial.result(position)

        def after_move(own: Pose, other: Pose) -> Any:
            position = stand(blank, space, own, other)
            shaping.after_move(position, space.who)
            return mode_of(position)

        def apart() -> list[Array]:
            beyond = space.distances[:, None, :, None] > 0
            if shaping is None or type(shaping).after_move is Shaping.after_move:
                return [beyond]
            return [
                mask & beyond for mask in regions_by_answer(space, after_move, self.tick).values()
            ]

        def together() -> list[Array]:
            return [*regions_by_answer(space, arrive, self.tick, within=0).values()]

        return [
            *self._by_region(self._apart.setdefault(shaping, []), apart, arrive),
            *self._by_region(self._together.setdefault(move, []), together, arrive),
        ]

    def _by_region(
        self,
        regions: list[Region],
        divide: Callable[[], list[Array]],
        ask: Callable[[Pose, Pose], Result],
    ) -> list[tuple[Region, Result]]:
        """Regions that behaved alike in other modes are kept, while their examples still agree."""

        def answers() -> list[set[Result]]:
            return [{ask(*each) for each in region.examples[: 2 * _FEW]} for region in regions]

        found = answers()
        if {*map(len, found)} != {1}:
            masks = divide()
            masks = [old.mask & new for old in regions for new in masks] or masks
            regions[:] = [each for each in map(self.space.region, masks) if each.examples]
            found = answers()
        if any(len(results) > 1 for results in found):
            raise unfit("The end of a move", "it depends on too much of where the animals stand")
        return [(region, one.pop()) for region, one in zip(regions, found, strict=True)]


def passing_chance(space: Space, mode: Mode, example: tuple[Pose, Pose], move: Move) -> Fraction:
    """The chance of getting to the end of a move that meets one obstacle roll."""
    position = stand(sandbox(space, mode), space, *example)
    rules.perform(position, move)
    if not position.interrupts or not isinstance(position.interrupts[0], movement.ObstacleRoll):
        return Fraction(position.poses[space.who] == move.end(example[0]))
    return position.interrupts[0].check(position).chance()
