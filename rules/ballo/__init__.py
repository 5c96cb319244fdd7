"""Ballo dei Pagliacci, designed by Mitchell Allen."""

from rules.ballo import (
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
    id="ballo",
    title="Ballo dei Pagliacci",
    designer="Mitchell Allen",
    seats=range(3, 9),
    pitch=Pitch(
        goal="One player is the Joker. The rest are clowns, who win together by bankrupting him.",
        turn="Stack a card in a tent for chips. Later, build from the tents or pay the Joker.",
        scoring="The clowns win if the Joker cannot pay. He wins with more chips than all of them.",
        length="About 25 to 30 turns in all, one choice each",
        feel="Memory and teamwork, with everyone against the Joker.",
    ),
    options=setup.OPTIONS,
    computer_sits_first=setup.computer_is_joker,
    side=lambda seat: seat != components.JOKER,
    usual_waits=27,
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
    casual=computer.casual,
    imagine=state.imagine,
    foresight=prospects.FORESIGHT,
)
