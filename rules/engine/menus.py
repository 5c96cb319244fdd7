"""Short lists of settings: a lobby's options and a seat's standing orders."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

Picks = Mapping[str, str]
"""The value picked from each menu, by the menu's id."""

ASK = "ask"
"""The value of a standing order that leaves the question to the player."""
ASK_ME = {ASK: "Ask me"}


@dataclass(frozen=True)
class Menu:
    id: str
    title: str
    values: Mapping[str, str]
    """Each stored value with its plain words. The first is the default."""
    note: str = ""
    """One line on why a player might change it."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """For any value, a line of 100 characters at most on what it does. It replaces `note`."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Stored values that are not offered, each with the value that it stands for at present."""

    def note_on(self, value: str) -> str:
        return self.notes.get(value, self.note)

    @property
    def default(self) -> str:
        return next(iter(self.values))

    def value_in(self, picked: Picks) -> str:
        """What was picked, if it is offered or is an alias; otherwise the default."""
        value = picked.get(self.id, self.default)
        return value if value in self.values else self.aliases.get(value, self.default)


def with_defaults(menus: Iterable[Menu], picked: Picks) -> Picks:
    return {menu.id: menu.value_in(picked) for menu in menus}
