"""A player's private note on a table."""

from tests.cogs.world import answer, stored, words


async def test_a_note_is_private_stays_text_and_is_not_lost(world):
    await world.start()
    typed = "@everyone **b1** is\n# mine"
    await world.ann.slash(world.channel, "note", text=typed)
    refused = (await world.ann.slash(world.channel, "note", text="é" * 1001)).response
    assert "1,001" in words(refused)
    assert world.env.backend.cdn.get(stored(refused).attachments[0]["url"]).decode() == "é" * 1001
    await world.restart()
    panel = await world.panel(world.ann)
    assert "@\u200beveryone \\*\\*b1\\*\\* is\n\\# mine" in words(panel)
    assert "b1\\*" not in words(await world.panel(world.bob))
    shown = (await world.click(world.ann, panel, "Note")).response
    form = await world.click(world.ann, shown, "Edit")
    assert form.modal["components"][0]["component"]["value"] == typed
    await world.ann.submit_modal(form, {"note": "zebra"})
    assert "zebra" in words(await world.panel(world.ann))
    await world.click(
        world.ann, (await world.ann.slash(world.channel, "game substitute")).response, "offer:"
    )
    assert "zebra" not in answer(await world.click(world.cleo, world.posts()[-1], "sit:"))
