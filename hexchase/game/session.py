"""The one game loop: who may do what, what each seat may know, and what happens by itself."""

from collections.abc import Callable
from copy import copy
from dataclasses import fields
from typing import Literal, NamedTuple, Protocol

from hexchase.core.actions import Action, GiveUp, IllegalActionError
from hexchase.core.rulings import Ruling
from hexchase.core.sides import CHANCE, Side
from hexchase.core.state import State
from hexchase.game.game import Game
from hexchase.game.history import History, read_step
from hexchase.game.players import MASTER, Player, Seat
from hexchase.game.undo import secret_objection, sees_roll, steps_to_keep
from hexchase.game.view import SeatView, SideKnowledge

Think = Callable[[State, str, int], str | None]
"""A bot's choice, given the position, its level and a seed. None while it is still thinking."""

Request = Literal["undo", "hint", "review", "ruling", "give up", "players", "rematch", "copy"]


class Saver(Protocol):
    """Keeps a game on disk. `safe` is whether the last save got there."""

    safe: bool

    def save(self) -> str | None:
        """Never raises. Returns what the player should be told."""

    def pass_on(self, game: Game) -> "Saver":
        """One for the game that follows."""


class Policy(NamedTuple):
    """What people may do besides playing. Each text is the reason why they may not."""

    no_undo: str | None = None
    no_practice: str | None = None
    no_hints: str | None = None
    no_rulings: str | None = None
    """For all but the game master."""
    no_new_players: str | None = None
    no_rematch: str | None = None
    no_restart: str | None = None
    no_copies: str | None = None
    no_giving_up: str | None = None


class Session:
    """Whatever a seat may not do raises IllegalActionError with the reason, and changes nothing."""

    def __init__(
        self, game: Game, saver: Saver | None = None, policy: Policy | None = None
    ) -> None:
        self.policy = policy or Policy()
        self.notices: list[str] = []
        """For whoever is at this computer to read and remove."""
        self.game_number = 0
        self._begin(game, saver)

    def _begin(self, game: Game, saver: Saver | None) -> None:
        self.game, self.saver = game, saver
        self.game_number += 1
        self._blind = [side for side in Side if game.start.seen_by(side) is not game.start]
        self._knowledge: dict[Side, SideKnowledge] = {}
        self._views: dict[Side | Seat | None, SeatView] = {}
        self._people: list[Seat] | None = None
        self._unsaved = False

    # What each seat knows

    def blind_side(self, seat: Seat) -> Side | None:
        """The side whose partial knowledge a seat has, or None if it sees everything."""
        if seat == MASTER or not self._blind or self.game.state.outcome:
            return None
        if seat.side:
            return seat.side if seat.side in self._blind else None
        # Onlookers know what the pursuers do, who always know least.
        return self._blind[-1] if self.people or self.game.has_master else None

    def view(self, seat: Seat) -> SeatView:
        """The same object, until the game changes."""
        key = MASTER if seat == MASTER else self.blind_side(seat)
        if key not in self._views:
            self._views[key] = self._new_view(self.blind_side(seat), seat == MASTER)
        return self._views[key]

    def _new_view(self, side: Side | None, is_master: bool) -> SeatView:
        game = self.game
        parts = {field.name: vars(game)[field.name] for field in fields(History)}
        parts["steps"], awaited = [*game.steps], self.awaited
        if side:
            if side not in self._knowledge:
                self._knowledge[side] = SideKnowledge(game, side)
            parts |= self._knowledge[side].parts()
            if awaited and awaited.side is side.other and awaited.actors:
                awaited = Seat(side.other)
        seed = game.seed if is_master or game.state.outcome else None
        return SeatView(**parts, awaited=awaited, hidden_from=side, seed=seed)

    # Whose move it is

    @property
    def people(self) -> list[Seat]:
        if (people := self._people) is None:
            people = self._people = [seat for seat, by in self.game.seats.items() if by.is_human]
        return people

    @property
    def awaited(self) -> Seat | None:
        """The seat that must decide, or tell what real dice show."""
        game, state = self.game, self.game.state
        if state.to_act != CHANCE:
            return None if state.is_forced else game.seat_to_act(state)
        if not (game.manual_dice and sees_roll(game, state)):
            return None
        rollers = [seat for seat in self.people if seat.side and state.seen_by(seat.side).check]
        last = next((s.by for s in reversed(game.steps) if isinstance(s.by, Side)), None)
        return min(rollers, key=lambda seat: seat.side is not last, default=MASTER)

    # What seats do

    def submit(self, seat: Seat, text: str) -> None:
        """Play an action, a ruling, giving up, or the faces of real dice."""
        action = read_step(self.view(seat).state, text)
        if isinstance(action, Ruling):
            self.require(seat, "ruling")
        elif isinstance(action, GiveUp):
            self.require(seat, "give up")
            if seat != MASTER and action.side is not seat.side:
                raise IllegalActionError(f"only the {action.side} can give up for themselves")
        else:
            self._require_turn(seat)
            if seat != MASTER and self.view(seat).speaks_for_others(action):
                raise IllegalActionError(f'"{action}" would decide for other players too')
        self._play(read_step(self.game.state, action))

    def roll(self, seat: Seat) -> None:
        """Let the game's own dice stand in for real ones, this once."""
        self._require_turn(seat)
        if self.game.state.to_act != CHANCE:
            raise IllegalActionError("there is nothing to roll for now")
        self._play(self.game.next_roll())

    def _require_turn(self, seat: Seat) -> None:
        awaited = self.awaited
        if awaited is None or seat not in (awaited, MASTER):
            raise IllegalActionError("it is not your turn")

    def undo(self, seat: Seat, practice: bool = False, own: bool = False) -> None:
        """Take back the last decision of any person, or with `own` of this seat's side.

        In `practice` that reaches back over dice, and over what has been revealed.
        """
        kept = self.steps_after_undo(seat, practice, own)
        self.game.assisted |= practice and not self.policy.no_practice
        self.game.keep(kept)
        self._changed()

    def steps_after_undo(self, seat: Seat, practice: bool = False, own: bool = False) -> int:
        if objection := self.policy.no_undo or self._idle(seat):
            raise IllegalActionError(objection)
        free = (practice and not self.policy.no_practice) or seat == MASTER
        kept = steps_to_keep(self.game, free, seat.side if own else None)
        guarded = self._blind and seat.side and not free
        if guarded and seat.side and (objection := secret_objection(self.game, kept, seat.side)):
            raise IllegalActionError(objection)
        return kept

    def consult(self, seat: Seat, request: Literal["hint", "review"]) -> SeatView:
        """The view for the AI to advise on."""
        self.require(seat, request)
        if not (self.game.assisted or self.game.state.outcome):
            self.game.assisted = True
            self._changed()
        return self.view(seat)

    def copy(self, seat: Seat, steps: int | None = None) -> Game:
        """The game to save elsewhere, or one that plays on after the first `steps` steps."""
        self.require(seat, "copy")
        if steps is None:
            return copy(self.game)
        if self.blind_side(seat):
            raise IllegalActionError("what has been revealed cannot be undone")
        return self.game.branch(steps)

    def set_player(self, seat: Seat, player: Player | None) -> None:
        """With no player, the seat's actors go back to their side's."""
        game, before = self.game, self.game.player(seat).who
        if seat.actors:
            others = {name: p for name, p in game.actor_players.items() if name not in seat.actors}
            game.actor_players = others | (dict.fromkeys(seat.actors, player) if player else {})
        elif seat.side and player:
            game.players = game.players | {seat.side: player}
        has_begun = any(step.by != CHANCE for step in game.steps)
        game.assisted |= has_begun and game.player(seat).who != before
        self._changed()

    def set_master(self, present: bool) -> None:
        self.game.has_master = present
        self.game.assisted |= present
        self._changed()

    def rematch(self, seat: Seat) -> None:
        """Also before the end, as a restart."""
        self.require(seat, "rematch")
        self.save()
        finished, saver, game = self.game, self.saver, self.game.rematch()
        self._begin(game, saver and saver.pass_on(game))
        if finished.match_game == 1 and finished.state.outcome and saver and self.saver:
            self.save(even_unchanged=True)
            if self.saver.safe:  # The score is in the second game now, so the first is done with.
                finished.match_game = 0
                saver.save()

    # What they may not

    def objection(self, seat: Seat, request: Request, practice: bool = False) -> str | None:
        policy, over = self.policy, self.game.state.outcome is not None
        match request:
            case "undo":
                try:
                    self.steps_after_undo(seat, practice)
                except IllegalActionError as error:
                    return str(error)
                return None
            case "hint":
                deciding = self.game.state.to_act != CHANCE and seat in (self.awaited, MASTER)
                wait = "hints are for when it is your turn to decide" * (over or not deciding)
                return policy.no_hints or wait or None
            case "review":
                secret = "a review would give secrets away before the game is over"
                return None if over else secret if self.blind_side(seat) else policy.no_hints
            case "ruling":
                taken = "rulings are for the game master" if self.game.has_master else None
                return None if seat == MASTER else policy.no_rulings or taken
            case "give up":
                return "the game is over" if over else policy.no_giving_up or self._idle(seat)
            case "players":
                return policy.no_new_players
            case "copy":
                return policy.no_copies
            case "rematch":
                return policy.no_rematch or (None if over else policy.no_restart)

    def _idle(self, seat: Seat) -> str | None:
        return None if seat == MASTER or seat in self.people else "only a player can do that"

    def require(self, seat: Seat, request: Request) -> None:
        if objection := self.objection(seat, request):
            raise IllegalActionError(objection)

    # What happens by itself

    def advance(self, think: Think | None, script: str | None = None) -> bool:
        """Play one step that needs no person, if there is one: a roll, a forced step or a bot's.

        With no `think` the bots wait. A lesson's `script` takes the place of the step.
        """
        game, state, awaited = self.game, self.game.state, self.awaited
        player = awaited and game.player(awaited)
        if state.outcome or (player and player.is_human):
            return False
        legal = state.legal_actions()
        if script is not None:
            self._play(read_step(state, script))
        elif not legal:
            self._play(game.next_roll())
        elif player is None or (think and len(legal) == 1):
            self._play(legal[0])
        else:
            assert isinstance(state.to_act, Side)
            choice = think and think(state.seen_by(state.to_act), player.who, game.bot_seed)
            if choice is None:
                return False
            self._play(read_step(state, choice))
        return True

    def save(self, even_unchanged: bool = False) -> None:
        wanted, self._unsaved = self._unsaved or even_unchanged, False
        if wanted and self.saver and (notice := self.saver.save()):
            self.notices.append(notice)

    def _play(self, action: Action) -> None:
        try:
            self.game.advance(action)
        except IllegalActionError:
            raise
        except Exception as error:
            error.add_note(f"The step being played was: {action}")
            raise
        self._changed()

    def _changed(self) -> None:
        self._unsaved, self._views, self._people = True, {}, None
