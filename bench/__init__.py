"""Measurements and tools that take too long for the tests."""
