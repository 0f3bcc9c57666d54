"""What every tap is compared with: a plain discord.py program whose button edits its message."""

import os
import sys

import discord

client = discord.Client(intents=discord.Intents(guilds=True))


class Bare(discord.ui.View):
    @discord.ui.button(label="Bare", custom_id="bare")
    async def count(self, interaction, _):
        await interaction.response.edit_message(content=str(interaction.id))


@client.event
async def on_ready():
    channel, quiet = client.get_channel(int(sys.argv[1])), discord.AllowedMentions.none()
    await channel.send("0", view=Bare(timeout=None), allowed_mentions=quiet)


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
