"""The lesson, and the key to the board. The learner is B, the first of two clowns."""

from collections.abc import Callable, Sequence

from rules.ballo.components import DECK, RANKS, Rank
from rules.ballo.state import State
from rules.engine import Lesson, LessonStep, unseen

KEY = {
    "joker": "The Joker, who plays alone against all the clowns.",
    "purse": "His chips. The clowns win when he owes more than he has.",
    "total": "All the clowns' chips together. With more than this, the Joker can win a showdown.",
    "clown": "A clown and their chips. The plate of whoever is awaited is yellow.",
    "holding": "A purple card: this clown still has a card to place.",
    "out": "A clown marked out could not pay a fee, and takes no more turns.",
    "tent": "A tent shows only its top card. Ranks rise from 2 to 10, then J, Q, K and A.",
    "die": "A tent's die: the chips that you take for putting a card there.",
    "sign": "How many cards a tent holds. The sign is yellow if you can use that tent now.",
    "car": "The clown car deals each clown a card on every trip, until the Joker steps out.",
    "dealt": "How many cards the car has dealt, and when the Joker may step out.",
    "card": "Your card, which only you can see until you place it.",
    "stack": "A stack in the Big Top. A yellow tag under it means that you can build there.",
    "rule": "How much higher a card must be than the one that it is built on.",
    "fee": "The Big Top's dice. The Joker starts with their sum. After that, the higher is the fee "
    "for not building.",
    "last": "A yellow frame and a letter: the card that moved last, and who moved it. Arrows show "
    "the tents that a build came from.",
}

_CLOWN, _PARTNER = 1, 2
_BURIED = 2


def _cards(names: str) -> list[Rank]:
    ranks = {rank.index: rank for rank in RANKS}
    return [ranks[name] for name in names.split()]


def _lay_out(state: State, tents: Sequence[str], chips: Sequence[int]) -> None:
    """A tent is spelled from the bottom up."""
    state.tent_dice, state.big_top_dice = (2, 5, 3, 1), [4, 3]
    state.tents, state.chips = [_cards(each) for each in tents], list(chips)
    state.car = unseen(DECK, *state.tents, *state.big_top, state.hands.values())


def _act_one(card: str, *tents: str, chips: Sequence[int] = (0, 0, 0)) -> Callable[[State], None]:
    def arrange(state: State) -> None:
        state.hands = {_CLOWN: _cards(card)[0], _PARTNER: Rank.SIX}
        _lay_out(state, tents, chips)
        state.trip = 1 + sum(map(len, state.tents)) // len(state.clowns)

    return arrange


def _act_two(
    stacks: str, *tents: str, chips: Sequence[int] = (7, 24, 21), alone: bool = False
) -> Callable[[State], None]:
    """Spare cards go under those named, so that the tents are as full as in a real game."""

    def arrange(state: State) -> None:
        state.hands, state.big_top = {}, [[card] for card in _cards(stacks)]
        state.out = [_PARTNER] if alone else []
        _lay_out(state, tents, chips)
        for tent in state.tents:
            tent[:0] = [state.car.pop() for _ in range(_BURIED)]

    return arrange


LESSON = Lesson(
    seats=3,
    learner=_CLOWN,
    difficulty=5,
    steps=[
        LessonStep(
            say="You are clown B. You and C are a team, against a jealous old Joker. First you "
            "stack cards in four small tents. Then you move them into the Big Top, and he pays a "
            "chip for each. **When he owes more than he has, all the clowns win.**",
            position=_act_one("9", "", "", "", ""),
            mark=["clown:1", "joker"],
        ),
        LessonStep(
            say="First, a clown car deals each clown a card. Put yours in any tent, and take the "
            "chips shown on that tent's die.",
            position=_act_one("9", "", "", "", ""),
            mark=["card", "die"],
            task="Take the most chips.",
            answers=["Place.1"],
            then="The car keeps dealing until the Joker steps out, about halfway through the deck.",
        ),
        LessonStep(
            say="Then the Joker gets chips, and cards from the car start the Big Top's stacks. To "
            "**build**, move a tent's top card onto a lower card there.",
            position=_act_two("K 7 Q J", "9 3", "10 8", "6 5", "9 2"),
            mark=["stack:1", "tent:1"],
            task="Make him pay.",
            answers=["BuildOrPay.1.1"],
            then="His chip is now yours, and the card beneath is free to use.",
        ),
        LessonStep(
            say="A build may take one card from each tent, rising on one stack. By the Fair fight "
            "house rule, it may skip ranks.",
            position=_act_two("K 5 Q J", "10 9", "8 6", "4 3", "J 7"),
            mark=["stack:1", "rule"],
            task="Build three cards at once.",
            answers=["BuildOrPay.1.1.3.0"],
            then="Three chips at once. Without that rule, each card must be the very next rank.",
        ),
        LessonStep(
            say="A clown who does not build pays the Joker a **fee**: the higher Big Top die, "
            "which then drops by one.",
            position=_act_two("K 7 Q J", "9 3", "10 8", "6 5", "9 2"),
            mark=["fee"],
            task="Try paying it.",
            answers=["BuildOrPay.None"],
            then="Fees undo your builds. A clown who cannot pay is out, but still shares a win.",
        ),
        LessonStep(
            say="After each round, the Joker may call a **showdown**, which ends the game. He wins "
            "with more chips than all the clowns together, and otherwise loses. C is out, so the "
            "Joker decides right after you.",
            position=_act_two("K 5 Q J", "10 8", "9 6", "4 3", "7 2", chips=(10, 7, 0), alone=True),
            mark=["purse", "total"],
            task="Stop him.",
            answers=["BuildOrPay.1.1.0"],
            replies=["PassOrCall.showdown"],
            then="The clowns' chips hold him off. If you play the Joker, you only pass or call.",
        ),
        LessonStep(
            say="Stacks only rise, and aces are highest. **If no top card fits, none ever will**, "
            "and the Joker wins in the end.",
            position=_act_two("A K A 4", "7 5", "8 K", "6 3", "9 2", chips=(7, 8, 0), alone=True),
            mark=["stack:3"],
            task="Build, and leave room for more.",
            answers=["BuildOrPay.3.0"],
            then="Small steps keep a stack alive.",
        ),
        LessonStep(
            say="So plan in act one. Cards leave a tent from the top, and you want the low ones "
            "first.",
            position=_act_one("8", "9", "3", "K", "5", chips=(0, 7, 4)),
            mark=["card", "tent"],
            task="Put your 8 on the card just above it in rank.",
            answers=["Place.0"],
            then="The 8 will uncover the 9, which fits on it. That often matters more than chips.",
        ),
        LessonStep(
            say="Remember covered cards, but **never tell anyone what they are**. Say you recall a "
            "2 under tent 1's card, and a 10 under tent 3's.",
            position=_act_two("A K 8 Q", "2 9", "5 4", "10 9", "6 3", chips=(7, 5, 5)),
            mark=["tent:0", "tent:2"],
            task="Uncover a card that will fit.",
            answers=["BuildOrPay.2.2"],
            then="The next clown can build that 10 on your 9.",
        ),
        LessonStep(
            say="Now with no help.",
            position=_act_one("J", "K 4", "10 7", "A Q", "2 10", chips=(0, 12, 10)),
            task="Place your card where it will best help a build.",
            answers=["Place.2"],
            then="Jack, then queen: they will come out in rising order.",
        ),
        LessonStep(
            say="One more.",
            position=_act_two("9 K 6 A", "K Q", "5 4", "9 7", "J 10", chips=(2, 27, 23)),
            task="Win the game.",
            answers=["BuildOrPay.2.2.3.0"],
            then="Taking only his last chip would not have won. You know enough to play.",
        ),
    ],
)
