"""cAMP Purpureum, designed by dnjkirk."""

from rules.camp import (
    computer,
    danger,
    key,
    lesson,
    play,
    prospects,
    scoring,
    setup,
    state,
    upgrades,
    words,
)
from rules.engine import Game, Pitch, nothing_hidden

GAME = Game(
    id="camp",
    title="cAMP Purpureum",
    designer="dnjkirk",
    seats=range(2, 9),
    pitch=Pitch(
        goal="Spread your slime mould over a shifting board, and be ahead when a rival dies out.",
        turn="Add or move a phage (a stone) or a hex. Then you may capture, or form a colony.",
        scoring="1 for each of your phages on the board, and 2 for each captive.",
        length="About 35 to 50 turns in all, fewer after a slip, and best with two players",
        feel="A sharp abstract duel on a board that crawls.",
    ),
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
    warning=danger.warning,
    key=key.KEY,
    lesson=lesson.LESSON,
    casual=computer.casual,
    imagine=nothing_hidden,
    foresight=prospects.FORESIGHT,
)
