"""TaskScript: tasks in a directed acyclic graph, run side by side wherever none waits for another."""

import copy
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import Generic, TypeVar

from brain.core.context import Context

T = TypeVar("T")
MOST_AT_ONCE = 4


@dataclass(frozen=True)
class Task(Generic[T]):
    """`work` gets a context of its own and the working memory: the results of the tasks that it `needs`."""

    name: str
    work: Callable[[Context, Mapping[str, T]], T]
    needs: Sequence[str] = ()


def run(tasks: Sequence[Task[T]], context: Context) -> dict[str, T]:
    """Each task's result, in the tasks' order. So is the trace, however the threads took turns."""
    context.note("script", tasks=[{"task": task.name, "needs": task.needs} for task in tasks])
    by_name = {task.name: task for task in tasks}
    order = TopologicalSorter({task.name: task.needs for task in tasks})
    order.prepare()
    own = {name: _with_own_trace(context) for name in by_name}
    memory: dict[str, T] = {}
    running: dict[Future[T], str] = {}
    with ThreadPoolExecutor(MOST_AT_ONCE, "brain-task") as threads:
        while order.is_active():
            for name in order.get_ready():
                given = {needed: memory[needed] for needed in by_name[name].needs}
                own[name].note("task", name=name)
                running[threads.submit(by_name[name].work, own[name], given)] = name
            for finished in wait(running, return_when=FIRST_COMPLETED).done:
                memory[name := running.pop(finished)] = finished.result()
                order.done(name)
    context.trace.events.extend(event for one in own.values() for event in one.trace.events)
    return {name: memory[name] for name in by_name}


def _with_own_trace(context: Context) -> Context:
    trace = copy.copy(context.trace)
    trace.events = []
    return context.but(trace=trace)
