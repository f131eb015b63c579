"""Who has played a game, and the steps that it has taken."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hexchase.core.actions import Action, GiveUp, IllegalActionError, fold
from hexchase.core.events import Event
from hexchase.core.rulings import Ruling
from hexchase.core.sides import Decider, Side
from hexchase.core.state import State
from hexchase.game.dice import Luck, luck_of
from hexchase.game.players import SIDE_SEATS, Player, Seat
from hexchase.scenario.model import Scenario
from hexchase.scenario.text import plain


class Step(NamedTuple):
    """`by` is None for a ruling or for giving up. `state` is the one after the step."""

    action: Action
    by: Decider | None
    events: tuple[Event, ...]
    state: State


class Record(NamedTuple):
    """A step as a save keeps it. It stays readable even if the rules no longer replay it."""

    action: str
    by: Decider | None
    events: tuple[Event, ...]


def read_step(state: State, text: str) -> Action:
    legal = state.legal_actions()
    return legal[legal.index(Action(text))] if text in legal else state.read(text)


def take_step(state: State, action: Action) -> Step:
    log: list[Event] = []
    after = state.advance(action, log)
    by = None if isinstance(action, (GiveUp, Ruling)) else state.to_act
    return Step(action, by, tuple(log), after)


@dataclass(eq=False, repr=False, kw_only=True)
class History:
    """What a `Game` and a seat's `SeatView` of it have in common."""

    scenario: Scenario
    start: State
    players: dict[Side, Player]
    actor_players: dict[str, Player] = field(default_factory=dict)
    """For the actors that their side's player does not play, by name."""
    has_master: bool = False
    manual_dice: bool = False
    match_game: int = 0
    """1 or 2 in a match, and else 0."""
    assisted: bool = False
    """Whether a hint, practice or a change of players has had a part in it."""
    hosting_id: str | None = None
    """Which invitations belong to it. It is no secret, and lets nobody in."""
    earlier: list[Record] = field(default_factory=list)
    """Steps that led to `start` under other rules, kept for their log."""
    steps: list[Step] = field(default_factory=list)

    @property
    def state(self) -> State:
        steps = self.steps  # Read once: a host's thread may take steps back meanwhile.
        return steps[-1].state if steps else self.start

    @property
    def states(self) -> list[State]:
        return [self.start, *(step.state for step in self.steps)]

    def state_after(self, steps: int) -> State:
        return self.steps[steps - 1].state if steps else self.start

    @property
    def records(self) -> list[Record | Step]:
        return [*self.earlier, *self.steps]

    def events(self) -> list[Event]:
        return [event for record in self.records for event in record.events]

    def luck(self) -> dict[Side, Luck]:
        events = self.events()
        return {side: luck_of(side, events) for side in Side}

    # The players

    @property
    def seats(self) -> dict[Seat, Player]:
        """The seats that play. Actors of one side whose players have one name share a seat."""
        if not self.actor_players:
            return {Seat(side): self.players[side] for side in Side}
        seats = {}
        for side in Side:
            names = [actor.name for actor in self.state.actors if actor.side is side]
            if not set(names) <= set(self.actor_players):
                seats[Seat(side)] = self.players[side]
            for name in filter(self.actor_players.__contains__, names):
                player = self.actor_players[name]
                same = [n for n in names if player.name and self.actor_players.get(n) == player]
                seats[Seat(side, tuple(same or [name]))] = player
        return seats

    def player(self, seat: Seat) -> Player:
        if seat.actors and seat.actors[0] in self.actor_players:
            return self.actor_players[seat.actors[0]]
        side = seat.side
        return self.players[side] if side else Player()

    def seat_named(self, name: str) -> Seat:
        """An actor's own seat, or a side's. Raises IllegalActionError."""
        seats = [Seat(actor.side, (actor.name,)) for actor in self.state.actors]
        seats += map(Seat, Side)
        for seat in seats:
            if fold(seat.name) == fold(name):
                return seat
        raise IllegalActionError(f"the seats are {', '.join(seat.name for seat in seats)}")

    def seat_to_act(self, state: State) -> Seat | None:
        side = state.to_act
        if not isinstance(side, Side):
            return None
        if not self.actor_players or state.actor is None:
            return SIDE_SEATS[side]
        name = state.actors[state.actor].name
        return next((seat for seat in self.seats if name in seat.actors), Seat(side))

    def label(self, seat: Seat | Side) -> str:
        seat = Seat(seat) if isinstance(seat, Side) else seat
        player = self.player(seat)
        name = plain(player.name) or ("" if player.is_human else f"{player.who} AI")
        return f"{name} ({seat.name})" if name else seat.name

    @property
    def title(self) -> str:
        sides = [[self.label(seat) for seat in self.seats if seat.side is side] for side in Side]
        return f"{self.scenario.name}: {' against '.join(map(' and '.join, sides))}"

    def score(self) -> dict[Side, float]:
        """Each side's player's points in the match, with this game's once it is over."""
        outcome = self.state.outcome
        won = (outcome.score, 1 - outcome.score) if outcome else (0, 0)
        return {side: self.players[side].score + new for side, new in zip(Side, won, strict=True)}

    def _log_text(self, seed: int | None) -> str:
        dice = (
            ["Rolled with real dice."]
            if self.manual_dice
            else [f"Seed {seed}."] * (seed is not None)
        )
        return "\n".join([self.title, *dice, "", *(event.text for event in self.events()), ""])


def shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    """How many steps two lists begin with alike. Steps only ever come and go at the end."""
    count = min(len(one), len(other))
    while count and one[count - 1] is not other[count - 1]:
        count -= 1
    return count
