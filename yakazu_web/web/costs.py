"""What a route declares about itself. It is `NORMAL` unless it is marked `@timed` or `@heavy`."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

Endpoint = TypeVar("Endpoint", bound=Callable[..., object])


class RequestCost(Enum):
    TIMED = auto()
    """A start, a move or a finish: someone's clock is running."""
    NORMAL = auto()
    HEAVY = auto()
    """It can take more than a few milliseconds of this process."""


def timed(endpoint: Endpoint) -> Endpoint:
    vars(endpoint)["cost"] = RequestCost.TIMED
    return endpoint


def heavy(endpoint: Endpoint) -> Endpoint:
    vars(endpoint)["cost"] = RequestCost.HEAVY
    return endpoint


def long_reply(endpoint: Endpoint) -> Endpoint:
    """For a heavy route that holds megabytes while it replies, so that few run at once."""
    vars(endpoint)["long_reply"] = True
    return heavy(endpoint)


def stores_nothing(endpoint: Endpoint) -> Endpoint:
    """For a POST that adds no row, so that the storage limit neither counts nor refuses it."""
    vars(endpoint)["may_store"] = False
    return endpoint


def same_for_everyone(endpoint: Endpoint) -> Endpoint:
    """For a page that follows from its address and language for good, so that it can be kept."""
    vars(endpoint)["same_for_everyone"] = True
    return endpoint


def cost_of(endpoint: Callable[..., object]) -> RequestCost:
    return getattr(endpoint, "cost", RequestCost.NORMAL)


def has_long_reply(endpoint: Callable[..., object]) -> bool:
    return getattr(endpoint, "long_reply", False)


def is_same_for_everyone(endpoint: Callable[..., object]) -> bool:
    return getattr(endpoint, "same_for_everyone", False)


def may_store(endpoint: Callable[..., object]) -> bool:
    return getattr(endpoint, "may_store", True)
