"""A cache of pictures that is limited by their bytes, since their sizes follow the window's."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
_BOOKKEEPING_BYTES = 500
_emptiers: list[Callable[[], None]] = []


def forget_pictures() -> None:
    for empty in _emptiers:
        empty()


def kept(megabytes: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """As `lru_cache`. None counts for over a third, so a huge backdrop crowds nothing out."""
    limit = megabytes * 1e6

    def weight(picture: Surface) -> float:
        return min(picture.get_pitch() * picture.height + _BOOKKEEPING_BYTES, limit / 3)

    def keeping(draw: Callable[P, Surface]) -> Callable[P, Surface]:
        pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        room = limit

        @wraps(draw)
        def recall(*args: P.args, **named: P.kwargs) -> Surface:
            nonlocal room
            key = (*args, *named.items())
            if (picture := pictures.get(key)) is not None:
                pictures.move_to_end(key)
                return picture
            picture = pictures[key] = draw(*args, **named)
            room -= weight(picture)
            while room < 0:
                room += weight(pictures.popitem(last=False)[1])
            return picture

        def empty() -> None:
            nonlocal room
            pictures.clear()
            room = limit

        _emptiers.append(empty)
        return recall

    return keeping
