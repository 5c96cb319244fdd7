"""Importing this loads the bot and draws its backgrounds, for processes that are forked after."""

import bot  # noqa: F401
import render
from console.look import played
from rules import GAMES

GAMES_PLAYED = ["blobs", "leaves", "fruitflies"]

for game in map(GAMES.get, GAMES_PLAYED):
    for moves in range(0, 30, 3):
        render.board(game, played(game, 2, moves, seed=moves).view(0))
