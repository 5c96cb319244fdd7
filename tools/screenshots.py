"""Play three turns of practice games in the demo, and save what a phone shows at each.

./uv run --group screenshots python -m tools.screenshots leaves --out screenshots
"""

import argparse
import random
import re
from pathlib import Path

from rules import GAMES
from tools.browser import button, demo_page, last_message, pick, settle, shoot, tap

TURNS = 3
MOST_TAPS = 30
NOT_ANSWERS = re.compile("Undo|Hint|Standing orders|Don't ask|Play$|Previous|next\\sgame")


def answer(page, rng):
    """Tap one of the answers on the newest panel."""
    message = last_message(page)
    coloured = message.locator("button:enabled:is(.button-style-1, .button-style-3)").all()
    if answers := [each for each in coloured if not NOT_ANSWERS.search(each.inner_text())]:
        rng.choice(answers).click()
    else:
        message.get_by_role("combobox").first.click()
        rng.choice(page.get_by_role("option").locator("visible=true").all()).click()
    settle(page)


def practise(page, game, out):
    rng, turn = random.Random(1), 1
    tap(page, "Practise")
    last_message(page).filter(has_text="Practise alone").wait_for()
    pick(page, game.title)
    last_message(page).filter(has_text="Your practice game of").wait_for()
    tap(page, "Play")
    button(page, "Hint").wait_for()
    shoot(page, out / f"{game.id}-1.png")
    for _ in range(MOST_TAPS):
        if not last_message(page).get_by_role("button", name="Confirm", exact=True).count():
            answer(page, rng)
            continue
        tap(page, "Confirm")
        turn += 1
        if turn > TURNS or button(page, "Practise again").count():
            break
        shoot(page, out / f"{game.id}-{turn}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="+", choices=GAMES)
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for game in map(GAMES.get, arguments.game):
        with demo_page() as page:
            tap(page, "Play")
            page.mouse.move(0, 0)
            shoot(page, arguments.out / "panel.png")
            try:
                practise(page, game, arguments.out)
            finally:
                shoot(page, arguments.out / f"{game.id}-last.png")


if __name__ == "__main__":
    main()
