"""The `hexfarer` command. Each subcommand imports what it needs, so that `ping` is quick and `serve` can prepare."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any, BinaryIO

import click

from service import __version__
from service.errors import InputError
from service.hosting.settings import read_settings


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise click.ClickException(str(error)) from None


@click.group()
@click.version_option(__version__, prog_name="hexfarer")
def main() -> None:
    """Travel rules for old-school D&D, as a JSON service."""


@main.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: PORT, or 8000]")
@click.option("--workers", type=click.IntRange(1, 256), help="[default: one a core, up to 4]")
def serve(**options: Any) -> None:
    """Run the service. Other settings come from HEXFARER_* variables."""
    from service.hosting.server import Server

    with _plain_errors():
        settings = read_settings(os.environ)
    settings = replace(settings, **{name: value for name, value in options.items() if value is not None})

    def load_site() -> Any:
        from service.app import create_site

        return create_site(settings)

    Server(settings, load_site).run()


@main.command()
def openapi() -> None:
    """Print the OpenAPI contract."""
    from service.api.contract import contract_yaml

    click.echo(contract_yaml().encode(), nl=False)


@main.command()
@click.argument("url", required=False)
def ping(url: str | None) -> None:
    """Check that a service is up: the one at URL, or the one on this machine."""
    import requests

    session = requests.Session()
    if url is None:
        session.trust_env = False  # no proxy can reach this machine's loopback
        with _plain_errors():
            url = f"127.0.0.1:{read_settings(os.environ).port}"
    url = (url if "://" in url else f"http://{url}").rstrip("/")
    try:
        reply = session.get(f"{url}/health", timeout=4)
        reply.raise_for_status()
        click.echo(f"Hexfarer {reply.json()['version']} is up at {url}.")
    except (requests.RequestException, LookupError, TypeError) as error:
        raise click.ClickException(f"No Hexfarer answers at {url} ({type(error).__name__}).") from None


@main.command("fit-climate")
@click.argument("file", type=click.File("rb"))
@click.option("--hemisphere", type=click.Choice(["north", "south"]), default="north", help="Where the station is.")
@click.option("--temperature-unit", type=click.Choice(["c", "f", "tenths"]), help="If the headings state none.")
@click.option("--precipitation-unit", type=click.Choice(["mm", "cm", "in", "tenths"]), help="Likewise.")
def fit(file: BinaryIO, hemisphere: Any, **units: str | None) -> None:
    """Fit a climate to a station's CSV of daily precipitation, highs and lows, and print it."""
    from service.weather.fit import fit_climate
    from service.weather.station import read_station

    with _plain_errors():
        climate = fit_climate(read_station(file.read(), **units), hemisphere)
    click.echo(
        "{\n" + ",\n".join(f'  "{name}": {json.dumps(value)}' for name, value in asdict(climate).items()) + "\n}"
    )
