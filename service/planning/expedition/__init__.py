"""A party on a map, taking orders one at a time."""
