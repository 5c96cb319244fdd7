"""Blobs!!!, designed by simons."""

from rules.blobs import (
    computer,
    lesson,
    play,
    prospects,
    scoring,
    setup,
    state,
    threats,
    upgrades,
    words,
)
from rules.engine import Game, Pitch, nothing_hidden

GAME = Game(
    id="blobs",
    title="Blobs!!!",
    designer="simons",
    seats=range(2, 7),
    pitch=Pitch(
        goal="Race your two hungry blobs to the flowers that spring up on Planet X.",
        turn="Move each blob up to two squares, or merge them into a slug that shoves rivals.",
        scoring="End your turn on a flower to eat it. The first to the flower target wins.",
        length="About 13 turns each, with the usual target of 10",
        feel="A quick, cheerful scramble with a little shoving.",
    ),
    options=setup.OPTIONS,
    usual_waits=40,
    state=state.State,
    upgrades=upgrades.UPGRADES,
    start=setup.start,
    decisions=play.decisions,
    view=nothing_hidden,
    outcome=scoring.outcome,
    caption=words.caption,
    describe=words.describe,
    status=words.status,
    warning=threats.warning,
    key=lesson.KEY,
    lesson=lesson.LESSON,
    casual=computer.casual,
    imagine=nothing_hidden,
    foresight=prospects.FORESIGHT,
)
