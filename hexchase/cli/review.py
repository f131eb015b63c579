"""The `review` command."""

import json
from argparse import Namespace

from hexchase.ai.verdict import points_thrown_away
from hexchase.cli.errors import CommandError
from hexchase.core.sides import Side
from hexchase.game.client import unsaved_client
from hexchase.game.game import Game
from hexchase.game.saved_games import locate_save
from hexchase.terminal.review import show_review, verdicts_on


def run(options: Namespace) -> None:
    client = unsaved_client(Game.open(locate_save(options.file)))
    if objection := client.objection("review"):
        raise CommandError(f"This game cannot be reviewed: {objection}.")
    game = client.consult("review")
    if not options.json:
        show_review(game)
        return
    verdicts = verdicts_on(game)
    facts = {
        "exact": bool(verdicts) and all(verdict.exact for verdict in verdicts),
        "thrown_away": {side: round(points_thrown_away(verdicts, side), 1) for side in Side},
        "steps": [
            {
                "action": verdict.step,
                "chance": None if verdict.after is None else round(verdict.after, 4),
                "mark": verdict.kind,
                "better": verdict.better,
                "reason": f"{verdict.text} {verdict.better_reason}".strip()
                if verdict.kind
                else None,
            }
            for verdict in verdicts
        ],
    }
    print(json.dumps(facts, indent=2))
