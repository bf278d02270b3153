"""Keeping a workspace's assembly in step with its config.yaml and plugins/, and trying other settings beside it."""

import logging
import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from brain.assembly import Assembly
from brain.core.config import Config
from brain.core.errors import FileError, InputError
from brain.core.watch import Watch
from brain.core.workspace import Workspace
from brain.discovery import discover
from brain.registry import Registry

if TYPE_CHECKING:
    from brain.knowledge.base import KnowledgeBase
    from brain.learning.base import Learning
    from brain.tuning import Tuning

log = logging.getLogger("brain")


class Assembler:
    def __init__(
        self, workspace: Workspace, knowledge: Callable[[], "KnowledgeBase"], learning: Callable[[], "Learning"]
    ) -> None:
        self._workspace = workspace
        self._stores = knowledge, learning
        self._files = Watch(lambda: [workspace.config, *workspace.root.glob("plugins/*")])
        self.problem: FileError | None = None  # of config.yaml, while its last good version is in use
        self.current = self._assemble(Config.load(workspace.config, os.environ), None)

    @property
    def tuning(self) -> "Tuning":
        from brain.tuning import Tuning

        return self.current.once(Tuning)

    def follow_edits(self) -> Assembly | None:
        """If the files have changed, put a new assembly in place, and return the old one for the caller to close."""
        if not self._files.changed():
            return None
        old = self.current
        try:
            new, self.problem = self._assemble(Config.load(self._workspace.config, os.environ), old), None
        except FileError as error:
            self.problem = error.survived()
            log.warning("%s", self.problem)
            try:
                new = self._assemble(old.config, old)
            except FileError:  # the edited plugins do not suit the last good configuration either
                return None
        new.problems()  # links the packs now, so that no question waits for it
        self.current = new
        return old

    def trial(self, settings: Mapping[str, Any]) -> Assembly:
        """An assembly with these settings, for the caller to close."""
        from brain.core.editing import edited

        tuning = self.tuning
        return self._tried(tuning.config_with(edited(self._workspace.config, tuning.changes(settings))))

    def save(self, settings: Mapping[str, Any]) -> None:
        from brain.core.editing import save

        tuning = self.tuning
        save(self._workspace, tuning.changes(settings), lambda file: self._tried(tuning.config_with(file)).close())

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
