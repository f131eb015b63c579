"""Hosting and joining by mouse."""

import pygame
import pytest

from hexchase.game.players import GUEST, Player
from hexchase.net.invitation import Invitation
from hexchase.ui.network.screen import NetworkScreen
from tests.game.helpers import small_game
from tests.net.helpers import HUNTERS, LOOPBACK, RUNNERS, TWO_GUESTS, until
from tests.ui.driver import Driver


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver


def seen(driver, words):
    return until(lambda: driver.frame() or driver.sees(words))


def test_a_host_copies_an_invitation_and_answers_a_guest(driver, join):
    for label in "Play with friends", "Host a new chase", "Host":
        driver.click(label)
    for field, text in ("Listen on", LOOPBACK), ("Port", "0"):
        driver.click(field)
        driver.type(text)
    driver.click("Start hosting")
    driver.click("Copy invitation")
    guest = join(Invitation.read(pygame.scrap.get_text()))
    assert guest.seat == HUNTERS
    assert seen(driver, "Here")
    driver.click("Done")

    screen = driver.screen
    screen.playback.play("F", "end")
    until(lambda: driver.frame() or guest.can_act, guest)
    guest.submit("stay")
    until(lambda: not guest.is_waiting, guest)
    guest.undo()
    assert seen(driver, "would like to take back")
    driver.click("Yes")
    assert [step.action for step in screen.game.steps] == ["F", "end"]

    screen.client.set_player(HUNTERS, Player(GUEST, "Ann"))
    guest.close()
    assert seen(driver, "Away: Ann (pursuers).")


def test_a_guest_pastes_an_invitation_and_plays(driver, host):
    ours = host(small_game(players=TWO_GUESTS))
    driver.click("Play with friends")
    pygame.scrap.put_text("hexchase://nonsense")
    driver.click("Paste an invitation and join")
    assert driver.sees("not a whole invitation")
    pygame.scrap.put_text(ours.invitations()[RUNNERS].text)
    driver.click("Paste an invitation and join")
    until(lambda: driver.frame() or isinstance(driver.screen, NetworkScreen))
    driver.settle()
    assert driver.control("Hint").why_not == "The host has not allowed hints."
    driver.screen.playback.play("F", "end")
    until(lambda: driver.frame() or ours.view.awaited == HUNTERS)
    ours.close()
    assert seen(driver, "Away: the host.")
