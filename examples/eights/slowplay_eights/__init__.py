"""The rules of Crazy Eights: match the suit or the rank, and be the first with no cards."""

from random import Random

from msgspec import Struct

from rules.engine import (
    Dealer,
    Decision,
    Event,
    Game,
    Label,
    Offer,
    Outcome,
    Picks,
    Pitch,
    Seat,
    count,
    listed,
    unseen,
    who,
)

SUITS = ["clubs", "diamonds", "hearts", "spades"]
FACES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


class Card(Struct, frozen=True, order=True):
    suit: str
    rank: int

    def __str__(self) -> str:
        return f"{FACES.get(self.rank, self.rank)} of {self.suit}"


DECK = [Card(suit, rank) for suit in SUITS for rank in range(1, 14)]


class State(Struct):
    hands: list[list[Card]]
    stock: list[Card]
    pile: list[Card]
    suit: str | None  # None from the play of an eight until its suit is named.
    turn: Seat = 0
    passes: int = 0


class View(Struct):
    seat: Seat | None
    hand: list[Card]
    hand_sizes: list[int]
    stock_size: int
    pile: list[Card]
    suit: str | None
    turn: Seat
    passes: int


class Did(Event, frozen=True):
    """Everyone reads this, so it never names a card that is in a hand."""

    seat: Seat
    deed: str

    def text(self) -> str:
        return f"{who(self.seat)} {self.deed}."


class Got(Event, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return f"You got the {listed(self.cards)}."


class PlayOrDraw(Decision[State, View, Card | None], frozen=True):
    """Never `forced`: to skip a hand with nothing to play would tell everyone so."""

    prompt = "play or draw"
    lesson = "Match the suit or the rank, or play any eight. Drawing a card ends your turn."

    def question(self, view: View) -> str:
        return f"{to_match(view)} **What do you play?**"

    def choices(self, state: State) -> list[Card | None]:
        """The cards that may be played, and None to draw or pass."""
        hand, ranks = sorted(state.hands[self.seat]), (state.pile[-1].rank, 8)
        playable = [card for card in hand if card.suit == state.suit or card.rank in ranks]
        return [*playable, None]

    def label(self, view: View, choice: Card | None) -> Label:
        if choice:
            return Label(str(choice).capitalize())
        return Label("Draw" if view.stock_size else "Pass")

    def apply(self, state: State, choice: Card | None, dealer: Dealer) -> None:
        if choice:
            state.hands[self.seat].remove(choice)
            state.pile.append(choice)
            state.suit = None if choice.rank == 8 else choice.suit
            state.passes = 0
            dealer.announce(Did(self.seat, f"played the {choice}"))
        elif state.stock:
            dealer.announce(Did(self.seat, "drew a card"))
            card = dealer.draw(state.stock)
            state.hands[self.seat].append(card)
            dealer.announce(Got(self.seat, (card,)))
        else:
            state.passes += 1
            dealer.announce(Did(self.seat, "passed"))
        if state.suit:
            state.turn = (self.seat + 1) % len(state.hands)


class NameSuit(Decision[State, View, str], frozen=True):
    prompt = "name a suit"
    lesson = "The next card must be of the suit that you name, or another eight."

    def question(self, view: View) -> str:
        return "Your eight is wild. **Which suit do you name?**"

    def choices(self, state: State) -> list[str]:
        return SUITS

    def label(self, view: View, choice: str) -> Label:
        return Label(choice.capitalize())

    def apply(self, state: State, choice: str, dealer: Dealer) -> None:
        state.suit = choice
        state.turn = (self.seat + 1) % len(state.hands)
        dealer.announce(Did(self.seat, f"named {choice}"))


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    starter = dealer.pick([card for card in DECK if card.rank != 8])
    stock = unseen(DECK, [starter])
    size = 7 if seats == 2 else 5
    hands = [sorted(dealer.draw(stock) for _ in range(size)) for _ in range(seats)]
    dealer.announce(Did(seats - 1, f"dealt {size} cards each and turned up the {starter}"))
    for seat, hand in enumerate(hands):
        dealer.announce(Got(seat, tuple(hand)))
    return State(hands, stock, [starter], starter.suit)


def decisions(state: State) -> list[PlayOrDraw | NameSuit]:
    if outcome(state):
        return []
    return [PlayOrDraw(state.turn) if state.suit else NameSuit(state.turn)]


def points(card: Card) -> int:
    return 50 if card.rank == 8 else min(card.rank, 10)


def outcome(state: State) -> Outcome | None:
    if [] in state.hands:
        ending, summary = "out", f"{who(state.hands.index([]))} went out."
    elif state.passes == len(state.hands):
        ending, summary = "blocked", "The stock ran out, and everyone passed."
    else:
        return None
    totals = [sum(map(points, hand)) for hand in state.hands]
    breakdown = [f"{count(total, 'point')} left in hand" for total in totals]
    return Outcome(ending, summary, [(-total,) for total in totals], breakdown)


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        hand=[] if seat is None else sorted(state.hands[seat]),
        hand_sizes=[len(hand) for hand in state.hands],
        stock_size=len(state.stock),
        pile=list(state.pile),
        suit=state.suit,
        turn=state.turn,
        passes=state.passes,
    )


def imagine(view: View, rng: Random) -> State:
    stock = unseen(DECK, view.hand, view.pile)
    rng.shuffle(stock)
    hands = [
        list(view.hand) if seat == view.seat else [stock.pop() for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]
    return State(hands, stock, list(view.pile), view.suit, view.turn, view.passes)


def to_match(view: View) -> str:
    top = view.pile[-1]
    named = f", with {view.suit} named" if top.rank == 8 and view.suit else ""
    return f"The top card is the {top}{named}."


def describe(view: View) -> str:
    hands = listed(f"{who(seat)} holds {size}" for seat, size in enumerate(view.hand_sizes))
    return f"{to_match(view)} The stock has {count(view.stock_size, 'card')}. {hands}."


def casual(view: View, offer: Offer, rng: Random) -> Card | str | None:
    """The computer player saves its eights, and keeps to its longest suit."""
    suits = [card.suit for card in view.hand if card.rank != 8]
    if isinstance(offer.decision, NameSuit):
        return max(SUITS, key=suits.count)
    cards: list[Card] = [card for card in offer.choices if card]
    return max(cards, key=lambda card: (card.rank != 8, suits.count(card.suit)), default=None)


GAME = Game(
    id="eights",
    title="Crazy Eights",
    designer="tradition",
    seats=range(2, 6),
    pitch=Pitch(
        goal="Be the first with no cards.",
        turn="Match the top card's suit or rank, play a wild eight, or draw.",
        scoring="Cards left in hand count against you.",
        length="6 to 13 turns each",
        feel="Light and lucky, with a trick up your sleeve.",
    ),
    usual_waits=30,
    state=State,
    start=start,
    decisions=decisions,
    outcome=outcome,
    view=view,
    imagine=imagine,
    secrets=lambda view: f"Your hand: {listed(view.hand) or 'empty'}.",
    caption=to_match,
    describe=describe,
    status=lambda view, seat: count(view.hand_sizes[seat], "card"),
    casual=casual,
)
