"""Draw the pictures of the README and the manual as they build today: `make pictures`.

`make pictures PICTURES="samples kits"` draws only those groups.
"""

import sys

from diagrams import draw_diagrams
from gallery import draw_gallery
from samples import draw_samples
from screenshots import draw_screenshots
from spreads import draw_box, draw_kits

GROUPS = {
    "samples": draw_samples,
    "diagrams": draw_diagrams,
    "gallery": draw_gallery,
    "screenshots": draw_screenshots,
    "kits": draw_kits,
    "box": draw_box,
}

if __name__ == "__main__":
    for group in sys.argv[1:] or GROUPS:
        GROUPS[group]()
