"""Starts gunicorn."""

import gc
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from select import select
from typing import Any

from gunicorn.app.base import BaseApplication

from service.hosting.settings import Settings


def _error_output_has_room(record: logging.LogRecord) -> bool:
    return bool(select([], [sys.stderr], [], 0)[1])


class Server(BaseApplication):  # type: ignore[misc]
    """`load_site` gives the Site to serve."""

    def __init__(self, settings: Settings, load_site: Callable[[], Any]) -> None:
        self.settings, self._load_site = settings, load_site
        # In memory where possible: workers touch these files all the time, and a container's disk may be read-only.
        self._scratch = tempfile.mkdtemp(prefix="hexfarer-", dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None)
        # Both are read when their libraries are first imported, which is why the site is loaded later.
        os.environ |= {"PROMETHEUS_MULTIPROC_DIR": self._scratch, "OPENBLAS_NUM_THREADS": "1"}
        super().__init__()

    def load_config(self) -> None:
        settings = self.settings
        options = {
            "bind": f"[{settings.host}]:{settings.port}"
            if ":" in settings.host
            else f"{settings.host}:{settings.port}",
            "workers": settings.workers,
            "worker_class": "service.hosting.worker.Worker",
            "worker_tmp_dir": self._scratch,
            "preload_app": True,
            "control_socket_disable": True,
            "child_exit": self._forget_worker,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    @staticmethod
    def _forget_worker(server: Any, worker: Any) -> None:
        from service.hosting.telemetry import forget_worker

        forget_worker(worker.pid)

    def load(self) -> Any:
        site = self._load_site()
        # With standard error unread, a message would stop the process that wrote it, even on SIGTERM.
        for logger in ("gunicorn.error", "hexfarer", "asyncio"):
            logging.getLogger(logger).addFilter(_error_output_has_room)
        gc.freeze()  # forked processes then share the app's pages
        return site

    def run(self) -> None:
        master = os.getpid()
        try:
            super().run()
        finally:
            if os.getpid() == master:
                shutil.rmtree(self._scratch, ignore_errors=True)
