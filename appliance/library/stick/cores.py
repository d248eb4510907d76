"""Reading thousands of files on several cores."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_CORES = 3 if sys.platform == "linux" else 1  # a Pi's fourth is the clock's; only Linux forks safely
FEWEST_A_CORE = 100


def map_on_cores(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    cores = max(1, min(os.cpu_count() or 1, MOST_CORES, len(items) // FEWEST_A_CORE))
    own, *others = (items[len(items) * core // cores : len(items) * (core + 1) // cores] for core in range(cores))
    children = []
    for share in others:
        answers, to_parent = multiprocessing.Pipe(duplex=False)
        child = multiprocessing.get_context("fork").Process(target=_answer, args=(answers, to_parent, work, share))
        with to_parent:
            child.start()
        children.append((child, answers))
    try:
        return [*map(work, own), *(result for _, answers in children for result in answers.recv())]
    finally:
        for child, answers in children:
            answers.close()
            child.kill()
            child.join()


def _answer(answers: Connection, to_parent: Connection, work: Callable[[T], R], share: Sequence[T]) -> None:
    answers.close()  # or it would wait for ever on a parent that was killed
    to_parent.send(list(map(work, share)))
