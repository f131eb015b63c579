"""A puzzle's task, themes and hints, in a player's words."""

from collections.abc import Sequence

from hexchase.core.sides import FUGITIVES
from hexchase.core.state import State
from hexchase.core.text import listed
from hexchase.pursuit.actions import END, Play
from hexchase.pursuit.grid import facing_name, hex_name
from hexchase.pursuit.moves import Move
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS
from hexchase.pursuit.text import move_text
from hexchase.solo.puzzles.catalogue import Puzzle
from hexchase.solo.puzzles.search import ways_to_play

_TURNS = ("this turn", "within two turns", "within three turns", "within four turns")


def task_text(puzzle: Puzzle) -> str:
    when, board = _TURNS[puzzle.turns - 1], puzzle.board
    names = listed([animal["name"] for animal in board[FUGITIVES]])
    if puzzle.side is not FUGITIVES:
        aim, aiming = f"Make the catch {when}", f"a catch {when}"
    elif board["goal"] == "survive":
        long = when.replace("within", "for")
        aim, aiming = f"Keep {names} free {long}", f"keeping {names} free {long}"
    else:
        aim, aiming = f"Get {names} home {when}", f"getting {names} home {when}"
    hurt = [
        f"{each['name']} has only {each['hp']} HP." for each in board[FUGITIVES] if "hp" in each
    ]
    if puzzle.chance < 1:
        task = f"Nothing is sure here. Give yourself the best odds of {aiming}."
    else:
        task = f"{aim}, {'with no need of luck' if puzzle.turns == 1 else 'against any reply'}."
    return " ".join([task, *hurt])


def theme_title(theme: str) -> str:
    return TACTICS[theme].title if theme in TACTICS else theme.replace("-", " ").capitalize()


def turn_text(state: State, actions: Sequence[str]) -> str:
    """Such as "Clover plays Twist left, then runs three hexes to D2 facing N"."""
    if not isinstance(state, PursuitState) or state.actor is None:
        return "Play " + ", then ".join(f'"{action}"' for action in actions)
    who, animal, deeds = state.actor, state.animal(state.actor), []
    for text in actions:
        action = state.read(text)
        if isinstance(action, Move):
            deeds.append(move_text(animal, action, state.pose(who)))
        elif isinstance(action, Play):
            at = "on " * any(action.word == each.name for each in state.actors)
            deeds.append(f"plays {action.tactic.title} {at}{action.word}".rstrip())
        elif action != END or not deeds:
            deeds.append(f'chooses "{action}"')
        state = state.advance(action)
    return f"{animal.name} {', then '.join(deeds)}"


def hints_for(state: PursuitState, best: Sequence[str]) -> tuple[str, ...]:
    """Each gives away more, and the last gives away the turn."""
    answer = f"{turn_text(state, best)}."
    if state.interrupts:
        return ("Weigh each choice by what comes after it.", answer)
    way = next(way for way in ways_to_play(state) if way.actions == tuple(best))
    name, start, end = state.name(state.queue[0]), state.pose(state.queue[0]), way.end(state)
    tactics = [action.tactic for action in way.actions if isinstance(action, Play)]
    if tactics:
        count = "a tactic" if len(tactics) == 1 else "more than one tactic"
        return f"This turn needs {count}.", f"Try {tactics[0].title}. {tactics[0].gist}", answer
    plain = "No tactic is needed in this turn: it is all in the footwork."
    if hex_name(end) == hex_name(start):
        return plain, f"{name} need not leave {hex_name(start)}.", answer
    return plain, f"End the move facing {facing_name(end)}.", answer
