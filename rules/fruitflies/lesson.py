"""The lesson, and the key to the board. The learner is West, with apples and oranges."""

from collections.abc import Callable

from rules.engine import Lesson, LessonStep
from rules.fruitflies.components import Card, Field, Fruit, Wind
from rules.fruitflies.orchard import Orchard
from rules.fruitflies.state import State, Step

KEY = {
    "side": "A player. The one whose turn it is has a yellow plate.",
    "tally": "A fruit: how many of its cards grow, and which of the four fields it has reached.",
    "field": "A field of four spaces. West owns the two on the left.",
    "fruit": "A fruit, with its grower's letter. It has wings in the other player's field.",
    "dormant": "A dark card has just landed, and cannot be attacked yet.",
    "hedge": "A hedge shelters this space from the wind.",
    "next": "The field that its owner rotates next. If it is full, a fruit must go first.",
    "wind": "This turn's wind, and the fields that it reaches.",
    "downwind": "A yellow frame: the wind reaches this space.",
    "choice": "A yellow tag names something that you may choose.",
    "target": "A red frame: the space that you have picked.",
    "forecast": "Each player's next wind, under the forecast house rule.",
    "lately": "From the latest turns: a new planting, or an attack that was won or held off.",
    "destroyed": "A red cross: a fruit was destroyed here.",
}

_CROPS = Fruit.APPLE, Fruit.ORANGE, Fruit.BANANA, Fruit.PEAR


def _farm(
    wind: Wind | None,
    nw: str = "aaa.",
    sw: str = ".ooo",
    ne: str = "b.bb",
    se: str = "pp.p",
    step: Step = Step.AIM,
    rivals_wind: Wind = Wind.EAST,
) -> Callable[[State], None]:
    """A field is spelled in initials, clockwise from its top left."""

    def arrange(state: State) -> None:
        cards = {fruit[0]: Card(fruit) for fruit in Fruit}
        fields = tuple(tuple(map(cards.get, field)) for field in (nw, sw, ne, se))
        state.orchard, state.turn = Orchard(0, _CROPS, fields), 0
        state.wind, state.step, state.due = wind, step, [Field.SW, Field.NE]
        state.forecast = Wind.NORTH, rivals_wind

    return arrange


LESSON = Lesson(
    seats=2,
    difficulty=1,
    steps=[
        LessonStep(
            say="You are West, and grow apples and oranges in the fields NW and SW. Your neighbour "
            "grows bananas and pears. **Get one kind of your fruit into all four fields**, and you "
            "win.",
            position=_farm(Wind.NORTHEAST),
            mark=["field:NW", "field:SW"],
        ),
        LessonStep(
            say="Each turn the wind reaches one or two fields. You may plant in a gap there, "
            "which always works.",
            position=_farm(Wind.NORTHEAST),
            dice=[2],
            mark=["downwind:NE 1"],
            task="Plant an apple in the gap.",
            answers=["Aim.ne.None.1, Send.apple"],
            then="Your apples are in two fields. A fruit that has just landed cannot be attacked.",
        ),
        LessonStep(
            say="Only one kind has to reach all four fields, so keep to one. The ringed panels "
            "count each fruit's fields.",
            position=_farm(Wind.SOUTHEAST, ne="babb"),
            dice=[2],
            mark=["tally:apple", "tally:orange"],
            task="Plant the fruit that is ahead.",
            answers=["Aim.se.None.2, Send.apple"],
            then="Three fields of four. Apples must still reach your own SW.",
        ),
        LessonStep(
            say="This field's gap is behind the hedge, out of the wind. Attack instead: on a 5 or "
            "6 you take the space. Failing costs only the turn.",
            position=_farm(Wind.SOUTHEAST, ne="babb", se=".ppp"),
            dice=[6],
            mark=["hedge:SE"],
            task="Attack a pear with an apple.",
            answers=["Aim.se.pear.*, Send.apple"],
            then="Only one attack in three works. You may also attack your own other fruit, to "
            "replace it.",
        ),
        LessonStep(
            say="Each turn, the fruit in one of your fields **rotates** a space clockwise, while "
            "the hedge stays put. You pick the field on your first turn, and then your two "
            "alternate. So gaps move in and out of shelter.",
            position=_farm(Wind.SOUTHEAST, ne="babb"),
            mark=["next:SW"],
        ),
        LessonStep(
            say="A field needs a gap to rotate. If it is full, you must destroy one of your own "
            "fruit there.",
            position=_farm(None, sw="ooao", ne="babb", step=Step.ROTATE),
            mark=["field:SW"],
            task="Make room, and keep your apples ahead.",
            answers=["MakeRoom.sw.orange.*"],
            then="Your apples still hold SW. Filling a neighbour's gap costs them a fruit too.",
        ),
        LessonStep(
            say="There is a second way to end: **lose your last apple or your last orange, and you "
            "lose.** One wind in ten is a tornado, which takes a fruit of yours.",
            position=_farm(Wind.TORNADO, nw="a...", step=Step.TORNADO),
            mark=["tally:apple"],
            task="Stay in the game.",
            answers=["Tornado.sw.orange.*"],
            then="Your last apple is safe for now.",
        ),
        LessonStep(
            say="By a house rule, each player's next wind is shown. Bananas are in three fields, "
            "and your neighbour's wind will reach the fourth.",
            position=_farm(Wind.SOUTH, nw="aab.", se="pb.p", rivals_wind=Wind.SOUTHWEST),
            dice=[2],
            mark=["forecast:1", "tally:banana"],
            task="Block the gap that would win it.",
            answers=["Aim.sw.None.0, Send.*"],
            then="Now the bananas need an attack, and a 5 or 6.",
        ),
        LessonStep(
            say="Now with no help.",
            position=_farm(Wind.EAST, ne="bb.b", se=".bp."),
            dice=[5],
            task="Find the move that could win at once.",
            answers=["Aim.se.pear.2, Send.*"],
            then="A player with none of one fruit left loses.",
        ),
        LessonStep(
            say="One more.",
            position=_farm(Wind.WEST, nw="aaa.", sw="oa.o", ne="b.ob", se="pa.o"),
            dice=[2],
            task="Win the game.",
            answers=["Aim.nw.None.3, Send.orange"],
            then="One kind in all four fields wins. You know enough to play.",
        ),
    ],
)
