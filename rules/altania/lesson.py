"""The lesson. The learner is A, whose base is on a1. Keys count squares from 0, so b3 is 1.2."""

from dataclasses import replace

from rules.altania.staging import RIVAL, Scene
from rules.altania.state import Phase, Resolve
from rules.engine import Lesson, LessonStep

_RIVAL_STANDS = "Defend.Plan.never.cheapest..None"
_ROUND_BY_ROUND = [f"Engage.one_round, PressOn.{each.name.lower()}" for each in Resolve]
_MINERS = ["f7 Wasp", "e6 Firefly"]
_LATE_RIVAL = ["g7 Hydra Raider", "e6 Firefly"]

_RAID = Scene(["c3 Terrier Badger", "b2 Wasp"], ["d4 Wasp", "c5 Brawler Lancer"], round=4)
_ON_THE_BRINK = Scene(
    ["b2 Anvil Brawler Lancer Badger", "d1 Wasp"], _LATE_RIVAL, round=7, light_piles=(0, 1)
)
_LAST_ALIEN = Scene(
    ["a1 Anvil Brawler Lancer", "d4 Wasp"],
    ["a3 Firefly", "g7 Raider"],
    ["c1 Horror"],
    damage={"c1": 1},
    kr=(8, 2),
    round=11,
    light_piles=(0, 0),
)

LESSON = Lesson(
    seats=2,
    difficulty=10,
    steps=[
        LessonStep(
            say="Your robots, called **mechas**, mine a ruined city for Kratosium (**Kr**). Late "
            "in the game, aliens land. **When they are beaten, the richest survivor wins.** You "
            "are A. Lose your Home Base, at the bottom left, and you are out.",
            position=Scene(["b2 Terrier", "d1 Wasp"], _MINERS, kr=(11, 8), movers=2),
            mark=["base:0", "side:0"],
        ),
        LessonStep(
            say="You start with no mechas, so your first turn is shopping. Buy from the tops of "
            "these six piles. A cheap mecha mines as well as a dear one, so ignore the weapons for "
            "now.",
            position=Scene(
                kr=(9, 16),
                round=1,
                phase=Phase.PURCHASE,
                tops=("Wasp", "Terrier", "Jackal", "Archer", "Sunfire", "Titan"),
            ),
            dice=[1, 2],
            mark=["pile:0", "pile:1"],
            task="Buy two mechas.",
            answers=["Purchase.[01], Purchase.[01]"],
            then="They appear at your base, and can move next turn. In a real game, spend most of "
            "your first Kr like this.",
        ),
        LessonStep(
            say="Each turn you **move, fight, then buy**. Every **unit**, such as a lone mecha, "
            "earns its square's green number in Kr each turn, so spread out: mechas left together "
            "merge.",
            position=Scene(["a1 Terrier", "a1 Terrier"], ["g7 Wasp"], round=2, movers=2),
            mark=["square:b2"],
            task="Send a Terrier to the factory on b2.",
            answers=["PickUnit.Send.*.1.1", "PickUnit.*, MoveUnit.1.1"],
            then="That factory now pays you 3 Kr a turn. A second mecha there would add nothing, "
            "so spread out, and leave them to mine.",
        ),
        LessonStep(
            say="The heart is **health**, and the grey pointer is speed. Mechas fire dice. Shields "
            "weaken lasers (**L**), armour weakens slugs (**S**), and point-defence weakens "
            "missiles (**M**).",
            position=Scene(
                ["b2 Terrier"],
                ["e6 Wasp", "f7 Wasp"],
                kr=(6, 2),
                phase=Phase.PURCHASE,
                tops=("Badger", "Firefly", "Jackal", "Archer", "Sunfire", "Titan"),
            ),
            mark=["defence:Badger", "defence:Firefly"],
            task="Your rival fires lasers. Buy a mecha that stops them.",
            answers=["Purchase.1"],
            then="The Firefly's shield weakens lasers. Spare Kr can also buy a **development "
            "card**: a secret bonus, offered whenever you can play it.",
        ),
        LessonStep(
            say="Your mechas that end on one square join for good, as a **stack** of up to five. "
            "It adds up their health and dice, but mines only one square.",
            position=Scene(["a2 Terrier", "b2 Badger"], ["d4 Wasp", "e6 Firefly"]),
            mark=["square:b2"],
            task="Join the Terrier to the Badger on b2.",
            answers=["MoveUnit.1.1"],
            then="This stack, or Super-Mecha, is now one unit, with health 5 and two slugs. Spread "
            "out to earn, and stack up to fight.",
        ),
        LessonStep(
            say="Move onto an enemy to **attack** it. Two are in reach, named in red. The list "
            "gives each side's chance to hit, before you decide.",
            position=_RAID,
            mark=["square:d4", "square:c5"],
            task="Attack the weaker enemy.",
            answers=["MoveUnit.3.3"],
            then="A good target: one small mecha, on the richest square in the city.",
        ),
        LessonStep(
            say="Each round you fire, then they do. A total **above** the target's health is one "
            "**hit**. Two hits destroy a lone mecha.",
            position=replace(_RAID, kr=(5, 2)),
            moves=["MoveUnit.3.3"],
            dice=[4, 3, 2, 5, 4],
            mark=["odds:1"],
            task="Destroy the Wasp.",
            answers=["Engage.to_the_end", "Engage.until_danger", *_ROUND_BY_ROUND],
            replies=[_RIVAL_STANDS],
            then="The centre is yours: 5 Kr a turn.",
        ),
        LessonStep(
            say="A unit can take one hit for each mecha in it, shown in red. Each hit after that "
            "destroys a mecha.",
            position=Scene(
                ["b4 Terrier", "b2 Wasp"], ["c4 Brawler", "e6 Firefly"], kr=(5, 2), round=4
            ),
            moves=["MoveUnit.2.3", "Engage.one_round", _RIVAL_STANDS],
            dice=[4, 3, 5, 2, 3, 3, 6, 4],
            mark=["lately:c4"],
            task="Save your Terrier.",
            answers=["PressOn.1.3"],
            then="It lives, and will mend here: units repair each turn on a factory or at home.",
        ),
        LessonStep(
            say="When you are attacked, you pick one secret plan for the battle. The first round "
            "is always fought, and here you cannot win.",
            position=Scene(
                ["d4 Wasp", "b2 Terrier"], ["d5 Brawler Lancer", "e6 Firefly"], round=5, mover=RIVAL
            ),
            moves=["MoveUnit.3.3", "Engage.to_the_end"],
            dice=[3, 2, 4, 3, 4, 2, 4, 1, 5, 2, 3, 1],
            mark=["odds:0"],
            task="Get away.",
            answers=["Defend.Plan.danger.*", "Defend.Plan.always.*", "Defend.None, HoldGround.?.?"],
            then="You lost the square, but kept the mecha.",
        ),
        LessonStep(
            say="**When a turn ends with two piles empty, the aliens land:** three attack each "
            "base, and five take the centre. One pile is empty, and you are not ready.",
            position=replace(
                _ON_THE_BRINK,
                mine=["b2 Badger", "d1 Wasp"],
                kr=(10, 7),
                phase=Phase.PURCHASE,
                tops=("", "Wasp", "Lancer", "Brawler", "Sunfire", "Titan"),
            ),
            mark=["pile:1"],
            task="Buy a mecha without bringing them.",
            answers=["Purchase.[23]"],
            then="That buys time, but your rival can still take the last Wasp. Watch the piles.",
        ),
        LessonStep(
            say="A stack of three aliens has health 21, too much for your base alone, which "
            "falls in four hits. A big stack at home adds its dice and takes the hits first.",
            position=replace(_ON_THE_BRINK, kr=(3, 7)),
            mark=["base:0", "clock"],
            task="The aliens could land next turn. Guard your base.",
            answers=["MoveUnit.0.0"],
            then="Mine with cheap mechas early, and have strong ones at home before the second "
            "pile runs out.",
        ),
        LessonStep(
            say="If you lose your base, you **command the aliens** until another player loses "
            "theirs. Destroy every base that is left, and you win. If only your own base stands, "
            "you have not won yet: you must still beat the aliens.",
            position=Scene(
                ["a1 Anvil Brawler Lancer Badger", "d1 Wasp"],
                aliens=["e5 Glare Crusher Swarm", "c3 Horror Glare Swarm Crusher Horror"],
                kr=(14, 0),
                round=9,
                light_piles=(0, 0),
                movers=2,
                rival_fell=True,
            ),
            mark=["side:1", "alien"],
        ),
        LessonStep(
            say="The game ends when the last alien is destroyed, or after 15 alien turns. "
            "Survivors score **their Kr, plus half the price of their mechas**. Your army can beat "
            "the one alien left.",
            position=replace(_LAST_ALIEN, kr=(12, 9), phase=Phase.PURCHASE),
            task="Keep your score as high as you can.",
            answers=["Purchase.end"],
            then="All 12 Kr still count. Near the end, buy only what you need to survive.",
        ),
        LessonStep(
            say="Now with no help. It is early in a new game.",
            position=Scene(["c2 Terrier", "b2 Wasp", "c3 Badger"], ["e3 Brawler", "e6 Firefly"]),
            task="Raise your income as far as this mecha can.",
            answers=["MoveUnit.3.0"],
            then="A factory of its own pays 3 Kr. Sharing the one on b2 would have added nothing.",
        ),
        LessonStep(
            say="One more. You are ahead on points.",
            position=_LAST_ALIEN,
            dice=[4, 3, 5, 4, 6, 3, 4],
            task="Win the game.",
            answers=["MoveUnit.2.0, Engage.*"],
            then="Mine early, guard your base, then beat the aliens. You know enough to play.",
        ),
    ],
)
