"""Finds the table's phrases among a line's tokens, in time linear in the line."""

from functools import cache

from msgspec import Struct

from appliance.workout.reading.candidates.phrases import CLASSES, PHRASES, Phrase
from appliance.workout.reading.text.words import FILLER

_OPENS_A_CLAUSE = frozenset({",", ";", ":", ".", "!", "-", "(", "[", "PIPE", "then"})


class Hint(Struct, frozen=True, gc=False):
    """What one phrase suggests for one token."""

    role: str
    phrase: Phrase
    first: int  # the phrase's tokens
    end: int
    size: int  # with those that only had to be there


class _Element(Struct, frozen=True):
    kinds: frozenset[str]
    optional: bool
    outside: bool
    role: str


class _Rule(Struct, frozen=True):
    phrase: Phrase
    elements: tuple[_Element, ...]
    anchored: bool
    stops: bool


def find_hints(kinds: list[str]) -> dict[int, list[Hint]]:
    """By token, the longest phrase first."""
    rules = _rules()
    hints: dict[int, list[Hint]] = {}
    kinds = [*kinds, "END", "END"]
    for index, by_next in enumerate(map(rules.get, kinds[:-2])):
        if by_next:
            opens = not index or kinds[index - 1] in _OPENS_A_CLAUSE
            for rule in by_next.get(kinds[index + 1], by_next[""]):
                if opens or not rule.anchored:
                    _match(rule, kinds, index, hints)
    return {index: _longest_first(found) for index, found in hints.items()}


def _longest_first(hints: list[Hint]) -> list[Hint]:
    sure = [hint for hint in hints if hint.phrase.is_sure]
    return sorted(sure or hints, key=lambda hint: -hint.size)


def is_name(kind: str) -> bool:
    """A word that could be part of a movement's name."""
    return kind.islower() and kind not in FILLER


def _match(rule: _Rule, kinds: list[str], first: int, hints: dict[int, list[Hint]]) -> None:
    index = start = end = first
    found = []
    for element in rule.elements:
        if kinds[index] not in element.kinds:
            if element.optional:
                continue
            return
        if element.role:
            found.append((index, element.role))
        index += 1
        if not element.outside:
            end = min(index, len(kinds) - 2)
        elif end == first:
            start = index
    if not (rule.stops and is_name(kinds[index])):
        for token, role in found:
            hints.setdefault(token, []).append(Hint(role, rule.phrase, start, end, index - first))


@cache
def _rules() -> dict[str, dict[str, list[_Rule]]]:
    """By the first two kinds that they can match; "" holds those that one token satisfies."""
    table: dict[str, dict[str, list[_Rule]]] = {}
    for phrase in PHRASES:
        words = phrase.pattern.split()
        elements = tuple(_element(word) for word in words if word not in ("^", "$", "!"))
        rule = _Rule(phrase, elements, words[0] == "^", words[-1] == "$")
        for place, first in enumerate(_openers(elements)):
            rest = elements[place + 1 :]
            seconds = {kind for element in _openers(rest) for kind in element.kinds}
            for kind in first.kinds:
                by_next = table.setdefault(kind, {"": []})
                for second in seconds | set(by_next) if all(element.optional for element in rest) else seconds:
                    by_next.setdefault(second, list(by_next[""])).append(rule)
    return table


def _openers(elements: tuple[_Element, ...]) -> tuple[_Element, ...]:
    required = next((place for place, element in enumerate(elements) if not element.optional), len(elements))
    return elements[: required + 1]


@cache
def _element(word: str) -> _Element:
    role, equals, kinds = word.partition("=")
    role, kinds = (role, kinds) if equals and role.isidentifier() else ("", word)
    names = kinds.removeprefix("~").removesuffix("?").split("|")
    expanded = frozenset(kind for name in names for kind in CLASSES.get(name, name).split("|"))
    return _Element(expanded, word.endswith("?"), word.startswith("~"), role)
