"""The campaign, a line at a time."""

from concurrent.futures import Future
from contextlib import closing

from hexchase.ai.processes import Worker
from hexchase.core.actions import IllegalActionError, fold
from hexchase.core.text import counted, listed
from hexchase.solo.campaign import market, rules, text
from hexchase.solo.campaign.data import numbers
from hexchase.solo.campaign.outings import Chase, Scout, on_offer, scout_key
from hexchase.solo.campaign.saved import Campaign
from hexchase.solo.campaign.year import Member
from hexchase.terminal.console import (
    Command,
    Refusal,
    ask,
    refuse,
    run_command,
    say,
    say_all,
    show_commands,
)
from hexchase.terminal.game import OneTryGame
from hexchase.terminal.play import run
from hexchase.terminal.systems import system_text

_LETTERS = "abc"


def play_campaign(seed: int | None) -> None:
    """Raises StoreError if it cannot be opened."""
    with closing(Campaign(seed)) as campaign, closing(Worker()) as worker:
        warren = _Warren(campaign, worker)
        if seed not in (None, campaign.year.seed):
            warren.begin_again(str(seed))
        warren.run()


class _Warren:
    def __init__(self, campaign: Campaign, worker: Worker) -> None:
        self._campaign, self._worker = campaign, worker
        self._difficulty = campaign.year.difficulty
        self._party: list[Member] = []
        self._scouted: dict[str, Future[Chase]] = {}
        self._chases: dict[str, Chase] = {}
        self._leaving = False

    def run(self) -> None:
        campaign = self._campaign
        while not self._leaving:
            year, stage = campaign.year, campaign.year.stage
            say_all(campaign.take_notices())
            say()
            if stage == "chase":
                say(f"{text.date_text(year)}. {text.stakes(year)}")
                run(OneTryGame(campaign.chase()))
                self._leaving = year.stage == "chase"
                continue
            self._party = rules.usual_party(year) if campaign.is_under_way else []
            self._look("")
            while not self._leaving and campaign.year is year and year.stage == stage:
                self._listen()
        if campaign.is_under_way:
            say('To go on with this year: "hexchase campaign --text".')

    def _listen(self) -> None:
        line, commands = ask(), self._commands()
        self._leaving = line is None
        try:
            if line and not run_command(line, commands):
                raise Refusal(f"type {listed((each.word for each in commands), 'or')}")
        except (IllegalActionError, Refusal) as error:
            refuse(error)
        say_all(self._campaign.take_notices())

    def _commands(self) -> list[Command]:
        own = {
            "founding": [
                Command("found WHO WHO WHO", "choose the founders, by number or name", self._found),
                Command("rename N NAME", "give one of them another name", self._rename),
                Command("difficulty NAME", "choose how hard the year is", self._set_difficulty),
            ],
            "choosing": [
                Command("go LETTER", "set out on that outing", self._go),
                Command("send WHO ...", "choose who goes, and measure the risks anew", self._send),
                Command("map LETTER", "draw that outing's board", self._map),
            ],
            "evening": [
                Command("buy N", "buy one thing, and end the evening", self._buy),
                Command("sleep", "buy nothing", lambda _: self._campaign.end_evening(None)),
            ],
        }
        return [
            *own.get(self._campaign.year.stage, []),
            Command("look", "show all this again", self._look),
            Command("warren", "everybody's tactics, and those who are gone", self._warren),
            Command("new [SEED]", "begin another year", self.begin_again),
            Command("help", "list these", lambda _: show_commands(self._commands())),
            Command("quit", "leave; the year is saved", lambda _: setattr(self, "_leaving", True)),
        ]

    # What is shown

    def _look(self, _: str) -> None:
        year = self._campaign.year
        if year.stage == "founding":
            self._show_candidates()
            return
        news = [each.text for each in year.news]
        if year.ending:
            say_all([*news, "", f"{text.headline(year)}.", *(n.text for n in text.story(year))])
            say(f'{text.seed_text(year)} Type "new" for another year, or "quit".')
            return
        say_all([*news, text.scene(year)])
        stores = f"{year.store} food, {counted(year.deeds, 'deed')}"
        say(f"{text.date_text(year)}. {stores}. {text.winter_text(year)}")
        for number, member in enumerate(year.living, 1):
            say(f"  {number}. {member.name}, {member.kind}: {text.numbers_text(member)}")
        if not year.number:
            say(f"Risk: {text.RISK} {text.ADVICE}")
        (self._show_wares if year.stage == "evening" else self._show_outings)()

    def _show_candidates(self) -> None:
        say(text.PREMISE)
        self._warren("")
        for name, difficulty in numbers().difficulties.items():
            say(f"{name}{' (chosen)' * (name == self._difficulty)}: {difficulty.blurb}")
        say('Type "found 1 2 3". Before that you may "rename 1 NAME", or type "difficulty gentle".')

    def _warren(self, _: str) -> None:
        year = self._campaign.year
        for number, member in enumerate(year.living, 1):
            say(f"  {number}. {text.member_text(member)}", hanging=5)
        say_all(text.epitaph(year, member) for member in year.lost)

    def _show_outings(self) -> None:
        year = self._campaign.year
        for letter, index in zip(_LETTERS, on_offer(year), strict=False):
            outing, _, risk = self._chase(index)
            say(f"{letter}) {outing.place} ({outing.landscape}): risk {text.risk_text(risk)}", 3)
            say(f"   {outing.hunter}. {text.hunter_text(year, outing, brief=True)}", 3)
            for tactic in text.new_tactics(year, outing):
                say(f"   New! {text.tactic_text(tactic)}", 3)
            say(f"   {text.reward_text(year, outing)}", 3)
        names = listed(member.name for member in self._party)
        say(f'The risks are for {names}. Type "go a", "send 1 2" to change who goes, or "map a".')

    def _show_wares(self) -> None:
        year = self._campaign.year
        say("There is time for one thing tonight:")
        for number, ware in enumerate(year.market, 1):
            price = f"{ware.price}{', too dear' * bool(market.objection(year, ware))}"
            say(
                f"  buy {number}: {text.ware_title(ware)} ({price}). {text.ware_text(year, ware)}",
                4,
            )
        say("  sleep: save up.")
        for index in on_offer(year):
            self._scout_ahead(index)

    def _scout_ahead(self, index: int) -> None:
        """In another process, while the player reads."""
        asked = self._campaign.year, index, self._party
        if (key := scout_key(*asked)) not in self._scouted:
            self._scouted[key] = self._worker.submit(Scout.chase, Scout.of(*asked))

    def _chase(self, index: int) -> Chase:
        asked = self._campaign.year, index, self._party
        if (key := scout_key(*asked)) not in self._chases:
            ahead = self._scouted.pop(key, None)
            is_ready = ahead is not None and ahead.done() and not ahead.exception()
            self._chases[key] = ahead.result() if ahead and is_ready else Scout(*asked).chase()
        return self._chases[key]

    # What is chosen

    def _members(self, typed: str) -> list[Member]:
        living = self._campaign.year.living
        known = {fold(member.name): member for member in living}
        known |= {str(number): member for number, member in enumerate(living, 1)}
        words = [typed] if fold(typed) in known else typed.replace(",", " ").split()
        if not words or not all(fold(word) in known for word in words):
            names = listed((f"{n} ({each.name})" for n, each in enumerate(living, 1)), "or")
            raise Refusal(f"name {names}")
        return [known[fold(word)] for word in words]

    def _index(self, letter: str) -> int:
        offers = dict(zip(_LETTERS, on_offer(self._campaign.year), strict=False))
        if fold(letter) not in offers:
            raise Refusal(f"choose outing {listed(offers, 'or')}")
        return offers[fold(letter)]

    def _found(self, typed: str) -> None:
        self._campaign.found(self._members(typed), self._difficulty)

    def _rename(self, typed: str) -> None:
        who, _, name = typed.partition(" ")
        member = self._members(who)[0]
        self._campaign.rename(member, name)
        say(f"That is now {member.name}.")

    def _set_difficulty(self, name: str) -> None:
        if fold(name) not in numbers().difficulties:
            raise Refusal(f"choose {listed(numbers().difficulties, 'or')}")
        self._difficulty = fold(name)
        say(numbers().difficulties[self._difficulty].blurb)

    def _send(self, typed: str) -> None:
        party = self._members(typed)
        if why_not := rules.party_objection(party):
            raise Refusal(why_not)
        self._party = party
        self._show_outings()

    def _map(self, letter: str) -> None:
        state = self._chase(self._index(letter)).scenario.start()
        system_text(state).draw(state, None)

    def _go(self, letter: str) -> None:
        self._campaign.set_out(self._chase(self._index(letter)))

    def _buy(self, number: str) -> None:
        wares = {str(nth): ware for nth, ware in enumerate(self._campaign.year.market, 1)}
        if number not in wares:
            raise Refusal(f"buy {listed(wares, 'or')}")
        self._campaign.end_evening(wares[number])

    def begin_again(self, seed: str) -> None:
        try:
            number = int(seed) if seed else None
        except ValueError:
            raise Refusal("a seed is a whole number") from None
        if self._campaign.is_under_way:
            say(text.giving_up(self._campaign.year))
            if fold(ask("Give it up? (yes or no) ") or "") not in ("y", "yes"):
                return
        self._campaign.begin_again(number)
