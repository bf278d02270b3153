"""What a caller is told, over HTTP or MCP, when the store cannot be used."""

import logging

from brain.core.caller import CALLER
from brain.core.errors import StoreError

log = logging.getLogger("brain")


def told(fault: StoreError) -> tuple[str, str]:
    """The message and its code. The cause names files and hosts, so it is for the log and for administrators."""
    log.warning("%s", fault)
    brief, code = (
        ("the disk is full", "disk_full") if fault.full else ("the store is out of reach", "store_unavailable")
    )
    return str(fault) if CALLER.get().admin else brief, code
