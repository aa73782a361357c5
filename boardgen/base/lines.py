"""Reading a text file of any size line by line, however it was saved."""

import codecs
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO

from boardgen.base.user_files import decode_narrow, not_text, wide_encoding

_CHUNK = 1 << 16


def read_lines(file: BinaryIO, name: str, longest: int) -> Iterator[str]:
    """Lines without their ends. A line over `longest` is cut short, but still over it."""
    start = file.read(_CHUNK)
    chunks = chain([start], iter(partial(file.read, _CHUNK), b""))
    try:
        if codec := wide_encoding(start):
            chunks = chain(text.encode() for text in codecs.iterdecode(chunks, codec))
        for block in _whole_lines(chunks, 4 * (longest + 2)):
            text = _decode(block)
            if "\0" in text:
                raise not_text(name)
            text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
            yield from text.rstrip("\x1a").removesuffix("\n").split("\n")
    except UnicodeError:
        raise not_text(name) from None


def _whole_lines(chunks: Iterable[bytes], most_bytes: int) -> Iterator[bytes]:
    """Blocks that end where a line does, so that no character or CR LF is split."""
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


def _decode(block: bytes) -> str:
    try:
        return block.decode()
    except UnicodeDecodeError:
        return "".join(map(decode_narrow, block.splitlines(keepends=True)))
