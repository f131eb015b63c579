"""The control for one field of a form, chosen by what its key may hold."""

from collections.abc import Iterable, Mapping
from functools import partial
from math import ceil
from typing import Any

from hexchase.scenario.keys import Key, KeyKind
from hexchase.scenario.limits import LONGEST_NAME, LONGEST_PROSE
from hexchase.scenario.problems import FieldPath, Problem
from hexchase.ui.forms.form import Form
from hexchase.ui.forms.layouts import find
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital

ROW = 30
_ACROSS = 3


def draw_fields(ui: Ui, box: Box, form: Form, paths: Iterable[FieldPath]) -> None:
    """Up to three to a row, cut off the top of `box`, with their problems just below."""
    third = (box.width + theme.GAP) / _ACROSS
    rows: list[dict[FieldPath, int]] = []
    for path in paths:
        span = min(_ACROSS, ceil((_least_width(ui, form, path) + theme.GAP) / third))
        if not rows or sum(rows[-1].values()) + span > _ACROSS:
            rows.append({})
        rows[-1][path] = span
    for row in rows:
        height = max(_height(ui, form, path, box.width) for path in row)
        spare = _ACROSS - sum(row.values())
        cells = box.top(height, gap=5).columns([*row.values(), *[spare] * bool(spare)])
        typing = [
            path for path, cell in zip(row, cells, strict=False) if _draw(ui, cell, form, path)
        ]
        for path in row:
            if not (path in typing and path in form.unread):
                draw_problems(ui, box, form, form.problems_in(path))


def draw_problems(ui: Ui, box: Box, form: Form, problems: Iterable[Problem]) -> None:
    for problem in problems:
        ui.paragraph(box, form.words_for(problem), theme.SMALL, theme.RED)


def _options(form: Form, path: FieldPath) -> Mapping[Any, str] | None:
    key = form.key(path)
    if offer := find(form.layout.options, path):
        return form.remembered(offer, path)
    words = (key.item or key).choices
    return {word: capital(word.replace("-", " ")) for word in words} or None


def _least_width(ui: Ui, form: Form, path: FieldPath) -> float:
    key, label, options = form.key(path), form.layout.label(path), _options(form, path)
    if key.kind is KeyKind.FLAG:
        return ui.text_width(label) * 0.9 + 32
    caption = ui.text_width(label, theme.SMALL) * 0.9
    if options is not None and not key.item:
        longest = max(options.values(), key=len, default="")
        return max(caption, ui.text_width(longest) * 0.9 + 40)
    if key.kind is KeyKind.NUMBER:
        return max(caption, ui.text_width(form.text(path) or _hint(form, path)) * 0.9 + 66)
    return 200 if key.kind is KeyKind.TEXT and path != ("name",) else 1000


def _height(ui: Ui, form: Form, path: FieldPath, width: float) -> float:
    key, caption = form.key(path), ui.line_height(theme.SMALL)
    if key.kind is KeyKind.FLAG:
        return ROW
    if key.item and (options := _options(form, path)) is not None:
        return caption + ROW * ceil(len(options) / 2)
    if key.item or key.kind is KeyKind.PROSE:
        return caption + max(ROW, ui.text_height(form.text(path), width - 17) + 10)
    return caption + ROW


def _hint(form: Form, path: FieldPath) -> str:
    return find(form.layout.hints, path) or ""


def _draw(ui: Ui, cell: Box, form: Form, path: FieldPath) -> bool:
    """Returns whether it is being typed in."""
    key, label, value = form.key(path), form.layout.label(path), form.value(path)
    change = partial(form.set, path)
    if key.kind is KeyKind.FLAG:
        ui.toggle(cell.bottom(ROW), label, bool(value), change)
        return False
    ui.label(cell.top(ui.line_height(theme.SMALL), gap=0), label, theme.SMALL, theme.FAINT)
    options = _options(form, path)
    if options is None:
        if key.kind is KeyKind.NUMBER:
            _draw_steps(ui, cell, form, path, key)
        return draw_entry(ui, cell, form, path)
    if key.item:
        chosen = value or []
        for place, (option, words) in zip(
            cell.grid(len(options), 2, ROW, 0), options.items(), strict=True
        ):
            others = [each for each in chosen if each != option]
            flipped = others if option in chosen else [*others, option]
            ui.toggle(place, words, option in chosen, partial(_ignoring, partial(change, flipped)))
    else:
        if key.optional and (value is None or path[-1] in form.layout.hints):
            options = {None: _hint(form, path) or "None", **options}
        words_for = partial(_words_for, options)
        ui.choice(cell, label, [*options], value, change, words_for, caption=False)
    return False


def draw_entry(ui: Ui, box: Box, form: Form, path: FieldPath) -> bool:
    key = form.key(path)
    limit = LONGEST_PROSE if key.item or key.kind is KeyKind.PROSE else LONGEST_NAME
    span = f"From {key.allowed[0]} to {key.allowed[-1]:,}" if key.kind is KeyKind.NUMBER else None
    return ui.entry(
        box,
        form.layout.label(path),
        form.text(path),
        partial(form.type, path),
        limit,
        caption=False,
        hint=_hint(form, path),
        wrong=bool(form.problems_in(path)),
        tip=span,
    )


def _draw_steps(ui: Ui, cell: Box, form: Form, path: FieldPath, key: Key) -> None:
    value, allowed = form.value(path), key.allowed

    def step(by: int) -> None:
        wanted = (value if isinstance(value, int) else 0) + by * (
            find(form.layout.steps, path) or 1
        )
        form.type(path, str(min(max(wanted, allowed[0]), allowed[-1])))
        ui.controls.focus = None

    def can(by: int) -> bool:
        return bool(value != (allowed[-1] if by > 0 else allowed[0]))

    ui.step_buttons(cell, form.layout.label(path), 24, step, can)


def _words_for(options: Mapping[Any, str], value: Any) -> str:
    return options.get(value, str(value))


def _ignoring(act: partial[None], _: object) -> None:
    act()
