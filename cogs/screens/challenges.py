"""The weekly challenge: its terms, its scores, and how one try stands."""

from functools import partial

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, Option, Row, Select
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import lists, parts
from hosting.model.challenges import Challenge, ChallengeRecord, Score
from hosting.model.players import FORMER_PLAYER
from hosting.model.weeks import Week
from rules.engine import count, listed

TERMS = (
    "**The weekly challenge.** Everyone in the server gets this start and these dice. You have one "
    "try, with no hints, and can leave it and come back."
)
_RANKING = (
    "*Ranked by place, then by the lead in score, then by fewest turns for a win and most for a "
    "loss. Everyone's moves can be replayed once the week is over.*"
)


def play(guild_id: int) -> Button:
    return Button("Play the challenge", to.Challenge(guild_id), ButtonStyle.primary)


def scores_button(week: Week, label: str = "Scores") -> Button:
    return Button(label, to.Scores(*week))


def scores(
    challenge: Challenge, earlier: Challenge | None, number: int, reader: int, *, is_over: bool
) -> Message:
    week, page = challenge.week, lists.Page.of(challenge.ranked, number)
    lines = [f"{text.ordinal(each.rank or 0)} {_name(each)} · {_feat(each)}" for each in page.items]
    heading = f"**The weekly challenge: {challenge.game.title}**"
    ending = f"{'ended' if is_over else 'ends'} <t:{week.end}:R>"
    rows: list[Row] = parts.pager(page.number, page.total, partial(to.Scores, *week))
    replays = [
        Option(each.name or FORMER_PLAYER, str(to.Play(each.table_id)), _feat(each))
        for each in page.items
        if each.table_id and is_over
    ]
    if replays:
        rows.append(Select("See someone's game", to.Picked(), replays))
    back = [scores_button(earlier.week, "The one before")] if earlier else []
    said = text.paragraphs(text.lines(*lines) or "Nobody has finished it.", _RANKING)
    return Message(
        text.lines(f"{heading} · {ending}", standing(challenge, reader)),
        cards=[Card(said, page.title("Scores"), AMBER)],
        rows=[*rows, [play(week.guild_id), *back]],
    )


def standing(challenge: Challenge, player_id: int) -> str:
    if (own := challenge.score_of(player_id)) is None or own.place is None:
        return ""
    if own.rank is None:
        return f"You {_feat(own)}. Its week had ended, so that is not ranked."
    field = count(len(challenge.ranked), "player")
    level = "equal " if sum(each.rank == own.rank for each in challenge.scores) > 1 else ""
    return f"You {_feat(own)}. That ranks {level}{text.ordinal(own.rank)} of {field}."


def verdict(challenge: Challenge) -> str:
    if not (winners := challenge.winners):
        return ""
    names = [*map(_name, winners[:5]), *([f"{len(winners) - 5} more"] if winners[5:] else [])]
    field = count(len(challenge.ranked), "player")
    return (
        f"🥇 Last week's challenge, {challenge.game.title}, goes to {listed(names)}, who "
        f"{_feat(winners[0])} against the computer. {field} finished it."
    )


def honours(record: ChallengeRecord) -> str:
    if not (record.won or record.run):
        return ""
    run = f", and finished {count(record.run, 'week')} running" if record.run else ""
    return f"Weekly challenge: {record.won} won{run}."


def _name(score: Score) -> str:
    return f"**{text.escaped(score.name or FORMER_PLAYER)}**"


def _feat(score: Score) -> str:
    turns = count(score.turns, "turn")
    if score.place == 1:
        margin = f" by {score.lead:g}" if score.lead else ""
        return f"won{margin} in {turns}"
    margin = f" by {-score.lead:g}" if score.lead else ""
    place = f", in {text.ordinal(score.place or 0)} place," if score.place != 2 else ""
    return f"lost{margin}{place} after {turns}"
