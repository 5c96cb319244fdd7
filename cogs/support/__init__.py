"""What the cogs share: who may see a table, where it goes, and what people type."""
