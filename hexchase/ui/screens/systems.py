"""What the four systems are called on the screen."""

SYSTEM_TITLES = {"pursuit": "Hex pursuit", "sprint": "Sprint", "gap": "Gap", "overland": "Overland"}
