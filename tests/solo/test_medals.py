import pytest

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.client import unsaved_client
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.solo import report
from hexchase.solo.medals import MedalCase
from hexchase.solo.progress import progress
from hexchase.solo.record import PuzzleResult, changing_record, load_record
from hexchase.solo.results import enter, note_thrown_away, weigh_game
from tests.solo.years import finish, founded, lane

BOARD = lane(founded().members[:1]).scenario


def against(level, **options):
    return unsaved_client(Game(BOARD, players={PURSUERS: Player(level)}, **options))


def win(client):
    client.submit("FFF")
    return enter(client.view)


def held(board=BOARD):
    return MedalCase(load_record()).on(board)


def test_the_medal_is_for_the_best_level_beaten_on_that_side():
    earned = [win(against(level)).medal for level in ("random", "normal", "easy", "hard")]
    assert earned == [None, "silver", None, "gold"]
    assert held() == {FUGITIVES: "hard"}
    assert report.medal_counts(load_record()) == {"bronze": 0, "silver": 0, "gold": 1}


def test_another_board_of_the_same_name_has_no_medal():
    win(against("hard"))
    assert held(BOARD.model_copy(update={"rounds": 3})) == {}


def test_a_medal_is_kept_through_a_save(tmp_path):
    Game(BOARD, players={PURSUERS: Player("easy")}).save(tmp_path / "game.json")
    win(unsaved_client(Game.open(tmp_path / "game.json")))
    assert held() == {FUGITIVES: "easy"}


@pytest.mark.parametrize(
    ("aid", "options"),
    [
        (lambda client: client.consult("hint"), {}),
        (lambda client: client.submit("set uses Ash 1"), {}),
        (lambda client: None, {"manual_dice": True}),
    ],
)
def test_a_game_with_help_earns_none(aid, options):
    aid(client := against("hard", **options))
    assert "earns no medal" in win(client).text and held() == {}


def test_a_loss_that_is_undone_stays_a_loss():
    finish(client := against("hard"))
    enter(client.view)
    while client.view.steps:
        client.undo()
    assert win(client).medal is None
    assert [result.won for result in load_record().results] == [False]


def test_a_game_between_people_is_not_recorded():
    assert win(against("human")) is None


def test_three_wins_running_bring_the_offer_of_the_next_level():
    *_, third = (win(against("easy")) for _ in range(3))
    assert third.next.game().players[PURSUERS].who == "normal"


def test_standing_still_with_home_in_reach_throws_a_sure_win_away():
    finish(lost := against("hard"))
    (won := against("hard")).submit("FFF")
    for client in (won, lost):
        steps = [step.action for step in client.view.steps]
        weigh_game(enter(client.view).result, client.view.start, steps, nodes=40)
    none, all_of_it = report.points_thrown_away(load_record())
    assert none == 0 and all_of_it == pytest.approx(100, abs=15)


def test_the_trend_compares_the_latest_games_with_the_first():
    for points in (40, 30, 20, 10):
        note_thrown_away(win(against("easy")).result, points)
    assert "last 2 games average 15, down from 35" in report.trend(load_record())


def test_a_newcomer_is_led_from_lessons_to_puzzles_to_the_campaign():
    assert progress().next_step == "lessons"
    for solved, step in ((1, "puzzles"), (5, "campaign")):
        with changing_record() as record:
            record.puzzles = {str(n): PuzzleResult(solved=True) for n in range(solved)}
        assert progress().next_step == step
