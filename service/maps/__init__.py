"""Hex geometry, the map, and a reader for each file format."""
