"""Playing and showing the start of a game, to compare one edition with another."""

from random import Random

import render
from rules.engine.chance import QuickChance
from rules.engine.match import Match
from tests.rules.helpers import told


def opening(game, choices, edition=None):
    """The first moves of a game between casual players."""
    match, rng = Match.start(game, 3, {}, QuickChance(Random(0)), edition), Random(0)
    for _ in range(choices):
        seat, decision = min(match.waiting.items())
        match.play(decision, game.casual(match.view(seat), match.offer(decision), rng))
    return match


def shown(match):
    game, view = match.game, match.view(None)
    sheets = [(text, render.sheet(game, view, title)) for title, text in game.sheets(view).items()]
    return told(match.moves), game.describe(view), render.board(game, view), sheets
