"""The digging team, which comes after every turn, and the auction for it."""

from collections.abc import Sequence

from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, Seat, count, who
from rules.valley import events
from rules.valley.components import DIGGING_FEE
from rules.valley.orders import BID_LIMIT
from rules.valley.state import Auction, Phase, State, View

DROP_OUT = 0


def call_digging_team(state: State, dealer: Dealer) -> None:
    buried = _buried(state)
    if len(buried) > 1:
        state.phase, state.auction = Phase.AUCTION, Auction(buried)
        dealer.announce(events.AuctionOpened(buried))
        return
    if buried:
        _dig_out(state, buried[0], DIGGING_FEE, dealer)
    _pass_turn(state)


class Bid(Decision[State, View, int], frozen=True):
    to_beat: int
    """It makes this a new question for a bidder whom a standing order has outbid at once."""

    prompt = "bid for the digging team"
    interrupts = True
    order = BID_LIMIT.id
    lesson = (
        "Several tombs are buried, and the team frees only the highest bidder; "
        "the others draw no cards until it comes back for them."
    )

    def question(self, view: View) -> str:
        assert view.auction is not None
        _, bid, leader = view.auction
        standing = "Nobody has bid yet" if leader is None else f"{who(leader)} has bid {bid}"
        return f"{standing}. **How many artifacts do you bid to be dug out?** Only the winner pays."

    def choices(self, state: State) -> list[int]:
        assert state.auction is not None
        return [DROP_OUT, *range(state.auction.bid + 1, state.tombs[self.seat].artifacts + 1)]

    def label(self, view: View, choice: int) -> Label:
        if choice == DROP_OUT:
            return Label("Drop out", f"You cannot rejoin this auction.{self._if_no_bids(view)}")
        left = count(view.tombs[self.seat].artifacts - choice, "artifact")
        return Label(f"Bid {choice}", f"Leaves you {left} if it wins.")

    def why_not(self, view: View, words: Sequence[str]) -> str:
        if not any(map(str.isdecimal, words)):
            return ""
        held = count(view.tombs[self.seat].artifacts, "artifact")
        return f"A bid must be more than {self.to_beat}, and you hold {held}."

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def by_order(self, view: View, choices: Sequence[int], orders: Picks) -> Ordered[int] | None:
        limit = orders[BID_LIMIT.id]
        return None if limit == ASK else Ordered(lowest_bid(choices, int(limit)))

    def apply(self, state: State, choice: int, dealer: Dealer) -> None:
        assert state.auction is not None
        others = state.auction.bidders[1:]
        if choice == DROP_OUT:
            auction = state.auction._replace(bidders=others)
            dealer.announce(events.DroppedOut(self.seat))
        else:
            auction = Auction((*others, self.seat), choice, self.seat)
            dealer.announce(events.BidMade(self.seat, choice))

        if not auction.bidders:
            dealer.announce(events.NobodyBid())
            _dig_out(state, _buried(state)[0], DIGGING_FEE, dealer)
            _pass_turn(state)
        elif auction.bidders[0] == auction.leader:
            _dig_out(state, auction.bidders[0], auction.bid, dealer)
            _pass_turn(state)
        else:
            state.auction = auction

    def _if_no_bids(self, view: View) -> str:
        if self.to_beat or any(tomb.buried for tomb in view.tombs[: self.seat]):
            return ""
        return f" If nobody bids, you are dug out for {count(DIGGING_FEE, 'artifact')}."


def lowest_bid(choices: Sequence[int], limit: int) -> int:
    return min((bid for bid in choices if DROP_OUT < bid <= limit), default=DROP_OUT)


def _buried(state: State) -> tuple[Seat, ...]:
    return tuple(seat for seat, tomb in enumerate(state.tombs) if tomb.buried)


def _dig_out(state: State, seat: Seat, price: int, dealer: Dealer) -> None:
    tomb = state.tombs[seat]
    fee = min(price, tomb.artifacts)
    tomb.artifacts -= fee
    tomb.fees_paid += fee
    tomb.buried = False
    dealer.announce(events.DugOut(seat, fee))


def _pass_turn(state: State) -> None:
    state.turn += 1
    state.phase, state.auction = Phase.DRAW, None
