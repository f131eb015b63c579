"""The side panel for the board as a whole: its words, its size and how it is won."""

from enum import Enum
from functools import partial

from hexchase.core.appearance import Landscape, Season
from hexchase.pursuit.setup import Goal
from hexchase.scenario.fields import read_text
from hexchase.scenario.limits import LONGEST_NAME, LONGEST_PROSE, MOST_ROUNDS
from hexchase.scenario.model import DIFFICULTIES
from hexchase.ui import places
from hexchase.ui.editor.editor_state import EditorState, Tool
from hexchase.ui.editor.resize_dialog import ResizeDialog
from hexchase.ui.kit import Box, Ui, theme

_GOALS = {
    Goal.ESCAPE: "The fugitives lose if they are not home when the last round ends.",
    Goal.SURVIVE: "The fugitives win if they are still free when the last round ends.",
}


class _Ditch(Enum):
    NOWHERE = "Nowhere"
    MARKED = "Marked"
    ANY_EDGE = "Any edge"


def draw_board_panel(ui: Ui, box: Box, editing: EditorState) -> None:
    _draw_words(ui, box, editing)
    draft = editing.draft
    row = box.top(theme.ROW, gap=12)
    resize = partial(editing.app.push, ResizeDialog(editing))
    ui.button(row.right(112), "Picture", partial(_save_picture, editing), "map", "p")
    ui.button(row.right(106), "Resize", resize, "resize", "r")
    ui.label(row, f"{len(draft.map[0])} × {len(draft.map)}")

    ui.heading(box, "How it is won")
    set_goal = partial(editing.set, "goal")
    ui.choice(box.top(theme.ROW), "Goal", list(Goal), draft.goal, set_goal, str.capitalize)
    ui.paragraph(box, _GOALS[draft.goal], theme.SMALL, theme.FAINT, gap=6)
    set_rounds = partial(editing.set, "rounds", gesture="rounds")
    ui.number(box.top(theme.ROW - 4), "Rounds", draft.rounds, range(1, MOST_ROUNDS + 1), set_rounds)
    catches = range(1, max(len(draft.fugitives), draft.catches) + 1)
    row = box.top(theme.ROW - 4, gap=12)
    ui.stepper(row.left(186), "Catches", draft.catches, catches, partial(editing.set, "catches"))
    ui.label(row, "to win the hunt", theme.SMALL, theme.FAINT)
    _draw_last_ditch(ui, box, editing)


def _save_picture(editing: EditorState) -> None:
    if not editing.refuses_play():
        editing.app.go(places.Picture(editing.draft.start(), editing.draft.name))


def _draw_words(ui: Ui, box: Box, editing: EditorState) -> None:
    draft = editing.draft

    def describe(typed: str) -> None:
        editing.set("description", read_text(typed), "description")

    ui.entry(box.top(theme.ROW), "Title", draft.name, partial(editing.rename, None), LONGEST_NAME)
    ui.entry(box.top(theme.ROW), "Story", draft.description, describe, LONGEST_PROSE)
    if draft.description:
        ui.paragraph(box, draft.description, theme.STORY._replace(size=14), theme.FAINT, gap=6)
    ui.choice(
        box.top(theme.ROW),
        "Difficulty",
        [None, *DIFFICULTIES],
        draft.difficulty,
        partial(editing.set, "difficulty"),
        lambda difficulty: (difficulty or "not rated").capitalize(),
    )
    set_season = partial(editing.set, "season")
    ui.choice(box.top(theme.ROW), "Season", list(Season), draft.season, set_season, str.capitalize)
    row, set_land = box.top(theme.ROW), partial(editing.set, "landscape")
    ui.choice(row, "Landscape", list(Landscape), draft.landscape, set_land, str.capitalize)


def _draw_last_ditch(ui: Ui, box: Box, editing: EditorState) -> None:
    marked = editing.draft.last_ditch

    def choose(where: _Ditch) -> None:
        if where is _Ditch.MARKED:
            editing.set("last_ditch", marked or ())
            editing.take(Tool.LAST_DITCH)
            editing.app.notify("Drag along the edge of the board to mark hexes.")
        else:
            editing.set("last_ditch", None if where is _Ditch.ANY_EDGE else ())

    now = _Ditch.ANY_EDGE if marked is None else _Ditch.MARKED if marked else _Ditch.NOWHERE
    ui.heading(box, "Last Ditch")
    row = box.top(theme.ROW)
    ui.choice(row, "Last Ditch", list(_Ditch), now, choose, lambda each: each.value, caption=False)
    text = "A cornered Target may gamble on a leap off the board's edge."
    ui.paragraph(box, ", ".join(marked) if marked else text, theme.SMALL, theme.FAINT)
