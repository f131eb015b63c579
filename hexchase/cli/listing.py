"""The `list` command."""

import json
from argparse import Namespace
from collections.abc import Iterable, Sequence
from typing import Any

from hexchase.cli.errors import complain
from hexchase.game.saved_games import SavedGame, saved_games
from hexchase.scenario.catalogue import Entry, entries
from hexchase.scenario.folders import passed_over, scenario_name, user_folder
from hexchase.scenario.model import SYSTEMS, Scenario
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.text import plain, printable
from hexchase.solo.difficulty import difficulty_of, measure_of
from hexchase.solo.medals import MEDALS, MedalCase
from hexchase.solo.progress import progress


def run(options: Namespace) -> None:
    lists = {"saves": _list_saves, "parties": _list_parties, "puzzles": _list_puzzles}
    lists.get(options.instead, _list_scenarios)(options.json)


def _list_puzzles(as_json: bool) -> None:
    from hexchase.solo.puzzles.catalogue import RATINGS_NOTE, puzzles

    if as_json:
        keys = ("name", "side", "turns", "themes", "rating", "solution", "chance")
        print(json.dumps([{key: getattr(p, key) for key in keys} for p in puzzles()], indent=2))
    else:
        cells = [
            (p.name, p.side, str(p.turns), str(p.rating), ", ".join(p.themes)) for p in puzzles()
        ]
        _print_table(("Name", "Side", "Turns", "Rating", "Themes"), cells)
        print(RATINGS_NOTE)


def _list_scenarios(as_json: bool) -> None:
    catalogue, case = entries(), MedalCase(progress().record)
    owners = {entry.name: entry for entry in reversed(catalogue)}
    rows = [
        _scenario_row(entry, entry.scenario, owners[entry.name] is entry, case)
        for entry in catalogue
        if entry.scenario
    ]
    rows.sort(key=lambda row: (not row["shipped"], SYSTEMS.index(row["system"])))
    if as_json:
        print(json.dumps(rows, indent=2))
    else:
        headings = "Name", "System", "Difficulty", "Title", "Medals"
        _print_table(headings, map(_scenario_cells, rows))
        print("A percentage is how often the fugitives win between two normal players.")
        print(printable(f"Your own scenarios go in {user_folder('boards')}"))
    if others := passed_over(user_folder("boards")):
        complain(others)
    for entry in catalogue:
        if entry.error:
            complain(f'{entry.error.source} is left out: "hexchase check" shows its faults.')


def _scenario_row(
    entry: Entry, scenario: Scenario, owns_name: bool, case: MedalCase
) -> dict[str, Any]:
    """A board whose name an earlier one has taken is played by its path."""
    measure = measure_of(entry)
    return {
        "name": entry.name if owns_name else plain(str(entry.path)),
        "system": scenario.system,
        "difficulty": difficulty_of(entry),
        "fugitives_win": measure.fugitives_win if measure else None,
        "medals": case.on(scenario),
        "title": scenario.name,
        "description": scenario.description,
        "shipped": entry.shipped,
        "path": str(entry.path),
    }


def _scenario_cells(row: dict[str, Any]) -> tuple[str, ...]:
    share = "" if row["fugitives_win"] is None else f" {row['fugitives_win']:.0%}"
    medals = ", ".join(f"{MEDALS[level]} ({side})" for side, level in row["medals"].items())
    return row["name"], row["system"], (row["difficulty"] or "") + share, row["title"], medals


def _list_parties(as_json: bool) -> None:
    from hexchase.scenario.parties import party_files, read_party

    rows: list[dict[str, Any]] = []
    for path in party_files():
        try:
            party = read_party(path)
        except ScenarioError as error:
            complain(f'{error.source} is left out: "hexchase check" shows its faults.')
            continue
        facts = {"system": party.system, "side": party.side, "members": party.names}
        rows.append({"name": scenario_name(path), **facts, "title": party.name, "path": str(path)})
    if as_json:
        print(json.dumps(rows, indent=2))
    else:
        cells = [(r["name"], r["system"], r["side"], ", ".join(r["members"])) for r in rows]
        _print_table(("Name", "System", "Side", "Members"), cells)
        print(printable(f"Your parties are in {user_folder('parties')}"))


def _list_saves(as_json: bool) -> None:
    games = saved_games()
    if as_json:
        print(json.dumps([_save_row(game) for game in games], indent=2))
    else:
        cells = [(plain(g.path.stem), f"{g.modified:%Y-%m-%d %H:%M}", _standing(g)) for g in games]
        _print_table(("Name", "Saved", "Game"), cells)
        print(printable(f"Your saves are in {user_folder()}"))


def _save_row(game: SavedGame) -> dict[str, Any]:
    told = {key: getattr(game, key) for key in ("title", "system", "steps", "result", "error")}
    modified = game.modified.isoformat(timespec="seconds")
    return {"name": game.path.stem, **told, "modified": modified, "path": str(game.path)}


def _standing(game: SavedGame) -> str:
    if game.error:
        return f"unreadable: {game.error}"
    return "finished" if game.result else f"at step {game.steps}"


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[str | None]]) -> None:
    from rich.cells import cell_len, set_cell_size

    lines = [headings, *([cell or "" for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(set_cell_size, line, widths)).rstrip())
