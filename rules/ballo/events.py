"""What happens at the fairground, and how it is told."""

from rules.ballo.components import JOKER, Rank, Tent, tent_name
from rules.engine import Event, Seat, count, listed, who


class DiceRolled(Event, frozen=True):
    tents: tuple[int, ...]
    big_top: tuple[int, ...]

    def text(self) -> str:
        return (
            f"{who(JOKER)} is the Joker. The four tents rolled {listed(self.tents)}, "
            f"and the Big Top {listed(self.big_top)}."
        )


class SidesTold(Event, frozen=True):
    def text(self) -> str:
        return (
            "The clowns win together if the Joker cannot pay for a build. "
            "He wins a showdown with more chips than all the clowns, or when they are all out."
        )


class JokerBriefed(Event, frozen=True):
    def audience(self) -> Seat:
        return JOKER

    def text(self) -> str:
        return (
            "**You are the Joker.** You get no cards, and have no turn until the tents are filled. "
            "After that you pay for the clowns' builds, and collect a fee when they do not build. "
            "Your standing order passes for you until a showdown would win."
        )


class TripMade(Event, frozen=True):
    trip: int

    def text(self) -> str:
        return f"The clown car made trip {self.trip} and dealt each clown a card."


class CardPlaced(Event, frozen=True):
    seat: Seat
    card: Rank
    tent: Tent
    chips: int

    def text(self) -> str:
        return f"{who(self.seat)} placed **{self.card.with_article}** {self._where()}"

    def muted_text(self) -> str:
        return f"{who(self.seat)} placed a card {self._where()}"

    def _where(self) -> str:
        return f"in {tent_name(self.tent)} and took {count(self.chips, 'chip')}."


class JokerEmerged(Event, frozen=True):
    followers: tuple[Rank, ...]
    """The cards of the trip that he cut short."""
    extras: tuple[Rank, ...]
    dice: tuple[int, ...]

    def text(self) -> str:
        purse = f"{' + '.join(map(str, self.dice))} = {sum(self.dice)} chips"
        sentences = [f"**The Joker stepped out of the car** and took {purse}."]
        if self.followers:
            sentences.append(f"Just dealt, {_cards(self.followers)} followed him into the Big Top.")
        if self.extras:
            sentences.append(f"The car sent {_cards(self.extras)} into the Big Top.")
        return " ".join(sentences)


class Built(Event, frozen=True):
    seat: Seat
    base: Rank
    cards: tuple[tuple[Tent, Rank], ...]
    purse: int
    """What the Joker held before paying."""

    def text(self) -> str:
        cards = listed(f"the **{card}** from {tent_name(tent)}" for tent, card in self.cards)
        owed = len(self.cards)
        payment = (
            f"The Joker owed {count(owed, 'chip')} and had {self.purse or 'none'}."
            if owed > self.purse
            else f"The Joker paid {count(owed, 'chip')} and has {self.purse - owed or 'none'} left."
        )
        return f"{who(self.seat)} built on the {self.base} with {cards}. {payment}"


class Uncovered(Event, frozen=True):
    reveals = True

    cards: tuple[tuple[Tent, Rank], ...]

    def text(self) -> str:
        cards = (f"{card.with_article} in {tent_name(tent)}" for tent, card in self.cards)
        return f"That uncovered {listed(cards)}."


class FeePaid(Event, frozen=True):
    seat: Seat
    fee: int
    purse: int
    """What the Joker holds now."""
    next_fee: int

    def text(self) -> str:
        return (
            f"{who(self.seat)} chose not to build and paid the Joker {count(self.fee, 'chip')}. "
            f"He has {self.purse}, and the next fee is {self.next_fee}."
        )


class DroppedOut(Event, frozen=True):
    seat: Seat
    fee: int
    held: int

    def text(self) -> str:
        return (
            f"{who(self.seat)} chose not to build, could not pay {self.fee} "
            f"with {count(self.held, 'chip')}, and is out."
        )


class FeesRanOn(Event, frozen=True):
    turns: int
    paid: tuple[tuple[Seat, int], ...]
    out: tuple[Seat, ...]
    passes: int
    joker: int
    clowns: int

    def text(self) -> str:
        sentences = ["**No card fits the Big Top**, and none ever will."]
        if self.paid:
            payments = listed(f"{who(seat)} paid {chips}" for seat, chips in self.paid)
            sentences.append(f"Over {count(self.turns, 'turn')} of fees to the Joker, {payments}.")
        if self.out:
            sentences.append(f"{listed(map(who, self.out))} could not pay and went out.")
        if self.passes:
            times = "once" if self.passes == 1 else f"{self.passes} times"
            sentences.append(f"The Joker passed {times}, when a showdown would have lost.")
        joker = f"{'He' if self.passes else 'The Joker'} now has {count(self.joker, 'chip')}"
        return " ".join([*sentences, f"{joker}, and the clowns {self.clowns}."])


class JokerPassed(Event, frozen=True):
    joker: int
    clowns: int

    def text(self) -> str:
        chips = count(self.joker, "chip")
        return f"The Joker passed, with {chips} against the clowns' {self.clowns}."


class ShowdownCalled(Event, frozen=True):
    joker: int
    clowns: int

    def text(self) -> str:
        return (
            f"The Joker called a **showdown**, with {count(self.joker, 'chip')} "
            f"against the clowns' {self.clowns}."
        )


def _cards(cards: tuple[Rank, ...]) -> str:
    return listed(card.with_article for card in cards)
