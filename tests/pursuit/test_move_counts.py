"""How many ways a game can go in one, two and three steps. Each distinct roll is a step."""

import pytest

from tests.pursuit.story import bear, chase, fox, harrier, hawk, lynx, rabbit, squirrel


def count(state, depth):
    steps = state.legal_actions() or [roll for roll, _ in state.chance_outcomes()]
    return len(steps) if depth == 1 else sum(count(state.apply(s), depth - 1) for s in steps)


def open_ground():
    # Stay, 2 Rotates, 3 Runs and 6 Pivots. The fox has 3 on the spot, 5 Runs and 2 × 10 Running
    # pivots. With no uses and never meeting, the counts multiply.
    return chase(rabbit("H8", spd=0), fox("H22", int=0)), 12, 12 * 28, 12 * 28 * 12


def close_behind():
    # 12 moves, then Speed Burst, Zig-Zag, Dust-Up, Jink and 2 Twists.
    return chase(rabbit("H8"), fox("H11")), 12 + 6, 131, 925


def fighter_in_the_rough():
    # The rock ahead leaves Stay, 2 Rotates and F. Then Speed Burst, 2 Twists and Vault.
    prey = rabbit("H8", profession="fighter", allowance=4)
    return chase(prey, lynx("H13", allowance=4), major="H7", minor="G8 H5 H11"), 4 + 4, 88, 676


def on_the_edge():
    # Facing off the board: Stay and 2 Rotates. Then 2 Twists, Freeze, Last Ditch and Dust-Up.
    return chase(rabbit("H1"), squirrel("G1"), hawk("H6", target="rabbit")), 3 + 5, 49, 201


def apex_harrier():
    # Allowance 8: 7 Runs, 2 × (2 + 3 + ... + 7) Running pivots, 2 × 5 Narrow and 2 × 4 Wide
    # Pivots. Then Drift, 3 Hovers, Wheel and Scissors.
    story = chase(rabbit("H6"), harrier("H12", age="apex")).wait()
    return story, 7 + 54 + 10 + 8 + 6, 265, 3039


def apex_bear():
    # 12 moves. Then Switch Target, 2 Spins, a Slap, a Bash and 2 Hurls.
    return chase(rabbit("I8"), squirrel("H5"), bear("H8", age="apex")).wait(2), 12 + 7, 149, 939


@pytest.mark.parametrize(
    "case", [open_ground, close_behind, fighter_in_the_rough, on_the_edge, apex_harrier, apex_bear]
)
def test_the_counts(case):
    """Those that are not worked out above are pinned, to show any change in the rules."""
    story, *counts = case()
    assert [count(story.state, depth) for depth in (1, 2, 3)] == counts
