"""A game's review, as lines of text."""

from hexchase.ai.review import exact_review, review
from hexchase.ai.verdict import Verdict, chance_text, points_thrown_away
from hexchase.core.sides import FUGITIVES, Side
from hexchase.game.view import SeatView
from hexchase.terminal.console import say
from hexchase.terminal.progress import progress_bar

_BAR = 20


def verdicts_on(game: SeatView) -> list[Verdict]:
    """Exact ones if the board can be solved."""
    states, steps, verdicts = game.states, [step.action for step in game.steps], []
    with progress_bar("Reviewing") as progress:
        if steps and (exact := exact_review(states, steps, progress)):
            return exact
        for verdict in review(states, steps):
            verdicts.append(verdict)
            progress(len(verdicts) / len(steps))
    return verdicts


def show_review(game: SeatView) -> None:
    """A line for each step with the fugitives' chance after it, and the remarks on it."""
    verdicts = verdicts_on(game)
    known = [verdict for verdict in verdicts if verdict.after is not None]
    how = "exact" if all(verdict.exact for verdict in verdicts) else "estimated"
    say(f"Step  The {FUGITIVES}' chance ({how})" if known else "Step")
    for verdict in verdicts:
        if verdict.after is None:
            say(f"{verdict.index + 1:4}  {verdict.step}")
            continue
        bar = ("#" * round(verdict.after * _BAR)).ljust(_BAR, ".")
        chance = chance_text(FUGITIVES, verdict.after)
        say(f"{verdict.index + 1:4}  {bar} {chance:>4}  {verdict.step}")
        if verdict.kind:
            say(f"      {verdict.text} {verdict.better_reason}".rstrip(), hanging=6)
        if verdict.better_line:
            say(f"      The better line: {', '.join(verdict.better_line[:8])}", hanging=6)
    if len(known) < len(verdicts) / 2:
        say("This chase has no win chance that can be trusted, so no step is marked.")
        return
    if not any(verdict.kind for verdict in verdicts):
        say("No single choice or roll swung this game.")
    lost = (f"the {side} {points_thrown_away(verdicts, side):.0f}" for side in Side)
    say(f"Points of win chance thrown away: {', '.join(lost)}.")
