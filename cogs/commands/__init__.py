"""The cogs: slash commands and click handlers. Each asks hosting, and shows a screen."""
