"""Consequences before a player commits, found by playing the rules. Every front end asks here."""

from hexchase.pursuit.preview.cautions import Caution, Cost, cautions, route_cautions
from hexchase.pursuit.preview.hurling import HurlThreat, hurl_threat
from hexchase.pursuit.preview.moves import (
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
from hexchase.pursuit.preview.routes import Route, each_route, move_routes, routes
from hexchase.pursuit.preview.tactics import TacticPreview, tactic_preview, unlocks
from hexchase.pursuit.preview.threats import Danger, Harm, Threat, danger, route_danger, threats
from hexchase.pursuit.preview.turns import tactic_plays

__all__ = [
    "Caution",
    "Cost",
    "Danger",
    "Harm",
    "HexRange",
    "HurlThreat",
    "MovePreview",
    "Route",
    "TacticPreview",
    "Threat",
    "aftermath",
    "catch_chance",
    "cautions",
    "danger",
    "danger_to",
    "each_move_preview",
    "each_route",
    "getaway_chance",
    "hurl_threat",
    "joined",
    "move_previews",
    "move_routes",
    "range_of",
    "route_cautions",
    "route_danger",
    "routes",
    "tactic_plays",
    "tactic_preview",
    "tactics_after",
    "threat_after",
    "threat_of",
    "threat_to",
    "threats",
    "unlocks",
]
