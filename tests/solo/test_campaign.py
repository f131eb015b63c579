import string

import pytest

from hexchase.ai.bots import choose
from hexchase.core.actions import IllegalActionError
from hexchase.pursuit.animals import Age
from hexchase.pursuit.grid import named_cell
from hexchase.scenario.pursuit.routes import steps_from
from hexchase.solo.campaign import members, rules, text
from hexchase.solo.campaign.bots import YearBot
from hexchase.solo.campaign.data import Price, texts
from hexchase.solo.campaign.outings import chase_for, on_offer, outing_of
from hexchase.solo.campaign.year import Ware, Year
from tests.solo.years import CAUGHT, founded, lane, outing


def test_five_candidates_differ_and_three_must_be_chosen():
    year = rules.new_year(4)
    for field in ("name", "profession", "coat", "habit"):
        assert len({getattr(member, field) for member in year.members}) == 5
    assert year.members == rules.new_year(4).members != rules.new_year(5).members
    for wrong in (year.members[:2], year.members[:4], [year.members[0]] * 3):
        with pytest.raises(IllegalActionError, match="choose 3 founders"):
            rules.found(year, wrong, "wild")


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "1 to 16"), ("x" * 17, "1 to 16"), ("vix", "hunter"), (None, "already")],
)
def test_a_name_that_could_not_be_told_apart_is_refused(name, cause):
    year = rules.new_year(4)
    with pytest.raises(IllegalActionError, match=cause):
        members.rename(year, year.members[0], name or year.members[1].name.upper())


def test_a_name_stays_text():
    year = founded()
    year.members[0].name = "{0} Ёж"
    game = rules.set_out(year, chase_for(outing_of(year, 0), year.members[:1]))
    assert game.state.name(0) == "{0} Ёж"


def test_food_that_gets_home_is_stored_and_deeds_are_earned():
    year = founded(store=1)
    outing(year, "Ash", "FFF")
    assert (year.store, year.deeds, year.stage, year.number) == (4, 2, "evening", 1)


def test_a_team_that_brings_everything_earns_a_deed_more():
    year = founded(store=0)
    outing(year, "Ash Bea", "FFF;target Bea;FFF")
    assert (year.store, year.deeds) == (5, 3)


def test_a_caught_animal_is_gone_with_its_food_and_remembered():
    year = founded(store=0)
    outing(year, "Ash", "FF;end?;FFFFF;stay;end?;FF;pass")
    assert ([m.name for m in year.living], year.store, year.deeds) == (["Bea", "Cy"], 0, 0)
    assert "Ash" in text.scene(year)
    rules.end(year, "abandoned")
    assert any("remember Ash" in n.text and "Snap at The Lane" in n.text for n in text.story(year))


def test_after_a_catch_only_those_already_home_keep_their_food():
    early, late = founded(store=0), founded(store=0)
    outing(early, "Ash Bea", "stay;end?;FFF;FFFFF;pass")
    outing(late, "Ash Bea", "stay;end?;FF;end?;FFFFF;pass")
    assert (early.store, late.store) == (2, 0)
    assert [member.name for member in late.living] == ["Bea", "Cy"]


def test_nightfall_costs_the_food_and_every_use_but_no_life():
    year = founded(store=0)
    outing(year, "Ash", "FF;end?;stay", rounds=1)
    assert (year.store, year.deeds, year.member("Ash").uses, len(year.living)) == (0, 0, 0, 3)


def test_uses_come_back_only_to_those_who_stay_at_home():
    year = founded()
    for member in year.members:
        member.uses_spent = 3 if member.name == "Bea" else 1
    outing(year, "Ash", "speed-burst;FF")
    assert [member.uses for member in year.members] == [1, 2, 3]


def test_the_last_animal_caught_ends_the_year():
    year = founded()
    for name in ("Ash", "Bea"):
        outing(year, name, CAUGHT)
        rules.end_evening(year, None)
    outing(year, "Cy", CAUGHT)
    assert year.ending == "emptied"


def test_winter_eats_before_each_of_its_outings_and_an_empty_store_ends_the_year():
    year = founded(number=9, stage="evening")
    meal = year.rules.meal + 3 * year.rules.helping
    assert year.winter_need == 3 * meal
    year.store = 2 * meal - 4
    rules.end_evening(year, None)
    assert (year.store, year.winter_need) == (meal - 4, 2 * meal)
    outing(year, "Ash", "FFF")
    rules.end_evening(year, None)
    assert year.ending == "starved"


def test_the_last_chase_is_run_until_it_is_won():
    year = founded(number=11, store=50)
    outing(year, "Ash", CAUGHT)
    rules.end_evening(year, None)
    assert year.is_last_chase and year.store == 50 - year.meal
    outing(year, "Bea", "FFF")
    assert year.ending == "won"


def test_what_is_bought_is_paid_for_and_goes_on_the_next_outing():
    year = founded(stage="evening", store=1, deeds=2)
    with pytest.raises(IllegalActionError, match="short of 1 deed"):
        rules.end_evening(year, Ware(price=Price(deeds=3), name="Ash", training="spd"))
    rules.end_evening(year, Ware(price=Price(food=1, deeds=1), name="Ash", tactic="tumble"))
    year.stage = "evening"
    rules.end_evening(year, Ware(price=Price(deeds=1), name="Ash", training="spd"))
    state = chase_for(outing_of(year, 0), [year.member("Ash")]).scenario.start()
    assert (year.store, year.deeds, state.uses[0]) == (0, 0, 4)
    assert state.animal(0).taught == ("tumble",)


def test_nothing_is_sold_that_would_starve_the_warren_that_night():
    year = founded(stage="evening", number=10)
    year.store = year.meal + 2
    with pytest.raises(IllegalActionError, match="meal"):
        rules.end_evening(year, Ware(price=Price(food=3), name="Ash", tactic="tumble"))


def test_a_hunter_is_remembered_for_whom_it_caught():
    outing(year := founded(), "Ash", CAUGHT)
    assert "It caught Ash." in text.hunter_text(year, lane(year.living).outing)


@pytest.mark.parametrize(("prize", "size", "taught"), [("stray", 4, 0), ("lesson", 3, 1)])
def test_the_prize_is_given_for_getting_home(prize, size, taught):
    year = founded()
    outing(year, "Ash", "FFF", prize=prize)
    assert (len(year.living), len(year.member("Ash").tactics)) == (size, taught)


def test_hunters_grow_up_and_the_enemy_ends_every_season():
    year, ages = founded(seed=3), []
    for year.number in range(12):
        hunters = [outing_of(year, index).hunter for index in on_offer(year)]
        is_enemy = [hunter.name == year.enemy.name for hunter in hunters]
        assert is_enemy == ([True] * 2 if year.number % 3 == 2 else [False] * 3)
        ages.append(hunters[0].age)
    assert ages == sorted(ages, key=list(Age).index) and set(ages) == set(Age)


@pytest.mark.parametrize("seed", range(4))
def test_food_lies_off_every_shortest_way_home(seed):
    year = founded(seed, number=3 * seed)
    offer = outing_of(year, 1)
    setup = chase_for(offer, year.members).scenario.setup()
    ground = {cell for cell, terrain in setup.board.terrain.items() if terrain != "~"}
    first = named_cell(offer.starts[0].split()[0])
    home, away = steps_from(setup.board.refuges, ground), steps_from([first], ground)
    assert setup.food and all(away[cell] + home[cell] > home[first] for cell, _ in setup.food)


def test_a_board_is_made_fairer_for_a_spent_animal():
    year = founded(seed=2, number=10)
    offer, runner = outing_of(year, 2), year.members[0]
    runner.ratings["spd"] = 9
    fresh = chase_for(offer, [runner])
    runner.uses_spent = 9
    spent = chase_for(offer, [runner])
    assert fresh.scenario.pursuers[0].at == offer.lairs[0].split()[0]
    assert spent.scenario.pursuers != fresh.scenario.pursuers


def test_no_line_comes_twice_before_all_have_come():
    year, lines = founded(), texts().lines["trained"]
    for _ in lines:
        year.tell("star", "trained", name="Ash")
    assert len({news.text for news in year.news[1:]}) == len(lines)


def test_every_line_of_a_list_asks_only_for_words_that_it_is_given():
    given = {"name", "food", "place", "hunter", "season", "names", "habit", "other", "tactic"}
    given |= {"enemy", "species", "sign", "times", "outings", "shaves"}
    for lines in texts().lines.values():
        for line in lines:
            assert {field for _, field, _, _ in string.Formatter().parse(line) if field} <= given


def test_a_bot_plays_the_same_whole_year_twice_and_it_can_be_stored():
    one, other = (YearBot("easy", 1, "never").play(5, "gentle") for _ in range(2))
    assert one.ending and text.story(one) == text.story(other)
    assert Year.model_validate_json(one.model_dump_json()) == one


def test_a_beaten_hunter_keeps_up_the_chase():
    state = lane(founded().members[:1]).scenario.start().apply("FF").apply("end")
    after = state.apply(choose(state, "normal", 1, None))
    assert after.pd(0, 1) <= state.pd(0, 1) - 4
