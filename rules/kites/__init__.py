"""High-Flyin' Tail Waggin' Dragon Kite Fight!, designed by bluesea."""

from rules.engine import Game, Pitch
from rules.kites import (
    components,
    computer,
    orders,
    play,
    prospects,
    scoring,
    setup,
    state,
    upgrades,
    words,
)

GAME = Game(
    id="kites",
    title="Dragon Kite Fight",
    designer="bluesea",
    seats=range(2, 3),
    pitch=Pitch(
        goal="Race your dragon kite up a narrowing sky, in a wind that you both share.",
        turn="Fly with one or two cards, draw cards, or walk your handler to a better spot.",
        scoring="Win at the apex, with all three dragon tokens, or with 12 points from fights.",
        length="About 18 turns in all",
        feel="A card-driven race, with dogfights on the way up.",
    ),
    options=setup.OPTIONS,
    recommended=setup.RECOMMENDED,
    usual_waits=18,
    state=state.State,
    upgrades=upgrades.UPGRADES,
    editions=components.EDITIONS,
    start=setup.start,
    decisions=play.decisions,
    view=state.view_of,
    outcome=scoring.outcome,
    standing_orders=orders.standing_orders,
    caption=words.caption,
    describe=words.describe,
    status=words.status,
    secrets=words.secrets,
    secrets_can_wait=True,
    casual=computer.casual,
    imagine=state.imagine,
    foresight=prospects.FORESIGHT,
)
