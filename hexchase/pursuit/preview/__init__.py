"""Consequences before a player commits. Every front end asks here."""

from hexchase.pursuit.preview.moves import (
    Danger,
    MovePreview,
    aftermath,
    catch_chance,
    each_move_preview,
    getaway_chance,
    move_previews,
    tactics_after,
    threat_after,
)
from hexchase.pursuit.preview.ranges import (
    HexRange,
    danger_to,
    joined,
    range_of,
    threat_of,
    threat_to,
)
from hexchase.pursuit.preview.tactics import TacticPreview, tactic_preview
from hexchase.pursuit.preview.threats import HurlThreat, hurl_threat

__all__ = [
    "Danger",
    "HexRange",
    "HurlThreat",
    "MovePreview",
    "TacticPreview",
    "aftermath",
    "catch_chance",
    "danger_to",
    "each_move_preview",
    "getaway_chance",
    "hurl_threat",
    "joined",
    "move_previews",
    "range_of",
    "tactic_preview",
    "tactics_after",
    "threat_after",
    "threat_of",
    "threat_to",
]
