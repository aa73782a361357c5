"""Tells whether a JPEG file can be embedded as it is, in far less time than decoding takes."""

import io
import re

# Markers, from table B.1 of the JPEG standard, ITU-T T.81.
_BASELINE, _EXTENDED, _PROGRESSIVE = 0xC0, 0xC1, 0xC2
_SCAN, _END = 0xDA, 0xD9
_TABLES_AND_NOTES = {0xC4, 0xDB, 0xDD, 0xFE, *range(0xE0, 0xF0)}
_USUAL = {_BASELINE, _EXTENDED, _PROGRESSIVE, _SCAN, *_TABLES_AND_NOTES}
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
"""Any but a restart marker, which belongs to the scan that it is in."""


def is_plain_jpeg(data: bytes) -> bool:
    """True if the file is whole, and baseline or progressive: PDF viewers read no other kind."""
    position, first_scan, seen = 2, 0, set()
    while found := _MARKER.search(data, position):
        marker, position = found[0][1], found.end()
        if marker == _END:
            return bool(first_scan) and (
                _PROGRESSIVE in seen or _has_good_tables(data[:first_scan])
            )
        if marker not in _USUAL or (marker == _SCAN and first_scan and _PROGRESSIVE not in seen):
            return False
        seen.add(marker)
        position += int.from_bytes(data[position : position + 2])
        if marker == _SCAN:
            first_scan = first_scan or position
    return False


def _has_good_tables(header: bytes) -> bool:
    """Try the header's tables by decoding an empty scan, which is slow if it is progressive."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(header + bytes([0xFF, _END])), formats=["JPEG"]) as image:
            image.draft("L", (1, 1))
            image.load()
    except OSError:
        return False
    return True
