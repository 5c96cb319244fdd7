"""The panel: answering a question, confirming and undoing."""

import pytest

from cogs.messages.addresses import Move
from cogs.screens import answers
from tests.cogs.world import answer, controls, labels, pinged, words


async def test_a_move_is_confirmed_and_can_be_taken_back_until_then(world, dealt):
    first, _ = dealt
    panel, posts = await world.panel(first), len(world.posts())
    card = labels(panel, "move:")[0]
    await world.click(first, panel, card)
    assert f"Confirm: {card}?" in words(panel)
    await world.click(first, panel, "undo:")
    assert card in labels(panel, "move:")
    assert len(world.posts()) == posts
    await world.click(first, panel, card)
    await world.click(first, panel, "Don't ask again")
    assert f"Your card is {card}" in words(panel)
    await world.take_turn()
    await world.click(first, await world.panel(first), "move:")
    assert len(world.posts()) == posts + 3


async def test_out_of_turn_and_with_no_seat_there_is_nothing_to_answer(world, dealt):
    _, second = dealt
    waiting, watching = await world.panel(second), await world.panel(world.dev)
    assert controls(waiting, "move:") == controls(watching, "move:") == []
    assert "Waiting for" in words(waiting)
    assert "you are watching" in words(watching)
    assert "Mission" not in words(watching)
    assert "not your turn" in answer(await second.slash(world.channel, "move", choice="nonsense"))
    assert "no seat" in answer(await world.dev.slash(world.channel, "hand"))


async def test_steps_inside_a_turn_post_nothing_and_can_be_undone(world, toy_game):
    await world.start_toy()
    panel, posts = await world.panel(world.ann), len(world.posts())
    await world.click(world.ann, panel, "Number 2")
    assert labels(panel, "move:") == ["Times 1", "Times 2"]
    assert "Multiplies your number" in words(panel)
    await world.restart()
    await world.click(world.ann, panel, "undo:")
    assert labels(panel, "move:") == ["Number 0", "Number 1", "Number 2"]
    assert (controls(panel, "undo:"), len(world.posts())) == ([], posts)


async def test_a_sealed_order_posts_nothing_and_stales_no_other_panel(world, toy_game):
    await world.start_toy()
    assert pinged(world.posts()[-1]) == {world.ann.id, world.bob.id}
    posts = len(world.posts())
    anns, bobs = await world.panel(world.ann), await world.panel(world.bob)
    for key in ("Pick.1", "Seal.1"):
        await world.choose(world.ann, anns, key)
    assert len(world.posts()) == posts
    assert "Bob (pick a number)" in words(anns)
    await world.click(world.bob, bobs, "Number 2")
    assert "Times 1" in labels(bobs)


async def test_a_confirmation_names_the_whole_move_its_effect_and_why_it_is_final(world, toy_game):
    await world.start_toy()
    panel = await world.panel(world.ann)
    for label in ("Number 2", "Times 2"):
        assert words(panel).startswith(
            "Your turn · Toy #1 · " + ("pick" if "N" in label else "seal")
        )
        await world.click(world.ann, panel, label)
    assert panel.embeds[-1].description.splitlines() == [
        "**Confirm: Number 2 → Times 2?**",
        "*Times 2*: Multiplies your number",
        "Play then passes on, so it cannot be undone.",
    ]


async def test_resume_on_a_panel_shows_the_turn(world):
    await world.start()
    for person in (world.ann, world.bob):
        await person.slash(world.channel, "game pause")
    panel = await world.panel(mover := await world.to_move())
    await world.click(mover, panel, "Resume")
    assert ("aused" in panel.embeds[-1].description, bool(controls(panel, "move:"))) == (
        False,
        True,
    )


@pytest.mark.parametrize(("width", "grouped"), [(25, "no"), (26, "no"), (200, "no"), (200, "yes")])
async def test_every_one_of_many_choices_can_be_made(world, toy_game, width, grouped):
    await world.start_toy(width=str(width), grouped=grouped)
    table = await world.table()
    draft, reachable, places = table.match.draft(0), set(), [answers.START]
    for place in places:
        for row in answers.lay_out(
            table, Move(table.id, 0), draft.view, draft.offer, place, answers.Space("", 2, 200)
        ).rows:
            steps = (
                [o.value for o in row.options]
                if hasattr(row, "options")
                else [str(b.address) for b in row]
            )
            for action, subject in (step.split(":")[-2:] for step in steps):
                if action == "pick":
                    reachable.add(subject)
                elif answers.Bookmark.read(subject) not in places:
                    places.append(answers.Bookmark.read(subject))
    assert reachable == {f"Pick.{number}" for number in range(width)}

    await world.choose(world.ann, await world.panel(world.ann), f"Pick.{width - 1}")
    table = await world.table()
    assert table.seats[table.seat_of(world.ann.id)].holder.draft == [f"Pick.{width - 1}"]
    (last,) = await world.bob.autocomplete(world.channel, "move", "choice", f"number {width - 1}")
    assert last["name"] == f"Number {width - 1}"


async def test_a_draw_cannot_be_undone(world):
    await world.start()
    await world.take_turns(2)
    _, panel = await world.take_turn()
    assert controls(panel, "undo:") == []
    assert "you drew" in words(panel)
    assert (await world.table()).seats[0].holder.draft == []
