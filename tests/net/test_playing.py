"""A host and its guests play one game, and all see the same."""

import json
from random import Random

import pytest

from hexchase import Game, IllegalActionError
from hexchase.core.files import shipped
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.players import GUEST, ONLOOKERS, Player, Seat
from hexchase.net.messages import Told
from hexchase.scenario.reader import parse_scenario
from tests.game.helpers import EXAMPLES, small_game
from tests.net.helpers import HUNTERS, ONE_GUEST, RUNNERS, TWO_GUESTS, play_randomly, until, wire


def actions(client):
    return [step.action for step in client.view.steps]


@pytest.fixture
def pair(host, join):
    """Clover has moved, and it is the guest's turn."""
    ours = host(small_game(players=ONE_GUEST))
    theirs = join(ours.invitations()[HUNTERS])
    ours.submit("F"), ours.submit("end")
    until(lambda: theirs.can_act, theirs)
    return ours, theirs


@pytest.mark.parametrize("name", EXAMPLES.values())
def test_a_whole_game_ends_the_same_for_all(name, host, join):
    ours = host(Game(name, 1, ONE_GUEST))
    guests = [join(invitation) for invitation in ours.invitations().values()]
    play_randomly([ours, *guests], Random(1))
    game = Game.open(ours.session.saver.path)
    for guest in guests:
        assert guest.view.states == game.states
        assert guest.view.events() == game.events()
        assert guest.view.seed is None


def test_single_animals_go_to_guests_and_an_ai(host, join):
    game = Game("warren", 1, {PURSUERS: Player("random")})
    name = game.state.actors[1].name
    game.actor_players = {name: Player(GUEST, "Ann")}
    ours, seat = host(game), Seat(FUGITIVES, (name,))
    guest = join(ours.invitations()[seat])
    while not guest.can_act:
        play_randomly([ours, guest], Random(2), most=1)
        until(lambda: ours.can_act or guest.can_act, guest)
    assert guest.view.state.actors[guest.view.state.actor].name == name
    assert not ours.can_act
    assert "whole team" in guest.objection("give up")


def test_the_host_refuses_what_a_seat_may_not_do(host):
    ours = host(small_game(players=TWO_GUESTS))
    with wire(ours.invitations()[HUNTERS]) as guest:
        at = guest.next("status")["at"]
        for kind, text, reason in [
            ("step", "F", "not your turn"),
            ("step", "give up fugitives", "only the fugitives"),
            ("step", "roll 6", "nothing to roll"),
            ("yes", "", "nobody is waiting"),
            ("rematch", "", "finish this game"),
        ]:
            guest.say(type=kind, at=at, text=text)
            assert reason in guest.next("notice")["text"]
    assert actions(ours) == []


def test_only_a_game_master_makes_rulings(host, join):
    game = Game("fighter-and-thief", 1, TWO_GUESTS)
    ours = host(game)
    with wire(ours.invitations()[RUNNERS]) as guest:
        guest.say(type="step", at=guest.next("status")["at"], text="set lead Fighter 500")
        assert "game master" in guest.next("notice")["text"]
    ours.set_master(True)
    ours.submit("set lead Fighter 123")
    guest = join(ours.invitations()[RUNNERS])
    assert guest.view.state == game.state != game.start


def test_what_the_host_names_stays_text():
    told = Told(kind="tactic", text="a\x1b[2Jb", actor="x" * 999, detail="../Rock & roll")
    assert (told.text, len(told.actor), told.detail) == ("a [2Jb", 200, "Rock  roll")


def test_a_step_sent_twice_is_played_once(host):
    ours = host(Game("long-road", 1, {FUGITIVES: Player(GUEST), PURSUERS: Player("random")}))
    with wire(ours.invitations()[RUNNERS]) as guest:
        at = guest.next("status")["at"]
        guest.say(type="step", at=at, text="full")
        while guest.next("status")["awaited"] != ["fugitives", []]:
            pass
        guest.say(type="step", at=at, text="full")
        assert "moved on" in guest.next("notice")["text"]
    assert [step.by for step in ours.view.steps].count(FUGITIVES) == 1


@pytest.mark.parametrize(("agrees", "left"), [(True, []), (False, ["F", "end"])])
def test_undo_needs_the_other_sides_consent(pair, agrees, left):
    ours, theirs = pair
    ours.undo()
    assert "take back" in until(lambda: theirs.question, theirs)
    assert (actions(ours), ours.question) == (["F", "end"], None)
    theirs.answer(agrees)
    until(lambda: not theirs.is_waiting, theirs)
    assert actions(ours) == actions(theirs) == left


def test_a_request_lapses_when_the_game_moves_on(pair):
    ours, theirs = pair
    ours.undo()
    until(lambda: theirs.question, theirs)
    theirs.submit("F")
    until(lambda: not theirs.is_waiting, theirs)
    assert theirs.question is None


def test_hints_are_off_unless_the_host_allows_them(host, join):
    for allowed in False, True:
        ours = host(small_game(players=TWO_GUESTS), hints=allowed)
        guest = join(ours.invitations()[RUNNERS])
        assert (guest.objection("hint") is None) == (guest.objection("review") is None) == allowed


def test_in_a_match_the_guest_changes_sides_and_keeps_its_invitation(host, join):
    ours = host(small_game(players=ONE_GUEST, match_game=1))
    invitation = ours.invitations()[HUNTERS]
    theirs = join(invitation)
    ours.submit("give up")
    until(lambda: theirs.view.state.outcome, theirs)
    theirs.rematch()
    until(lambda: ours.question)
    ours.answer(True)
    until(lambda: theirs.can_act, theirs)
    assert (theirs.seat, theirs.view.score()) == (RUNNERS, {FUGITIVES: 1, PURSUERS: 0})
    assert ours.invitations()[RUNNERS] == invitation


def test_an_absent_guests_seat_can_go_to_an_ai(pair, join):
    ours, theirs = pair
    invitation = ours.invitations()[HUNTERS]
    onlooker = join(ours.invitations()[ONLOOKERS])
    theirs.close()
    until(lambda: ours.away == onlooker.away == ["pursuers"], onlooker)
    with pytest.raises(IllegalActionError, match="only the host"):
        onlooker.set_player(HUNTERS, Player("random"))
    ours.set_player(HUNTERS, Player("random"))
    until(lambda: ours.can_act or ours.view.state.outcome)
    assert "given your seat" in join(invitation).failure


@pytest.mark.parametrize("seat", [HUNTERS, ONLOOKERS])
def test_all_that_a_guest_is_sent_is_the_same_whatever_the_quarries_secrets(seat, host):
    """The two games differ in their haven and their dice, but not in the tracks left so far."""

    def heard(seed, change):
        text = (shipped("boards") / "stolen-bell.toml").read_text("utf-8")
        ours = host(Game(parse_scenario(change(text)), seed, ONE_GUEST))
        with wire(ours.invitations()[seat]) as guest:
            guest.next("status")
            until(lambda: ours.can_act)
            while ours.view.awaited != HUNTERS:
                ours.submit(ours.view.state.legal_actions()[0])
                until(lambda: ours.view.awaited)
            while guest.next("status")["awaited"] != ["pursuers", []]:
                pass
        return guest.heard

    assert heard(1, str) == heard(2, lambda text: text.replace("haven = true", ""))


@pytest.mark.parametrize("seat", [HUNTERS, ONLOOKERS])
def test_no_secret_and_no_seed_goes_to_a_guest(seat, host, join):
    game = Game("stolen-bell", 987654321987, {FUGITIVES: Player("easy"), PURSUERS: Player(GUEST)})
    ours = host(game)
    invitations = ours.invitations()
    onlooker, hunter = invitations[ONLOOKERS], join(invitations[HUNTERS])
    play_randomly([hunter], Random(1), most=40)
    hunter.close()
    assert not game.state.outcome
    with wire(invitations[seat]) as guest:
        guest.next("status")
        before_the_end = "".join(guest.heard)
        ours.set_master(True)
        ours.submit("give up fugitives")
        guest.next("start"), guest.next("status")
    secrets = {event.text for event in game.events() if event.secret_to is FUGITIVES}
    assert len(secrets) > 5
    assert not [text for text in secrets if json.dumps(text, ensure_ascii=False) in before_the_end]
    assert '"haven":true' not in before_the_end
    assert '"haven":true' in "".join(guest.heard)
    assert not any(word in "".join(guest.heard) for word in ("987654321987", onlooker.key))
