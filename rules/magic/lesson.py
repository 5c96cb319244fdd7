"""The lesson. The learner is A, who knows Fire and Fly, and has two rivals."""

from collections.abc import Callable, Sequence

from rules.engine import Lesson, LessonStep
from rules.magic.components import STARTING_GOLD, Mission, Place, Spell
from rules.magic.state import State, Turn

_SPELLS = (Spell.FIRE, Spell.FLY), (Spell.DARK, Spell.LIFE), (Spell.DARK, Spell.LUCK)
_MONSTERS = {
    Place.FOREST: "Wraith",
    Place.BRIDGE: "Troll",
    Place.SWAMP: "Golem",
    Place.PASS: "Griffin",
    Place.RUINS: "Ogre",
    Place.CAVE: "Skeleton",
}


def _name(mission: Mission) -> str:
    return mission.cargo or mission.origin


def _realm(
    places: str,
    winds: tuple[int, int, int],
    missions: Sequence[str],
    *,
    cargo: Sequence[Sequence[str]] = ((), (), ()),
    gold: Sequence[int] = (1, 1, 1),
    done: int = 0,
    poorest: bool = False,
    last: bool = False,
    **lairs: str,
) -> Callable[[State], None]:
    """Missions go by their cargo or lair. C plays after A, unless A is `poorest` or `last`."""

    def arrange(state: State) -> None:
        posted = {_name(each): each for each in state.mission_box if _name(each) in missions}
        rest = [each for each in state.mission_box if _name(each) not in missions]
        state.missions = [posted[name] for name in missions]
        state.completed, state.mission_box = rest[:done], rest[done:]
        state.missions_to_come -= len(missions) + done
        bestiary = {each.name: each for each in state.monster_deck}
        for lair, usual in _MONSTERS.items():
            if name := lairs.get(lair.lower(), usual):
                state.monsters[lair] = bestiary.pop(name)
        state.monster_deck = list(bestiary.values())
        for seat, (wizard, place) in enumerate(zip(state.wizards, places.split(), strict=True)):
            wizard.place, wizard.spells, wizard.gold = Place(place), _SPELLS[seat], gold[seat]
            wizard.cargo = tuple(posted[name] for name in cargo[seat])
        paid = sum(each.gold for each in state.completed)
        state.wizards[-1].spent = STARTING_GOLD * len(gold) + paid - sum(gold)
        state.round, state.winds = 1 + done, winds
        if poorest:
            state.chooser = 0
        else:
            state.turn = Turn(0, winds, (state.wizards[0].place,))
            state.queue = () if last else (2,)

    return arrange


_FIRST = _realm("Academy Lake Delta", (1, 1, 2), ["flour", "Forest", "blue ice"])
_AMBUSH = _realm(
    "Oasis Heath Quarry",
    (1, 2, 3),
    ["star chart", "pearl", "Pass"],
    cargo=[[], ["star chart"], []],
    gold=(3, 3, 2),
    done=2,
)
_CATCH_UP = "Act.Teleport.heath.temple.3.False"

LESSON = Lesson(
    seats=3,
    difficulty=9,
    steps=[
        LessonStep(
            say="You are wizard A, fresh from the Academy. The three cards are **missions**, and "
            "only the first wizard to finish one gets its gold. When the missions run out, "
            "**the richest wizard wins**.",
            position=_FIRST,
            mark=["wizard:0", "mission"],
        ),
        LessonStep(
            say="Each round, every wizard gets the same three dice. **One die casts one spell.** "
            "Teleport takes you along the roads, as far as the die's number. Mission 1's flour "
            "waits at its chest.",
            position=_FIRST,
            mark=["dice", "chest:0"],
            task="Fetch the flour from the Mill.",
            answers=["Act.Teleport.mill.*", "Act.Quest.0"],
            then="Stopping at a chest picks up its cargo. Your rivals can each fetch their own.",
        ),
        LessonStep(
            say="Cargo pays at its flag. You need not count steps: a **Mission** choice finds "
            "the road, and casts as many spells as it takes.",
            position=_realm(
                "Mill Lake Delta",
                (1, 2, 2),
                ["flour", "Forest", "blue ice"],
                cargo=[["flour"], [], []],
                bridge="",
            ),
            mark=["flag:0", "mission:0"],
            task="Pick the Mission that delivers the flour.",
            answers=["Act.Quest.0"],
            then="Your first pay. A new mission replaces it next round.",
        ),
        LessonStep(
            say="Monsters block the road. Three spells slay them: **Dark, Fire and Life**. A "
            "monster shows the least die that each needs. You know Fire, so read the flame.",
            position=_realm(
                "Dunes Lake Quarry",
                (1, 2, 3),
                ["Bridge", "spices", "star chart"],
                gold=(3, 1, 1),
                done=1,
            ),
            moves=["Act.Teleport.bridge.harbour.2.False"],
            mark=["monster:Bridge", "schools"],
            task="Slay the Troll, for mission 1.",
            answers=["Act.Attack.fire.*", "Act.Quest.0"],
            then="Only a mission's monster pays gold, but any kill gives you a free step.",
        ),
        LessonStep(
            say="Each hit needs **one die** that is high enough, so some monsters are beyond you. "
            "One marked ×2 is **tough**: it takes two hits in one turn.",
            position=_realm(
                "Tower Oasis Heath",
                (2, 3, 4),
                ["Forest", "Ruins", "blue ice"],
                gold=(3, 3, 2),
                done=2,
                ruins="Treant",
            ),
            mark=["monster:Forest", "monster:Ruins"],
            task="Pick the Mission that your Fire can finish.",
            answers=["Act.Quest.1"],
            then="One die to get there, and two to hit. Some missions want a kill, and then a "
            "delivery.",
        ),
        LessonStep(
            say="Your other spell is **Fly**. It takes a die of 5 or more, and then no monster "
            "stops you this turn. The Wraith bars your way to the Academy.",
            position=_realm(
                "Tower Delta Dunes",
                (1, 3, 5),
                ["Cave", "pearl", "silver"],
                cargo=[["pearl"], [], []],
                gold=(3, 3, 2),
                done=2,
            ),
            mark=["monster:Forest", "flag:1"],
            task="Get past it with the pearl.",
            answers=["Act.Quest.1", "Act.Enchant.fly.*"],
            then="Flying takes you past a monster that you cannot slay. A Mission choice casts "
            "Fly for you when it helps.",
        ),
        LessonStep(
            say="For 1 gold the Academy teaches a spell, and the Marketplace sells an item. "
            "**Gold is your score**, so buy only what will pay. This Ogre needs a 4.",
            position=_realm(
                "Marketplace Lake Quarry",
                (1, 1, 3),
                ["Bridge", "spices", "holy relic"],
                gold=(1, 4, 3),
                done=2,
                bridge="Ogre",
                ruins="Troll",
            ),
            mark=["place:Marketplace", "monster:Bridge"],
            task="Buy an item that makes your 3 enough.",
            answers=["Act.Buy.ruby", "Act.Buy.gale"],
            then="Now 1 gold can win you 2. A Focus lasts all game, and a Gale for one spell.",
        ),
        LessonStep(
            say="When you reach a rival, you may **duel**. You each roll a new die. A lead of 2 "
            "wins, and less does nothing. The loser is robbed and **dazed**, missing a turn.",
            position=_AMBUSH,
            moves=[_CATCH_UP],
            dice=[5, 2],
            mark=["wizard:1"],
            task="Challenge B.",
            answers=["Act.Challenge.1"],
            then="That was lucky. You lose as often as you win, so duel those who have more to "
            "lose than you.",
        ),
        LessonStep(
            say="The winner takes one thing: a gold, an item or a cargo. A letter on a mission "
            "shows who carries its cargo.",
            position=_AMBUSH,
            moves=[_CATCH_UP, "Act.Challenge.1"],
            dice=[5, 2],
            mark=["carrier:0"],
            task="Take what is worth most.",
            answers=["Steal.*chart*"],
            then="The star chart pays 3 gold, and its flag is one step away.",
        ),
        LessonStep(
            say="Each round **the poorest wizard says who starts**. That is you: make any move to "
            "go first. All three of you carry spices to the Tower.",
            position=_realm(
                "Castle Moor Lake",
                (1, 2, 2),
                ["spices", "Swamp", "silk"],
                cargo=[["spices"]] * 3,
                gold=(2, 4, 3),
                done=3,
                poorest=True,
            ),
            mark=["purse:0", "flag:0"],
            task="Win the race.",
            answers=["NameStarter.Quest.0", "NameStarter.Teleport.tower.*", "NameStarter.0"],
            then="Whoever goes first gets there first, and the others' spices are worth nothing.",
        ),
        LessonStep(
            say="The top line counts the missions still to come. **When a finished mission "
            "cannot be replaced, that round is the last.** Only gold counts then: spells, items "
            "and cargo are worth nothing.",
            position=_realm(
                "Castle Oasis Mill", (2, 4, 6), ["pelt", "Swamp", "silk"], gold=(7, 8, 5), done=8
            ),
            mark=["round", "purse"],
        ),
        LessonStep(
            say="A game starts with this choice. A second spell that slays lets you beat "
            "more monsters.",
            task="Pick any pair.",
            answers=["ChooseSpells.*"],
            then="You start at the Academy with 1 gold, so you can buy another spell at once.",
        ),
        LessonStep(
            say="Now with no help.",
            position=_realm(
                "Delta Lake Cliffs",
                (2, 2, 3),
                ["Cave", "honey", "lamp oil"],
                cargo=[["honey", "lamp oil"], [], []],
                gold=(4, 6, 4),
                done=5,
                cave="Wolf",
            ),
            task="Pick the one choice that earns the most gold.",
            answers=["Act.Quest.2"],
            then="Two missions lay on one road. Look for those.",
        ),
        LessonStep(
            say="No mission is left to come, and yours is the round's last turn. B leads by 2.",
            position=_realm(
                "Moor Oasis Mine",
                (1, 2, 3),
                ["Forest", "pearl", "royal seal"],
                cargo=[["royal seal"], [], []],
                gold=(7, 9, 6),
                done=9,
                last=True,
                ruins="Goblin",
            ),
            moves=["Act.Teleport.ruins.moor.1.False"],
            task="Win the game.",
            answers=[
                "Act.Quest.2",
                "Act.Attack.fire.*, Step.Quest.2",
                "Act.Attack.fire.*, Step.cliffs, Act.Quest.2",
            ],
            then="The richest wizard wins. You know enough to play.",
        ),
    ],
)
