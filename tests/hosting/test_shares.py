"""Whose turn it is, and whose share a request counts against."""

import asyncio
import time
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


def test_only_a_rounds_worth_is_done_out_of_turn():
    async def allowed():
        rota = Rota()
        before = [rota.out_of_turn(time.sleep, 0.01) for _ in range(2)]
        rota.add("kind", "client", lambda: None)
        await asyncio.sleep(0)
        return [*before, rota.out_of_turn(time.sleep, 0)]

    assert asyncio.run(allowed()) == [True, False, True]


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
