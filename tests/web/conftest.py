import os

import pytest
from playwright.sync_api import expect

from tests.web.running import browsing, chromium_path

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if not chromium_path():
        required = os.environ.get("BOARDGEN_REQUIRE_BROWSER")
        (pytest.fail if required else pytest.skip)("the pages need chromium on PATH")
    with browsing() as running:
        yield running
