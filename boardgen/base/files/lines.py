"""Reads a text file of any size line by line, however it was saved."""

import codecs
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import BinaryIO

from boardgen.base.files.text_encoding import Decoder, detect

_CHUNK = 1 << 16


def read_lines(file: BinaryIO, decoder: Decoder, longest: int) -> Iterator[str]:
    """Yield lines without their ends. A line over `longest` is cut, but stays over it."""
    start = file.read(_CHUNK)
    chunks: Iterable[bytes] = chain([start], iter(partial(file.read, _CHUNK), b""))
    if (codec := decoder.stated or detect(start)).startswith(("utf-16", "utf-32")):
        # In these, a byte that looks like a line end may be half of a letter.
        chunks = (text.encode() for text in codecs.iterdecode(chunks, codec))
        decoder = replace(decoder, stated="utf-8")
    number = 1
    try:
        for block in _whole_lines(chunks, 4 * (longest + 2)):
            lines = decoder.decode(block, number).removesuffix("\n").split("\n")
            number += len(lines)
            yield from lines
    except UnicodeError:
        raise decoder.not_text() from None


def _whole_lines(chunks: Iterable[bytes], most_bytes: int) -> Iterator[bytes]:
    """Regroup chunks to end where a line does, so that no character or CR LF is split."""
    rest = b""
    for chunk in chunks:
        data = rest + chunk
        end = max(data.rfind(b"\n"), data.rfind(b"\r", 0, -1)) + 1
        if end:
            yield data[:end]
        rest = data[end:]
        if len(rest) > most_bytes:
            if b"\0" in rest:
                break
            # Its text no longer matters, only that it is too long and where it ends.
            rest = b"?" * most_bytes + rest[-1:] * rest.endswith(b"\r")
    if rest:
        yield rest
