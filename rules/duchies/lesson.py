"""The lesson, and the key to the board. The learner is A of three."""

from collections.abc import Callable

from rules.duchies.state import Dice, Duchy, State
from rules.engine import Lesson, LessonStep

KEY = {
    "round": "The round.",
    "muster": "The white die sets how many soldiers the army needs, from all players together.",
    "war die": "On a 5 or 6 the red die starts a war.",
    "wars": "The wars: a fire is active, and crossed swords were ended. The last ends the game.",
    "caption": "Whose orders the six spaces show: the latest revealed, or your own secret ones.",
    "home": "A green space. A soldier there acts alone.",
    "army": "A red space. All soldiers on the three form one army.",
    "action": "A yellow frame: what the army did, or the spaces that are tied.",
    "strength": "A white number: all the soldiers on this army space.",
    "soldier": "A soldier, with its duchy's letter. In a crowd, a number says how many.",
    "victims": "A thief's label names its victims.",
    "duchy": "A duchy. It is yellow while it is awaited, and framed in red if you may name it.",
    "sealed": "An envelope: this duchy has sealed its orders or its vote.",
    "gold": "Its gold, with the change since orders were revealed.",
    "lands": "Its lands, each of which pays 1 gold a round.",
}

_FARMING = "GiveOrders.farm.farm.farm"
_PEACEFUL_ROLL = 3, 1


def _round(
    army_die: int, *duchies: Duchy, war: bool = False, wars_seen: int = 0
) -> Callable[[State], None]:
    def arrange(state: State) -> None:
        state.dice, state.round = Dice(army_die, war=2), 4 + 2 * wars_seen
        state.duchies = list(duchies or [Duchy(3)] * 3)
        state.wars, state.wars_seen = [2] if war else [], wars_seen or int(war)

    return arrange


LESSON = Lesson(
    seats=3,
    difficulty=7,
    steps=[
        LessonStep(
            say="You rule duchy A. Each round, everyone secretly places three soldiers on these "
            "six spaces. A 5 or 6 on the red die starts a war. **When the fourth war breaks out, "
            "the most gold wins.**",
            position=_round(3),
            mark=["gold:0", "wars"],
        ),
        LessonStep(
            say="A soldier on a green space acts alone. Each one on **Farm** earns 1 gold.",
            position=_round(3),
            dice=_PEACEFUL_ROLL,
            mark=["home:Farm"],
            task="Earn 3 gold by farming.",
            answers=[_FARMING],
            replies=[_FARMING, _FARMING],
            then="Farming is slow, but it never fails.",
        ),
        LessonStep(
            say="Each soldier on **Steal** takes 1 gold from a rival whom you name.",
            position=_round(3, Duchy(4), Duchy(7), Duchy(1)),
            dice=_PEACEFUL_ROLL,
            mark=["home:Steal", "gold:1"],
            task="Steal 3 gold from the leader.",
            answers=["GiveOrders.steal.steal.steal, NameVictims.1.1.1"],
            replies=[_FARMING, _FARMING],
            then="You gained 3, and the leader's farming came to nothing.",
        ),
        LessonStep(
            say="The red spaces form one **army**, which gets nothing unless all players "
            "together send enough. **Pillage** pays it well. B has promised two soldiers.",
            position=_round(5),
            dice=_PEACEFUL_ROLL,
            mark=["muster", "army:Pillage"],
            task="Send the rest to Pillage.",
            answers=["GiveOrders.pillage.pillage.pillage"],
            replies=["GiveOrders.farm.pillage.pillage", _FARMING],
            then="You took 6 gold, twice what farming pays. But no promise is binding.",
        ),
        LessonStep(
            say="By a house rule, pillagers share one pot: 2 gold for each soldier **needed**. "
            "Both rivals mean to send all theirs.",
            position=_round(2),
            dice=_PEACEFUL_ROLL,
            mark=["muster"],
            task="Earn 3 gold.",
            answers=[_FARMING, "GiveOrders.*steal, *"],
            replies=["GiveOrders.pillage.pillage.pillage"] * 2,
            then="Six soldiers shared 4 gold. Stay out of a crowded army.",
        ),
        LessonStep(
            say="The whole army does what most of its soldiers chose, and all of them take part. "
            "**Conquer** wins one of its members a land. Both rivals are staying home.",
            position=_round(3),
            dice=_PEACEFUL_ROLL,
            mark=["army:Conquer"],
            task="Win a land.",
            answers=[
                f"GiveOrders.{each}.conquer.conquer" for each in ("pillage", "war", "conquer")
            ],
            replies=[_FARMING, _FARMING],
            then="From the next round, your land pays 1 gold each round.",
        ),
        LessonStep(
            say="When several duchies conquer together, each soldier has a secret vote on who "
            "gets the land. A tie gives it to nobody.",
            position=_round(5),
            moves=[
                "GiveOrders.conquer.conquer.conquer",
                "GiveOrders.farm.conquer.conquer",
                _FARMING,
            ],
            dice=_PEACEFUL_ROLL,
            mark=["army:Conquer"],
            task="Take the land.",
            answers=["Vote.0.0.0"],
            replies=["Vote.1.1"],
            then="Three votes beat two. You may also give gold at any time, to buy a vote.",
        ),
        LessonStep(
            say="While a war rages, each round costs you a land, or 1 gold if you have none. One "
            "soldier on **Guard** spares you that.",
            position=_round(6, Duchy(3, 1), Duchy(3), Duchy(3), war=True),
            dice=_PEACEFUL_ROLL,
            mark=["wars", "home:Guard"],
            task="Keep your land.",
            answers=[
                "GiveOrders.farm.farm.guard",
                "GiveOrders.farm.guard.*",
                "GiveOrders.guard.*",
                "GiveOrders.*steal.guard*, *",
            ],
            replies=[_FARMING, _FARMING],
            then="Your guard saved the land, while both rivals lost 1 gold.",
        ),
        LessonStep(
            say="An army on **War** ends one war, for everyone. An ended war still counts toward "
            "the fourth.",
            position=_round(3, Duchy(3, 2), Duchy(3), Duchy(3), war=True),
            dice=_PEACEFUL_ROLL,
            mark=["army:War"],
            task="End the war with your own soldiers.",
            answers=["GiveOrders.war.war.*", "GiveOrders.pillage.war.war"],
            replies=[_FARMING, _FARMING],
            then="It is peace, so nobody needs a guard.",
        ),
        LessonStep(
            say="Now with no help. Both rivals are farming.",
            position=_round(6, Duchy(5, 1), Duchy(6), Duchy(4), war=True),
            dice=_PEACEFUL_ROLL,
            task="Keep your land, and earn 2 gold with your soldiers.",
            answers=["GiveOrders.farm.farm.guard", "GiveOrders.*steal.guard, *"],
            replies=[_FARMING, _FARMING],
            then="One guard was enough, and your land paid 1 more.",
        ),
        LessonStep(
            say="Three wars have come. Suppose that the next roll brings the fourth, and that both "
            "rivals farm.",
            position=_round(6, Duchy(8), Duchy(9, 1), Duchy(4), wars_seen=3),
            dice=[3, 6],
            task="Win the game.",
            answers=["GiveOrders.steal.steal.steal, NameVictims.1.1.1"],
            replies=[_FARMING, _FARMING],
            then="You finish with 11 gold to B's 10. You know enough to play.",
        ),
    ],
)
