"""What a server does between requests: warm up, then follow edits to its workspace."""

import logging
import threading

from brain.engine import Brain
from brain.server.replica import Replica

LOOK_SECONDS = 0.25
log = logging.getLogger("brain")


class Upkeep:
    def __init__(self, brain: Brain) -> None:
        self.ready = threading.Event()
        self._brain = brain
        self._stopped = threading.Event()
        self._replica = Replica(brain, self._stopped, self.warm) if brain.knowledge.store.shared else None

    def start(self) -> None:
        self.warm()
        threading.Thread(target=self._follow_edits, name="brain-edits", daemon=True).start()
        if self._replica:
            self._replica.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._replica:
            self._replica.leave()

    def warm(self) -> None:
        def warm() -> None:
            try:
                self._brain.warm()
                self._brain.problems()
            finally:
                self.ready.set()

        threading.Thread(target=warm, name="brain-warm", daemon=True).start()

    def _follow_edits(self) -> None:
        while not self._stopped.wait(LOOK_SECONDS):
            try:
                if self._brain.refresh():
                    log.info("reloaded config.yaml and plugins/")
                    self.warm()
            except Exception:
                log.exception("an edit could not be applied; the last good state stays in use")
