"""Values as character sheets have them, in any system."""

import re
from typing import Annotated, Any

from hexchase.core.actions import fold
from hexchase.core.amounts import Amount
from hexchase.core.appearance import CharacterLook
from hexchase.scenario.fields import word
from hexchase.scenario.text import shown

_CLASSES = {
    "fighter": "barbarian cavalier monk",
    "guard": "paladin",
    "ranger": "druid hunter",
    "rogue": "bard thief",
    "cleric": "inquisitor oracle priest",
    "wizard": "alchemist mage magus sorcerer summoner witch",
}
"""The look that is nearest to each class that has none of its own."""
_NEAREST = {name: look for look, names in _CLASSES.items() for name in names.split()}
Look = Annotated[CharacterLook, word(CharacterLook, _NEAREST)]


def amount(given: Any) -> Amount:
    """Read a number, or dice as a character sheet has them."""
    text = fold(str(given)).replace("−", "-") if type(given) in (str, int) else ""
    if re.fullmatch("[0-9]{1,3}", text):
        return Amount(plus=int(text))
    if not (dice := re.fullmatch("([1-9][0-9]?)?d([0-9]{1,3})([+-][0-9]{1,3})?", text)):
        raise ValueError(f'must be a number to 999, or dice such as "1d8+4", not {shown(given)}')
    found = Amount((int(dice[2]),) * int(dice[1] or 1), int(dice[3] or 0))
    if not found.can_be_rolled:
        raise ValueError(f"cannot be {shown(given)}: the most is about 6d6, 5d8 or 4d12")
    return found
