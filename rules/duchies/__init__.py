"""The Duchies, designed by Empking."""

from rules.duchies import (
    computer,
    lesson,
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
    id="duchies",
    title="The Duchies",
    designer="Empking",
    seats=range(3, 9),
    pitch=Pitch(
        goal="Be the richest duchy when the last war breaks out.",
        turn="Everyone secretly sends three soldiers to farm, steal, guard or join the army.",
        scoring="Most gold, then most land. The army pays best, but only if enough join it.",
        length="About 11 rounds with four wars, and everyone plays at once",
        feel="Bluff, bribes and table talk, with everyone moving at once.",
    ),
    options=setup.OPTIONS,
    recommended={"loot": "shared"},
    usual_waits=37,
    state=state.State,
    upgrades=upgrades.UPGRADES,
    start=setup.start,
    decisions=play.decisions,
    view=state.view_of,
    outcome=scoring.outcome,
    standing_orders=orders.standing_orders,
    caption=words.caption,
    describe=words.describe,
    status=words.status,
    secrets=words.secrets,
    key=lesson.KEY,
    lesson=lesson.LESSON,
    casual=computer.casual,
    imagine=state.imagine,
    foresight=prospects.FORESIGHT,
)
