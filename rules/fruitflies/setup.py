"""The lobby's house rule, and setting up: chance picks the crops, the gaps and the sides."""

from rules.engine import Dealer, Menu, Picks, edition_in
from rules.fruitflies import events
from rules.fruitflies.components import SEATS, SLOTS, WINDS, Card, Fruit
from rules.fruitflies.orchard import Orchard
from rules.fruitflies.state import State

FORECAST = Menu(
    "forecast",
    "House rule, forecast",
    {"off": "Off, the wind is a surprise", "on": "On, each wind is rolled a turn ahead"},
    "Without it the dice decide nearly everything. With it you can plan and block.",
)
OPTIONS = (FORECAST,)
RECOMMENDED = {FORECAST.id: "on"}


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    """Edition 1 is older than the forecast, and stays as it was released."""
    crops = tuple(dealer.shuffled(Fruit))
    gaps = [dealer.pick(SLOTS) for _ in crops]
    fields = tuple(
        tuple(None if slot == gap else Card(fruit) for slot in SLOTS)
        for fruit, gap in zip(crops, gaps, strict=True)
    )
    orchard = Orchard(dealer.pick(SEATS), crops, fields)
    for seat in SEATS:
        sown = tuple((field, crops[field]) for field in orchard.home(seat))
        dealer.announce(events.Sown(seat, orchard.side(seat), sown))
    state = State(edition_in(options), orchard, due=[None for _ in SEATS], marks=[])
    if state.edition > 1 and options[FORECAST.id] == "on":
        state.forecast = tuple(dealer.pick(WINDS) for _ in SEATS)
        for seat, wind in enumerate(state.forecast):
            dealer.announce(events.WindForecast(seat, wind))
    return state
