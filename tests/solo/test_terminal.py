import io

import pytest

from hexchase.cli import main
from hexchase.solo.progress import year_path
from hexchase.terminal import campaign
from tests.ui.driver import InlineWorker


@pytest.fixture
def typed(monkeypatch, capsys, lanes):
    monkeypatch.setattr(campaign, "Worker", InlineWorker)

    def run(command, lines="", status=0):
        monkeypatch.setattr(
            "sys.stdin", io.TextIOWrapper(io.BytesIO(lines.replace(";", "\n").encode()))
        )
        assert main(command.split()) == status
        return "".join(capsys.readouterr())

    return run


def test_a_whole_year_is_played_over_two_sittings(typed):
    outing = "go a;FFF;sleep;"
    first = typed("campaign --seed 7 --text", f"difficulty gentle;found 1 2 Cy;{outing * 4}go b")
    assert "Summer, outing 5 of 12" in first and "To go on with this year" in first
    second = typed("campaign --text", f"FFF;sleep;{outing * 6}go a;FFF")
    assert "Spring has come" in second and "seed was 7" in second
    assert "1 of 1 years won" in typed("record")


def test_bad_lines_are_refused_and_change_nothing(typed):
    lines = "found 1 2;found 1 2 9;rename 1;difficulty x;go a;found 1 2 3;go z;send;send 1 1;new x"
    output = typed("campaign --seed 7 --text", f"{lines};new;no;look")
    assert output.count("Refused") == 9 and output.count("Spring, outing 1 of 12") == 2


def test_a_damaged_year_is_an_error_with_its_cause(typed):
    typed("campaign --text")
    year_path().write_text("[]")
    assert "year.json cannot be read" in typed("campaign --text", status=1)


def test_the_daily_chase_has_one_scored_try(typed):
    line = "hexchase daily 2020-03-02: won as the rabbit"
    assert line in typed("daily --date 2020-03-02 --text", "FFF")
    again = typed("daily --date 2020-03-02 --text", "give up")
    assert "had your try" in again and line in again


def test_a_date_that_is_none_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["daily", "--date", "2027-02-30"])
    assert "YYYY-MM-DD" in capsys.readouterr().err


def test_a_game_ends_with_its_place_in_the_record(typed):
    assert "for a medal" in typed("play meadow --text", "give up")
    assert "Lost to normal as the fugitives" in typed("record")
