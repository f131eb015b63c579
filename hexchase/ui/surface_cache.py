"""Caches of pictures that are limited by their bytes, since their sizes follow the window's."""

from collections.abc import Callable, Hashable
from typing import ParamSpec

from cachetools import LRUCache, cached
from pygame import Surface

P = ParamSpec("P")
_BOOKKEEPING_BYTES = 500
_caches: list[LRUCache[Hashable, Surface]] = []


def forget_pictures() -> None:
    for cache in _caches:
        cache.clear()


def kept(megabytes: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """As `lru_cache`. None counts for over a third, so a huge backdrop crowds nothing out."""
    limit = megabytes * 1e6

    def weight(picture: Surface) -> float:
        return min(picture.get_pitch() * picture.height + _BOOKKEEPING_BYTES, limit / 3)

    _caches.append(LRUCache(limit, weight))
    return cached(_caches[-1])
