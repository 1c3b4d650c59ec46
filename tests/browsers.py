"""Chromium for the tests of pages that a server gives."""

import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.services import PATIENCE

UNWANTED = (
    # Chromium's own address bar is a web page, which takes a second to load in each window.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "InitialWebUI"),
    *("WebUIReloadButton", "SpareRendererForSitePerProcess"),
    # These are on Playwright's list, which this one replaces.
    *("HttpsUpgrades", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "AimEnabled"),
)
SWITCHES = ["--disable-gpu", f"--disable-features={','.join(UNWANTED)}"]
IN_A_BLOB = """html => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  Object.assign(frame, {sandbox: "allow-scripts", width: 1000, height: 600});
  frame.src = URL.createObjectURL(new Blob([html], {type: "text/html"}));
}"""
"""Shows a page as MLflow's artifact viewer does."""


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
    if path is None:
        pytest.skip("no Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=SWITCHES)


@contextmanager
def page_kept_to(browser, address, **options):
    """A page that can reach only `address`, and the list of all else that it asked for."""
    context, refused = browser.new_context(**options), []
    context.set_default_timeout(PATIENCE * 1000)
    elsewhere = re.compile(f"^(?!{re.escape(address)}/)")
    context.route(elsewhere, lambda route: (refused.append(route.request.url), route.abort()))
    yield context.new_page(), refused
    context.close()


def shows(locator, text):
    expect(locator).to_contain_text(text, timeout=PATIENCE * 1000)
