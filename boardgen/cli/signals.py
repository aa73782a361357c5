"""Makes SIGTERM and SIGHUP end a command as Ctrl-C does, so that its drafts are removed."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    command = os.getpid()
    numbers = [
        number
        for number in signal.Signals
        if number.name in ("SIGTERM", "SIGHUP")
        and signal.getsignal(number) is signal.SIG_DFL  # Under nohup, SIGHUP stays ignored.
        and threading.current_thread() is threading.main_thread()
    ]

    def stop(number: int, frame: object) -> None:
        if os.getpid() != command:  # A forked worker has nothing to tidy.
            os._exit(128 + number)
        for other in numbers:  # A second signal must not cut the tidying short.
            signal.signal(other, signal.SIG_IGN)
        raise SystemExit(128 + number)

    for number in numbers:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
