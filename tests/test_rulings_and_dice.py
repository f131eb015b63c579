"""Reading what a table says: rulings, faces and totals."""

import pytest

from hexchase import IllegalActionError
from hexchase.core.dice import Check, plus
from hexchase.core.rulings import Adjustable, Blank, Typed, read_ruling, setting
from hexchase.core.sums import Sum, Term

NAME = Blank("name", Typed("a name", ("Old Tom",)))
RULINGS = [
    setting("lead", 30, range(100), print, subject="Guard"),
    setting("lead", 30, range(100), print, subject="Guard 2"),
    Adjustable(
        "add guard", (NAME, Blank("lead", range(100)), Blank("mood", ("calm",), "calm")), print
    ),
]


@pytest.mark.parametrize(
    ("typed", "text", "values"),
    [
        ("SET lead guard 2", "set lead Guard 2", (2,)),
        ("set lead guard 2 5", "set lead Guard 2 5", (5,)),
        ("add guard Old Tom 7", "add guard Old Tom 7 calm", ("Old Tom", 7, "calm")),
        ("add guard Tom 2 7 CALM", "add guard Tom 2 7 calm", ("Tom 2", 7, "calm")),
    ],
)
def test_words_are_shared_among_the_command_and_its_blanks(typed, text, values):
    for words in typed, text:
        ruling = read_ruling(words.split(), RULINGS)
        assert (ruling, ruling.values) == (text, values)


@pytest.mark.parametrize(
    ("typed", "why"),
    [("set lead Guard", "from 0 to 99"), ("add gaurd", r"add guard NAME LEAD \[MOOD\]")],
)
def test_a_ruling_that_cannot_be_read_says_how_to_write_it(typed, why):
    with pytest.raises(IllegalActionError, match=why):
        read_ruling(typed.split(), RULINGS)


def test_0_is_10_only_on_a_d10_and_00_is_100_only_on_a_d100():
    assert Check("", (10, 100, 100), sum).read(["0", "00", "07"]).faces == (10, 100, 7)
    for sides, typed in (20, "0"), (100, "0"), (10, "00"):
        with pytest.raises(IllegalActionError, match=f"from 1 to {sides}"):
            Check("", (sides,), sum).read([typed])


def test_a_total_is_for_the_dice_together_or_for_each():
    assert sum(Check("", (6, 6), sum, totals=plus(3)).read(["total", "14"]).faces) == 11
    opposed = Check("", (6, 6), sum, totals=plus(2, -3))
    assert opposed.read(["total", "8", "-2"]).faces == (6, 1)
    with pytest.raises(IllegalActionError, match="from 3 to 8, then a total from -2 to 3"):
        opposed.read(["total", "8"])


def test_a_sum_shows_the_parts_that_count():
    assert str(Sum.of(Term(1, "firm"), Term(0, "rain"), Term(-3, "days"))) == "1 firm − 3 days = −2"
    assert str(Sum.of(Term(0), Term(0, "rain"))) == "0"
