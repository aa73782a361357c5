"""A map for placeholders whose values cost time, and which a kit may never print."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from boardgen.engine.language.meter import METER


class LazyMap(Mapping[str, object]):
    """Works each value out when it is first read. Expressions can hold it, as it is hashable."""

    def __init__(self, keys: Iterable[str], work_out: Callable[[str], object]) -> None:
        self._keys, self._work_out = dict.fromkeys(keys), work_out
        self._known: dict[str, object] = {}

    def __getitem__(self, key: str) -> object:
        if key not in self._keys:
            raise KeyError(key)
        if key not in self._known:
            used = METER.used  # An expression that is reading this must not lose its count.
            self._known[key] = self._work_out(key)
            METER.used = used
        return self._known[key]

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __str__(self) -> str:
        return " ".join(self._keys)

    __eq__, __hash__ = object.__eq__, object.__hash__
