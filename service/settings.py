"""Settings, from HEXFARER_* variables and PORT."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import Any

from service.errors import InputError
from service.words import quoted, suggestion

HOST = r"(?:[A-Za-z0-9](?:[A-Za-z0-9._-]{0,251}[A-Za-z0-9])?|\[[0-9A-Fa-f:.]{2,45}\])(?::[0-9]{1,5})?"
_PREFIX = "HEXFARER_"
_MOST_DEFAULT_WORKERS = 4


def _usable_cores() -> int:
    """The cores that this process may use, which in a container can be far fewer than the machine has."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, ceil(quota / period))
    return min(cores, _MOST_DEFAULT_WORKERS)


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = field(default_factory=_usable_cores)
    api_keys: frozenset[str] = field(default=frozenset(), repr=False)
    cors_origins: frozenset[str] = frozenset({"*"})
    public_url: str | None = None
    queue: int = 16
    timeout_seconds: int = 30
    buffer_mib: int = 64
    connections: int = 1000


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,9}", text) and least <= int(text) <= most):
            raise ValueError(f"must be a whole number from {least} to {most}, not {quoted(text)}")
        return int(text)

    return read


def _matching(pattern: str, form: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, text.strip()):
            raise ValueError(f"must be {form}")  # never the text itself, which may be a key
        return text.strip()

    return read


_key = _matching(r"[!-~]+", "keys separated by commas, each of printable ASCII without spaces")
_origin = _matching(rf"\*|https?://{HOST}/?", "* or origins such as https://app.example.com, separated by commas")
_url = _matching(rf"https?://{HOST}(?:/[A-Za-z0-9._~/-]*)?", "an address such as https://hexfarer.example.com")
_READERS: dict[str, Callable[[str], Any]] = {
    "host": _matching(r"[A-Za-z0-9.:_-]+", "a host name or an IP address"),
    "port": _whole(0, 65535),
    "workers": _whole(1, 256),
    "api_keys": lambda text: frozenset(map(_key, text.split(","))),
    "cors_origins": lambda text: frozenset(_origin(origin).rstrip("/").lower() for origin in text.split(",")),
    "public_url": lambda text: _url(text).rstrip("/"),
    "queue": _whole(1, 10_000),
    "timeout_seconds": _whole(1, 3_600),
    "buffer_mib": _whole(9, 65_536),
    "connections": _whole(1, 1_000_000),
}


def read_settings(environ: Mapping[str, str]) -> Settings:
    """A misspelt variable is refused too: a mistyped API_KEYS would leave the service open."""
    names = {_PREFIX + name.upper(): name for name in _READERS} | {"PORT": "port"}
    values, faults = {}, []
    for variable, text in sorted(environ.items()):
        # Kubernetes describes a Service named hexfarer in variables with the same prefix.
        from_kubernetes = text.startswith("tcp://") or "_SERVICE_" in variable or "_PORT_" in variable
        if variable in names and text and not from_kubernetes:
            try:
                values[names[variable]] = _READERS[names[variable]](text.strip())
            except ValueError as error:
                faults.append(f"{variable} {error}.")
        elif variable.startswith(_PREFIX) and variable not in names and not from_kubernetes:
            faults.append(f"{variable} is not a setting. {suggestion(variable, names)}")
    if faults:
        raise InputError("\n".join(faults))
    return Settings(**values)
