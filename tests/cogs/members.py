"""People who know only what Discord shows them, and tap whatever leads on."""

from tests.cogs.world import controls, labels


async def tap_through(world, person, panel):
    """Answer at random until the turn is over."""
    while found := controls(panel, "move:"):
        control = found[0] if "Confirm" in labels(panel) else world.rng.choice(found)
        if "Don't ask again" in labels(panel):
            await world.click(person, panel, "Don't ask again")
        elif "options" in control:
            value = world.rng.choice(control["options"])["value"]
            await world.select(person, panel, control["custom_id"], value)
        else:
            await world.click(person, panel, control["custom_id"])


async def take_all_turns(world, person, home_button=None):
    """From `/mygames`. Returns how many turns there were."""
    home = await (
        world.click(person, home_button, "My games")
        if home_button
        else person.slash(world.channel, "mygames")
    )
    home = home.response
    urgent = [each["custom_id"] for each in controls(home, "play:") if each["style"] == 1]
    for address in urgent:
        await tap_through(world, person, (await world.click(person, home, address)).response)
    return len(urgent)
