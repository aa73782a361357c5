"""Interval arithmetic on abstract numbers, with a stride for those that are whole."""

from collections.abc import Callable
from functools import reduce
from math import gcd, inf
from typing import Any

from boardgen.engine.bounds.domain.values import (
    ANY,
    ANY_NUMBER,
    OneOf,
    Range,
    UnreachableError,
    numbers,
)


def as_range(value: Any) -> Range:
    """The range that holds a value's numbers. Others are left out, as arithmetic fails on them."""
    if type(value) is Range:
        return value
    if isinstance(value, int):
        return Range(int(value), int(value), 0, int(value))
    if isinstance(value, float):
        return Range(value, value, None)
    if type(value) is OneOf:
        found = [as_range(option) for option in value.options if isinstance(option, int | float)]
        if found:
            return reduce(hull, found)
    if value is ANY:
        return ANY_NUMBER
    raise UnreachableError


def simplest(span: Range) -> Any:
    return numbers(span.low, span.high, span.stride, span.offset)


def hull(one: Range, other: Range) -> Range:
    low, high = min(one.low, other.low), max(one.high, other.high)
    if one.stride is None or other.stride is None:
        return Range(low, high, None)
    stride = gcd(one.stride, other.stride, one.offset - other.offset)
    return Range(low, high, stride, one.offset % stride if stride else one.offset)


def overlap(one: Range, other: Range) -> Any:
    low, high = max(one.low, other.low), min(one.high, other.high)
    whole = [span for span in (one, other) if span.stride is not None]
    if not whole:
        return numbers(low, high, None)
    common = gcd(*(span.stride or 0 for span in whole))
    difference = whole[0].offset - whole[-1].offset
    if difference % common if common else difference:
        raise UnreachableError
    if one.stride is None:  # Its values stay fractions, which matters to `//` and to indexes.
        fitting = as_range(numbers(low, high, other.stride, other.offset))
        return Range(fitting.low, fitting.high, None)
    sparser = max(whole, key=lambda span: span.stride or inf)
    return numbers(low, high, sparser.stride, sparser.offset)


def add(left: Any, right: Any) -> Any:
    a, b = as_range(left), as_range(right)
    if a.stride is None or b.stride is None:
        return numbers(a.low + b.low, a.high + b.high, None)
    return numbers(a.low + b.low, a.high + b.high, gcd(a.stride, b.stride), a.offset + b.offset)


def negate(value: Any) -> Any:
    span = as_range(value)
    return numbers(-span.high, -span.low, span.stride, -span.offset)


def subtract(left: Any, right: Any) -> Any:
    return add(left, negate(right))


def times(one: float, other: float) -> float:
    """Multiply two bounds, taking 0 times infinity as 0."""
    return one * other if one and other else 0


def multiply(left: Any, right: Any) -> Any:
    a, b = as_range(left), as_range(right)
    corners = [times(x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
    if a.stride is None or b.stride is None:
        return numbers(min(corners), max(corners), None)
    stride = gcd(a.stride * b.stride, a.stride * b.offset, b.stride * a.offset)
    return numbers(min(corners), max(corners), stride, a.offset * b.offset)


def divide(left: Any, right: Any) -> Any:
    a, b = as_range(left), as_range(right)
    if b.low <= 0 <= b.high or b.high - b.low == inf:
        return Range(0, inf, None) if a.low >= 0 and b.low >= 0 else ANY_NUMBER
    corners = [x / y for x in (a.low, a.high) for y in (b.low, b.high)]
    return numbers(min(corners), max(corners), None)


def floor_divide(left: Any, right: Any) -> Any:
    a, b = as_range(left), as_range(right)
    if a.stride is None or b.stride is None:
        return ANY_NUMBER
    if b.low <= 0 <= b.high or b.high - b.low == inf:
        return numbers(0, a.high) if a.low >= 0 and b.low >= 0 else numbers(-inf, inf)
    corners = [x * y if abs(x) == inf else x // y for x in (a.low, a.high) for y in (b.low, b.high)]
    return numbers(min(corners), max(corners))


def modulo(left: Any, right: Any) -> Any:
    a, b = as_range(left), as_range(right)
    if a.stride is None or b.stride is None:
        return ANY_NUMBER
    if b.low < 0:
        return numbers(b.low, max(0, b.high))
    if a.low >= 0 and a.high < b.low:
        return simplest(a)
    return numbers(0, b.high - 1, gcd(a.stride, b.stride, b.offset), a.offset)


def absolute(value: Any) -> Any:
    span = as_range(value)
    both = hull(span, as_range(negate(span)))
    return numbers(max(0, span.low, -span.high), both.high, both.stride, both.offset)


def extreme(choose: Callable[[float, float], float], left: Any, right: Any) -> Any:
    """The `min` or the `max` of two numbers."""
    a, b = as_range(left), as_range(right)
    both = hull(a, b)
    return numbers(choose(a.low, b.low), choose(a.high, b.high), both.stride, both.offset)


def is_below(left: Any, right: Any, or_equal: bool) -> bool | None:
    """Whether one number is less than another, or None if it may or may not be."""
    a, b = as_range(left), as_range(right)
    if a.high < b.low or (or_equal and a.high == b.low):
        return True
    return False if a.low > b.high or (a.low == b.high and not or_equal) else None
