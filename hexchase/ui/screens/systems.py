"""What the four systems are called on the screen, and what each is about."""

from typing import NamedTuple


class About(NamedTuple):
    title: str
    summary: str


SYSTEMS = {
    "pursuit": About(
        "Hex pursuit", "Animals on a hex board, where facing counts and tactics are few."
    ),
    "sprint": About("Sprint", "A foot race, round by round: pick a gait, and mind your wind."),
    "gap": About("Gap", "A quick chase, in which each roll may close the gap or open it."),
    "overland": About("Overland", "Days on the trail, through rough country and bad weather."),
}
