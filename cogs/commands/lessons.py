"""`/learn`, and the buttons of a lesson."""

from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.screens import lessons, manual
from cogs.support import replies
from cogs.support.clicks import on_click
from cogs.support.game_option import GameId
from rules import GAMES


class Lessons(Cog):
    @app_commands.command(description="Learn a game in five minutes, by making its moves")
    @app_commands.describe(game="By default you pick from a list, with the easiest first")
    async def learn(self, interaction: Interaction, game: GameId | None = None) -> None:
        await self.go_on(interaction, to.Lesson(game=game))

    @on_click(to.Lesson)
    async def go_on(self, interaction: Interaction, click: to.Lesson) -> None:
        await (replies.privately if click.step is None else replies.in_place)(interaction)
        game, in_server = GAMES.get(click.game or ""), interaction.guild_id is not None
        if game is None:
            await replies.show(interaction, lessons.menu())
        elif game.lesson is None:
            await replies.show(interaction, manual.rules(game, in_server=in_server))
        else:
            player = await self.hosting.players.get(interaction.user.id)
            screen = lessons.LessonScreen(game, click, player, replies.person(interaction).name)
            await replies.show(interaction, screen.message(in_server=in_server))

    @on_click(to.LessonAgain)
    async def again(self, interaction: Interaction, click: to.LessonAgain) -> None:
        await self.go_on(interaction, to.Lesson(game=click.game, step=click.step))
