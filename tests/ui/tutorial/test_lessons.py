import pygame
import pytest

from hexchase.ui.tutorial.course import chapters
from hexchase.ui.tutorial.lesson import LessonScreen
from hexchase.ui.tutorial.screen import TutorialScreen
from tests.ui.pursuit.seat import Seat
from tests.ui.tutorial.solving import sure_actions

NAMES = [
    "Facing and pivots",
    "The pounce and Reactions",
    "Tactics and uses",
    "Obstacles",
    "Playing the predator",
    "Raptors",
    "The hunter's tactics",
    "Running as a team",
]


def begin(driver, name):
    driver.click("Learn to play")
    driver.click(name)
    return Seat(driver, driver.screen, waits=False)


def follow_the_gold_marks(seat):
    while seat.screen.playback.suggestion:
        seat.do(seat.screen.playback.suggestion)


def finish(seat):
    follow_the_gold_marks(seat)
    while not seat.state.outcome:
        seat.do(sure_actions(seat.state)[0])


@pytest.mark.parametrize("name", NAMES)
def test_each_lesson_can_be_completed_with_the_mouse_and_no_luck(driver, name):
    seat = begin(driver, name)
    lesson = seat.screen.chapter.lesson
    assert driver.sees(lesson.steps[0].say)
    follow_the_gold_marks(seat)
    assert seat.played == lesson.script
    assert driver.sees(lesson.task)
    finish(seat)
    assert seat.state.outcome.winner is lesson.side
    assert driver.sees(lesson.moral)


def test_the_lessons_come_in_order():
    assert [chapter.scenario.name for chapter in chapters()] == NAMES


def test_a_move_off_the_gold_path_is_refused_with_the_right_one(driver):
    seat = begin(driver, NAMES[0])
    seat.click("D4")
    assert seat.played == []
    assert driver.sees("follow the gold mark. Move to F4, facing NE.")


def test_undo_goes_back_a_step_of_the_lesson(driver):
    seat = begin(driver, NAMES[0])
    first, second, _ = seat.screen.chapter.lesson.steps
    seat.click("F4")
    assert driver.sees(second.say)
    driver.press("u")
    assert driver.sees(first.say)
    assert seat.screen.playback.suggestion == "FFFF"


def test_a_hint_waits_until_the_learner_is_free_to_follow_it(driver):
    seat = begin(driver, NAMES[0])
    driver.press("h")
    assert driver.sees("Follow the gold mark")
    follow_the_gold_marks(seat)
    driver.press("h")
    assert "Play it" in driver.labels()


def test_a_lost_lesson_offers_another_go_and_is_not_counted(driver):
    seat = begin(driver, NAMES[0])
    follow_the_gold_marks(seat)
    while not seat.state.outcome:
        driver.press("s")
    assert driver.sees("Have another go")
    driver.press("enter")
    assert driver.screen.chapter.number == 1
    assert driver.screen.game.steps == []
    driver.press("escape")
    driver.click("Leave")
    assert driver.sees("0 of 8 lessons complete")


def test_a_completed_lesson_leads_on_and_is_remembered(driver):
    finish(begin(driver, NAMES[0]))
    driver.click("Next lesson")
    assert isinstance(driver.screen, LessonScreen)
    assert driver.screen.chapter.number == 2
    driver.open(TutorialScreen(driver.app))
    assert driver.sees("1 of 8 lessons complete")
    assert "Start lesson 2" in driver.labels()


def test_progress_that_cannot_be_saved_is_said_so_and_play_goes_on(driver, home):
    (home / "lessons.txt").mkdir(parents=True)
    finish(begin(driver, NAMES[0]))
    assert driver.sees("Your progress cannot be saved")
    assert "Next lesson" in driver.labels()


def test_the_predators_task_has_a_move_that_covers_every_dot(driver):
    seat = begin(driver, "Playing the predator")
    follow_the_gold_marks(seat)
    seat.hover("K4")
    assert driver.sees("Covers 6 of the 6 hexes")


def test_the_last_lesson_leads_back_to_the_list(driver):
    finish(begin(driver, NAMES[-1]))
    driver.click("Finish")
    assert isinstance(driver.screen, TutorialScreen)


def test_a_refusal_does_not_hide_the_words_of_the_lesson(driver):
    seat = begin(driver, NAMES[0])
    surface = driver.app.window.get_surface()
    above = pygame.Rect(0, 0, seat.camera.view.right, seat.camera.view.top - 4)
    before = pygame.image.tobytes(surface.subsurface(above), "RGB")
    driver.press("s")
    assert driver.sees("follow the gold mark")
    assert pygame.image.tobytes(surface.subsurface(above), "RGB") == before


def test_the_progress_of_the_first_release_carries_over(driver, home):
    home.mkdir(exist_ok=True)
    (home / "lessons.txt").write_text("1-facing\n2-pounce\n6-raptors\n", encoding="utf-8")
    driver.click("Learn to play")
    assert driver.sees("3 of 8 lessons complete") and "Start lesson 3" in driver.labels()


def test_the_straight_run_home_is_the_one_that_a_worry_spoils(driver):
    seat = begin(driver, "The hunter's tactics")
    follow_the_gold_marks(seat)
    assert "FFF" not in sure_actions(seat.state, rounds=2)
    seat.hover("O7")
    assert driver.sees("could play Worry") and driver.sees("way home")


def test_a_lesson_cannot_be_won_by_a_ruling(driver):
    begin(driver, NAMES[0])
    assert "Rule on the board" not in driver.labels()
    driver.press("g")
    assert driver.sees("lesson is played as it is set")
