"""Whether a reading runs the clocks of a label.

A label lists a class's pieces with ` ; ` between them. `12:00` is a span, `r2:00` a rest, `5(0:40 r0:20)` a repeat
and `*(1:00)` one without end. `open` is self-paced, and `~` a warm-up that may be read in any short way. A piece with
`?` may be left out, `a | b` is either clock, and `A || B` either reading of the whole text.
"""

import re
from contextlib import suppress
from functools import cache
from itertools import accumulate

from appliance.workout.length import part_length
from appliance.workout.statements import Step, Timing

WATCHED = 5400  # seconds of an endless clock
SLIGHT = 180  # timed steps that open self-paced work are no clock of their own
LONGEST_WARM_UP = 900
_RANK = {"change": 0, "rest": 1, "work": 2}


class _StalledError(Exception):
    """The wall waits for NEXT."""


class _HandsOff:
    """The cues of a part when nothing is pressed. Fitting asks for too many to run the runtime."""

    def __init__(self, part):
        self.seconds = part_length(part, keep_final_rest=False)
        self.cues = {}
        self._worked = 0
        with suppress(_StalledError):
            self._run(part.root, 0, WATCHED if self.seconds is None else self.seconds, False)
        self.cues.pop(0, None)
        if self.seconds:
            self.cues[round(self.seconds)] = "finish"

    def _sound(self, at, cue, until):
        if at < until or (cue == "change" and at == until):
            self.cues[round(at)] = max(cue, self.cues.get(round(at), cue), key=_RANK.get)

    def _run(self, statement, now, until, last_round):
        if now >= until:
            return now
        if isinstance(statement, Step):
            if statement.between and last_round:
                return now
            if not statement.timed:
                raise _StalledError
            self._sound(now, "rest" if statement.rest else "work", until)
            self._sound(end := now + (statement.seconds or self._worked * statement.rest_ratio), "change", until)
            self._worked = statement.seconds or 0
            return end
        if statement.timing is not Timing.NONE:
            self._sound(now, "work", until)
        if statement.task:
            for mark in range(statement.task.every, int(statement.limit or WATCHED), statement.task.every):
                self._sound(now + mark, "work", until)
        if not statement.limit:
            return self._rounds(statement, now, until, last_round)
        end = now + statement.limit
        for heat in range(statement.heats.count) if statement.heats else ():
            self._sound(now + heat * statement.heats.apart, "work", until)
        self._worked = statement.limit
        try:
            done = self._rounds(statement, now, min(end, until), last_round)
        except _StalledError:
            done = end
        self._sound(min(done, end), "change", until)
        return min(done, end)

    def _rounds(self, group, now, until, last_round):
        count = group.repeat.count if group.repeat else 1
        if not group.body:
            raise _StalledError
        for number in range(count or WATCHED):
            if now >= until:
                break
            children = group.body[number % len(group.body) :][:1] if group.rotates else group.body
            last = last_round if group.plain else number + 1 == count
            if group.timing is Timing.INTERVAL:
                self._sound(now, "work", until)
                end = now + group.seconds
                with suppress(_StalledError):
                    self._pass(children, now, min(end, until), last)
                self._sound(now := end, "change", until)
                self._worked = group.seconds
            else:
                now = self._pass(children, now, until, last)
        return now

    def _pass(self, children, now, until, last):
        for child in children:
            now = self._run(child, now, until, last)
        return now


def hands_off(part):
    """Its length, or None, and its cues by the second."""
    run = _HandsOff(part)
    return run.seconds and round(run.seconds), run.cues


@cache
def _variants(clock):
    """Lists of (seconds, is a rest). A rest may be left out at the end, and before another."""
    levels = [(1, [])]
    for word in re.findall(r"[\d*]+\(|\)|[^\s()]+", clock):
        if word.endswith("("):
            levels.append((0 if word == "*(" else int(word[:-1]), []))
        elif word == ")":
            count, spans = levels.pop()
            levels[-1][1].extend(spans * (count or WATCHED // sum(seconds for seconds, _ in spans) + 1))
        else:
            minutes, seconds = word.lstrip("r").split(":")
            levels[-1][1].append((int(minutes) * 60 + int(seconds), word[0] == "r"))
    spans = levels[0][1]
    single_rests = [
        span
        for index, span in enumerate(spans)
        if not (span[1] and spans[index + 1 : index + 2] and spans[index + 1][1])
    ]
    variants = []
    for variant in (spans, single_rests):
        variants.append(tuple(variant))
        while len(variants[-1]) > 1 and variants[-1][-1][1]:
            variants.append(variants[-1][:-1])
    return set(variants)


def longest(label):
    """The seconds of its first clock, with every rest."""
    clock = re.split("[|;]", label)[0].strip()
    return 0 if clock == "open" else max(sum(seconds for seconds, _ in spans) for spans in _variants(clock))


def _possible_ends(clock, cues, start, exact):
    for spans in _variants(clock):
        ends = [start + end for end in accumulate(seconds for seconds, _ in spans)]
        rests = [is_rest for _, is_rest in spans]
        following = [*rests[1:], None]
        edges = [
            (end, rest, then)
            for end, rest, then in zip(ends, rests, following, strict=True)
            if end < WATCHED or "*" not in clock
        ]
        if not all(end in cues or (rest and then) for end, rest, then in edges):
            continue
        if any(cues.get(end) == "rest" and rest and then is False for end, rest, then in edges):
            continue
        if exact and any(then is not None and not rest and (cues[end] == "rest") != then for end, rest, then in edges):
            continue
        if all(at in ends or cue != "work" or not start < at < ends[-1] for at, cue in cues.items()):
            yield ends[-1]


def _fits(pieces, runs, start, exact):
    seconds, cues = runs[0] if runs else (None, {})
    if runs and seconds is not None and start >= seconds:
        return _fits(pieces, runs[1:], 0, exact)
    waits = bool(runs) and seconds is None and max(cues, default=0) <= start + SLIGHT
    if waits and not exact and _fits(pieces, runs[1:], 0, exact):
        return True
    if not pieces:
        return not runs
    piece, later = pieces[0], pieces[1:]
    if piece[0] in "?~" and _fits(later, runs, start, exact):
        return True
    if piece == "~":
        short = next(
            (n for n, (_, heard) in enumerate(runs[:2]) if max(heard, default=0) > LONGEST_WARM_UP), len(runs[:2])
        )
        idle = [count for count in range(3, len(runs) + 1) if short == 2 and not any(s or c for s, c in runs[2:count])]
        return any(_fits(later, runs[count:], 0, exact) for count in (*range(1, short + 1), *idle))
    for clock in map(str.strip, piece.lstrip("?").split("|")) if runs else ():
        if clock == "open":
            if waits and any(
                _fits(then, runs[skip:], start * (not skip), exact)
                for then, skip in ((later, 0), (later, 1), (pieces, 1))
            ):
                return True
        elif any(_fits(later, runs, end, exact) for end in set(_possible_ends(clock, cues, start, exact))):
            return True
    return False


def grade(label, parts):
    """0 if the clocks are wrong, 1 if they are right, and 2 if every rest is one too and no part is spare."""
    runs = [hands_off(part) for part in parts]
    wholes = [[piece.strip() for piece in whole.split(";")] for whole in label.split("||")]
    if not any(_fits(pieces, runs, 0, False) for pieces in wholes):
        return 0
    return 1 + any(_fits(pieces, runs, 0, True) for pieces in wholes)
