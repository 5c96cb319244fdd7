"""Draw a lesson's screens and the game's key at phone width, and remake its rules' pictures.

A picture called `step-3.png` in a game's rules page is that step of its lesson.
"""

import argparse
import io
import re
from pathlib import Path

from PIL import Image

import render
from console.look import PHONE, mid_game
from render.kit.sketch import in_256_colours
from rules import GAMES
from tests.rules.lessons import in_words, screens

IN_THE_RULES = 720


def scaled(png, width):
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    return picture


def main(game, out):
    out.mkdir(parents=True, exist_ok=True)
    folder = Path(str(game.folder))
    wanted = re.findall(r"\(step-(\d+)\.png\)", (folder / "README.md").read_text(encoding="utf-8"))
    for number in range(1, len(game.lesson.steps) + 1):
        for name, message in screens(game, number - 1).items():
            print(in_words(message), end="\n\n")
            png = message.picture.draw()
            scaled(png, PHONE).save(out / f"{number:02}-{name}.png")
            if name == "asked" and str(number) in wanted:
                stored = in_256_colours(scaled(png, IN_THE_RULES))
                stored.save(folder / f"step-{number}.png", optimize=True)
    match = mid_game(game, 1)
    draft = match.draft(next(iter(match.waiting)))
    scaled(render.key(game, draft.view, draft.offer), PHONE).save(out / "key.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game.id for game in GAMES.values() if game.lesson])
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    main(GAMES[arguments.game], arguments.out)
