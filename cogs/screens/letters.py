"""The words of each message that the outbox sends. `calls.py` has those of each buzz."""

from collections import Counter
from dataclasses import replace

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROW_WIDTH, ROWS, Button, in_rows
from cogs.messages.message import Message
from cogs.screens import calls, finding, lobby, panel, post, tournaments, weekly
from hosting.model import reasons
from hosting.model.outbox import Item, Letter, To
from hosting.model.table import Table
from hosting.model.table_parts import Showing

MOST_LISTED = 8
_POSTS = {To.TOURNAMENT: tournaments.post, To.CLUB: weekly.post}


def written(letter: Letter) -> Message:
    lead, by_dm = letter.lead, letter.via.to is To.PLAYER
    if letter.is_post and (own_post := _POSTS.get(letter.via.to)):
        has_news = len(letter.buzzes) < len(letter.items)
        return own_post(letter) if has_news else _in_a_channel(letter)
    if letter.is_post:
        return panel.for_dm(letter) if by_dm else post.for_channel(letter)
    if letter.buzzes:
        return _by_dm(letter) if by_dm else _in_a_channel(letter)
    match lead.reason:
        case reasons.Seal():
            return lobby.seed_hash_message(lead.table)
        case reasons.Edit(posted=posted) if posted.showing is Showing.CONDITIONS:
            return Message(rows=post.lasting_buttons(lead.table))
        case reasons.Edit(posted=posted) if posted.showing is Showing.RESULT:
            return post.last(lead.table, letter.tournament)
        case reasons.Edit(posted=posted):
            return lobby.as_posted(lead.table, posted.showing)
        case reasons.Advert():
            return lobby.advert(lead.table)
        case reasons.Reseated():
            return finding.reseated(lead.table)
        case reasons.Moved():
            where = "a private thread" if lead.table.venue.private else text.place(lead.table)
            return Message(f"**{text.full_title(lead.table)}** has moved to {where}.")
        case reasons.Result():
            return Message(f"{calls.game_over(lead.table)} · {text.place(lead.table)}")
        case reasons.Opening() | reasons.OpeningEdit():
            return tournaments.opening(lead.tournament)
        case reasons.Alert(report=report):
            return Message(report)
    raise NotImplementedError(type(lead.reason).__name__)


def bare(letter: Letter, full: Message) -> Message:
    """For when Discord rejects what a message said: it has nothing that a player wrote."""
    called = f"{text.mentions(full.pings)}: " if full.pings else ""
    if letter.is_post and isinstance(table := letter.lead.subject, Table):
        said = f"{called}There is news at **{text.title(table)}**. Tap Play to see it."
        return Message(said, rows=post.lasting_buttons(table), pings=full.pings)
    said = f"{called}There is news of your games. Tap My games to see it."
    return Message(said, rows=[[_my_games()]], pings=full.pings)


def _by_dm(letter: Letter) -> Message:
    news = [calls.news(each) for each in letter.items[:MOST_LISTED]]
    buttons = _told_apart([button for each in news for button in each.buttons])
    content = _listed([each.line for each in news], letter)
    return Message(content, rows=in_rows([*buttons, _my_games()]))


def _told_apart(offered: list[Button]) -> list[Button]:
    """Buttons that share a label get their tables' numbers, unless any one does for them all."""
    alike, shown = Counter(each.label for each in set(offered)), dict[object, Button]()
    for each in offered:
        if isinstance(each.address, to.TakeSeatBack | to.KeepPlaying | to.FindAnother):
            shown.setdefault(each.label, each)
        elif isinstance(each.address, to.Rematch | to.Leave) and alike[each.label] > 1:
            shown[each.address] = each._replace(label=f"{each.label} #{each.address.table}")
        else:
            shown.setdefault(each.address, each)
    return [*shown.values()][: ROWS * ROW_WIDTH - 1]


def _in_a_channel(letter: Letter) -> Message:
    """It says nothing that the channel's readers could not see, and no button goes stale."""
    pings = list(dict.fromkeys(each.player.id for each in letter.items))
    if letter.via == letter.lead.home and {each.reason for each in letter.items} == {
        reasons.Invited(letter.via.id)
    }:
        heard = [each.player.id for each in letter.items if not each.muted]
        return replace(lobby.invitation(letter.lead.table), pings=heard)
    items = letter.items if len(pings) == 1 else [letter.lead]
    news = [calls.news(each, overheard=True) for each in items if _is_local(each, letter)]
    content = _listed([each.line for each in news[:MOST_LISTED]], letter._replace(items=items))
    buttons = [*news[0].buttons] if news and len(items) == 1 else []
    return Message(
        f"{text.mentions(pings)}: {content}", rows=[[*buttons, _my_games()]], pings=pings
    )


def _listed(lines: list[str], letter: Letter) -> str:
    games = len({each.home for each in letter.items})
    if games == 1 and lines:
        return text.lines(*lines)
    heading = f"News from {'one' if games == 1 else games} of your games"
    if any(each.reason.offer for each in letter.items):
        only = all(each.reason.offer for each in letter.items)
        heading = "There are games to join" if only else "News of your games, and more to join"
    return text.pages([heading, *(f"- {line}" for line in lines)], 1800)[0]


def _is_local(item: Item, letter: Letter) -> bool:
    if item.home == letter.via:
        return True
    if not isinstance(table := item.subject, Table):
        return False
    return table.venue.parent_id == letter.where.parent_id and not table.venue.private


def _my_games() -> Button:
    return Button("My games", to.MyGames())
