"""Run as a script: draws `art.svg` as `art.png`, in the folder that holds it and its fonts.

It has a process of its own because resvg cannot be interrupted, and may run out of memory or of
time on a small file. It prints what resvg had to pass over.
"""

import sys


def main(packages: str, font_count: str) -> None:
    sys.path.append(packages)
    from resvg_py import svg_to_bytes

    png = svg_to_bytes(
        svg_path="art.svg",
        dpi=96,
        skip_system_fonts=True,
        font_files=[f"{number}.ttf" for number in range(int(font_count))],
        log_information=True,
    )
    with open("art.png", "wb") as file:  # noqa: PTH123 (pathlib would double the start-up time)
        file.write(png)


if __name__ == "__main__":
    main(*sys.argv[1:])
