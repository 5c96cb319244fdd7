"""Events played through the real buttons."""

from hosting.model.tournaments import Progress
from tests.cogs.members import take_all_turns
from tests.cogs.world import words


async def opened(world, entrants, **options):
    world.mo = world.member("Mo", manage_threads=True)
    world.people += [world.member(f"Member {n}") for n in range(len(world.people), entrants)]
    await world.mo.slash(world.channel, "event new", **options)
    post = world.posts()[-1]
    for person in world.people[:entrants]:
        await world.click(person, post, "enter:")
    return post


async def event(world, number=1):
    with world.env.time_context():
        return await world.hosting.tournaments.get(number)


def leave_out_boards(monkeypatch):
    """Drawing would be most of a long test's time."""
    monkeypatch.setattr("render.board", lambda *_: b"A board")


async def play_to_the_end(world, players, half_way=None):
    """Everyone takes their turns as they come. Time passes only when nobody can move."""
    restarted = False
    while (now := await event(world)).progress is Progress.PLAYING:
        if not restarted and 3 * sum(each.places is not None for each in now.fixtures) > len(
            now.fixtures
        ):
            await world.restart()
            restarted, players = True, await half_way() if half_way else players
        waiting = [p for p in players if await world.hosting.find.waiting_for(p.id)]
        for person in waiting:
            await take_all_turns(world, person)
        if not waiting:
            await world.wait(hours=12)
        world.tidy()
    last = [post for post in world.posts() if "🏆" in words(post)]
    assert (restarted, [each.id for each in last]) == (True, [world.posts()[-1].id])
    return now
