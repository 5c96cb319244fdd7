"""The line that buzzes a player. It comes first, which is all that a push notification shows."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button
from cogs.screens import challenges, club, conditions, lobby, parts, standings, tournaments, weekly
from hosting.actions import clocks, seating
from hosting.actions.lobby import expires_at
from hosting.actions.votes import AIMS
from hosting.model import reasons
from hosting.model.bulletins import Bulletin
from hosting.model.outbox import Item
from hosting.model.reasons import Fate, Removal
from hosting.model.table import Table
from hosting.model.tournaments import Tournament
from rules.engine import Seat, listed

_REMOVALS = {
    Removal.BY_HOST: "The host removed you from",
    Removal.BARRED: "A moderator has barred you from this server's games, and freed your seat at",
    Removal.SUBSTITUTED: "A substitute has taken your seat at",
}
_FATES = {
    Fate.CARRIED: "was agreed, and the clocks are stopped",
    Fate.REFUSED: "was turned down, so the game goes on",
    Fate.UNANSWERED: "was not answered by everyone, so the game goes on",
}


class News(NamedTuple):
    line: str
    buttons: Sequence[Button] = ()


def news(item: Item, *, overheard: bool = False) -> News:
    """Where others can read it, it says nothing of a half-made turn."""
    if isinstance(item.subject, Tournament):
        return _of_a_tournament(item, item.subject, overheard=overheard)
    if isinstance(week := item.subject, Bulletin):
        find = Button("Find a game", to.Find(guild=week.guild_id), ButtonStyle.success)
        buttons = [find, challenges.play(week.guild_id), club.unsubscribe(week.guild_id)]
        where = f"<#{week.venue.channel_id}>"
        return News(f"This week in {where}, {weekly.headline(week)}", buttons)
    table, title = item.table, f"**{text.full_title(item.table)}**"

    def opens(verb: str) -> list[Button]:
        return [Button(f"{verb} #{table.id}", to.Play(table.id), ButtonStyle.primary)]

    join = [Button(f"Join #{table.id}", to.Join(table.id), ButtonStyle.primary)]
    match item.reason:
        case reasons.Turn():
            seat = table.seat_in_play(item.player.id)
            call, what = _turn(table, seat, in_private=not overheard)
            line = " · ".join(filter(None, (call, what, parts.deadline(table, [seat]))))
            return News(f"{line}{text.jump_link(table)}", opens("Play"))
        case reasons.GameBegun():
            others = (holder for holder in table.holders if holder.player is not item.player)
            rivals = (
                "" if overheard else f", against {listed(text.escaped(e.name) for e in others)}"
            )
            begun = f"Your game has begun: {text.whereabouts(table)}{rivals}."
            return News(f"{begun} I will call you when it is your turn.", opens("Play"))
        case reasons.Proposal():
            aims = listed(AIMS[each] for each in table.proposals.votes)
            return News(f"A player wants to {aims} at {title}. Do you agree?", opens("Play"))
        case reasons.ProposalSettled(motion=motion, fate=fate):
            return News(f"Your proposal to {motion} {title} {_FATES[fate]}.", opens("Play"))
        case reasons.KeepStopped():
            again = Button("Keep me playing", to.KeepPlaying(table.id))
            return News(
                f"Your seat lapsed at {title}, so I have stopped finding you games.", [again]
            )
        case reasons.Declined(guest=guest):
            return News(f"<@{guest}> has turned down a seat at {title}.", opens("Lobby"))
        case reasons.Lapsed():
            back = Button("Take my seat back", to.TakeSeatBack(table.id), ButtonStyle.success)
            said = f"At {title}, the computer has your seat until you take it back."
            if table.awaits_return(seat := table.seat_in_play(item.player.id)):
                until = text.timestamp(table.clock.unix(table.seats[seat].holder.awaited_until))
                said += f" It plays on {until}, and if it finishes the game you score nothing."
            return News(said, [back, *conditions.slower_games(table, seat)])
        case reasons.Faulted():
            return News(f"{title} is paused by a fault in the bot.", opens("Play"))
        case reasons.Ended() if table.state is None:
            return News(f"{title} {lobby.fate(table)}.", [lobby.find_another(table)])
        case reasons.Ended() | reasons.EndedAfterResigning():
            return News(game_over(table), [*opens("Result"), *club.after_a_game(table)])
        case reasons.SeatLost(how=how):
            onward = [] if how is Removal.BARRED else [lobby.find_another(table)]
            return News(f"{_REMOVALS[how]} {title}.", onward)
        case reasons.LobbyReady():
            return News(f"{title} has enough players, so you can start it.", opens("Lobby"))
        case reasons.LobbyExpiring():
            expiry = text.timestamp(table.clock.unix(expires_at(table)))
            return News(f"{title} expires {expiry} unless the game starts.", opens("Lobby"))
        case reasons.CannotPost() if table.lobby:
            return News(
                f"I cannot post at {text.whereabouts(table)}, so it cannot start. Once a moderator "
                "has mended that, or used `/tables move`, open the lobby and tap Start.",
                opens("Lobby"),
            )
        case reasons.CannotPost():
            return News(f"I cannot post at {text.whereabouts(table)}.", opens("Play"))
        case reasons.Invited():
            answers = opens("Lobby") if overheard else [*join, lobby.decline(table)]
            return News(f"You are {lobby.invited_to(table)}.", answers)
        case reasons.NewLobby():
            stop = club.unsubscribe(table.guild_id)
            opened = f"A table has opened: {text.whereabouts(table)}."
            if overheard:
                return News(opened, [*opens("Lobby"), stop])
            return News(f"{opened} {table.game.pitch.feel}", [*join, stop])
    raise NotImplementedError(type(item.reason).__name__)


def in_post(buzzes: Sequence[Item]) -> str:
    """They all have one reason. It names them, so that it is true for everyone else as well."""
    if not buzzes:
        return ""
    table, everyone = buzzes[0].table, text.mentions(each.player.id for each in buzzes)
    if not isinstance(buzzes[0].reason, reasons.Turn):
        return f"{everyone}: {news(buzzes[0], overheard=True).line}"
    groups: dict[tuple[str, str], list[int]] = {}
    for each in buzzes:
        turn = _turn(table, table.seat_in_play(each.player.id))
        groups.setdefault(turn, []).append(each.player.id)
    lines = [f"{call}, {text.mentions(ids)} · {what}" for (call, what), ids in groups.items()]
    for_all = f"Your turn, {everyone} · {text.title(table)}" if len(lines) > 1 else ""
    return text.lines(for_all, *lines)


def your_turn(table: Table, seat: Seat) -> str:
    return " · ".join(_turn(table, seat, in_private=True))


def game_over(table: Table) -> str:
    return f"Game over · {text.full_title(table)} · {verdict(table)}"


def verdict(table: Table) -> str:
    if len(table.winners) == len(table.seats) > 1:
        return "a draw"
    if winners := [text.name(table, seat) for seat in table.winners]:
        return text.winning(winners)
    return "nobody wins" if table.seats[0].place else "no result"


def _of_a_tournament(item: Item, tournament: Tournament, *, overheard: bool) -> News:
    where = f"{standings.title(tournament)} in <#{tournament.channel_id}>"
    see = [Button("Standings", to.Standings(tournament.id), ButtonStyle.primary)]
    match item.reason:
        case reasons.EntriesOpen():
            enter = Button("Enter", to.Enter(tournament.id), ButtonStyle.primary)
            stop = club.unsubscribe(tournament.guild_id)
            pace = text.pace(tournament.pace)
            return News(f"Entries are open for {where} ({pace}).", [enter, stop])
        case reasons.GivenAPlace():
            return News(f"The organiser has given you a place in {where}.", see)
        case reasons.TakenOut():
            taken = f"The organiser has taken you out of {where}."
            return News(f"{taken} Any game of yours that has begun goes on, and counts.", see)
        case reasons.GameSettled():
            return News(f"The organiser has settled a game of yours in {where}, unplayed.", see)
        case reasons.CalledOff():
            return News(f"The organiser has cancelled {where}.")
        case reasons.SittingOut():
            return News(
                f"The computer had your seat when your last game ended, so {where} is leaving you "
                "out of its draws. One tap puts you back.",
                [tournaments.come_back(tournament)],
            )
        case reasons.Crowned() if overheard:
            return News(f"{where} is over.", see)
        case reasons.Crowned():
            return News(tournaments.headline(tournament), see)
    raise NotImplementedError(type(item.reason).__name__)


def _turn(table: Table, seat: Seat, *, in_private: bool = False) -> tuple[str, str]:
    with table.blamed_for_errors():
        asked = table.match.draft(seat) if in_private else table.match.waiting[seat]
        what = f"{text.title(table)} · {asked.prompt}"
    wait = table.seats[seat].wait
    if wait is None or not wait.reminders or not table.is_on_call(seat):
        return "Your turn", what
    if not clocks.is_last_call(table, wait):
        return "Still your turn", what
    fate = "plays this turn, and the seat stays yours"
    if seating.would_lapse(table.seats[seat].holder):
        fate = "keeps your seat until you return"
    return "Last call", f"{what} · if time runs out, the computer {fate}"
