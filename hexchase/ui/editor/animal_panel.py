"""The side panel for the animals: who is there, and all about the one that is picked."""

from functools import partial

from hexchase.core.appearance import COATS
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.animals import ALLOWANCES, PROFESSIONS, RATINGS, Age, Animal
from hexchase.pursuit.grid import FACINGS
from hexchase.pursuit.tactics import TACTICS, tactics_of, teachable
from hexchase.scenario.limits import LONGEST_NAME
from hexchase.scenario.pursuit.animals import Fugitive, Pursuer
from hexchase.scenario.pursuit.species import DISTANCES, HIT_POINTS, Numbers, numbers_of
from hexchase.ui import art, dialogs, places
from hexchase.ui.editor import edits
from hexchase.ui.editor.editor_state import EditorState
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback

_ROW = 30
_RANGES = {"allowance": ALLOWANCES, "hp": HIT_POINTS}
_FIELDS = {field.alias or name: name for name, field in Numbers.model_fields.items()}
_SPECIALS = {tactic.gate.profession: tactic.title for tactic in TACTICS.values()}


def draw_animal_panel(ui: Ui, box: Box, editing: EditorState) -> None:
    _draw_cast(ui, box, editing)
    if not (who := editing.picked):
        text = "Pick an animal, here or on the board. The Fugitive and Pursuer tools add more."
        ui.paragraph(box, text, theme.STORY, theme.FAINT)
        return
    table = edits.entries(editing.draft)[who]
    animal = edits.animal_of(editing.draft, table)
    row = box.top(_ROW, gap=4)
    alone = editing.objection_to_removing()
    ui.button(row.right(34), "Remove", editing.remove, "trash", why_not=alone, icon_only=True)
    ui.entry(row, "Name", table.name, partial(editing.rename, who), LONGEST_NAME, caption=False)
    kinds = editing.draft.species_for(table)

    def become(species: str) -> None:
        editing.document.edit(edits.with_species(editing.draft, who, species))

    ui.choice(box.top(_ROW, gap=4), "Species", kinds, table.species, become, _title)
    change = partial(editing.set_animal, "coat")
    ui.choice(box.top(_ROW, gap=4), "Coat", [None, *COATS], table.coat, change, _coat)
    if isinstance(table, Fugitive):
        row, change = box.top(_ROW, gap=4), partial(editing.set_animal, "profession")
        ui.choice(row, "Profession", [None, *PROFESSIONS], table.profession, change, _profession)
    else:
        _draw_hunting(ui, box, editing, who, table)
    if table.facing:
        change = partial(editing.set_animal, "facing")
        ui.choice(box.top(_ROW, gap=8), "Facing", FACINGS, table.facing, change, caption=False)
    _draw_numbers(ui, box, editing, animal)
    _draw_tactics(ui, box, editing, animal)


def _draw_cast(ui: Ui, box: Box, editing: EditorState) -> None:
    tables, coats = edits.entries(editing.draft), editing.draft.coats()
    *cells, first, second = box.grid(len(tables) + 2 + (len(tables) % 7 == 6), 7, 42, gap=3)
    party = partial(editing.app.go, places.Parties(editing.draft, editing.document.edit))
    tip = "Bring in a saved party, or save a side as one"
    ui.button(ui.box(first.rect.union(second.rect)), "Party", party, tip=tip)
    for cell, (who, table) in zip(cells, tables.items(), strict=False):
        pointed = ui.hotspot(cell, f"Pick {table.name}", partial(editing.pick, who), table.name)
        fill = theme.GOLD if who == editing.picked else theme.CREAM if pointed else theme.CARD
        face = ui.card(cell, fill, pad=3, edge=theme.SIDE_COLOURS[who.side])
        kind = editing.draft.species_named(table.species).kind
        ui.picture(face, art.portrait(table.species, min(face.rect.size), kind, coats[table.name]))
    box.top(4, gap=0)


def _draw_hunting(ui: Ui, box: Box, editing: EditorState, who: edits.Who, table: Pursuer) -> None:
    draft = editing.draft
    ui.choice(
        box.top(_ROW, 4), "Age", list(Age), table.age, partial(editing.set_animal, "age"), _title
    )
    names = [None, *(fugitive.name for fugitive in draft.fugitives)]
    unnamed = "The nearest" if table.at else "The first"
    aim = partial(editing.set_animal, "target")
    ui.choice(box.top(_ROW, 4), "Target", names, table.target, aim, lambda name: name or unnamed)

    def leave_to_die(rolled: bool) -> None:
        editing.document.edit(
            edits.left_to_die(draft, who) if rolled else edits.put_down(draft, who)
        )

    tip = "Before round 1, a d6 picks its direction from its Target."
    ui.toggle(box.top(_ROW, gap=4), "Placed by the die", table.at is None, leave_to_die, tip)
    if table.at is None:
        distance, change = edits.animal_of(draft, table).distance, editing.set_animal
        row = box.top(_ROW, gap=8)
        ui.stepper(row, "Starting distance", distance, DISTANCES, partial(change, "distance"))


def _draw_numbers(ui: Ui, box: Box, editing: EditorState, animal: Animal) -> None:
    numbers = numbers_of(animal.allowance, animal.ratings, animal.hp)
    rows = [box.top(26, gap=5) for _ in range(0, len(numbers) + 1, 2)]
    cells = [cell for row in rows for cell in row.columns([4, 3], gap=2)]
    spent = cells.pop(-2)  # the longer words go in the wider column
    for cell, (key, value) in zip(cells, numbers.items(), strict=True):
        label = "Allowance" if key == "allowance" else key.upper()
        change = partial(editing.set_animal, _FIELDS[key])
        ui.stepper(cell.inset(2, 0), label, value, _RANGES.get(key, RATINGS), change)
    spendable = range(max(animal.full_uses, animal.uses_spent) + 1)
    change = partial(editing.set_animal, "uses_spent")
    ui.stepper(spent.inset(2, 0), "Spent", animal.uses_spent, spendable, change)
    box.top(2, gap=0)


def _draw_tactics(ui: Ui, box: Box, editing: EditorState, animal: Animal) -> None:
    rating = "SPD" if animal.side is FUGITIVES else "INT"
    left = max(animal.full_uses - animal.uses_spent, 0)
    row = box.top(24, gap=2)
    ui.label(row.left(80), "Tactics", theme.STRONG)
    uses = f"Uses: {left} of {animal.full_uses}, from its {rating}"
    ui.label(row, uses, theme.SMALL, theme.FAINT, "right")
    tactics = tactics_of(animal)
    *cells, last = box.grid(len(tactics) + 1, 2, 26, gap=3)
    for cell, tactic in zip(cells, tactics, strict=True):
        ui.tip(cell, tactic.rule)
        taught = tactic.name in animal.taught
        face = ui.card(cell, theme.CREAM if taught else theme.CARD, pad=2)
        if taught:
            rest = tuple(name for name in animal.taught if name != tactic.name)
            forget = partial(editing.set_animal, "tactics", rest)
            ui.button(face.right(22, 2), f"Forget {tactic.title}", forget, "close", icon_only=True)
        ui.icon(face.left(22), tactic.name)
        ui.label(face, tactic.title, theme.SMALL)
    picks: list[tuple[str, Callback]] = [
        (tactic.title, partial(editing.set_animal, "tactics", (*animal.taught, tactic.name)))
        for tactic in teachable(animal.kind)
        if tactic not in tactics
    ]
    teach = partial(dialogs.choose, editing.app, f"Teach {animal.name} a tactic", picks, None)
    ui.button(last, "Teach", teach, "plus", why_not=None if picks else "It knows them all.")


def _title(word: str) -> str:
    return word.replace("-", " ").capitalize()


def _coat(coat: int | None) -> str:
    return f"Number {coat}" if coat else "The first unused"


def _profession(profession: str | None) -> str:
    if profession is None:
        return "None"
    special = _SPECIALS.get(profession)
    return _title(profession) + (f" ({special})" if special else "")
