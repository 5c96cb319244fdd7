"""What a member can make out in a message: its buttons, and what sort of news it is."""

import re
from typing import NamedTuple

from tests.cogs.world import stored

OFFERS_A_GAME = ("join", "enter", "find", "rematch", "keep", "lobbies", "challenge")
BUZZ_KINDS = ("turn", "reminder", "begun", "result", "offer", "other")

_SAYS = {
    "turn": re.compile(r"^(- |<@\d+>: )?Your turn", re.MULTILINE),
    "reminder": re.compile(r"^(- |<@\d+>: )?(Still your turn|Last call)", re.MULTILINE),
    "begun": re.compile(r"(has|have) begun"),
    "result": re.compile(r"^(- |<@\d+>: )?(Game over|🏆)|\bis over\b", re.MULTILINE),
    "offer": re.compile(r"invited to|A table has opened|Entries are open"),
}
_RESULT = re.compile(r"Game over · .*?#(\d+)")
_ASKS_THE_HOST = re.compile(r"you can start it|unless the game starts")


class Control(NamedTuple):
    address: str
    label: str
    values: tuple[str, ...]
    """Of a select."""
    urgent: bool

    @property
    def verb(self) -> str:
        return self.address.partition(":")[0]

    @property
    def subject(self) -> str:
        """The table, event or game that it is about, if any."""
        return self.address.split(":")[1]


def controls(message, *verbs: str) -> list[Control]:
    """Those that can be used now; with no verbs, all of them."""
    found = (
        Control(
            each["custom_id"],
            each.get("label") or each.get("placeholder", ""),
            tuple(option["value"] for option in each.get("options", ())),
            each.get("style") == 1,
        )
        for row in stored(message).components
        for each in row["components"]
        if "custom_id" in each and not each.get("disabled")
    )
    return [each for each in found if not verbs or each.verb in verbs]


def labelled(message, label: str) -> Control | None:
    return next((each for each in controls(message) if each.label == label), None)


def result_of(message) -> str | None:
    """The table whose result this is."""
    said = _RESULT.search(message.content)
    return next((each.subject for each in controls(message, "replay")), said and said[1])


def offers_a_game(message) -> bool:
    """The Join on a lobby that calls its own host is not for them."""
    return bool(controls(message, *OFFERS_A_GAME)) and not asks_the_host(message)


def asks_the_host(message) -> bool:
    return bool(_ASKS_THE_HOST.search(message.content))


def kind_of_buzz(message, reader_id: int) -> str:
    """A post may call several people for several reasons. A digest counts as its most pressing."""
    if controls(message, "challenge"):
        return "offer"
    lines = message.content.splitlines()
    own = [line for line in lines if f"<@{reader_id}>" in line]
    if len(own) > 1 and own[0].startswith("Your turn"):
        own = own[1:]  # the first line is for all who are called
    for said in (own, [line for line in lines if "<@" not in line]):
        if kind := next((k for k, says in _SAYS.items() if says.search("\n".join(said))), None):
            return kind
    return "offer" if offers_a_game(message) else "other"
