import os
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.support.browsing import DESKTOP
from tests.support.content import add_shipped_content
from tests.support.server import Server

# Without a graphics card, and without the browser's own toolbar, a page costs a third less.
UNUSED = ["background-networking", "component-update", "sync", "quic", "gpu", "software-rasterizer"]
# This replaces Playwright's own list, so it repeats the features that would call out or hold paint.
UNUSED_FEATURES = """HttpsUpgrades HttpsFirstBalancedModeAutoEnable MediaRouter OptimizationHints
NetworkTimeServiceQuerying AimEnabled Translate DestroyProfileOnBrowserClose PaintHolding
AvoidUnnecessaryBeforeUnloadCheckSync RenderDocument ProactivelySwapBrowsingInstance
InitialWebUI WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIReloadButton"""
FLAGS = [f"--disable-{part}" for part in UNUSED]
# A profile keeps one process, in which scripts stay compiled from page to page.
FLAGS += ["--process-per-site", "--renderer-process-limit=1", "--disable-site-isolation-trials"]
if not os.environ.get("PAZAAK_SCREENSHOTS"):
    # Pages are laid out as ever, but with no memory for tiles few pixels are painted.
    FLAGS += ["--force-gpu-mem-available-mb=1", "--disable-gl-drawing-for-tests"]
FLAGS.append(f"--disable-features={','.join(UNUSED_FEATURES.split())}")


@pytest.fixture(scope="package")
def browser():
    # The first is the same engine without the browser around it, and a fifth cheaper.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        advice = (
            "Browser tests need Chromium on PATH: `apt install chromium`, or your system's way."
        )
        pytest.fail(advice) if os.environ.get("CI") else pytest.skip(advice)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(browser, django_db_setup):
    with Server.on_test_database() as running:
        yield running


@pytest.fixture
def new_page(browser, server, transactional_db):
    """Opens a page in a browser profile of its own. Script errors and 500s fail the test."""
    add_shipped_content()
    contexts, errors, log_so_far = [], [], server.log

    def open_page(**options):
        # Animations, drawn in software, would only slow the tests down.
        usual = {"base_url": server.url, "viewport": DESKTOP, "reduced_motion": "reduce"}
        usual["service_workers"] = "block"  # every new profile would install it again
        context = browser.new_context(**usual | options)
        context.set_default_timeout(15_000)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        return page

    yield open_page
    for context in contexts:
        # Closing a context in the middle of a navigation can hang, and has no timeout.
        for page in context.pages:
            with suppress(Error):
                page.goto("about:blank")
        context.close()
    assert not errors
    log = server.log.removeprefix(log_so_far)
    assert "Internal Server Error" not in log, log


@pytest.fixture
def page(new_page):
    return new_page()
