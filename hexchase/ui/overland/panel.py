"""The panel on which a phase's orders are set."""

from functools import partial

from hexchase.overland import order_text, progress
from hexchase.overland.actions import Give
from hexchase.overland.checks import advantage_check, advantage_of
from hexchase.overland.orders import MOVING, NO, TRY, YES, Activity, Order, Topic
from hexchase.overland.phase import tasks_for
from hexchase.overland.points import points, worked_out, working_text
from hexchase.overland.position import PhaseTotals
from hexchase.overland.preview import rule_of, tracking_chance
from hexchase.overland.questions import OrderQuestion
from hexchase.overland.state import OverlandState
from hexchase.overland.working_position import name_of
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.overland.order_form import Draft, Routine
from hexchase.ui.play.playback import Playback
from hexchase.ui.side_view.cards import BOLD_SMALL, MUTED, percent

_ROW = 29
_PACES_ACROSS = 3
_NARROWEST_PACE = 60


def draw_orders(ui: Ui, box: Box, playback: Playback[OverlandState], draft: Draft) -> None:
    setup, position = draft.state.setup, draft.state.position
    head = box.top(30, gap=4)
    tip = "Set the tasks for the most progress at this pace"
    why_not = None if draft.orders.pace in MOVING else "They are not travelling."
    ui.button(head.right(104), "Suggest", draft.suggest, key="s", tip=tip, why_not=why_not)
    ui.label(head, name_of(setup, position.group), theme.HEADING)
    _draw_buttons(ui, box.bottom(40, gap=4), playback, draft)
    if draft.orders.pace in MOVING:
        _draw_promise(ui, box.bottom(ui.line_height(BOLD_SMALL), gap=4), draft)
    with ui.scroll(box, "orders") as inner:
        for question in draft.questions:
            _draw_question(ui, inner, draft, question, playback.suggestion)


def _draw_buttons(ui: Ui, row: Box, playback: Playback[OverlandState], draft: Draft) -> None:
    go, go_on = row.columns([2, 5])
    ui.button(go, "Go", lambda: playback.play(*draft.actions()), key="enter", primary=True)
    tip = "Repeat these orders until a new tile, new weather, a change in somebody or the day's end"
    run = partial(playback.play_while, Routine(draft))
    ui.button(go_on, "Until something happens", run, key="n", tip=tip)


def _draw_promise(ui: Ui, row: Box, draft: Draft) -> None:
    setup, position, orders = draft.state.setup, draft.state.position, draft.orders
    group, tally = position.group, PhaseTotals(position.group.tile)
    slowest, working = progress.of_group(setup, position, group, orders, tally)
    text = f"Progress {points(worked_out(working))}"
    if any(choice.startswith(TRY) for choice in orders.values()):
        text += " + advantages"
    if orders.on(Topic.TRACKER):
        tasks = tasks_for(setup, group, orders)
        found = tracking_chance(setup, position, group, orders, tally, tasks)
        text += f" · {percent(found)} to find the trail"
    ui.tip(row, f"{setup.members[slowest].name}: {working_text(working)}")
    ui.label(row, text, BOLD_SMALL)


def _draw_question(
    ui: Ui, box: Box, draft: Draft, question: OrderQuestion, hint: str | None
) -> None:
    setup, position, key = draft.state.setup, draft.state.position, question.key
    chosen, heading = draft.orders[key], order_text.heading(setup, *key)
    rule, change = rule_of(setup, position, Order(*key, chosen)), partial(draft.change, key)
    if question.topic in (Topic.DAY, Topic.PACE):
        _draw_paces(ui, box, draft, question)
    elif question.choices == (NO, YES):
        row = box.top(_ROW - 4, gap=3)
        ui.toggle(row, heading, chosen == YES, lambda on: change(YES if on else NO), tip=rule)
    else:
        row = box.top(_ROW, gap=3)
        caption = row.left(row.width * 0.33)
        ui.tip(caption, rule)
        ui.label(caption, heading)
        words = partial(_choice_text, draft.state, question)
        ui.choice(row, heading, question.choices, chosen, change, words, caption=False)
    hinted = [c for c in question.choices if Give(setup, Order(*key, c)) == hint]
    if hinted and hinted[0] != chosen:
        take = partial(change, hinted[0])
        ui.button(box.top(_ROW, gap=3), "Take the hint", take, "hint", selected=True)


def _draw_paces(ui: Ui, box: Box, draft: Draft, question: OrderQuestion) -> None:
    setup, position, key = draft.state.setup, draft.state.position, question.key
    rules = {choice: rule_of(setup, position, Order(*key, choice)) for choice in question.choices}
    chosen = draft.orders[key]
    for first in range(0, len(rules), _PACES_ACROSS):
        row = question.choices[first : first + _PACES_ACROSS]
        labels = [order_text.label(question.topic, choice) for choice in row]
        widths = [max(ui.text_width(label, theme.STRONG), _NARROWEST_PACE) + 18 for label in labels]
        cells = box.top(_ROW, gap=3).columns(widths, gap=3)
        for cell, choice, label in zip(cells, row, labels, strict=True):
            pick = partial(draft.change, key, choice)
            ui.button(cell, label, pick, tip=rules[choice], selected=choice == chosen)
    if chosen != Activity.MARCH:
        ui.paragraph(box, rules[chosen], theme.SMALL, MUTED)


def _choice_text(state: OverlandState, question: OrderQuestion, choice: str) -> str:
    label = order_text.label(question.topic, choice)
    if question.topic is Topic.TASK and choice.startswith(TRY):
        advantage = advantage_of(state.setup, state.position.group, choice)
        skill = advantage_check(state.setup, state.position, question.subject, advantage)
        return f"{label} {percent(skill.chance)}"
    return label
