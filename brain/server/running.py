"""Starting the server's processes, and letting them finish."""

import os
import socket
import tempfile
from functools import partial

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from brain.core.config import Config
from brain.core.errors import InputError
from brain.core.workspace import Workspace
from brain.engine import Brain
from brain.server import logs
from brain.server.access import is_loopback
from brain.server.app import create_app

IDLE_SECONDS = 75  # longer than a proxy keeps a connection, or it would send on one that we have just closed
STALLED_SECONDS = 60  # a worker that is loading models can be slow to answer its supervisor


def serve(workspace: Workspace, host: str, port: int, workers: int) -> None:
    settings = Config.load(workspace.config, os.environ).settings.server
    if not settings.keys and not is_loopback(host):
        raise InputError(f"other machines could reach {host!r}, so it takes API keys: set server.keys in config.yaml")
    listener = _listen(host, port)
    logs.configure()
    brain = Brain(workspace)  # also before workers start, so that a fault is told once and ends the command
    name = f"[{host}]" if ":" in host else host
    logs.log.info("serving %s at http://%s:%d", workspace.root, name, listener.getsockname()[1])
    config = partial(
        uvicorn.Config,
        workers=workers,
        log_config=None,
        log_level="warning",
        lifespan="on",
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=settings.grace,
        timeout_worker_healthcheck=STALLED_SECONDS,
    )
    if workers == 1:
        return uvicorn.Server(config(create_app(brain, host))).run([listener])
    brain.close()
    with tempfile.TemporaryDirectory(prefix="brain-metrics-") as os.environ["PROMETHEUS_MULTIPROC_DIR"]:
        return Multiprocess(config(partial(_worker, workspace, host), factory=True), [listener]).run()


def _worker(workspace: Workspace, host: str) -> Starlette:
    logs.configure()
    return create_app(Brain(workspace), host)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # the latter for a name that cannot be encoded
        raise InputError(f"cannot listen on {host}:{port}: {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
