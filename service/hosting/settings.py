"""Settings, from HEXFARER_* variables and PORT."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from service.errors import InputError
from service.words import quoted, suggestion

_HOST = r"(?:[A-Za-z0-9](?:[A-Za-z0-9._-]{0,251}[A-Za-z0-9])?|\[[0-9A-Fa-f:.]{2,45}\])(?::[0-9]{1,5})?"
_PREFIX = "HEXFARER_"
_MOST_DEFAULT_WORKERS, _WORKER_BYTES = 4, 2**30


def is_host(text: str) -> bool:
    """Whether this is a host name or an IP address, with or without a port, and nothing else."""
    with suppress(ValueError):
        return bool(re.fullmatch(_HOST, text) and urlsplit(f"//{text}"))
    return False


def _default_workers() -> int:
    """One for each core and each GiB that this process may use. A container can have far less than its machine."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, ceil(quota / period))
    with suppress(OSError, ValueError):
        cores = min(cores, max(1, int(Path("/sys/fs/cgroup/memory.max").read_text()) // _WORKER_BYTES))
    return min(cores, _MOST_DEFAULT_WORKERS)


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = field(default_factory=_default_workers)
    api_keys: frozenset[str] = field(default=frozenset(), repr=False)
    cors_origins: frozenset[str] = frozenset({"*"})
    public_url: str | None = None
    queue: int = 16
    timeout_seconds: int = 30
    buffer_mib: int = 64
    work_mib: int = 640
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
_origin = _matching(rf"\*|https?://{_HOST}/?", "* or origins such as https://app.example.com, separated by commas")
_url = _matching(rf"https?://{_HOST}(?:/[A-Za-z0-9._~/-]*)?", "an address such as https://hexfarer.example.com")


def _public_url(text: str) -> str:
    if not is_host(_url(text).split("/")[2]):
        raise ValueError("must have an IPv6 address between its square brackets")
    return text.rstrip("/")


_READERS: dict[str, Callable[[str], Any]] = {
    "host": _matching(r"[A-Za-z0-9.:_-]+", "a host name or an IP address"),
    "port": _whole(0, 65535),
    "workers": _whole(1, 256),
    "api_keys": lambda text: frozenset(map(_key, text.split(","))),
    "cors_origins": lambda text: frozenset(_origin(origin).rstrip("/").lower() for origin in text.split(",")),
    "public_url": _public_url,
    "queue": _whole(1, 10_000),
    "timeout_seconds": _whole(1, 3_600),
    "buffer_mib": _whole(9, 65_536),
    "work_mib": _whole(128, 65_536),
    "connections": _whole(1, 1_000_000),
}


def read_settings(environ: Mapping[str, str]) -> Settings:
    """A misspelt variable and an empty API_KEYS are refused too, since either could leave the service open."""
    names = {_PREFIX + name.upper(): name for name in _READERS} | {"PORT": "port"}
    values, faults = {}, []
    for variable, text in sorted(environ.items()):
        # Kubernetes describes a Service named hexfarer in variables with the same prefix.
        from_kubernetes = text.startswith("tcp://") or "_SERVICE_" in variable or "_PORT_" in variable
        if variable == f"{_PREFIX}API_KEYS" and not text:
            faults.append(f"{variable} is empty. Give it a key, or unset it to leave the service open to all.")
        elif variable in names and text and not from_kubernetes:
            try:
                values[names[variable]] = _READERS[names[variable]](text.strip())
            except ValueError as error:
                faults.append(f"{variable} {error}.")
        elif variable.startswith(_PREFIX) and variable not in names and not from_kubernetes:
            faults.append(f"{variable} is not a setting. {suggestion(variable, names)}")
    if faults:
        raise InputError("\n".join(faults))
    return Settings(**values)
