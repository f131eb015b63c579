"""Bringing the data of an older save up to today's format."""

from typing import Any

_RENAMED_KINDS = {"gave-up": "gave up", "abandoned": "gave up"}


def upgraded(data: dict[str, Any]) -> dict[str, Any]:
    """Takes what `unseal` gave, and may change it."""
    if data.pop("format") == 1:
        _share_ending_words(data)
    return data


def _share_ending_words(value: Any) -> None:
    """Format 1 had three words for giving up, and "over" for a hex game's last event."""
    match value:
        case {"outcome": [_, _, str(kind)] as outcome}:
            outcome[2] = _RENAMED_KINDS.get(kind, kind)
        case {"kind": "over", "text": _}:
            value["kind"] = "end"
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _share_ending_words(part)
