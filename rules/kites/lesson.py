"""The lesson, and the key to the board. The learner is A."""

from collections.abc import Callable

from rules.engine import Lesson, LessonStep, unseen
from rules.kites.components import DRAGON, Card, Direction, Hex
from rules.kites.state import State

KEY = {
    "kite": "A kite, with its player's letter. Arrows trail its latest move.",
    "apex": "The purple apex. End a move here to win. Hexes are named by column and height.",
    "token": "A gold dragon token. End a move on it to take it. All three win.",
    "target": "A yellow hex is in reach. Its red tag names the card that flies there.",
    "wind": "The wind dial: the green number flies a hex farther, and the black one is barred.",
    "handler": "A handler in a straw hat, who gets the bonus of the space below.",
    "space": "A handler's space: 3 +2 means that each 3 you fly earns up to two extra steps.",
    "walk": "A yellow frame: your handler can walk here.",
    "points": "A player's points from fights. The plate is yellow for whoever is awaited.",
    "held": "A fan with the number of cards in that hand, and three round slots for tokens.",
    "lanterns": "Lanterns light up with a player's points. The top one wins.",
    "fight": "An orange burst: the kites are fighting.",
    "sealed": "A card with a question mark: the attacker's, laid face down.",
    "cards": "Your hand. The public board shows how many of each card are discarded instead.",
    "card": "A card flies the way its arrow points. ≈ rolls a new wind. D, a Dragon, goes any way.",
    "used": "A tag on a card: you played it in this move, or laid it for this fight.",
}

_STOP = "SecondCard.None"


def _cards(names: str) -> list[Card]:
    return [DRAGON if each == "D" else Card(int(each[0]), "≈" in each) for each in names.split()]


def _sky(
    kites: str,
    hand: str,
    rivals_hand: str = "5 4 4 2",
    *,
    tokens: tuple[str, str] = ("", ""),
    wind: Direction = Direction.DOWN,
    handler: int = 3,
    rivals_turn: bool = False,
) -> Callable[[State], None]:
    def arrange(state: State) -> None:
        state.kites = [Hex.named(each) for each in kites.split()]
        state.tokens = [[Hex.named(each) for each in held.split()] for held in tokens]
        state.hands = [_cards(hand), _cards(rivals_hand)]
        state.deck = unseen(state.components.deck, *state.hands)
        state.wind, state.handlers[0], state.turns = wind, handler, int(rivals_turn)

    return arrange


def _fly(first: str, second: str = "") -> str:
    """The keys of a move's cards, each given by how it begins. A Dragon's number is 0."""
    then = f", SecondCard.Manoeuvre.{second}*" if second else ""
    return f"TakeTurn.Manoeuvre.{first}*{then}"


LESSON = Lesson(
    seats=2,
    difficulty=6,
    steps=[
        LessonStep(
            say="You fly the blue kite, A, and your handler holds its string. There are three "
            "ways to win: **reach the purple apex, collect all three dragon tokens, or score 6 "
            "points in fights.** The 6 is a house rule, in place of 12.",
            position=_sky("e1 g1", "6 5 5 4 4 3 2"),
            mark=["apex", "token", "points:0"],
        ),
        LessonStep(
            say="A card flies your kite one hex, the way its arrow points. Yellow hexes "
            "show where. End your move on a token to take it.",
            position=_sky("e3 h2", "5 4 2"),
            mark=["token:f4", "cards"],
            task="Fly to the token on f4, and stop.",
            answers=[f"{_fly('4')}, {_STOP}"],
            then="One token of three.",
        ),
        LessonStep(
            say="A move is one card or two. Only the hex where it ends counts.",
            position=_sky("f4 h2", "5 4 3", tokens=("f4", "")),
            mark=["token:f6"],
            task="Take the next token with two cards.",
            answers=[_fly("4", "5"), _fly("5", "4")],
            then="A 4 and a 5 zigzag straight up.",
        ),
        LessonStep(
            say="One **wind** blows on both kites. On its dial, the green number flies two hexes, "
            "and the black one cannot be flown.",
            position=_sky("d6 h2", "4 3 2", tokens=("f4", ""), wind=Direction.UP_RIGHT),
            mark=["wind", "token:f8"],
            task="Ride the wind to the top token.",
            answers=[f"{_fly('4')}, {_STOP}"],
            then="Two hexes for one card.",
        ),
        LessonStep(
            say="This wind blows down, which bars your 6s. Fly a **windy** card, marked ≈, and a "
            "die picks a new wind after your move.",
            position=_sky("f10 g5", "6 6 5 4≈", tokens=("f8", "f4")),
            dice=[6],
            mark=["wind", "card:windy 4"],
            task="Try for a better wind.",
            answers=[f"{_fly('4')}, *", _fly("5", "4")],
            then="That was lucky. Your rival gets the same wind.",
        ),
        LessonStep(
            say="The top of the sky is one hex wide, so save cards that fly straight up. A "
            "**Dragon**, marked D, flies any way that the wind allows.",
            position=_sky("f14 g7", "6 4 D", tokens=("f8", "f4"), wind=Direction.DOWN_LEFT),
            mark=["apex", "card:Dragon"],
            task="Reach the apex.",
            answers=[_fly("6", "0.False.up"), _fly("0.False.up", "6")],
            then="That is one of the three ways to win.",
        ),
        LessonStep(
            say="Your hand does not refill by itself. Instead of flying, you may spend a turn to "
            "**draw**, up to a hand of seven.",
            position=_sky("e7 g5", "2", tokens=("f6", "f4")),
            mark=["card:2"],
            task="Fill your hand.",
            answers=["TakeTurn.Draw.6"],
            then="Six cards cost one turn, so draw when your hand is low.",
        ),
        LessonStep(
            say="Here your turn began on f12 with only a 5, which points off the edge of the sky. "
            "So you **stalled**: you fell two hexes, swapped your hand for four cards, and lost "
            "the turn. Keep a card that can fly, or none at all.",
            position=_sky("f12 g5", "5", tokens=("f8", "f4"), rivals_turn=True),
            moves=["TakeTurn.Walk.4"],
            mark=["kite:0"],
        ),
        LessonStep(
            say="Your **handler** stands on 5 +1, so each 5 that you fly earns one extra step, "
            "any way that the wind allows.",
            position=_sky("h4 d2", "5", tokens=("f4", ""), handler=2),
            mark=["space:2", "token:f6"],
            task="Take a token with your one card.",
            answers=[f"{_fly('5')}, TakeBonus.0.6"],
            then="The right space makes a card go twice as far.",
        ),
        LessonStep(
            say="The third way to spend a turn is to **walk** your handler one or two spaces.",
            position=_sky("d2 h2", "4 4 4 4", "5 5 3 2"),
            mark=["handler:0", "cards"],
            task="Walk to the space that suits your hand.",
            answers=["TakeTurn.Walk.4"],
            then="The bonus lasts for as long as your handler stays.",
        ),
        LessonStep(
            say="End a move on your rival's kite to **attack**, with a card left to fight. Each "
            "side spends one, and the higher number scores the difference. A Dragon counts as 0.",
            position=_sky("d4 f6", "6 4 2", "3", tokens=("f4", "f6 f8"), wind=Direction.UP_RIGHT),
            mark=["kite:1"],
            task="Attack, and win the fight.",
            answers=[f"{_fly('4')}, {_STOP}, Attack.Lay.6.*"],
            then="By the plunder house rule, an attacker who scores also steals one of the rival's "
            "tokens.",
        ),
        LessonStep(
            say="When attacked, you may **stand** with a card, or **retreat** with an ordinary "
            "move. A retreat gives the attacker 1 point, or 2 if it goes upward.",
            position=_sky("f6 e5", "6 3 2", "5 4 1", tokens=("f6", "f4"), rivals_turn=True),
            moves=["TakeTurn.Manoeuvre.4.False.up_right", _STOP, "Attack.Lay.5.False"],
            mark=["sealed", "held:0"],
            task="Keep your token.",
            answers=["Defend.Lay.6.*"],
            then="Nothing beats a 6. A defender who wins scores, but takes no token.",
        ),
        LessonStep(
            say="Now with no help. Your rival holds the last token, and no cards.",
            position=_sky("f8 f10", "5 4 2", "", tokens=("f4 f8", "f6")),
            task="Take it.",
            answers=[_fly("4", "5"), _fly("5", "4")],
            then="Any number beats an empty hand, and three tokens win.",
        ),
        LessonStep(
            say="One more.",
            position=_sky("e11 g9", "6 4 2", tokens=("f4", "f6 f8"), wind=Direction.UP, handler=0),
            task="Win the game.",
            answers=[f"{_fly('4', '6')}, TakeBonus.0.18"],
            then="Cards, wind and handler together. You know enough to play.",
        ),
    ],
)
