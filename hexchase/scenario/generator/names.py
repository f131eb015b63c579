"""Names for places and animals that nobody has named."""

from random import Random

FUGITIVE_NAMES = (
    "Clover", "Sorrel", "Tansy", "Burdock", "Heather", "Teasel", "Yarrow", "Bryony",
    "Nettle", "Mallow", "Fennel", "Poppy", "Comfrey", "Vetch", "Sedge", "Thrift",
)  # fmt: skip
PURSUER_NAMES = (
    "Vix", "Snap", "Cinder", "Grizzle", "Flint", "Rust", "Shade", "Scrag",
    "Ember", "Sleet", "Hob", "Soot", "Gale", "Rime", "Tatter", "Brindle",
)  # fmt: skip

_FIRST_WORDS = (
    "Bramble", "Thistle", "Lark", "Foxglove", "Cowslip", "Windy", "Mossy", "Harvest",
    "Tinker's", "Drover's", "Cuckoo", "Hollow", "Amber", "Crooked", "Misty", "Old",
)  # fmt: skip
_LAST_WORDS = {
    "pond": ("Mere", "Marsh", "Pools", "Fen"),
    "copse": ("Wood", "Spinney", "Copse", "Glade"),
    "hedge": ("Acres", "Fields", "Pasture", "Lea"),
    "rocks": ("Tor", "Scree", "Moor", "Stones"),
}


def place_name(theme: str, rng: Random) -> str:
    return f"{rng.choice(_FIRST_WORDS)} {rng.choice(_LAST_WORDS[theme])}"
