"""Who may do what, and what each seat may know."""

from random import Random

import pytest

from hexchase import Game, IllegalActionError
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.client import local_client, unsaved_client
from hexchase.game.dice import nth_roll
from hexchase.game.players import MASTER, ONLOOKERS, Player, Seat
from hexchase.game.saved_games import latest_unfinished
from hexchase.game.session import Policy, Session
from tests.game.helpers import BRAMBLE, EXAMPLES, small_game

RUNNERS, HUNTERS = Seat(FUGITIVES), Seat(PURSUERS)
QUARRY_WORDS = "Wren", "Tobin"


def at_random(state, _level, seed):
    return Random(seed).choice(state.legal_actions())


def run(session):
    while session.advance(at_random):
        pass


def hunt(hours=3, **settings):
    """A person tracks the AI's thieves for some hours."""
    session = Session(Game("stolen-bell", 3, {FUGITIVES: Player("random")}, **settings))
    run(session)
    while session.game.state.snapshot()["round"] <= hours:
        state = session.view(HUNTERS).state
        if state.check:
            session.roll(HUNTERS)
        else:
            session.submit(HUNTERS, state.legal_actions()[0])
        run(session)
    return session


@pytest.mark.parametrize(
    ("seat", "text", "reason"),
    [
        (HUNTERS, "F", "not your turn"),
        (ONLOOKERS, "F", "not your turn"),
        (RUNNERS, "give up pursuers", "only the pursuers can give up"),
        (ONLOOKERS, "give up fugitives", "only a player"),
    ],
)
def test_a_seat_acts_only_for_itself(seat, text, reason):
    session = Session(small_game())
    with pytest.raises(IllegalActionError, match=reason):
        session.submit(seat, text)
    assert session.game.steps == []


def test_nobody_at_the_screen_gives_up_for_an_ai():
    client = unsaved_client(small_game(players={PURSUERS: Player("easy")}))
    with pytest.raises(IllegalActionError, match="only the pursuers can give up"):
        client.submit("give up pursuers")


def test_a_seat_cannot_choose_what_the_games_dice_show():
    session = Session(small_game(BRAMBLE))
    session.submit(RUNNERS, "FL")
    with pytest.raises(IllegalActionError, match="not your turn"):
        session.submit(RUNNERS, "roll 6")
    assert session.advance(None)
    assert session.game.steps[-1].action == nth_roll(1, 0, (6,))


def test_bots_wait_until_they_have_an_answer():
    session = Session(small_game(players={FUGITIVES: Player("hard")}))
    assert not session.advance(None)
    assert not session.advance(lambda *_: None)
    assert session.advance(lambda _state, level, _seed: {"hard": "FF"}[level])
    assert [step.action for step in session.game.steps] == ["FF"]


@pytest.mark.parametrize("name", EXAMPLES.values())
def test_every_decision_is_an_actors_of_the_side_to_act(name):
    session = Session(Game(name, 1, dict.fromkeys((FUGITIVES, PURSUERS), Player("random"))))
    run(session)
    decisions = [state for state in session.game.states if state.legal_actions()]
    assert decisions
    assert all(state.actors[state.actor].side is state.to_act for state in decisions)


def test_each_animal_can_have_its_own_player(tmp_path):
    game = Game("warren", seed=1)
    first, second, third, *_ = (actor.name for actor in game.state.actors)
    ann = Player(name="Ann")
    game.actor_players = {first: ann, second: ann, third: Player("random")}
    game.save(tmp_path / "game.json")
    session, asked = Session(Game.open(tmp_path / "game.json")), {}
    while session.game.state.snapshot()["round"] == 1:
        state, seat = session.game.state, session.awaited
        if not session.advance(at_random):
            asked[state.actors[state.actor].name] = seat
            session.submit(seat, "stay" if "stay" in state.legal_actions() else "end")
    assert asked[first] == asked[second] == Seat(FUGITIVES, (first, second))
    assert third not in asked
    assert session.game.label(asked[first]) == f"Ann ({first}, {second})"


def test_one_player_cannot_repeat_a_whole_partys_orders():
    session = hunt(hours=0)
    state = session.game.state
    session.set_player(session.game.seat_named(state.actors[-1].name), Player(name="Ann"))
    with pytest.raises(IllegalActionError, match="other players too"):
        session.submit(session.awaited, "again")


def test_the_seed_is_told_to_the_game_master_and_after_the_end():
    session = Session(small_game(seed=424242))
    assert "424242" not in session.view(RUNNERS).log_text()
    assert session.view(MASTER).seed == 424242
    session.submit(RUNNERS, "give up")
    assert "Seed 424242." in session.view(HUNTERS).log_text()


@pytest.mark.parametrize("seat", [HUNTERS, ONLOOKERS])
@pytest.mark.parametrize("manual_dice", [False, True])
def test_a_view_has_nothing_of_the_quarries(seat, manual_dice):
    session = hunt(manual_dice=manual_dice)
    view, truth = session.view(seat), session.view(MASTER)
    assert all(word in truth.log_text() for word in QUARRY_WORDS)
    assert not any(word in view.log_text() for word in QUARRY_WORDS)
    assert FUGITIVES not in {step.by for step in view.steps}
    assert {*view.states} <= {state.seen_by(PURSUERS) for state in truth.states}
    assert session.objection(seat, "review")
    with pytest.raises(IllegalActionError, match="revealed"):
        session.copy(seat, 0)


def test_what_giving_up_has_revealed_is_undone_only_in_practice():
    session = hunt()
    session.submit(HUNTERS, "give up")
    assert session.view(HUNTERS).hidden_from is None
    with pytest.raises(IllegalActionError, match="what has been revealed"):
        session.undo(HUNTERS)
    assert not session.game.assisted
    session.undo(HUNTERS, practice=True)
    assert (session.game.state.outcome, session.game.assisted) == (None, True)


def test_two_people_with_secrets_take_turns_to_look_and_a_game_master_never_has_to():
    client = unsaved_client(Game("stolen-bell", seed=1))
    assert (client.view.hidden_from, client.next_seat, client.can_act) == (PURSUERS, RUNNERS, False)
    client.hand_over()
    assert (client.view.hidden_from, client.can_act) == (FUGITIVES, True)

    game = Game("stolen-bell", seed=1)
    game.has_master = True
    client = unsaved_client(game)
    while game.state.to_act is not PURSUERS:
        assert client.advance(None) or client.submit(game.state.legal_actions()[0]) is None
    assert (client.view.hidden_from, client.next_seat, client.can_act) == (None, None, True)
    client.shows_players_view = True
    assert (client.view.hidden_from, client.can_act) == (PURSUERS, True)
    assert client.objection("ruling") == "rulings are for the game master"


def test_a_mistyped_real_die_is_taken_back():
    session = Session(small_game(BRAMBLE, manual_dice=True))
    for text in "FL", "roll 1":
        session.submit(RUNNERS, text)
    session.undo(RUNNERS)
    session.submit(RUNNERS, "roll 5")
    assert [step.action for step in session.game.steps] == ["FL", "roll 5"]


def test_a_policy_gives_its_reasons():
    session = Session(small_game(), policy=Policy(no_hints="no", no_undo="never"))
    session.submit(RUNNERS, "F")
    refused = [session.objection(RUNNERS, request) for request in ("hint", "review", "undo")]
    assert refused == ["no", "no", "never"]


def test_a_hint_is_remembered_by_the_save():
    client = local_client(small_game())
    client.consult("hint")
    client.close()
    assert Game.open(latest_unfinished().path).assisted
