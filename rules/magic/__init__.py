"""Winds of Magic, designed by simons."""

from rules.engine import Game, Pitch
from rules.magic import (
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
    id="magic",
    title="Winds of Magic",
    designer="simons",
    seats=range(3, 7),
    pitch=Pitch(
        goal="You are a young wizard. Race your rivals to missions, past monsters and duels.",
        turn="Three dice serve everyone. Spend each on a spell: teleport, fight, fly.",
        scoring="Missions pay gold, and the richest wins. Spells and items cost gold too.",
        length="About 10 rounds, one turn each; best by post with 3 or 4",
        feel="An adventure of routes, monsters and opportune duels.",
    ),
    options=setup.OPTIONS,
    usual_waits=40,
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
    warning=words.warning,
    sheets=words.sheets,
    casual=computer.casual,
    computer_orders=orders.COMPUTER_ORDERS,
    imagine=state.imagine,
    foresight=prospects.FORESIGHT,
)
