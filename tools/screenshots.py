"""Play a game in the demo with Chromium, and save what players see at desktop and phone width.

./uv run --group screenshots python -m tools.screenshots leaves --out screenshots
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from rules import GAMES

SIZES = {"desktop": {"width": 1100, "height": 1000}, "phone": {"width": 400, "height": 1000}}
NOT_ANSWERS = re.compile("Undo|Rules|Log|As text|Standing orders|Don't ask|Play$|Previous")


def settle(page):
    page.wait_for_timeout(300)
    page.wait_for_selector("#preview-app[aria-busy=false]")
    page.wait_for_timeout(900)
    if page.is_visible("#new-messages"):
        page.click("#new-messages")
        page.wait_for_timeout(400)


def last_message(page):
    return page.locator("#channel-message-list > *").last


def tap(page, label):
    page.locator("#channel-message-list").get_by_role("button", name=label, exact=True).last.click()
    settle(page)


def shoot(page, out, name):
    for size, viewport in reversed(SIZES.items()):
        page.set_viewport_size(viewport)
        settle(page)
        page.evaluate("document.querySelector('#channel-timeline').scrollTop = 1e9")
        page.wait_for_timeout(300)
        page.screenshot(path=out / f"{name}-{size}.png")


def open_lobby(page, game):
    page.click("#channel-composer-input")
    page.keyboard.type("/game new", delay=30)
    settle(page)
    page.keyboard.press("Enter")
    settle(page)
    page.keyboard.type(game.title[:12], delay=30)
    settle(page)
    page.get_by_role("option", name=game.title).click()
    page.get_by_role("button", name=re.compile("^(Send|Run)")).locator("visible=true").last.click()
    settle(page)


def answer(page, rng):
    """Tap one of the answers on the newest panel."""
    message = last_message(page)
    coloured = message.locator("button:enabled:is(.button-style-1, .button-style-3)")
    if answers := coloured.filter(has_not_text=NOT_ANSWERS).all():
        rng.choice(answers).click()
    else:
        message.get_by_role("combobox").first.click()
        rng.choice(page.get_by_role("option").locator("visible=true").all()).click()
    settle(page)


def play(page, game, out):
    rng = random.Random(1)
    shoot(page, out, "welcome")
    dms = page.get_by_role("link", name="Ann's DMs").get_attribute("href")
    open_lobby(page, game)
    for _ in range(max(game.seats[0], min(4, game.seats[-1] - 1)) - 1):
        shoot(page, out, "lobby")
        tap(page, "Add computer")
    if page.get_by_role("button", name="Start", exact=True).count():
        tap(page, "Start")
    turn = 0
    while "Game over" not in (text := last_message(page).inner_text()):
        if "to move." not in text:
            answer(page, rng)
            continue
        turn += 1
        if turn == 5:
            shoot(page, out, "post")
        tap(page, "Play")
        if turn == 5:
            shoot(page, out, "panel")
            if game.secrets:
                tab = page.context.new_page()
                tab.goto(dms)
                shoot(tab, out, "dm")
                tab.close()
    shoot(page, out, "result")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo,
        sync_playwright() as p,
    ):
        browser = p.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(viewport=SIZES["desktop"]).new_page()
        try:
            page.goto(demo.stdout.readline().split()[-1])
            play(page, GAMES[arguments.game], arguments.out)
        finally:
            page.screenshot(path=arguments.out / "last.png")
            demo.terminate()


if __name__ == "__main__":
    main()
