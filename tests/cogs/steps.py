"""Steps that tests of several subjects take on the running bot."""

import json
from random import Random

from hosting.actions import turns
from hosting.model.table import Ending, Status
from tests.cogs.world import stored
from tests.rules.probing import probes


async def asleep_for(world, person, hours):
    now = world.env.now().hour
    await person.user.slash(
        "settings", time_zone="UTC", quiet_hours=f"{now:02}:00-{(now + hours) % 24:02}:00"
    )


async def saved_record(world, post):
    details = (await world.click(world.dev, post, "Details")).response
    return json.loads(world.env.backend.cdn.get(stored(details).attachments[0]["url"]))


async def finish(world, number):
    rng = Random(0)
    async with world.changing(number) as change:
        table = change.table
        while waiting := [seat for seat in table.people if table.seats[seat].person_to_move]:
            probes(table.game).check_pieces(table.match.state)
            draft, counter = table.match.draft(waiting[0]), table.seats[waiting[0]].counter
            key = draft.offer.decision.key(table.game.casual(draft.view, draft.offer, rng))
            change.actor = table.people[waiting[0]].id
            turns.choose(change, counter, key)
    if (await world.table(number)).status is not Status.OVER:
        await finish(world, number)
    assert (await world.table(number)).ending is Ending.PLAYED_OUT
