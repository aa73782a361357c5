"""Tells whether a PNG file can be embedded as it is, in far less time than decoding takes."""

import struct
from collections.abc import Iterator

from isal import isal_zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHANNELS = {0: 1, 2: 3, 6: 4}
"""The number of channels for the colour types grey, RGB and RGBA."""
_NEED_DECODING = {b"tRNS", b"acTL", b"eXIf"}
"""A clear colour, an animation, and notes that may turn the picture."""
_LAST_FILTER = 4


def is_png(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def compressed_rows(data: bytes) -> bytes:
    return b"".join(content for name, content in _chunks(data) if name == b"IDAT")


def is_plain_png(data: bytes) -> bool:
    """True if the file is whole, has 8 bits a channel, and is not interlaced."""
    width, height, depth, color_type, _, _, interlace = struct.unpack_from(">IIBBBBB", data, 16)
    names = {name for name, _ in _chunks(data)}
    if depth != 8 or color_type not in _CHANNELS or interlace or names & _NEED_DECODING:
        return False
    row, inflater = 1 + width * _CHANNELS[color_type], isal_zlib.decompressobj()
    try:
        rows = inflater.decompress(compressed_rows(data), row * height + 1)
    except isal_zlib.IsalError:  # type: ignore[misc]  # Its stub says that it is no class.
        return False
    return inflater.eof and len(rows) == row * height and max(rows[::row]) <= _LAST_FILTER


def _chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    position, name = len(_SIGNATURE), b""
    while name != b"IEND" and position + 8 <= len(data):
        length, name = struct.unpack_from(">I4s", data, position)
        yield name, memoryview(data)[position + 8 : position + 8 + length]
        position += length + 12
