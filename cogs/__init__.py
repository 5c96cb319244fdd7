"""Discord: slash commands, buttons, and the delivery of posts and DMs."""
