"""A reader for each format of map file, and what they share."""
