"""A game with one plain mistake: a rabbit three hexes from home runs only one."""

from hexchase.scenario.reader import parse_scenario

TEXT = """
map = ["O", ".", ".", ".", ".", "."]
last_ditch = []
fugitives = [{name = "Clover", species = "rabbit", at = "A4", facing = "N", spd = 0}]
pursuers = [{name = "Vix", species = "fox", at = "A6", facing = "N", age = "juvenile"}]
"""
ONE_RUN_FROM_HOME = parse_scenario(TEXT)
DAWDLE = ("F", "FFF")
