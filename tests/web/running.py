"""A local server and a browser to look at it, each as a process of its own."""

import json
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection, HTTPMessage
from typing import NamedTuple

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_KEEP_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes


class RunningServer:
    def __init__(self, process):
        self.process = process
        address = re.search(r"http://127\.0\.0\.1:(\d+)(/\S*)", process.stdout.readline())
        assert address, process.stderr.read()
        self.address, self.port, self.root = address[0], int(address[1]), address[2]

    def get(self, path, **headers):
        return self.request("GET", path, None, **headers)

    def request(self, method, path, body, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def state_when(self, is_wanted):
        """Follows the state as the page does. Fails if the server has no more news."""
        seen = ""
        while (answer := self.get(f"/state?seen={seen}")).status == 200:
            state = json.loads(answer.body)
            if state["checked"] and is_wanted(state):
                return state
            seen = state["tag"]
        raise AssertionError(f"the state never came: {answer.status}")

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        _, errors = self.process.communicate(timeout=8)
        return self.process.returncode, errors


@contextmanager
def serving(command, *arguments, port=0, folder=None):
    line = [sys.executable, "-m", "boardgen", command, "--port", *map(str, (port, *arguments))]
    pipe = subprocess.PIPE
    with subprocess.Popen(line, stdout=pipe, stderr=pipe, encoding="utf-8", cwd=folder) as process:
        try:
            yield RunningServer(process)
        finally:
            process.kill()


previewing = partial(serving, "preview")
playing = partial(serving, "play")


def save(path, text):
    """As most editors do: write another file, then rename it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.swap")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def chromium_path():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def browsing():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=_KEEP_OFFLINE)
        with closing(browser):
            yield browser
