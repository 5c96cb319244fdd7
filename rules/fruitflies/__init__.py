"""Fruit Flies, designed by Johana Goerner."""

from rules.engine import Game, Pitch, nothing_hidden
from rules.fruitflies import (
    components,
    computer,
    danger,
    lesson,
    play,
    prospects,
    scoring,
    setup,
    state,
    upgrades,
    words,
)

GAME = Game(
    id="fruitflies",
    title="Fruit Flies",
    designer="Johana Goerner",
    seats=range(2, 3),
    pitch=Pitch(
        goal="Let the wind carry your fruit into your neighbour's fields.",
        turn="One of your fields rotates and the wind is rolled. Plant or attack where it blows.",
        scoring="Win with one kind of fruit in all four fields, or by wiping out a rival kind.",
        length="About 12 turns in all",
        feel="A short dice race, and the easiest to learn.",
    ),
    options=setup.OPTIONS,
    recommended=setup.RECOMMENDED,
    usual_waits=12,
    state=state.State,
    upgrades=upgrades.UPGRADES,
    editions=components.EDITIONS,
    start=setup.start,
    decisions=play.decisions,
    view=nothing_hidden,
    outcome=scoring.outcome,
    caption=words.caption,
    describe=words.describe,
    status=words.status,
    key=lesson.KEY,
    lesson=lesson.LESSON,
    warning=danger.warning,
    casual=computer.casual,
    imagine=nothing_hidden,
    foresight=prospects.FORESIGHT,
)
