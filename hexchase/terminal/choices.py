"""What the decider can do, in words."""

from collections import Counter
from fractions import Fraction

from hexchase.core.actions import fold
from hexchase.core.preview import forecast, odds_text
from hexchase.core.state import State
from hexchase.core.text import listed
from hexchase.game.view import SeatView
from hexchase.terminal.console import Refusal, is_interactive
from hexchase.terminal.systems import system_text

_MOST_RESULTS = 12


def summary(state: State) -> list[str]:
    """All the legal actions, grouped."""
    if state.check:
        dice = " and ".join(f"{n}d{sides}" for sides, n in Counter(state.dice).items())
        example = " ".join(str(min(4, sides)) for sides in state.dice)
        lines = [f'Roll {dice} and type each face, such as "{example}". "roll" rolls for you.']
        if state.check.totals:
            totals = " ".join(map(str, state.check.totals(tuple(map(int, example.split())))))
            lines.append(f'Or add your modifiers, and call it: "total {totals}".')
        return lines
    return system_text(state).choices(state)


def obvious(view: SeatView) -> str | None:
    """What Enter alone plays. A blank line in a script plays nothing."""
    usual = view.state.usual_step() if is_interactive() else None
    return None if usual and view.speaks_for_others(usual) else usual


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


def rulings(state: State, whom: str = "") -> list[str]:
    """Those for one actor, or else those for the chase with the first actor's as an example."""
    adjustables = state.adjustables()
    subjects = [*dict.fromkeys(each.subject for each in adjustables if each.subject)]
    shown = [subject for subject in subjects if fold(subject) == fold(whom)]
    if whom and not shown:
        raise Refusal(f"there are no rulings for {whom!r}; leave the name out to list them")
    lines = []
    for adjustable in adjustables:
        if adjustable.subject in (shown or ["", *subjects[:1]]):
            notes = [f"{blank.name.upper()} is {blank.hint}" for blank in adjustable.blanks]
            if adjustable.value is not None:
                notes[0] = f"Now {adjustable.value}; {adjustable.blanks[0].hint}"
            told = ["; ".join(notes) + "." * bool(notes), adjustable.about]
            lines.append(f"  {adjustable.usage}: {' '.join(filter(None, told))}".rstrip(": "))
    if subjects[1:] and not shown:
        lines.append(f'Type "rulings NAME" for {listed(subjects[1:], "or")}.')
    return lines or ["There is nothing to rule on now."]
