"""A hosted game's rules of company: who is here, what each may ask, and who must agree."""

from collections import Counter
from contextlib import suppress
from typing import Literal, NamedTuple, get_args

from hexchase.core.actions import IllegalActionError
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.players import GUEST, MASTER, ONLOOKERS, Seat
from hexchase.game.session import Policy, Request, Session
from hexchase.net.messages import Ask, Status

_FOR_THE_HOST = "only the host can do that"
_WISHES = {"undo": "to take back their last turn", "rematch": "to play again"}


class Proposal(NamedTuple):
    """It lapses when the game moves on from `at`."""

    seat: Seat
    wish: Literal["undo", "rematch"]
    at: tuple[int, int, int]


def hosted_policy(hints: bool) -> Policy:
    return Policy(
        no_practice="there is no practice in a hosted game",
        no_hints=None if hints else "the host has not allowed hints",
        no_rulings="rulings are for the game master",
        no_restart="finish this game first",
    )


class Room:
    """It knows no sockets. Whatever may not be done raises IllegalActionError."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.present: Counter[Seat] = Counter()
        """Guests' connections, by the seat on their invitation."""
        self.notices: list[tuple[Seat, str]] = []
        self._proposal: Proposal | None = None
        self._undos = 0

    # Seats

    def seated(self, invited: Seat) -> Seat:
        """In the second game of a match, a guest plays the other side. It works both ways."""
        swapped = self.session.game.match_game == 2 and invited.side
        return Seat(invited.side.other) if swapped and invited.side else invited

    @property
    def guest_seats(self) -> list[Seat]:
        return [seat for seat, player in self.session.game.seats.items() if player.who == GUEST]

    def is_open(self, seat: Seat) -> bool:
        return seat == ONLOOKERS or seat in self.guest_seats

    @property
    def away(self) -> list[str]:
        label = self.session.game.label
        return [label(seat) for seat in self.guest_seats if not self.present[self.seated(seat)]]

    # What a guest is told, and what it asks

    def status(self, seat: Seat) -> Status:
        view = self.session.view(seat)
        refused = {request: self._guests_objection(seat, request) for request in get_args(Request)}
        return Status(
            at=self._mark(seat),
            seat=seat,
            awaited=view.awaited,
            fugitives=view.players[FUGITIVES],
            pursuers=view.players[PURSUERS],
            actor_players=view.actor_players,
            has_master=view.has_master,
            match_game=view.match_game,
            objections={request: why for request, why in refused.items() if why},
            away=self.away,
            question=self.question(seat),
            answered=0,
        )

    def _mark(self, seat: Seat) -> str:
        """It counts only the steps that the seat can see."""
        return f"{self.session.game_number}.{self._undos}.{len(self.session.view(seat).steps)}"

    def _guests_objection(self, seat: Seat, request: Request) -> str | None:
        return _FOR_THE_HOST if request in ("players", "copy") else self.objection(seat, request)

    def grant(self, seat: Seat, ask: Ask) -> None:
        if ask.at != self._mark(seat):
            raise IllegalActionError("the game had moved on")
        match ask.type:
            case "step":
                self.submit(seat, ask.text)
            case "undo" | "rematch":
                self.propose(seat, ask.type)
            case "yes" | "no":
                self.answer(seat, ask.type == "yes")

    # What anybody may ask

    def objection(self, seat: Seat, request: Request) -> str | None:
        session = self.session
        if seat == ONLOOKERS and request in ("undo", "rematch"):
            return "only a player can do that"
        if request == "give up" and any(each.side is seat.side for each in self._others(seat)):
            return "one player cannot give up for a whole team"
        if request != "undo":
            return session.objection(seat, request)
        if session.blind_side(seat) and session.awaited != seat:
            return "it is not your turn"  # The true reason could tell of the other side's dice.
        try:
            session.steps_after_undo(seat, own=True)
        except IllegalActionError as error:
            return str(error)
        return None

    def submit(self, seat: Seat, text: str) -> None:
        if "".join(text.casefold().split()).startswith("giveup"):
            self._require(seat, "give up")
        self.session.submit(seat, text)

    def propose(self, seat: Seat, wish: Literal["undo", "rematch"]) -> None:
        """It is done at once unless a person on the other side must agree."""
        self._require(seat, wish)
        if self.question(seat) and self._proposal and self._proposal.wish == wish == "rematch":
            self.answer(seat, True)
        elif seat != MASTER and any(each.side is not seat.side for each in self._others(seat)):
            self._proposal = Proposal(seat, wish, self._now)
            self.notices.append((seat, "The other side has been asked."))
        else:
            self._carry_out(seat, wish)

    def question(self, seat: Seat) -> str | None:
        proposal = self._proposal
        if not (proposal and proposal.at == self._now):
            return None
        has_say = seat == MASTER or seat.side not in (None, proposal.seat.side)
        who = self.session.game.label(proposal.seat)
        return (
            f"{who[0].upper()}{who[1:]} would like {_WISHES[proposal.wish]}." if has_say else None
        )

    def answer(self, seat: Seat, agrees: bool) -> None:
        if not (self._proposal and self.question(seat)):
            raise IllegalActionError("nobody is waiting for an answer")
        proposal, self._proposal = self._proposal, None
        self.notices.append((proposal.seat, f"The other side says {'yes' if agrees else 'no'}."))
        if agrees:
            with suppress(IllegalActionError):  # The seat may have gone to an AI meanwhile.
                self._carry_out(proposal.seat, proposal.wish)

    def _carry_out(self, seat: Seat, wish: Literal["undo", "rematch"]) -> None:
        if wish == "undo":
            self._undo_turn(seat)
            self._undos += 1
        else:
            self.session.rematch(seat)

    def _undo_turn(self, seat: Seat) -> None:
        """One consent is for all that an actor has done in a row, as far as undo may go."""
        session, game = self.session, self.session.game
        session.undo(seat, own=True)
        actor = game.state.actor
        while game.steps and game.steps[-1].by is seat.side is not None:
            if game.state_after(len(game.steps) - 1).actor != actor or self.objection(seat, "undo"):
                break
            session.undo(seat, own=True)

    def _others(self, seat: Seat) -> list[Seat]:
        return [each for each in self.session.people if each != seat]

    @property
    def _now(self) -> tuple[int, int, int]:
        return self.session.game_number, self._undos, len(self.session.game.steps)

    def _require(self, seat: Seat, request: Request) -> None:
        if objection := self.objection(seat, request):
            raise IllegalActionError(objection)
