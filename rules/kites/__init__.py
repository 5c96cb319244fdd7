"""High-Flyin' Tail Waggin' Dragon Kite Fight!, designed by bluesea."""

from rules.engine import Game, Pitch
from rules.kites import computer, orders, play, prospects, scoring, state, upgrades, words

GAME = Game(
    id="kites",
    title="Dragon Kite Fight",
    designer="bluesea",
    seats=range(2, 3),
    pitch=Pitch(
        goal="Race your dragon kite up a narrowing sky, in a wind that you both share.",
        turn="Fly with one or two cards, draw cards, or walk your handler to a better spot.",
        scoring="Win at the apex, with all three dragon tokens, or with 12 points from fights.",
        length="About 15 turns in all, if both players race",
        feel="A card-driven race to the top of the sky.",
    ),
    options=[play.SHORT_FUSE],
    state=state.State,
    upgrades=upgrades.UPGRADES,
    start=play.start,
    decisions=play.decisions,
    view=state.view_of,
    outcome=scoring.outcome,
    standing_orders=lambda view: [orders.WHEN_ATTACKED],
    caption=words.caption,
    describe=words.describe,
    status=words.status,
    secrets=words.secrets,
    casual=computer.casual,
    imagine=state.imagine,
    foresight=prospects.FORESIGHT,
)
