"""The row of tactic buttons under the board."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame
from pygame import Surface

from hexchase.core.actions import Action
from hexchase.core.state import Offer
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS, tactics_of
from hexchase.pursuit.tactics.tactic import Play
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Control
from hexchase.ui.kit.skin import Look
from hexchase.ui.kit.theme import mix
from hexchase.ui.pursuit.focus import Focus
from hexchase.ui.pursuit.pen import mark

_WIDEST_BUTTON = 104
_TITLE = theme.Style(12.5, bold=True)
_BARRED = Look(theme.CARD, mix(theme.CARD, theme.WOOD, 0.25), line=1)


def idle_offers(state: PursuitState, who: int) -> list[Offer]:
    """An animal's tactics while it is not the one to decide."""
    why_not = f"it is not for {state.name(who)} to decide"
    return [Offer(t.name, t.title, t.rule, (), why_not) for t in tactics_of(state.animal(who))]


def draw_uses(ui: Ui, box: Box, state: PursuitState, who: int) -> None:
    animal, left = state.animal(who), state.uses[who]
    ui.tip(box, f"{animal.name} has {left} of {animal.full_uses} tactic uses for the whole chase.")
    number, caption, pips = box.rows([6, 4, 3], gap=0)
    ui.label(number, str(left), theme.Style(26, bold=True), align="centre")
    ui.label(caption, "use left" if left == 1 else "uses left", _TITLE, align="centre")
    if animal.full_uses:
        row = pips.centred(min(pips.width, 13 * animal.full_uses), pips.height)
        for use, pip in enumerate(row.columns(animal.full_uses, gap=0)):
            size = int(row.rect.width / animal.full_uses)
            ui.picture(pip, mark("badge", size, theme.GOLD if use < left else theme.FAINT))


def draw_tactics(
    ui: Ui,
    box: Box,
    offers: list[Offer],
    choose: Callable[[Offer], object],
    marked: Action | None,
    focus: Focus,
) -> None:
    """The side panel explains the one pointed at, so the buttons have no tips of their own."""
    row = box.left(min(box.width, len(offers) * _WIDEST_BUTTON))
    for number, (offer, cell) in enumerate(
        zip(offers, row.columns(len(offers), 4), strict=True), 1
    ):
        press = partial(choose, offer)
        key = str(number % 10) if number <= 10 else ""
        if key:
            ui.key(key, offer.title, partial(ui.controls.activate, press, offer.objection))
        pointed = ui.declare(Control(offer.title, cell.rect, press, why_not=offer.objection))
        is_marked = isinstance(marked, Play) and marked.tactic.name == offer.name
        _draw_button(ui, cell, offer, key, pointed, is_marked)
        if pointed:
            focus.tactic, focus.why_not = TACTICS[offer.name], offer.objection
            focus.action = _meant(ui, cell, offer)


def _meant(ui: Ui, cell: Box, offer: Offer) -> Action | None:
    """Sliding along a button previews each way of playing its tactic in turn."""
    if not offer.actions:
        return None
    along = (ui.mouse[0] - cell.rect.left) / cell.rect.width if ui.mouse else 0
    return offer.actions[max(0, min(int(along * len(offer.actions)), len(offer.actions) - 1))]


def _draw_button(ui: Ui, cell: Box, offer: Offer, key: str, pointed: bool, marked: bool) -> None:
    fill = theme.GOLD if marked else mix(theme.CREAM, theme.GOLD, 0.3 * pointed)
    ui.plate(cell, _BARRED if offer.objection else Look(fill, theme.WOOD, lip=3))
    face = cell.inset(3, 4)
    ink = theme.FAINT if offer.objection else theme.INK
    ui.label(face.bottom(18, gap=0), offer.title, _TITLE, ink, "centre")
    size = min(face.rect.size)
    ui.picture(face, _greyed(offer.name, size) if offer.objection else art.icon(offer.name, size))
    ui.label(face.inset(3, 0).top(14), key, theme.Style(11), theme.FAINT)


@lru_cache(maxsize=32)
def _greyed(name: str, size: int) -> Surface:
    icon = pygame.transform.grayscale(art.icon(name, size))
    icon.set_alpha(105)
    return icon
