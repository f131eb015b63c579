"""The solver against the engine: values worked out by hand, and tables against real play."""

from functools import cache
from itertools import islice
from random import Random

import pytest

import hexchase
from hexchase.ai.pursuit.solver import NotCoveredError, Solver, UnsolvableError
from hexchase.ai.pursuit.solver import cache as disk
from hexchase.ai.pursuit.solver.check import ROUNDING, differences
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.reading import beginnings, begins_a_turn
from hexchase.ai.pursuit.solver.solution import Solution, kept_rounds
from hexchase.pursuit import abilities
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict, place
from hexchase.pursuit.grid import named_cell
from hexchase.pursuit.tactics import TACTICS
from hexchase.pursuit.tactics.tactic import Tactic, Timing
from tests.ai.duels import duel, generated, lane

CASTS = [
    ("fighter", "fox"), ("runner", "lynx"), ("scout", "stoat"), ("maverick", "house-cat"),
    ("empath", "harrier"), ("seer", "marten"), ("herbalist", "badger"), ("storyteller", "falcon"),
    ("bandit", "dog"), ("herald", "ferret"), ("spy", "barn-owl"), ("burglar", "wolf"),
    ("guardian", "osprey"), ("shaman", "mink"), ("trader", "goshawk"), ("grifter", "coyote"),
]  # fmt: skip


def solver(scenario):
    return Solver(scenario.start(), threads=1)


@cache
def searched(state):
    """The true value, by trying everything on the engine."""
    if state.outcome:
        return state.outcome.score
    if state.check:
        return sum(p * searched(state.advance(roll)) for roll, p in state.check.results())
    values = [searched(state.advance(action)) for action in state.legal_actions()]
    return max(values) if state.to_act == "fugitives" else min(values)


def test_a_rabbit_with_no_uses_is_caught_in_a_lane():
    assert solver(lane(spd=0)).chance() == 0


def test_one_zig_zag_gets_it_home():
    assert solver(lane(spd=1)).chance() == 1


def test_a_pounce_is_worth_the_reaction_s_roll():
    """After FFF and a pounce, d6 + 1 must beat d6 + 1: 15 rolls in 36. Then home is two steps."""
    pounced = lane(spd=1, wits=1).start().apply("FFF").apply("end").apply("FFFFF")
    assert Solver(pounced, threads=1).chance() == pytest.approx(15 / 36)


@pytest.mark.parametrize(("goal", "chance"), [("escape", 0), ("survive", 1)])
def test_the_clock_decides_across_a_river(goal, chance):
    fugitive, pursuer = {"at": "A1", "facing": "S", "spd": 0}, {"at": "E1", "facing": "S"}
    scenario = duel("..~..\n..~.O", fugitive, pursuer, goal=goal, rounds=3)
    assert solver(scenario).chance() == chance


def test_last_ditch_is_worth_its_two_rolls():
    """SPD 1, INT 2 and CON 1 must beat 6: one, two and one faces of six."""
    fugitive = {"at": "A1", "facing": "S", "spd": 1, "int": 2, "con": 1}
    scenario = duel("..~..\n..~.O", fugitive, {"at": "E1", "facing": "S"}, last_ditch=["A1"])
    assert solver(scenario).chance() == pytest.approx(4 / 18)


@pytest.mark.parametrize(("profession", "species"), CASTS)
def test_the_tables_equal_one_real_round(profession, species):
    cast = {"profession": profession}, {"species": species, "allowance": 6}
    state = generated(profession, *cast).start()
    plan = Plan(state, beginnings(state), lambda: None)
    solution = Solution(plan, kept_rounds(plan, lambda _: None, threads=1))
    for state, value in islice(solution.sample(Random(1)), 0, 120, 8):
        assert begins_a_turn(state)
        assert solution.reader().played_out(state) == pytest.approx(value, abs=ROUNDING)


def test_hit_points_count_against_a_bear():
    cast = {"hp": 2, "spd": 1}, {"species": "bear", "int": 2}
    solved = solver(generated(1, *cast))
    assert solved.plan.counts_hp
    for who in (0, 1):
        assert max(d for _, d in islice(differences(solved.plan, who, Random(1)), 30)) <= ROUNDING


def test_a_whole_game_equals_exhaustive_search():
    fugitive = {"at": "B4", "facing": "N", "spd": 1, "allowance": 2}
    pursuer = {"at": "A3", "facing": "N", "int": 1, "allowance": 3}
    scenario = duel("~O\n~*\n*.\n..\n..", fugitive, pursuer, rounds=2)
    solved, start = solver(scenario), scenario.start()
    states = [start, *map(start.advance, start.legal_actions())]
    assert any(0 < searched(state) < 1 for state in states)
    truth = pytest.approx([float(searched(state)) for state in states], abs=ROUNDING)
    assert solved.chances(states) == truth
    assert [*map(solved.solution().value, states)] == truth


def test_rolled_placement_is_the_mean_of_the_places_that_have_room():
    fugitive = {"at": "A4", "facing": "N", "spd": 0}
    scenario = duel("\n".join("O........"), fugitive, {"distance": 2}, rounds=2)
    # From the south the fox is too late. From the north it stands in the rabbit's way.
    assert solver(scenario).chance() == 0.5


def test_one_pass_values_every_start():
    starts = solver(lane(spd=1)).starts()
    fox = named_cell("A9")
    assert starts.chance(named_cell("A7"), fox, uses=(0, 1)) == 0
    assert starts.chance(named_cell("A4"), fox, uses=(0, 1)) == 1


def test_a_state_with_more_uses_than_were_solved_for_has_no_value():
    start = lane(spd=2).start()
    solution = Solver(start.apply("zig-zag"), threads=1).solution()
    with pytest.raises(NotCoveredError):
        solution.value(start)


@pytest.mark.parametrize(
    ("scenario", "reason"), [("warren", "only a duel"), ("rooftops", "only the hex pursuit")]
)
def test_other_chases_are_refused(scenario, reason):
    with pytest.raises(UnsolvableError, match=reason):
        Solver(hexchase.load(scenario))


def test_a_board_too_large_for_memory_is_refused_before_any_work():
    rows = "\n".join(["." * 59 + "O"] * 40)
    scenario = duel(rows, {"at": "C3", "facing": "N"}, {"at": "K9", "facing": "N"})
    with pytest.raises(UnsolvableError, match=r"needs at least 6\.\d GB of memory"):
        Solver(scenario.start(), progress=lambda _: pytest.fail("it began"))


def test_progress_rises_to_one_and_cancels_by_raising():
    shares = []
    Solver(lane().start(), shares.append).chance()
    assert shares == sorted(shares)
    assert shares[-1] == 1

    def cancel(share):
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Solver(lane().start(), cancel).chance()


class Novel(Tactic):
    name, title, timing = "novel", "Novel", Timing.BEFORE

    def perform(self, chase, who, argument):
        afflict(chase, who, [1], Condition.STOPPED)


class Late(Novel):
    def objection(self, chase, who):
        return "it is too early" if chase.round < 2 else None


class Homing(Novel):
    def perform(self, chase, who, argument):
        place(chase, who, named_cell("A2"))


class Thieving(Novel):
    def perform(self, chase, who, argument):
        chase.uses = (chase.uses[0], 0)


class Rested(Novel):
    def perform(self, chase, who, argument):
        if chase.uses[1] <= 1:
            super().perform(chase, who, argument)


@pytest.fixture
def teach(monkeypatch):
    def only(tactic):
        monkeypatch.setattr(abilities, "tactics_of", lambda a: (tactic,) * (a.name == "Clover"))

    abilities.abilities.cache_clear()
    yield only
    abilities.abilities.cache_clear()


def test_a_new_tactic_is_found_out_by_playing_it(teach):
    assert "novel" not in TACTICS
    teach(Novel())
    assert solver(lane(spd=1)).chance() == 1
    assert solver(lane(spd=0)).chance() == 0


@pytest.mark.parametrize("tactic", [Late, Homing, Thieving, Rested])
def test_a_new_tactic_that_does_not_fit_is_refused(teach, tactic):
    teach(tactic())
    with pytest.raises(UnsolvableError, match="the solver's tables"):
        solver(lane(spd=1))


def test_a_solution_is_found_again_on_disk(tmp_path):
    start, shares = lane().start(), []
    Solver(start).solution(tmp_path)
    assert Solver(start, shares.append).solution(tmp_path).value(start) == 1
    assert max(shares) == 0


def test_a_damaged_file_is_solved_again(tmp_path):
    solved = solver(lane())
    solved.solution(tmp_path)
    [file] = tmp_path.iterdir()
    whole, random = file.read_bytes(), Random(0)
    rounds = disk.load(solved.plan, tmp_path)
    for place_ in random.sample(range(len(whole)), 60):
        for damaged in (
            whole[:place_],
            whole[:place_] + bytes([whole[place_] ^ 85]) + whole[place_ + 1 :],
        ):
            file.write_bytes(damaged)
            assert disk.load(solved.plan, tmp_path) in (None, rounds)
    file.write_bytes(b"")
    solved.solution(tmp_path)
    assert disk.load(solved.plan, tmp_path) == rounds


def test_the_cache_keeps_to_its_limit_and_to_its_own_files(tmp_path, monkeypatch):
    (mine := tmp_path / "notes.zip").write_text("mine")
    solver(lane(wits=1)).solution(tmp_path)
    one = sum(file.stat().st_size for file in tmp_path.iterdir())
    monkeypatch.setattr(disk, "CACHE_BYTES", int(2.5 * one))
    for wits in (2, 3):
        solver(lane(wits=wits)).solution(tmp_path)
    assert len([*tmp_path.iterdir()]) == 3
    assert mine.exists()


def test_a_folder_that_cannot_be_written_is_done_without(tmp_path):
    (file := tmp_path / "solved").write_text("")
    assert solver(lane()).solution(file).value(lane().start()) == 1
