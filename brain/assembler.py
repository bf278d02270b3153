"""Keeping a workspace's assembly in step with its config.yaml and plugins/, and trying other settings beside it."""

import logging
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from brain.assembly import Assembly
from brain.core.config import SERVERS, Config
from brain.core.errors import FileError, InputError, StoreError
from brain.core.watch import Watch
from brain.core.workspace import Workspace
from brain.core.yamlfile import YamlFile
from brain.discovery import discover
from brain.registry import Registry
from brain.store.database import open_store
from brain.store.settings import Changes, amend, stored

if TYPE_CHECKING:
    from brain.knowledge.base import KnowledgeBase
    from brain.learning.base import Learning
    from brain.tuning import Tuning

log = logging.getLogger("brain")


class Assembler:
    def __init__(
        self, workspace: Workspace, knowledge: Callable[[], "KnowledgeBase"], learning: Callable[[], "Learning"]
    ) -> None:
        """It also opens the store, which the configuration names and which may hold more of it."""
        self._workspace = workspace
        self._stores = knowledge, learning
        self._files = Watch(lambda: [workspace.config, *workspace.root.glob("plugins/*")])
        self.problem: FileError | None = None  # of config.yaml, while its last good version is in use
        self.stored: Changes = {}  # what programs have changed, if the store is shared
        self.current = self._assemble(config := Config.load(workspace.config, os.environ), None)
        self.store = open_store(workspace, config.settings)
        if old := self.follow_edits(linking=False) if self.store.shared else None:
            old.close()

    @property
    def tuning(self) -> "Tuning":
        from brain.tuning import Tuning

        return self.current.once(Tuning)

    def follow_edits(self, *, linking: bool = True) -> Assembly | None:
        """If anything has changed, put a new assembly in place, and return the old one for the caller to close."""
        if not any([self._files.changed(), self._stored_changed()]):
            return None
        old = self.current
        try:
            new, self.problem = self._assemble(self._load(), old), None
        except FileError as error:
            self.problem = error.survived()
            log.warning("%s", self.problem)
            try:
                new = self._assemble(old.config, old)
            except FileError:  # the edited plugins do not suit the last good configuration either
                return None
        if linking:
            new.problems()  # links the packs now, so that no question waits for it
        self.current = new
        return old

    def trial(self, settings: Mapping[str, Any]) -> Assembly:
        """An assembly with these settings, for the caller to close."""
        from brain.core.editing import edited

        tuning = self.tuning
        return self._tried(
            tuning.config_with(edited(self._workspace.config, {**self.stored, **tuning.changes(settings)}))
        )

    def save(self, settings: Mapping[str, Any]) -> None:
        """In config.yaml; or, if the store is shared, there, as far as they differ from config.yaml."""
        from brain.core.editing import edited, save

        def check(file: YamlFile) -> None:
            self._tried(tuning.config_with(file)).close()

        def amended(stored: Changes) -> Changes:
            kept = tuning.beyond(Config.load(self._workspace.config, os.environ), {**stored, **changes})
            check(edited(self._workspace.config, kept))
            return kept

        changes = (tuning := self.tuning).changes(settings)
        if self.store.shared:
            amend(self.store, amended)
        else:
            save(self._workspace, changes, check)

    def _stored_changed(self) -> bool:
        before = self.stored
        with suppress(StoreError):
            self.stored = stored(self.store)
        return self.stored != before

    def _load(self) -> Config:
        own = None
        if self.stored:
            from brain.core.editing import edited

            own = edited(self._workspace.config, self.stored)
        config = Config.load(self._workspace.config, os.environ, own)
        for section in SERVERS:
            if getattr(config.settings, section) != getattr(self.current.config.settings, section):
                raise config.error((section,), f"`{section}` is read at the start only; restart to apply this")
        return config

    def _tried(self, config: Config) -> Assembly:
        """A name that matches nothing, which a file may hold, is refused here."""
        assembly = self._assemble(config, self.current)
        known = {problem.cause for problem in self.current.registry.problems}
        for problem in assembly.registry.problems:
            if problem.cause not in known:
                assembly.close()
                raise InputError(problem.cause)
        return assembly

    def _assemble(self, config: Config, old: Assembly | None) -> Assembly:
        sources, self.disabled = discover(self._workspace, config)
        registry = Registry(sources, old.registry.plugins if old else {})
        return Assembly(self._workspace, config, registry, *self._stores, last_packs=old.packs_in_use if old else {})
