"""One try at a puzzle, in a session whose replies and dice are scripted."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.game.client import LocalClient
from hexchase.game.game import Game
from hexchase.game.players import Player, Seat
from hexchase.game.session import Policy, Session
from hexchase.solo.store import StoreError

_POLICY = Policy(
    no_undo="in a puzzle, try again instead",
    no_rulings="a puzzle has no rulings",
    no_new_players="a puzzle is for one player",
    no_rematch="in a puzzle, try again instead",
    no_copies="a puzzle is not saved",
)


class Decision(NamedTuple):
    """A turn that the player must find. `chance` is what its `best` actions keep."""

    chance: float
    best: tuple[str, ...]
    hints: tuple[str, ...]


class Ending(NamedTuple):
    solved: bool
    text: str


class Reply(NamedTuple):
    """The steps that follow the player's turn, and where they lead."""

    steps: tuple[str, ...]
    then: Decision | Ending


Judge = Callable[[State, Decision, tuple[str, ...]], Reply]
"""It is given the position after a turn, and the turn's actions. It must be picklable."""


class Exercise(ABC):
    """A shipped puzzle, or a mistake to try again."""

    side: Side
    title: str
    caption: str
    task: str
    first: Decision
    judge: Judge

    @abstractmethod
    def new_game(self) -> Game:
        """At the position to solve."""

    def note(self, solved: bool, hints: int) -> str:
        """Keep the result of a try, and say what it has changed. Raises StoreError."""
        return ""

    @abstractmethod
    def following(self) -> "Exercise | None": ...


def goes_on(before: State, after: State) -> bool:
    """Whether the same actor is still deciding in the same round."""
    moments = ((s.to_act, s.actor, s.snapshot()["round"]) for s in (before, after))
    return next(moments) == next(moments)


def at_once(judge: Judge, *arguments: Any) -> Reply:
    return judge(*arguments)


class _PuzzleSession(Session):
    @property
    def awaited(self) -> Seat | None:
        """Even a forced step is asked for, so that an answer is played just as it is written."""
        return self.game.seat_to_act(self.game.state)


class Attempt:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.hints_taken = exercise, 0
        game = exercise.new_game()
        game.players = {
            exercise.side: Player(),
            exercise.side.other: Player("hard", "Best reply"),
        }
        self._game, self.client = game, LocalClient(_PuzzleSession(game, policy=_POLICY))
        self.ending: Ending | None = None
        self.note = ""
        self._script: deque[str] = deque()
        self._then: Decision | Ending | None = None
        self._hints_shown: list[int] = []
        """For each turn so far."""
        self._ask_for(exercise.first)

    def _ask_for(self, decision: Decision) -> None:
        self._decision, self._since = decision, len(self._game.steps)
        self._hints_shown.append(0)

    def again(self) -> "Attempt":
        """The first turn's hints stay on show."""
        attempt = Attempt(self.exercise)
        attempt.hints_taken, attempt._hints_shown[0] = self.hints_taken, self._hints_shown[0]
        return attempt

    @property
    def turns_found(self) -> int:
        return len(self._hints_shown) - 1

    @property
    def _played(self) -> tuple[str, ...]:
        return tuple(str(step.action) for step in self._game.steps[self._since :])

    @property
    def awaits_player(self) -> bool:
        if self.ending or self._then:
            return False
        return goes_on(self._game.state_after(self._since), self._game.state)

    def advance(self, ask: Callable[..., Reply | None] = at_once) -> bool:
        """Let one thing happen that needs no player. `ask` runs the judge, or is still at it."""
        if self.awaits_player or self.ending:
            return False
        if self._then is None:
            reply = ask(self.exercise.judge, self._game.state, self._decision, self._played)
            if reply is None:
                return False
            self._script, self._then = deque(reply.steps), reply.then
        elif self._script:
            step = self._script.popleft()
            if not self.client.advance(None, step):
                self.client.submit(step)  # A lost cause is played out for the player.
        else:
            self._arrive(self._then)
        return True

    def _arrive(self, then: Decision | Ending) -> None:
        self._then = None
        if isinstance(then, Decision):
            self._ask_for(then)
        else:
            self.ending = then
            # Looking at the game's review is help too.
            hints = max(self.hints_taken, int(self._game.assisted))
            try:
                self.note = self.exercise.note(then.solved, hints)
            except StoreError as error:
                self.client.session.notices.append(str(error))

    # Hints

    def take_hint(self) -> None:
        if self.awaits_player and self._hints_shown[-1] < len(self._decision.hints):
            self._hints_shown[-1] += 1
            self.hints_taken += 1

    @property
    def hint(self) -> str:
        """The last that was taken in this turn."""
        hints, shown = self._decision.hints, self._hints_shown[-1]
        if not (shown and self.awaits_player):
            return ""
        return f"Hint {shown} of {len(hints)}: {hints[shown - 1]}"

    @property
    def suggestion(self) -> str | None:
        """The next action, once every hint is taken, for a player who has kept to them."""
        played, (_, best, hints) = self._played, self._decision
        is_shown = self.awaits_player and self._hints_shown[-1] == len(hints)
        on_course = best[: len(played)] == played
        return next(iter(best[len(played) :]), None) if is_shown and on_course else None
