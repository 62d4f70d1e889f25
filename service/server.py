"""Starts gunicorn."""

import gc
import os
import shutil
import sys
import tempfile
from typing import Any

from gunicorn.app.base import BaseApplication

from service.settings import Settings


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        # In memory where possible: workers touch these files all the time, and a container's disk may be read-only.
        self._scratch = tempfile.mkdtemp(prefix="hexfarer-", dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None)
        # Both are read when their libraries are first imported, which is why `load` imports the app.
        os.environ |= {"PROMETHEUS_MULTIPROC_DIR": self._scratch, "OPENBLAS_NUM_THREADS": "1"}
        super().__init__()

    def load_config(self) -> None:
        settings = self.settings
        options = {
            "bind": f"[{settings.host}]:{settings.port}"
            if ":" in settings.host
            else f"{settings.host}:{settings.port}",
            "workers": settings.workers,
            "worker_class": "service.worker.Worker",
            "worker_tmp_dir": self._scratch,
            "preload_app": True,
            "asgi_lifespan": "off",
            "keepalive": settings.timeout_seconds,
            "timeout": max(30, 2 * settings.timeout_seconds),
            "control_socket_disable": True,
            "child_exit": self._forget_worker,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    @staticmethod
    def _forget_worker(server: Any, worker: Any) -> None:
        from service.telemetry import forget_worker

        forget_worker(worker.pid)

    def load(self) -> Any:
        from service.app import create_app
        from service.gateway import Gateway

        gateway = Gateway(create_app(self.settings), self.settings)
        # The loop gets its turn sooner beside a working thread, and large bodies set off few full collections.
        sys.setswitchinterval(0.001)
        gc.freeze()
        gc.set_threshold(700, 10, 100)
        return gateway

    def run(self) -> None:
        master = os.getpid()
        try:
            super().run()
        finally:
            if os.getpid() == master:
                shutil.rmtree(self._scratch, ignore_errors=True)
