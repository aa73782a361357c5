"""The clock that stops a layout's rules when they run for too long."""

import gc
import time

_collecting = 0.0
"""The seconds that Python has spent in looking for garbage."""
_collection_began = 0.0


def seconds_worked() -> float:
    """CPU time without garbage collection, which can take seconds and is not the layout's doing."""
    return time.process_time() - _collecting


def _time_collection(phase: str, details: dict[str, int]) -> None:
    global _collecting, _collection_began
    if phase == "start":
        _collection_began = time.process_time()
    else:
        _collecting += time.process_time() - _collection_began


gc.callbacks.append(_time_collection)
