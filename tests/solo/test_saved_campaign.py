from contextlib import closing

import pytest

from hexchase.core.actions import IllegalActionError
from hexchase.solo import store
from hexchase.solo.campaign.saved import Campaign, chase_path
from hexchase.solo.progress import progress, year_path
from hexchase.solo.record import load_record, record_path
from hexchase.solo.store import StoreError
from tests.solo.years import as_rabbits, finish, lane


@pytest.fixture
def campaign():
    with closing(Campaign(7)) as opened:
        opened.found(as_rabbits(opened.year).members[:3], "wild")
        yield opened


def reopened(campaign, seed=None):
    campaign.close()
    with closing(Campaign(seed)) as again:
        return again


def go(campaign):
    return campaign.set_out(lane(campaign.year.living[:1]))


def test_a_chase_goes_on_where_it_was_left_with_the_same_dice(campaign):
    client = go(campaign)
    client.submit("F")
    client.take_notices()
    again = reopened(campaign, seed=99).chase()
    assert again.view.state == client.view.state
    assert again.session.game.seed == client.session.game.seed
    assert progress().is_in_a_year


def test_nothing_takes_a_step_back(campaign):
    client = go(campaign)
    client.submit("F")
    client.practice = True
    for request in ("undo", "rematch", "copy", "ruling", "players", "give up", "hint"):
        assert client.objection(request)
    with pytest.raises(IllegalActionError):
        client.submit("set at Ash A2")


def test_a_kill_between_the_catch_and_the_year_undoes_no_loss(campaign):
    client = go(campaign)
    before = year_path().read_bytes()
    finish(client)
    year_path().write_bytes(before)
    assert reopened(campaign).year == campaign.year
    assert [member.name for member in campaign.year.lost] == ["Ash"]


def test_a_second_copy_is_kept_out_until_the_first_has_closed(campaign):
    with pytest.raises(StoreError, match="another copy"):
        Campaign()
    assert reopened(campaign).year == campaign.year


@pytest.mark.parametrize("path", [year_path, chase_path])
def test_a_damaged_file_is_named_and_left_as_it_is(campaign, path):
    go(campaign)
    path().write_bytes(damaged := path().read_bytes()[:200])
    for _ in range(2):  # and the failure leaves no lock behind
        with pytest.raises(StoreError, match=f"{path().name}.*cut short"):
            reopened(campaign)
    assert path().read_bytes() == damaged


def test_a_year_given_up_is_in_the_record_once(campaign):
    campaign.begin_again(8)
    assert reopened(campaign).year.seed == 8
    [past] = load_record().years
    assert (past.seed, past.won, past.story[0]) == (
        7,
        False,
        "Ash, Bea and Cy dug the warren in the spring.",
    )


def test_a_year_is_kept_while_the_record_cannot_take_it(campaign):
    record_path().write_text("{")
    campaign.begin_again(8)
    assert campaign.year.seed == 7 and "record.json" in campaign.take_notices()[0]
    record_path().unlink()
    assert reopened(campaign).year.ending == "abandoned" and load_record().years


def test_a_full_disk_is_told_of_and_play_goes_on(campaign, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    client = go(campaign)
    with monkeypatch.context() as patch:
        patch.setattr(store, "write_atomically", full)
        client.submit("FFF")
        assert "no space left" in client.take_notices()[0]
    assert campaign.year.stage == "evening"
    assert reopened(campaign).year == campaign.year
