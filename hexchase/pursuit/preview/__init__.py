"""Consequences before a player commits, found by playing the rules. Every front end asks here."""

from hexchase.pursuit.preview.cautions import Caution, Cost, cautions, route_cautions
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
    "Route",
    "TacticPreview",
    "Threat",
    "cautions",
    "danger",
    "danger_to",
    "each_route",
    "joined",
    "move_routes",
    "range_of",
    "route_cautions",
    "route_danger",
    "routes",
    "tactic_plays",
    "tactic_preview",
    "threat_of",
    "threat_to",
    "threats",
    "unlocks",
]
