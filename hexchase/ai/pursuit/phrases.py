"""A line of play cut into turns, and each turn in a few plain words."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.dice import Roll
from hexchase.core.events import Event
from hexchase.core.text import listed
from hexchase.pursuit.actions import END, Choice, Play
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.grid import Pose, cell_of, facing_name, hex_name, pose_name
from hexchase.pursuit.movement import ObstacleRoll
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import Status
from hexchase.pursuit.preview.turns import catch_chance
from hexchase.pursuit.state import PursuitState


class Turn(NamedTuple):
    number: int
    before: PursuitState
    steps: list[tuple[PursuitState, Action]]
    """Each with the state that it was played in. Rolls and Reactions are among them."""
    events: list[Event]
    after: PursuitState

    @property
    def who(self) -> int:
        return self.before.queue[0]

    @property
    def plays(self) -> list[Play]:
        return [step for at, step in self.steps if isinstance(step, Play) and not at.interrupts]

    @property
    def moved(self) -> bool:
        return any(isinstance(step, Move) for _, step in self.steps)

    @property
    def end(self) -> Pose:
        pose = self.after.poses[self.who]
        return self.before.pose(self.who) if pose is None else pose

    @property
    def aim(self) -> Pose | None:
        """Where its move ends if no obstacle stops it."""
        ends = (step.end(at.pose(self.who)) for at, step in self.steps if isinstance(step, Move))
        return next(ends, None)

    @property
    def stopped(self) -> bool:
        return any(
            at.interrupts
            and isinstance(at.interrupts[0], ObstacleRoll)
            and at.check
            and isinstance(step, Roll)
            and not at.check.judge(step.faces)
            for at, step in self.steps
        )

    @property
    def hindered(self) -> list[str]:
        """What it does to others, such as "Vix slowed"."""
        name, done = self.before.name(self.who), dict[str | None, list[str]]()
        # What hangs on a roll is not promised.
        for event in takewhile(lambda event: event.kind != "roll", self.events):
            if event.kind == "lost-track":
                done.setdefault(event.subject, []).append("off its track")
            elif event.kind == "condition" and event.detail and event.subject != name:
                done.setdefault(event.subject, []).append(Condition(event.detail).adjective)
        return [f"{subject} {listed(adjectives)}" for subject, adjectives in done.items()]

    @property
    def settles_it(self) -> bool:
        """It is an escape or a catch, or a try at one."""
        name, kinds = self.before.name(self.who), ("pounce", "caught", "escaped")
        return any(
            each.kind in kinds and name in (each.actor, each.subject) for each in self.events
        )

    def is_against(self, other: "Turn") -> bool:
        return self.before.animal(self.who).side is not self.before.animal(other.who).side


def turns_in(state: PursuitState, line: Sequence[Action]) -> list[Turn]:
    """A last turn that the line leaves unfinished is dropped, unless it is the only one."""
    turns, turn = list[Turn](), Turn(0, state, [], [], state)
    for step in line:
        turn.steps.append((state, step))
        state = state.advance(step, turn.events)
        turn = turn._replace(after=state)
        same = (state.round, state.queue[:1]) == (turn.before.round, turn.before.queue[:1])
        if state.outcome or not same:
            turns.append(turn)
            turn = Turn(len(turns), state, [], [], state)
    return turns or [turn]


def deed(turn: Turn) -> str:
    """What follows "Vix can": "play Cut and pounce on Clover at D4"."""
    parts = []
    own = (
        each for each in turn.steps if isinstance(each[1], Play | Move) and not each[0].interrupts
    )
    for _, group in groupby(own, key=lambda each: type(each[1])):
        steps = list(group)
        at, step = steps[0]
        if isinstance(step, Move):
            parts.append(_move(turn, at, step))
        else:
            plays = (play_text(at, each) for at, each in steps if isinstance(each, Play))
            parts.append(f"play {listed(plays)}")
    return listed(parts) + _ending(turn) if parts else "end its turn"


def _move(turn: Turn, at: PursuitState, move: Move) -> str:
    start = at.pose(turn.who)
    end, prey = move.end(start), at.targets[turn.who]
    if prey is not None and turn.settles_it and cell_of(end) == cell_of(at.pose(prey)):
        return f"pounce on {at.name(prey)} at {hex_name(end)}"
    if cell_of(end) == cell_of(start):
        return f"turn to face {facing_name(end)}" if move.letters else f"wait at {hex_name(end)}"
    if prey is None and cell_of(end) in at.abilities[turn.who].refuges:
        return f"run into the refuge at {hex_name(end)}"
    return f"{'fly' if at.animal(turn.who).flies else 'run'} to {hex_name(end)}"


def _ending(turn: Turn) -> str:
    """The odds of a catch or an escape, or else where tactics have taken the animal."""
    aim, prey = turn.aim, turn.steps[-1][0].targets[turn.who]
    if prey is not None and any(event.kind == "pounce" for event in turn.events):
        moved = next(at.advance(step) for at, step in turn.steps if isinstance(step, Move))
        chance = catch_chance(moved, prey)
        return "" if chance == 1 else f", with a {float(chance):.0%} chance to catch it"
    if turn.after.status[turn.who] is Status.ESCAPED:
        said = aim is not None and cell_of(aim) in turn.before.setup.board.refuges
        rolled = any(at.check for at, _ in turn.steps)
        return " to get away" * (not said) + ", if the dice allow" * rolled
    if turn.stopped:
        return ", unless an obstacle stops it"
    told = turn.before.pose(turn.who) if aim is None else aim
    return f", ending at {hex_name(turn.end)}" if cell_of(told) != cell_of(turn.end) else ""


def play_text(state: PursuitState, play: Play) -> str:
    if play.word in ("left", "right", "about"):
        return f"{play.tactic.title} {play.word}"
    named = play.word and play.move is None
    return f"{play.tactic.title} on {play.word}" if named else play.tactic.title


def action_text(state: PursuitState, action: Action) -> str:
    """As the subject of a sentence: "moving to D4 facing NE"."""
    if isinstance(action, Move):
        start = state.pose(state.queue[0])
        end = action.end(start)
        if cell_of(end) != cell_of(start):
            return f"moving to {pose_name(end)}"
        return f"turning to face {facing_name(end)}" if action.letters else "staying put"
    if isinstance(action, Play):
        return play_text(state, action)
    if isinstance(action, Choice):
        return f"hunting {state.name(action.argument)}"
    return {END: "ending the turn", "pass": "passing", "seize": "seizing"}.get(action, action)
