"""The tables of a form: their main fields, the rest under More, and lists of them as cards."""

from collections.abc import Collection
from functools import partial

from hexchase.scenario.keys import KeyKind, keys_of
from hexchase.scenario.problems import FieldPath
from hexchase.ui import art, dialogs
from hexchase.ui.forms.fields import ROW, draw_entry, draw_fields, draw_problems
from hexchase.ui.forms.form import Form
from hexchase.ui.forms.layouts import find
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.text import capital

_MOST_BUTTONS = 3


def draw_table(
    ui: Ui, box: Box, form: Form, path: FieldPath, elsewhere: Collection[str] = ()
) -> None:
    """`elsewhere` are the keys that something else shows."""
    table, layout = form.value(path) or {}, form.layout
    keys = [
        key
        for key in keys_of(form.key(path).table)
        if key not in elsewhere and not layout.hides((*path, key), table)
    ]
    first = [key for key in form.first_keys(path) if key in keys]
    rest = [(*path, key) for key in keys if key not in first]
    draw_problems(ui, box, form, (each for each in form.problems_in(path) if each.path == path))
    _draw_keys(ui, box, form, [(*path, key) for key in first])
    if not rest:
        return
    is_open = form.opened.get((path, "more"), False) or any(map(form.problems_in, rest))
    row = box.top(24, gap=4)
    flip = partial(form.opened.__setitem__, (path, "more"), not is_open)
    colour = theme.INK if ui.hotspot(row, "More", flip) else theme.BLUE
    ui.icon(row.left(14), "up" if is_open else "down", colour)
    ui.label(row, "Less" if is_open else "More", theme.STRONG._replace(size=14), colour)
    if is_open:
        form.opened[path, "more"] = True  # a field must not vanish as its problem is mended
        _draw_keys(ui, box, form, rest)


def _draw_keys(ui: Ui, box: Box, form: Form, paths: list[FieldPath]) -> None:
    nested = [p for p in paths if form.key(p).kind is KeyKind.TABLE or form.key(p).holds_tables]
    draw_fields(ui, box, form, (path for path in paths if path not in nested))
    for path in nested:
        box.top(4, gap=0)
        ui.label(box.top(24, gap=2), form.layout.label(path), theme.STRONG)
        ui.rule(box)
        (_draw_list if form.key(path).holds_tables else draw_table)(ui, box, form, path)


def _draw_list(ui: Ui, box: Box, form: Form, path: FieldPath) -> None:
    allowed, tables = form.key(path).allowed, form.value(path) or []
    for number in range(len(tables)):
        remove = partial(form.remove, (*path, number)) if len(tables) > allowed[0] else None
        draw_card(ui, box, form, (*path, number), remove, len(tables) == 1)
    draw_problems(ui, box, form, (each for each in form.problems_in(path) if each.path == path))
    names = {table.get("name") for table in tables}
    offered = find(form.layout.additions, path) or {"Add": {}}
    picks: list[tuple[str, Callback]] = [
        (label, partial(form.add, path, table))
        for label, table in offered.items()
        if table.get("name") != label or label not in names
    ]
    if len(offered) > _MOST_BUTTONS:
        picks = [("Add", partial(dialogs.choose, form.app, form.layout.label(path), picks, None))]
    full = f"The limit is {allowed[-1]}." if len(tables) >= allowed[-1] else None
    for cell, (label, add) in zip(box.top(ROW + 2).columns(len(picks)), picks, strict=True):
        ui.button(cell, label, add, "plus", why_not=full)


def draw_card(
    ui: Ui, box: Box, form: Form, path: FieldPath, remove: Callback | None, starts_open: bool
) -> None:
    """One entry of a list. Closed, it shows its name and a line about it."""
    is_open = form.opened[path] = form.opened.get(path, starts_open) or bool(form.problems_in(path))
    top, inner, keys = box.copy(), box.copy(), keys_of(form.key(path).table)
    inner.left(8, gap=0)
    inner.right(8, gap=0)
    inner.top(5, gap=0)
    turn = partial(form.opened.__setitem__, path, not is_open)
    title = form.text((*path, "name")) if "name" in keys else capital(form.text((*path, "kind")))
    buttons = (inner.copy() if is_open else inner).right(63 if remove else 30).top(ROW + 4)
    if "look" in keys:
        face = (inner.copy() if is_open else inner).left(ROW + 4).top(ROW + 4)
        _draw_look(ui, face, form, (*path, "look"))
    if is_open:
        head = inner.top(ROW + 4, gap=3)
        head.right(buttons.width)
        head.left(head.height + theme.GAP if "look" in keys else 0, gap=0)
        if "name" not in keys:
            ui.label(head, title, theme.STRONG)
        elif not draw_entry(ui, head, form, (*path, "name")):
            draw_problems(ui, inner, form, form.problems_in((*path, "name")))
        draw_table(ui, inner, form, path, ("name", "look"))
    else:
        words = inner.copy()
        ui.paragraph(inner, title, theme.STRONG, gap=0)
        ui.paragraph(inner, _summary(form, path), theme.SMALL, theme.FAINT, gap=2)
        ui.hotspot(words.top((inner.rect.top - words.rect.top) / box.scale), title, turn)
    label, icon = ("Close", "up") if is_open else ("Details", "down")
    ui.button(buttons.right(30, gap=3), label, turn, icon, icon_only=True)
    if remove:
        ui.button(buttons, "Remove", remove, "trash", icon_only=True)
    outline = top.top((inner.rect.top - top.rect.top) / box.scale + 2, gap=0)
    ui.plate(outline, PlateStyle(None, theme.mix(theme.CARD, theme.WOOD, 0.45), line=1))
    box.top(outline.height)


def _draw_look(ui: Ui, box: Box, form: Form, path: FieldPath) -> None:
    looks, look = form.key(path).choices, form.value(path)
    picks: list[tuple[str, Callback]] = [
        (capital(each), partial(form.set, path, each)) for each in looks
    ]
    choose = partial(dialogs.choose, form.app, "Look", picks, looks.index(look))
    ui.hotspot(box, "Look", choose, "Choose its look")
    if ui.visible(box):
        ui.picture(box, art.sprite(f"faces/{look}", box.rect.height))


def _summary(form: Form, path: FieldPath) -> str:
    parts = []
    for key in form.first_keys(path):
        value, label = form.value((*path, key)), form.layout.label((*path, key))
        if value is True:
            parts.append(label)
        elif isinstance(value, int) and value is not False:
            parts.append(f"{label} {value}")
        elif (
            (value and isinstance(value, list | dict))
            or key == "skill"
            or (key == "condition" and value != "fresh")
        ):
            parts.append(form.text((*path, key)))
    return " · ".join(parts) or " "
