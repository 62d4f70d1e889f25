"""A picture of a hex map, to a map. `reading.py` lists the steps, and each has a file."""
