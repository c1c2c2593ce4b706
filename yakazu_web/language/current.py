"""The languages there are, and the one in which text is being made.

A request sets it for all that runs on its behalf, threads included. Elsewhere it is English.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any, ParamSpec, TypeVar

from yakazu_web.resources import folder

P = ParamSpec("P")
T = TypeVar("T")

ENGLISH = "en"

_current = ContextVar("language", default=ENGLISH)


@cache
def languages() -> list[str]:
    """One for each catalogue, English first."""
    names = {path.stem for path in folder("locales").glob("*.ftl")}
    return [ENGLISH, *sorted(names - {ENGLISH})]


def current_language() -> str:
    return _current.get()


@contextmanager
def use_language(language: str) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def cache_by_language(most: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a function whose result holds text."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(most, typed=True)
        def cached(_language: str, /, *arguments: Any, **named: Any) -> T:
            return function(*arguments, **named)

        return lambda *arguments, **named: cached(_current.get(), *arguments, **named)

    return decorate
