"""Serves a WSGI app so that no client can hurt another. aiohttp speaks HTTP, and Pebble runs the slow requests."""
