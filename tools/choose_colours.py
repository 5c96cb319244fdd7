"""Choose the 256 colours of a game's boards and hands, and store them in its render package.

./uv run python -m tools.choose_colours leaves

Run it again after changing the game's colours. Without the file, each picture chooses its own.
"""

import argparse
from importlib import import_module
from random import Random

import numpy as np
from PIL import Image, ImageColor

from render.kit.colours import colours_file
from render.kit.palette import FADED_INK, GOLD, HIGHLIGHT, INK, PAPER, RED, SEATS, WHITE
from rules import GAMES
from rules.engine.chance import QuickChance
from rules.engine.match import Match

EXACT = (*SEATS, INK, FADED_INK, WHITE, PAPER, HIGHLIGHT, RED, GOLD)
"""Any of these that a game uses is stored as it is."""
TABLES, MOMENTS = 24, 8
CELL = 4
"""Pillow gives all colours in a cube of this side the entry nearest to its darkest corner."""
EVENNESS = 0.7
"""The power of its area by which a colour counts, so that small pieces hold their own."""
FILL_WEIGHT = 30
"""How much more a pixel counts in a flat area than on an edge."""
ROUNDS = 40


def playing(game, seats, seed):
    """One match, at its start and after each choice. Odd seeds play at random, for rare sights."""
    rng = Random(seed)
    options = {menu.id: rng.choice(list(menu.values)) for menu in game.options}
    edition = rng.choice(list(game.editions) or [None])
    match = Match.start(game, seats, options, QuickChance(rng), edition)
    yield match
    while match.waiting:
        seat, decision = next(iter(match.waiting.items()))
        offer = match.offer(decision)
        if seed % 2:
            match.play(decision, rng.choice(offer.choices))
        else:
            match.play(decision, game.casual(match.view(seat), offer, rng))
        yield match


def canvases(game, seats, seed, moments):
    """Posts, panels and hands from the start of a game, its end and moments between."""
    drawing = import_module(f"render.{game.id}")
    last = sum(1 for _ in playing(game, seats, seed)) - 1
    chosen = {0, last, *Random(seed).choices(range(last), k=moments - 2)}
    for number, match in enumerate(playing(game, seats, seed)):
        if number in chosen:
            seat = next(iter(match.waiting), 0)
            yield drawing.draw_board(match.view(None), None)
            yield drawing.draw_board(match.view(seat), match.draft(seat).offer)
            if game.secrets:
                yield from (drawing.draw_hand(match.view(each)) for each in range(seats))


def fills(picture):
    """The colours of flat areas, where an error shows most, each with its number of pixels."""
    coarse = picture.resize((picture.width // 2, picture.height // 2), Image.Resampling.NEAREST)
    codes = np.asarray(coarse.convert("RGBX")).view("<u4")[..., 0]
    own = codes[1:, 1:]
    flat = (own == codes[:-1, 1:]) & (own == codes[1:, :-1]) & (own == codes[:-1, :-1])
    found = zip(*np.unique(own[flat], return_counts=True), strict=True)
    return {tuple(int(code).to_bytes(4, "little")[:3]): 4 * int(times) for code, times in found}


def areas(game):
    """The most pixels that each colour has in any one picture: in all, and in flat areas."""
    anywhere, flat = {}, {}
    for seed in range(TABLES):
        seats = game.seats[-1 - seed // 2 % len(game.seats)]
        for canvas in canvases(game, seats, seed, MOMENTS):
            picture = canvas._image
            for pixels, colour in picture.getcolors(picture.width * picture.height):
                anywhere[colour] = max(pixels, anywhere.get(colour, 0))
            for colour, pixels in fills(picture).items():
                flat[colour] = max(pixels, flat.get(colour, 0))
    return anywhere, flat


def distances(colours, entries):
    return (colours**2).sum(1)[:, None] - 2 * colours @ entries.T + (entries**2).sum(1)


def means(colours, weights, groups, length):
    totals = np.bincount(groups, weights, length)
    sums = np.stack([np.bincount(groups, weights * each, length) for each in colours.T], axis=1)
    return sums / np.maximum(totals, 1e-9)[:, None], totals


def choose(anywhere, flat):
    """Weighted k-means over Pillow's cells, from entries put where the error is greatest."""
    colours = np.array(list(anywhere), float)
    pixels = np.array([anywhere[each] + FILL_WEIGHT * flat.get(each, 0) for each in anywhere])
    corners, cells = np.unique(colours // CELL * CELL, axis=0, return_inverse=True)
    centres, weights = means(colours, pixels, cells.ravel(), len(corners))
    weights **= EVENNESS
    exact = np.array([each for each in map(ImageColor.getrgb, EXACT) if each in anywhere], float)
    entries = exact
    errors = distances(centres, entries).min(1)
    while len(entries) < 256:
        entries = np.vstack([entries, centres[(errors * weights).argmax()]])
        errors = np.minimum(errors, distances(centres, entries[-1:])[:, 0])
    entries = entries.round()
    exact_corners = exact // CELL * CELL
    reach = ((exact - exact_corners) ** 2).sum(1)
    for _ in range(ROUNDS):
        moved, totals = means(centres, weights, distances(corners, entries).argmin(1), 256)
        free = (totals > 0) & (distances(moved.round(), exact_corners) > reach).all(1)
        free[: len(exact)] = False
        entries[free] = moved[free].round()
    return entries.astype(np.uint8)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    for name in parser.parse_args().games:
        swatches = Image.frombytes("P", (16, 16), bytes(range(256)))
        swatches.putpalette(choose(*areas(GAMES[name])).tobytes())
        swatches.save(colours_file(name))


if __name__ == "__main__":
    main()
