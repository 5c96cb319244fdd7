"""The outbox's one policy: where a message goes, what goes with it, and what if it fails."""

from collections.abc import Sequence
from dataclasses import replace

from hosting.model.outbox import Item, Letter, Owed, Recipient, Subject, To, home_of
from hosting.model.players import DAY, HOUR, Player
from hosting.model.reasons import Post, Reason

RETRIES = (15, 30, 60, 120, 240, 480, 900, 900, 855)
"""The waits after each passing failure. After their hour, the next route is tried."""
RETRY_WHEN_REFUSED = HOUR
PATIENCE = 14 * DAY
"""For how long a message is tried, and a seat waits for a player whom nothing reaches."""
MOST_PINGS = 70
"""As many as fit in one message."""


def owed(recipient: Recipient, reason: Reason, now: int, *, after: int = 0) -> Owed:
    due_at = now + after + reason.delay
    return Owed(recipient, reason, recipient, due_at, due_at)


def owed_to_player(player: Player, reason: Reason, subject: Subject) -> Owed:
    row = owed(Recipient(To.PLAYER, player.id), reason, subject.now)
    if not (reason.personal or takes_turns_by_dm(player, subject)):
        row.via = home_of(subject)
    return row


def takes_turns_by_dm(player: Player, subject: Subject) -> bool:
    return not subject.guild_id or (player.buzz_by_dm and player.takes_dms(subject.now))


def held_until(row: Owed, waking: int) -> Owed:
    """All that quiet hours hold back comes as one DM."""
    return replace(row, via=row.recipient, refused=[], failures=0, due_at=waking, owed_since=waking)


def behind_a_failing_post(row: Owed, here: Sequence[Owed], now: int) -> Owed | None:
    """A buzz for a channel whose post is failing shares its retries."""
    post = next((each for each in here if isinstance(each.reason, Post)), None)
    if post is None or not post.failures or is_due(post, now) or not row.buzzes:
        return None
    return replace(row, due_at=post.due_at, failures=max(row.failures, post.failures))


def next_letter(via: Recipient, items: Sequence[Item], now: int) -> Letter | None:
    """Of all that is being tried at one place, the most urgent and whatever can go with it.

    A message that buzzes says the same to everyone, or all to one player. So its first line,
    which is all that a phone shows, is about whoever reads it.
    """
    items = sorted(items, key=lambda i: (not i.reason.urgent, not _leads(i), i.owed.id))
    if (lead := next((each for each in items if is_due(each.owed, now)), None)) is None:
        return None
    chosen = [lead]
    if lead.owed.buzzes:
        ready = [i for i in items if i.owed.buzzes and (is_due(i.owed, now) or _is_fresh(i.owed))]
        chosen = [each for each in ready if each.player.id == lead.player.id]
        if via.to is not To.PLAYER and len({each.home for each in chosen}) == 1:
            chosen = [each for each in ready if each.reason == lead.reason][:MOST_PINGS]
    if Letter(via, chosen).is_post:
        quiet = (each for each in items if not each.owed.buzzes and each is not lead)
        chosen += [each for each in quiet if each.reason.in_post and each.home == lead.home]
    return Letter(via, chosen)


def after_failure(
    row: Owed, routes: Sequence[Recipient], now: int, *, passing: bool
) -> Owed | None:
    """The row as it is to be tried next, or None if it is given up."""
    if passing and row.failures < len(RETRIES):
        row.due_at, row.failures = now + RETRIES[row.failures], row.failures + 1
        return row
    if not passing:
        row.refused.append(row.via)
    others = [each for each in routes if each != row.via and each not in row.refused]
    if now - row.owed_since >= PATIENCE or not (others or passing or row.reason.insists):
        return None
    if others:
        row.via, row.due_at, row.failures = others[0], now, 0
    elif passing:
        row.due_at = now + max(RETRIES)
    else:
        row.via, row.due_at, row.refused = routes[0], now + RETRY_WHEN_REFUSED, []
        row.failures = 1
    return row


def _leads(item: Item) -> bool:
    return item.owed.buzzes and (item.reason.in_post or item.reason.urgent)


def is_due(row: Owed, now: int) -> bool:
    return row.due_at is not None and row.due_at <= now


def _is_fresh(row: Owed) -> bool:
    return row.due_at is not None and not row.failures
