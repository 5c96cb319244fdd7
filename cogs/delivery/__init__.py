"""Sending what hosting owes to Discord."""
