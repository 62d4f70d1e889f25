"""Serves a WSGI app so that no client can hurt another. It knows nothing of travel.

A gunicorn `worker` accepts each `connection` and reads whole requests. The `gateway` answers the quick ones on the
event loop, by `rota`. The `scheduler` gives the rest to `runners`, which are processes that it can measure and pause.
"""
