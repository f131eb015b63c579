"""Caches of pictures that are limited by their bytes, since their sizes follow the window's."""

from collections.abc import Callable, Hashable
from typing import ParamSpec, Protocol, TypeVar

from cachetools import LRUCache, cached
from pygame import Surface


class _Clearable(Protocol):
    def cache_clear(self) -> None: ...


P = ParamSpec("P")
_Cached = TypeVar("_Cached", bound=_Clearable)
_BOOKKEEPING_BYTES = 500
_WINDOWS_KEPT = 2.5
_FEWEST_BYTES = 18e6


class _Pictures(LRUCache[Hashable, Surface]):
    """Besides its own limit, it shares one with the others: the fullest of them gives way."""

    shared_limit = _FEWEST_BYTES

    def __setitem__(self, key: Hashable, picture: Surface) -> None:
        super().__setitem__(key, picture)
        while sum(cache.currsize for cache in _caches) > self.shared_limit:
            max(_caches, key=lambda cache: cache.currsize).popitem()


_caches: list[_Pictures] = []
_clearers: list[Callable[[], None]] = []


def suit_window(window: Surface) -> None:
    _Pictures.shared_limit = max(_FEWEST_BYTES, _WINDOWS_KEPT * window.get_pitch() * window.height)


def forget_pictures() -> None:
    for cache in _caches:
        cache.clear()
    for clear in _clearers:
        clear()


def for_one_page(cached_function: _Cached) -> _Cached:
    """For an `lru_cache` of other heavy things, to be forgotten when the pictures are."""
    _clearers.append(cached_function.cache_clear)
    return cached_function


def kept(megabytes: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """As `lru_cache`. None counts for over a third, so a huge backdrop crowds nothing out."""
    limit = megabytes * 1e6

    def weight(picture: Surface) -> float:
        return min(picture.get_pitch() * picture.height + _BOOKKEEPING_BYTES, limit / 3)

    _caches.append(_Pictures(limit, weight))
    return cached(_caches[-1])
