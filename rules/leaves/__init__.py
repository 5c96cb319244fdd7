"""Leaves in the Wind, designed by ilta."""

from rules.engine import Game, Pitch
from rules.leaves import (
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
    id="leaves",
    title="Leaves in the Wind",
    designer="ilta",
    seats=range(2, 7),
    pitch=Pitch(
        goal="You are a god of wind. Blow the best leaves into your favourite child's arms.",
        turn="Play a wind card face down. The card before yours blows, and the children chase.",
        scoring="Leaf sizes, 5 each for most colours and most species, and a secret mission.",
        length="About 40 turns in all, one card each",
        feel="Breezy guesswork: your wind always arrives a turn late.",
    ),
    usual_waits=42,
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
    warning=words.warning,
    sheets=words.sheets,
    casual=computer.casual,
    imagine=state.imagine,
    foresight=prospects.FORESIGHT,
)
