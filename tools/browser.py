"""The demo in Chromium, at the size of a phone."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PHONE = {"width": 390, "height": 1000}


@contextmanager
def demo_page():
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_context(viewport=PHONE).new_page()
            page.goto(demo.stdout.readline().split()[-1])
            settle(page)
            yield page
        finally:
            demo.terminate()


def settle(page):
    page.wait_for_timeout(200)
    page.wait_for_selector("#preview-app[aria-busy=false]")
    page.wait_for_timeout(900)
    if page.is_visible("#new-messages"):
        page.click("#new-messages")
        page.wait_for_timeout(300)


def last_message(page):
    return page.locator("#channel-message-list > *").last


def button(page, label):
    return page.locator("#channel-message-list").get_by_role("button", name=label, exact=True).last


def tap(page, label):
    button(page, label).click()
    settle(page)


def pick(page, label):
    last_message(page).get_by_role("combobox").first.click()
    page.get_by_role("option", name=label).locator("visible=true").first.click()
    settle(page)


def shoot(page, path):
    page.evaluate("document.querySelector('#channel-timeline').scrollTop = 1e9")
    page.wait_for_timeout(300)
    page.screenshot(path=path)
