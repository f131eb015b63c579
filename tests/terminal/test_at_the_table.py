"""What a game master and players with real dice type."""

from tests.terminal.test_play import answer, play, played


def test_again_keeps_every_gait_for_one_round():
    assert "no gait to keep" in answer("night-watch", "again")
    play("night-watch", "run", "run", "full", "run", "again")
    assert played() == ["run", "run", "full", "run"] * 2


def test_rulings_are_listed_for_the_chase_and_for_one_character():
    listing = answer("night-watch", "rulings")
    assert "add wall [CLIMB] [FOLLOW]" in listing and "set lead Odile" not in listing
    assert "set lead Odile VALUE: Now 60" in answer("night-watch", "rulings odile")
    assert "no rulings for 'Bob'" in answer("night-watch", "rulings Bob")


def test_a_total_can_be_called():
    play("rooftops", "strive", "total 17", flags=["--manual-dice"])
    assert played() == ["strive", "roll 13"]
