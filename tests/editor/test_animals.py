"""Placing animals, and saying what they are."""

from hexchase.pursuit.bestiary import bestiary
from hexchase.scenario.reader import read_scenario


def choose(user, label, option):
    user.click(label)
    user.click(option)


def test_an_animal_is_dragged_to_a_new_hex(user):
    user.stroke("D4", "F2")
    assert user.draft.fugitives[0].at == "F2"
    user.click("Undo")
    assert user.draft.fugitives[0].at == "D4"


def test_there_are_four_ways_to_turn_an_animal(user):
    def facing():
        return user.draft.fugitives[0].facing

    user.tap("D4", button=3)
    assert facing() == "SE"
    user.tap("D3")
    assert facing() == "N"
    user.press("q")
    assert facing() == "NW"
    user.click("S")
    assert facing() == "S"


def test_the_tactics_on_show_follow_species_and_age(user):
    user.tap("A6")
    assert {"Worry", "Bash", "Cut"} <= set(user.texts())
    choose(user, "Age", "Sub adult")
    assert "Hurry" in user.texts()
    assert not {"Worry", "Bash", "Cut"} & set(user.texts())
    choose(user, "Species", "Bear")
    choose(user, "Age", "Apex")
    assert {"Hurl", "Slap", "Bash"} <= set(user.texts())


def test_a_profession_brings_its_tactic(user):
    user.tap("D4")
    assert "Vault" not in user.texts()
    choose(user, "Profession", "Fighter (Vault)")
    assert "Vault" in user.texts()


def test_ratings_and_spent_uses_reach_the_game(user, field):
    user.tap("D4")
    for label in ("SPD plus", "SPD plus", "INT minus", "Allowance plus", "Spent plus"):
        user.click(label)
    assert user.sees("Uses: 4 of 5")
    user.click("Save")
    clover = read_scenario(field).setup().animals[0]
    assert (clover.ratings.spd, clover.ratings.wits, clover.allowance) == (5, 1, 4)
    assert read_scenario(field).start().snapshot()["animals"]["Clover"]["uses"] == 4


def test_a_new_fugitive_can_be_made_the_target(user):
    user.click("Fugitive")
    user.tap("F5")
    user.fill_in("Name", "Zoë")
    user.tap("A6")
    choose(user, "Target", "Zoë")
    assert user.draft.start().snapshot()["animals"]["Vix"]["target"] == "Zoë"


def test_a_target_follows_a_new_name_even_past_that_of_another_animal(user):
    user.click("Fugitive")
    user.tap("F5")
    user.fill_in("Name", "Al")
    user.tap("D4")
    user.fill_in("Name", "Alder")
    assert user.draft.pursuers[0].target == "Alder"
    user.click("Undo")
    assert user.draft.pursuers[0].target == "Clover"


def test_a_name_that_is_rubbed_out_stays(user):
    user.tap("D4")
    user.click("Name")
    user.type("X")
    user.press("backspace", "enter")
    assert user.draft.fugitives[0].name == "Clover"


def test_two_animals_with_one_name_are_a_problem(user):
    user.tap("A6")
    user.fill_in("Name", "clover")
    assert user.sees("is already the name of")


def test_a_pursuer_can_be_left_to_the_die_and_taken_back(user):
    user.tap("A6")
    user.click("Placed by the die")
    assert user.draft.start().to_act == "chance"
    user.click("Placed by the die")
    assert (user.draft.pursuers[0].at, user.draft.pursuers[0].facing) == ("D1", "S")


def test_a_side_keeps_its_last_animal(user):
    user.click("Pursuer")
    user.tap("B1")
    user.press("delete")
    user.tap("A6")
    user.press("delete")
    assert [table.name for table in user.draft.pursuers] == ["Vix"]
    assert user.sees("need at least one animal")


def test_a_board_holds_24_animals(user):
    user.press("left", settle=False)
    for _ in range(23):
        user.press("9", "space", settle=False)
    assert len(user.draft.fugitives) == 23
    assert user.sees("at most 24 animals")


def test_a_species_comes_with_its_usual_profession_unless_another_was_chosen(user):
    user.tap("D4")
    assert user.draft.fugitives[0].profession is None
    for label in "Species", "Skunk":
        user.click(label)
    assert user.draft.fugitives[0].profession == bestiary()["skunk"].profession
    for label in "Profession", "None", "Profession", "Runner (Combo)", "Species", "Porcupine":
        user.click(label)
    assert user.draft.fugitives[0].profession == "runner"


def test_a_tactic_is_taught_and_forgotten(user, field):
    user.tap("D4")
    for label in "Teach", "Tumble", "Save":
        user.click(label)
    assert 'tactics = ["tumble"]' in field.read_text(encoding="utf-8")
    user.click("Forget Tumble")
    assert user.draft.fugitives[0].tactics == ()
