import pytest

from hexchase.ui import fonts
from hexchase.ui.palette import INK
from tests.art.pixels import content, covered


def drawn(string, bold=False):
    return fonts.text(string, 24, INK, bold)


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("pair", ["éő", "ЖЯ", "λΩ", "שא", "بع", "აბ", "兔狐", "うさ", "토끼", "खग"])
def test_letters_of_many_scripts_are_drawn_and_not_boxed(pair, bold):
    first, second = (drawn(letter, bold) for letter in pair)
    assert covered(first) and covered(second)
    assert content(first) != content(second)


@pytest.mark.parametrize("word", ["سلسل", "क्षत्रि"])
def test_letters_that_join_are_joined(word):
    assert fonts.width(word, 24) < 0.8 * sum(fonts.width(letter, 24) for letter in word)


def test_hebrew_words_run_from_the_right():
    line, first_word = drawn("שועל אדום"), drawn("שועל")
    end = line.subsurface(first_word.get_rect(right=line.width))
    assert content(end) == content(first_word)


@pytest.mark.parametrize(
    ("string", "leftmost"),
    [
        ("שועל 2 אדום", "אדום"),
        ("ثعلب 2 أحمر", "أحمر"),
        ("שועל-אדום", "אדום"),
        ("שועל 12", "12"),
        ("שועל runs", "שועל"),
    ],
)
def test_digits_and_signs_keep_right_to_left_words_in_order(string, leftmost):
    word = drawn(leftmost)
    assert content(drawn(string).subsurface(word.get_rect())) == content(word)


@pytest.mark.parametrize("string", ["", " ", "\0", "a\nb", "\ud800", "\u200b", "🦊", "Vix 狐 ש"])
def test_any_string_makes_one_line_of_the_measured_size(string):
    assert drawn(string).size == (fonts.width(string, 24), fonts.height(24))
    assert fonts.outlined(string, 24, INK, INK).height > fonts.height(24)
