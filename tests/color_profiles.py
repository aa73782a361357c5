"""Small ICC profiles, written out from the format's specification (ICC.1:2001-04)."""

import struct
from itertools import product

from PIL import ImageCms

D50 = (0.9642, 1, 0.8249)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def profile(kind, space, connection, tags):
    tags = {b"wtpt": xyz(*D50), **tags}
    start, table, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(
        ">I4xI4s4s4s12x4s", start + len(body), 0x02100000, kind, space, connection, b"acsp"
    )
    header = (header.ljust(68, b"\0") + xyz(*D50)[8:]).ljust(128, b"\0")
    return header + struct.pack(">I", len(tags)) + table + body


def xyz(*values):
    return b"XYZ " + struct.pack(">4x3i", *(round(value * 65536) for value in values))


def curve(gamma):
    return b"curv" + struct.pack(">4xIH", 1, round(gamma * 256))


def ink_table():
    """A press whose cyan ink prints as sRGB (0, 160, 224), and whose others all print black."""
    labs = {(0, 0, 0, 0): (255, 128, 128), (1, 0, 0, 0): (156, 110, 85)}
    grid = bytes(v for inks in product((0, 1), repeat=4) for v in labs.get(inks, (0, 128, 128)))
    matrix, ramp = struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536), bytes(range(256))
    return b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + matrix + ramp * 4 + grid + ramp * 3


ADOBE_RGB = profile(
    b"mntr",
    b"RGB ",
    b"XYZ ",
    {
        b"rXYZ": xyz(0.60974, 0.31111, 0.01947),
        b"gXYZ": xyz(0.20528, 0.62567, 0.06087),
        b"bXYZ": xyz(0.14919, 0.06322, 0.74457),
        **dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve(2.2)),
    },
)
LINEAR_GREY = profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": curve(1)})
PRESS = profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": ink_table(), b"A2B1": ink_table()})
