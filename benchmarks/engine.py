"""Decisions a second in random play, beside OpenSpiel's C++ backgammon through its Python API."""

import argparse
from functools import partial
from random import Random
from statistics import median
from time import process_time

import pyspiel

import hexchase
from hexchase.scenario.generator import random_chase


def pursuit(first, random):
    """Plays one game, and returns the number of decisions in it."""
    state, decisions = first, 0
    while state.outcome is None:
        if state.to_act == "chance":
            state = state.apply(random.choice(state.chance_outcomes())[0])
        else:
            state = state.apply(random.choice(state.legal_actions()))
            decisions += 1
    return decisions


def backgammon(game, random):
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
            decisions += 1
    return decisions


def rate(play, random, seconds):
    began, decisions = process_time(), 0
    while process_time() - began < seconds:
        decisions += play(random)
    return decisions / (process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="for each of 5 laps of a game")
    options = parser.parse_args()
    games = {
        "backgammon": partial(backgammon, pyspiel.load_game("backgammon")),
        "meadow": partial(pursuit, hexchase.load("meadow")),
        "fox, 25×13": partial(pursuit, random_chase(1, (25, 13)).start()),
        "fox, 200×200": partial(pursuit, random_chase(1, (200, 200)).start()),
        "hawk, 25×13": partial(pursuit, random_chase(1, (25, 13), "red-tailed-hawk").start()),
        "8 against 4, 60×40": partial(pursuit, random_chase(1, (60, 40), "wolf", 8, 4).start()),
    }
    random = Random(0)
    laps = [[rate(play, random, options.seconds) for play in games.values()] for _ in range(5)]
    rates = [median(each) for each in zip(*laps, strict=True)]
    for name, decisions in zip(games, rates, strict=True):
        print(f"{name}: {decisions:,.0f} decisions a second, {decisions / rates[0]:.2f}×")


if __name__ == "__main__":
    main()
