"""What a seat must not know stays out of all that it is shown."""

from random import Random

from cogs.messages import text
from hosting.actions import clocks
from tests.cogs.world import answer, words
from tests.rules.leaves.probes import scramble


async def test_one_seats_secrets_change_nothing_that_others_get(world):
    await world.start(players=3)
    await world.take_turns(5)
    _, second, third = await world.seated()

    async def seen_by_others():
        async with world.changing() as change:
            change.post()
            clocks.owe_panel(change, 2)
        shown = [world.posts()[-1], world.dms(third)[-1]]
        for person in (third, world.dev):
            for command in ("play", "hand", "game board", "game log"):
                shown.append((await person.slash(world.channel, command)).response)
            for button in ("As text", "Collections"):
                shown.append((await world.click(person, shown[0], button)).response)
        typed = await third.autocomplete(world.channel, "move", "choice", "")
        return world.everything_in(shown), typed

    await seen_by_others()
    before, own = await seen_by_others(), answer(await second.slash(world.channel, "hand"))
    async with world.changing() as change:
        table = change.table
        scramble(table.match.state, 2, Random(1))
        table.state = table.game.save(table.match.state)
    assert await seen_by_others() == before
    assert answer(await second.slash(world.channel, "hand")) != own


async def test_ballos_covered_cards_are_in_the_post_but_not_the_log_until_the_end(world):
    await world.start("ballo", 3)
    await world.take_turns(6)
    table = await world.table()
    once = [e for e in await world.hosting.tables.log(table, None) if e.muted_text and not e.minor]
    told = [text.named(table, entry.text).replace("\xa0", " ") for entry in once]
    assert len(told) > 3
    assert all(any(line in words(post) for post in world.posts()) for line in told)
    for reader in (world.ann, world.bob, world.dev):
        for command in ("game log", "play"):
            shown = answer(await reader.slash(world.channel, command))
            assert not any(line in shown for line in told)
    by_dm = answer(await world.ann.user.slash("game log"))
    assert all(line in by_dm for line in told)
    await world.member("Mo", manage_threads=True).slash(world.channel, "game end")
    log = answer(await world.dev.slash(world.channel, "game log"))
    assert all(line in log for line in told)
