"""Reviews of finished games."""

from console import simcord_adapter
from hosting.results import review
from hosting.storage import reviews
from tests.cogs.steps import finish
from tests.cogs.world import words


async def test_a_review_is_worked_out_once_and_leads_to_each_swing(world, monkeypatch):
    monkeypatch.setattr(review, "SECONDS", 0.5)
    await world.start("blobs")
    await finish(world, 1)
    shown = (await world.click(world.dev, world.posts()[-1], "Review")).response
    assert ("Estimates" in words(shown), len(shown.attachments)) == (True, 1)
    assert "of yours" not in words(shown)
    monkeypatch.setattr(world.hosting._thinker, "in_another_process", None)

    table = await world.table()
    with simcord_adapter.as_the_bot(world.env):
        found, frames = await world.hosting.analysis.review(table, 0)
        asked = frames[1].questions[0]
        found.swings = [review.Swing(1, asked.seat, 0.7, 0.2, review.Cause.LUCK, 100)]
        found.costliest = {asked.seat: review.CostlyChoice(1, 0, asked.key, 0.2, 0.6)}
        async with world.store.transaction() as db:
            await reviews.save(db, 1, found)
    seated = await world.seated()
    mover, other = seated[asked.seat], seated[1 - asked.seat]
    theirs = (await world.click(other, world.posts()[-1], "Review")).response
    assert "I found no choice of yours" in words(theirs)
    shown = (await world.click(mover, world.posts()[-1], "Review")).response
    chart = words(shown)
    for page, fact in (("Swing 1", "from 70% to 20%, by luck"), ("My costliest choice", "60%")):
        await world.click(mover, shown, page)
        assert fact in words(shown)
        assert fact in chart
    await world.click(mover, shown, "Chart")
    assert words(shown) == chart


async def test_a_review_says_why_a_lapsed_winner_did_not_win(world, monkeypatch):
    monkeypatch.setattr(review, "SECONDS", 0.05)
    await world.start("fruitflies")
    await finish(world, 1)
    async with world.changing() as change:
        for seat in change.table.match.outcome.winners:
            change.table.seats[seat].forfeit = True
    shown = (await world.click(world.dev, world.posts()[-1], "Review")).response
    assert "places last whatever it scores" in words(shown)
