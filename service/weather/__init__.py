"""The weather of any day, from a seed."""
