"""A phase's orders while a player is still setting them, and carrying them on from hour to hour."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from hexchase.ai.overland.hour import Hour
from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.overland.actions import Give, open_question, order_form
from hexchase.overland.orders import Key, Order, Orders, Topic
from hexchase.overland.questions import OrderQuestion, carried
from hexchase.overland.state import OverlandState

_NEWS = frozenset({"tile", "encounter", "condition", "weather", "trap", "trail", "news", "ruling"})


class Draft:
    """The standing orders with the player's changes, up to the first that is another's to give."""

    def __init__(self, state: OverlandState, own: Collection[int]) -> None:
        self.state, self.own = state, own
        self._wishes = Orders()
        self._settle()

    def change(self, key: Key, choice: str) -> None:
        self._wishes[key] = choice
        self._settle()

    def suggest(self) -> None:
        """Keep the pace, and set the rest for the most progress."""
        setup, position = self.state.setup, self.state.position
        kept = Orders.of(position.given)
        kept |= {key: c for key, c in self.orders.items() if key[0] in (Topic.DAY, Topic.PACE)}
        self._wishes |= Hour(setup, position, position.group).sound_orders(kept)
        self._settle()

    def actions(self) -> list[Action]:
        orders = (Order(*question.key, self.orders[question.key]) for question in self.questions)
        return [Give(self.state.setup, order) for order in orders]

    def _settle(self) -> None:
        form = order_form(self.state.setup, self.state.position)
        asked = form.answer_all(self._answer)
        self.questions = [*takewhile(lambda each: form.member_for(each) in self.own, asked)]
        self.orders = form.orders

    def _answer(self, question: OrderQuestion) -> str:
        wish = self._wishes.get(question.key)
        return wish if wish in question.choices else carried(self.state.position.group, question)


class Routine:
    """Plays a draft, and then the standing orders, until there is news or a real choice."""

    def __init__(self, draft: Draft) -> None:
        self._waiting, self._own = draft.actions(), draft.own
        self._has_news = False

    def __call__(self, state: OverlandState, news: Sequence[Event]) -> str | None:
        self._has_news |= any(event.kind in _NEWS for event in news)
        if not self._waiting:
            question = open_question(state.setup, state.position)
            is_new = not state.position.given
            if question is None or (is_new and (self._has_news or question.topic is Topic.DAY)):
                return None
            self._waiting = Draft(state, self._own).actions()
        return self._waiting.pop(0) if self._waiting else None
