"""The code blocks of a page of the manual, and running the commands that they show."""

import json
import re
import shlex

from tests.support import run
from tests.web.running import playing, previewing

BLOCK = re.compile(r"(?:`([\w./-]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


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
