"""The code blocks of a page of the manual, and running the commands that they show."""

import json
import re
import shlex
import shutil
from contextlib import chdir
from textwrap import indent
from typing import NamedTuple

from tests.support import ROOT, run, write
from tests.web.running import playing, previewing

BLOCK = re.compile(r"(?:`([\w./-]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def text_of(*pages):
    return "".join((ROOT / "docs" / page).read_text("utf-8") for page in pages)


def files_of(*pages):
    """The code blocks that these pages give a file name, by that name."""
    return {name: block for name, _, block in BLOCK.findall(text_of(*pages)) if name}


def run_commands(block):
    """`...` in the output stands for anything."""
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        program, *arguments = shlex.split(command)
        assert program == "boardgen"
        if arguments[0] == "preview":
            with previewing(*arguments[1:]) as preview:
                assert json.loads(preview.get("/state").body)["problems"] == []
            continue
        if arguments[0] == "play":
            with playing(*arguments[1:]) as table:
                assert json.loads(table.get("/state").body)["notices"] == []
            continue
        result = run(*arguments)
        output = (result.out + result.err).replace("\\", "/")
        pattern = ".*".join(map(re.escape, re.split(r"\.\.\.\n?", shown)))
        assert re.fullmatch(pattern, output, re.DOTALL), f"{command}\n{output}"
        assert result.status == (2 if "unknown key" in shown else 1 if "^^" in shown else 0), output
        assert "warning" not in result.err


class Sample(NamedTuple):
    """An example that has a picture: the files that it needs, and the command that builds it."""

    name: str
    files: dict[str, str]
    arguments: list[str]

    def build(self, folder):
        shutil.copy(ROOT / "docs" / "pictures" / "dusk.svg", folder)
        for name, text in self.files.items():
            write(folder / name, text)
        with chdir(folder):
            result = run(*self.arguments)
        assert (result.status, result.err) == (0, ""), f"{self.name}: {result.err}"


def samples(page):
    """Each picture in `pictures/samples` that the page shows, with the block just above it."""
    text = page.read_text(encoding="utf-8")
    for picture in re.finditer(r"\]\(pictures/samples/([\w-]+)\.png\)", text):
        above = BLOCK.findall(text, endpos=picture.start())
        files = {name: block for name, _, block in above if name}
        _, kind, block = above[-1]
        if kind == "sh":
            yield Sample(picture[1], files, shlex.split(block, comments=True)[1:])
            continue
        if block.startswith("front:"):
            block = "components:\n  card:\n    size: [63mm, 44mm]\n" + indent(block, "    ")
        arguments = ["build", "sample.yaml", "--format", "png"]
        yield Sample(picture[1], files | {"sample.yaml": block}, arguments)
