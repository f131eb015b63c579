"""A cache for methods, which lasts only as long as their object."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def remembered(method: F) -> F:
    """The object must have a dict called `known`."""

    @wraps(method)
    def remembering(owner: Any, *key: Any) -> Any:
        if (found := owner.known.get((method, key))) is None:
            found = owner.known[method, key] = method(owner, *key)
        return found

    return cast(F, remembering)
