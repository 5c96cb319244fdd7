"""Altania, designed by ilta."""

from rules.altania import (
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
from rules.engine import Game, Pitch

GAME = Game(
    id="altania",
    title="Altania",
    designer="ilta",
    seats=range(2, 9),
    pitch=Pitch(
        goal="Mine a ruined city with giant robots, and be the richest once the aliens are beaten.",
        turn="Move your mechas, stack them into Super-Mechas, fight, and buy more.",
        scoring="Kratosium, plus half the price of your mechas. The fallen may win as aliens.",
        length="8 to 14 turns each; best with 2 to 4 players",
        feel="A light wargame of giant robots, with an alien finale.",
    ),
    usual_waits=56,
    state=state.State,
    upgrades=upgrades.UPGRADES,
    editions=components.EDITIONS,
    start=setup.start,
    decisions=play.decisions,
    view=state.view_of,
    outcome=scoring.outcome,
    knocked_out=scoring.knocked_out,
    standing_orders=orders.standing_orders,
    caption=words.caption,
    describe=words.describe,
    status=words.status,
    secrets=words.secrets,
    sheets=words.sheets,
    casual=computer.casual,
    computer_orders=computer.ORDERS,
    imagine=state.imagine,
    foresight=prospects.FORESIGHT,
)
