"""A pause for garbage collection does not count against a layout's limits."""

import gc
import time

from boardgen.base.clock import seconds_worked


def test_the_clock_stands_still_while_garbage_is_collected(monkeypatch):
    now = [100.0]

    class SlowToFree:
        def __del__(self):
            now[0] += 60

    monkeypatch.setattr(time, "process_time", lambda: now[0])
    monkeypatch.setattr("boardgen.base.clock._collecting", 0.0)
    garbage = SlowToFree()
    garbage.circle = garbage
    began = seconds_worked()
    del garbage
    gc.collect()
    now[0] += 2
    assert (now[0], seconds_worked() - began) == (162, 2)
