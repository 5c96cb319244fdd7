"""Valley of Winds, designed by awakener76."""

from rules.engine import Game, Pitch
from rules.valley import (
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
    id="valley",
    title="Valley of Winds",
    designer="awakener76",
    seats=range(2, 6),
    pitch=Pitch(
        goal="Your students are deep in a tomb. Bring out the most artifacts before it is buried.",
        turn="Draw a card, then play sets or hold out for better. A sandstorm can cost your hand.",
        scoring="Each set pays 1 to 3 artifacts, and being dug out costs some. Best with 2 or 3.",
        length="About 30 turns that need a player, fewer with standing orders",
        feel="Push your luck: cash in now, or risk the sand.",
    ),
    usual_waits=30,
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
    sheets=words.sheets,
    casual=computer.casual,
    computer_orders=orders.COMPUTER_ORDERS,
    imagine=state.imagine,
    foresight=prospects.FORESIGHT,
)
