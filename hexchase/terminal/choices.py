"""What the decider can do, in words."""

from collections import Counter
from fractions import Fraction

from hexchase.core.actions import Action
from hexchase.core.preview import forecast, odds_text
from hexchase.core.state import State
from hexchase.pursuit.preview import move_previews
from hexchase.pursuit.state import PursuitState
from hexchase.terminal import hexmoves
from hexchase.terminal.console import is_interactive

_MOST_RESULTS = 12


def summary(state: State) -> list[str]:
    """All the legal actions, grouped."""
    if state.check:
        dice = " and ".join(f"{n}d{sides}" for sides, n in Counter(state.dice).items())
        example = " ".join(str(min(4, sides)) for sides in state.dice)
        return [f'Roll {dice} and type each face, such as "{example}". "roll" rolls for you.']
    return _on_hexes(state) if isinstance(state, PursuitState) else _elsewhere(state)


def obvious(state: State) -> str | None:
    """What Enter alone plays. A blank line in a script plays nothing."""
    return state.usual_step() if is_interactive() else None


def _elsewhere(state: State) -> list[str]:
    """These chases have few choices at a time, so there is room for the rule of each."""
    offers = [offer for offer in state.offers() if offer.actions]
    lines = [f"Actions: {', '.join(state.legal_actions())}"]
    return lines + [f"  {offer.title}: {offer.rule}" for offer in offers]


def _on_hexes(state: PursuitState) -> list[str]:
    previews = move_previews(state)
    tactics = [action for offer in state.offers() for action in offer.actions]
    listed = {*tactics, *(preview.move for preview in previews)}
    others = [action for action in state.legal_actions() if action not in listed]
    lines = hexmoves.summary(state, previews) if previews else []
    for title, actions in (("Tactics", tactics), ("Or" if listed else "Actions", others)):
        if actions:
            lines.append(f"{title}: {', '.join(_with_odds(state, each) for each in actions)}")
    return lines


def _with_odds(state: State, action: Action) -> str:
    check = state.advance(action).check
    if check is None or check.side is not state.to_act:
        return action
    return f"{action} [{odds_text(check.chance())}]"


def tactics(state: State) -> list[str]:
    """Each tactic's rule, and how to play it or why it cannot be played."""
    lines = []
    for offer in state.offers():
        verdict = f"Not now: {offer.objection}." if offer.objection else ""
        verdict = verdict or f"Type: {', '.join(offer.actions)}"
        lines += [f"{offer.title}. {offer.rule}", f"    {verdict}"]
    return lines or ["There are no tactics to choose among now."]


def results(state: State, action: str) -> list[str]:
    """What an action would lead to, with the exact odds."""
    chances: dict[str, Fraction] = {}
    for chance, _, events in forecast(state, action, rolls=2):
        told = [event for event in events if event.kind not in ("roll", "round")]
        told = [event for event in told if event.secret_to in (None, state.to_act)]
        text = " ".join(event.text for event in told) or "Nothing comes of it yet."
        chances[text] = chances.get(text, Fraction(0)) + chance
    likeliest = sorted(chances.items(), key=lambda result: -result[1])
    lines = [f"  {odds_text(chance)}: {text}" for text, chance in likeliest[:_MOST_RESULTS]]
    if rest := sum((chance for _, chance in likeliest[_MOST_RESULTS:]), Fraction(0)):
        lines.append(f"  {odds_text(rest)}: something else")
    return lines


def adjustables(state: State) -> list[str]:
    lines = [
        f"  set {adjustable.name} ...  now {adjustable.value}; {adjustable.blanks[0].hint}"
        for adjustable in state.adjustables()
    ]
    return lines or ["There is nothing to set in this chase."]
