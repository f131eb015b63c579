"""Trying a puzzle: replies, dice, hints and the player's rating."""

from random import Random

import pytest

from hexchase import Game, IllegalActionError
from hexchase.core.sides import FUGITIVES
from hexchase.solo.puzzles import progress
from hexchase.solo.puzzles.attempt import Attempt
from hexchase.solo.puzzles.catalogue import puzzles
from hexchase.solo.puzzles.instinct import obvious_moves
from hexchase.solo.puzzles.mistakes import MistakePuzzle, find_mistakes
from hexchase.solo.puzzles.shipped import ShippedPuzzle
from hexchase.solo.record import Record, load_record, record_path
from tests.solo.puzzles.samples import DAWDLE, ONE_RUN_FROM_HOME

ODDS = [puzzle for puzzle in puzzles() if puzzle.chance < 1]
SAMPLE = Random(1).sample(puzzles(), 8) + Random(1).sample(ODDS, 4)


def play(attempt, *actions):
    for action in actions:
        attempt.client.submit(action)
    if attempt.awaits_player and "end" in attempt.client.view.state.legal_actions():
        attempt.client.submit("end")
    while attempt.advance():
        pass
    return attempt


def follow_the_hints(attempt):
    while not attempt.ending:
        while not attempt.suggestion:
            attempt.take_hint()
        attempt.client.submit(attempt.suggestion)
        while attempt.advance():
            pass
    return attempt


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.name)
def test_right_play_wins_whatever_the_odds_and_the_obvious_move_is_beaten(puzzle):
    wrong = play(Attempt(ShippedPuzzle(puzzle)), obvious_moves(puzzle.position())[0])
    outcome = wrong.client.view.state.outcome
    assert not wrong.ending.solved
    assert (
        any(step.by is puzzle.side.other for step in wrong.client.view.steps[len(puzzle.opening) :])
        or outcome
    )
    assert outcome is None or outcome.winner is puzzle.side.other

    right = wrong.again()
    assert right.client.view.state == puzzle.position()
    follow_the_hints(play(right, *puzzle.solution))
    assert right.ending == (True, puzzle.why)
    assert right.client.view.state.outcome.winner is puzzle.side


def test_hints_come_in_steps_and_only_the_last_marks_the_answer():
    attempt, seen = Attempt(ShippedPuzzle(puzzles()[0])), []
    for _ in range(4):
        seen.append((attempt.hint[:11], attempt.suggestion))
        attempt.take_hint()
    answer = puzzles()[0].solution[0]
    assert seen == [
        ("", None),
        ("Hint 1 of 3", None),
        ("Hint 2 of 3", None),
        ("Hint 3 of 3", answer),
    ]


def test_a_ruling_cannot_solve_one():
    with pytest.raises(IllegalActionError, match="no rulings"):
        Attempt(ShippedPuzzle(puzzles()[0])).client.submit("set rounds 9")


def test_only_the_first_try_moves_the_rating():
    """At an equal rating Elo's rule expects half a point, and the first swing is 100."""
    puzzle = puzzles()[0]._replace(rating=550)
    progress.keep_result(puzzle, solved=False, hints=0)
    progress.keep_result(puzzle, solved=True, hints=0)
    record = load_record()
    assert (record.puzzle_rating, record.puzzles_solved) == (500, 1)


def test_an_answer_that_the_hints_gave_away_earns_nothing():
    follow_the_hints(Attempt(ShippedPuzzle(puzzles()[0])))
    assert load_record().puzzle_rating < progress.FIRST_RATING


@pytest.mark.parametrize("rating", [700, 1000, 1300])
def test_the_next_puzzle_is_near_the_players_rating_and_new(rating):
    first = progress.next_puzzle(Record(puzzle_rating=rating))
    assert abs(first.rating - rating) <= 30
    solved = {first.name: {"solved": True}}
    assert progress.next_puzzle(Record(puzzle_rating=rating, puzzles=solved)) != first
    assert "vault" in progress.next_puzzle(Record(puzzle_rating=rating), theme="vault").themes


def test_an_unreadable_record_is_told_of_and_left_alone():
    record_path().parent.mkdir(parents=True, exist_ok=True)
    record_path().write_text("{")
    attempt = follow_the_hints(Attempt(ShippedPuzzle(puzzles()[0])))
    assert attempt.ending.solved
    assert "cannot be read" in attempt.client.take_notices()[0]
    assert attempt.exercise.following()
    assert record_path().read_text() == "{"


def test_a_mistake_comes_back_until_it_is_put_right():
    game = Game(ONE_RUN_FROM_HOME, seed=1)
    for action in DAWDLE:
        game.play(action)
    actions = [step.action for step in game.steps]
    mistakes = find_mistakes(game.start, actions, [FUGITIVES], nodes=50)
    assert [(each.index, each.step) for each in mistakes] == [(0, "F")]
    exercise = MistakePuzzle(game, mistakes, nodes=50)
    wrong = play(Attempt(exercise), "FF")
    assert not wrong.ending.solved
    assert wrong.client.view.state.outcome.kind == "pounce"
    assert play(wrong.again(), "FFF").ending.solved
    assert exercise.following() is None
    assert [step.action for step in game.steps] == actions
