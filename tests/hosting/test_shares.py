"""Whose turn it is, and whose share a request counts against."""

import asyncio
from functools import partial

import pytest

from service.hosting.reader import client_behind
from service.hosting.rota import Rota


def test_a_client_with_many_chores_delays_another_client_or_kind_by_one():
    async def order():
        rota, done = Rota(), []
        for kind, client in [*[("load", "busy")] * 50, ("load", "other"), ("health", "busy")]:
            rota.add(kind, client, partial(done.append, (kind, client)))
        while rota.busy:
            await asyncio.sleep(0)
        return done

    assert asyncio.run(order()) == [("load", "busy"), ("health", "busy"), ("load", "other"), *[("load", "busy")] * 49]


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "client"),
    [
        ("127.0.0.1", "8.8.8.8", "8.8.8.8"),
        ("10.0.0.1", "1.1.1.1, 8.8.8.8, 10.0.0.2", "8.8.8.8"),
        ("127.0.0.1", "192.168.1.7", "192.168.1.7"),
        ("8.8.8.8", "1.1.1.1", "8.8.8.8"),
        ("10.0.0.1", "unknown", "10.0.0.1"),
    ],
)
def test_only_a_private_proxy_is_believed_about_the_client(peer, forwarded_for, client):
    assert client_behind(peer, forwarded_for) == client
