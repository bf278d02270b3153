"""`brain mcp`."""

import threading
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

import typer

from brain.cli.base import Home, app, find_workspace
from brain.core.errors import BrainError

if TYPE_CHECKING:
    from brain.core.workspace import Workspace
    from brain.engine import Brain


@app.command()
def mcp(context: typer.Context, home: Home = None) -> None:
    """Serve MCP over standard input and output."""
    import gc

    workspace = find_workspace(context, home)
    gc.disable()  # importing the SDK makes many objects and no garbage, and the client is waiting
    import anyio

    from brain.mcp.server import serve_pipe

    gc.enable()
    with _Opener(workspace) as opener:
        anyio.run(serve_pipe, opener.brain, opener.start)


class _Opener(ExitStack):
    """Opens the workspace late, so that the tool list never waits for it. If that fails, the next call tries again."""

    def __init__(self, workspace: "Workspace") -> None:
        super().__init__()
        self._workspace = workspace
        self._brain: Brain | None = None
        self._opening = threading.Lock()

    def start(self) -> None:
        def open_quietly() -> None:
            with suppress(BrainError):  # a call will report it
                self.brain()

        threading.Thread(target=open_quietly, name="brain-open", daemon=True).start()

    def brain(self) -> "Brain":
        with self._opening:
            if not self._brain:
                from brain.engine import Brain
                from brain.server.upkeep import Upkeep

                self._brain = self.enter_context(Brain(self._workspace))
                upkeep = Upkeep(self._brain)
                upkeep.start()
                self.callback(upkeep.stop)
            return self._brain
