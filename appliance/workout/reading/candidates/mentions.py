"""The quantities and clock words of a line, each with every meaning that it could have."""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from msgspec import Struct

from appliance.workout.reading.candidates.matching import Hint, find_hints
from appliance.workout.reading.candidates.phrases import EXCUSES
from appliance.workout.reading.candidates.roles import Role
from appliance.workout.reading.text.tokens import Token
from appliance.workout.reading.text.words import INDEXES, MONTHS, MOVEMENTS, REST_CUES

TIMES = frozenset({"TIME", "CLOCK", "SPAN", "SPELLS", "TIMES", "PERIOD"})
WORD_ROLES = frozenset(
    {"amrap", "for_time", "emom", "tabata", "death_by", "endless", "alternating", "in_turn", "sides", "halfway"}
)
COUNT_ROLES: tuple[Role, ...] = ("rounds", "sets", "stations")
_REST_ROLES: tuple[Role, ...] = ("rest", "off", "between")
_CHANGING_ROLES: tuple[Role, ...] = ("step", "work", "length", "every", *_REST_ROLES)
TIME_ROLES: tuple[Role, ...] = (*_CHANGING_ROLES, "total", "cap")
# The phrases of these roles can mean only one other thing, if any.
_LIMITED_ROLES = {"cap": "round_cap", "growth": "", "heats": "sets", "transition": "between"}
_NAMED_BY_THE_NEXT_WORD: dict[str, list[Role]] = {"warning": ["warning"], "stagger": ["apart", "every"]}
_IN_MINUTES = frozenset({"length", "total", "cap", "round_cap", "start", "span"})
_NO_TIME = WORD_ROLES | {*COUNT_ROLES, "more", "reps", "heats", "split", "ratio"}
_COUNTING = frozenset({"x", "rounds", "sets", "times", "station", "repeat"})
_BEFORE_A_BARE_TIME = frozenset({"work", "rest", "of", "for", "every", "amrap", "emom", "cap", "PERIOD"})
_AFTER_A_BARE_TIME = frozenset({"work", "rest", "on", "off"})
_MAYBE_TIMES = frozenset({"MARKED", "METRES"})
_ROUND_DISTANCES = (50 * 60, 75 * 60, 100 * 60)  # `50m` and `100'`, as if they were minutes
_USUAL_WORK = frozenset({*range(10, 61, 5), 75, 90, 120})  # seconds; `95/65` is a load
_ROPE_CLIMBS = (["rope", "climb"], ["rope", "climbs"])
_LONGEST_STEP = 6  # tokens
_MOST_BARE_MINUTES = 90
_LEAST_BARE_SECONDS = 3
_MOST_UNSUGGESTED_COUNT = 60


class Meaning(Struct, frozen=True, gc=False):
    role: Role
    values: tuple[float, ...] = ()  # seconds, for any time
    unit: str = ""  # where the text gave none


class Mention(Struct, frozen=True, gc=False):
    index: int  # among the line's tokens
    token: Token
    hints: list[Hint]
    meanings: list[Meaning]

    @property
    def excuse(self) -> str | None:
        return next((EXCUSES[hint.role] for hint in self.hints if hint.role in EXCUSES), None)


UNUSED = Meaning("unused")


def find_mentions(tokens: list[Token], kinds: list[str]) -> list[Mention]:
    hints = find_hints(kinds)
    has_a_time = not (TIMES.isdisjoint(kinds) and _MAYBE_TIMES.isdisjoint(kinds))
    # In a line such as `10 burpees` the number is plainly the reps.
    may_count = (
        bool(hints) or not (TIMES.isdisjoint(kinds) and _COUNTING.isdisjoint(kinds)) or MOVEMENTS.isdisjoint(kinds)
    )
    mentions = []
    for index, token in enumerate(tokens):
        if index in hints or (token.values and not _is_in_a_code(tokens, index)):
            own = hints.get(index, [])
            meanings = {(m.role, m.unit): m for m in _meanings(token, kinds, index, own, may_count)}
            if meanings and (has_a_time or ("sides", "") not in meanings):
                mentions.append(Mention(index, token, own, [UNUSED, *meanings.values()]))
    return mentions


def _is_in_a_code(tokens: list[Token], index: int) -> bool:
    """As in `U7` or `320W`."""
    token = tokens[index]
    touching = [
        each.kind
        for each in tokens[max(0, index - 1) : index + 2]
        if token.start == each.end or token.end == each.start
    ]
    return token.kind == "N" and any(kind.islower() and kind not in ("x", "r") for kind in touching)


def _meanings(token: Token, kinds: list[str], index: int, hints: list[Hint], may_count: bool) -> Iterator[Meaning]:
    suggested = [cast(Role, hint.role) for hint in hints if hint.role not in EXCUSES]
    if not token.values:
        for hint in hints:
            if hint.role not in EXCUSES:
                yield Meaning(cast(Role, hint.role), (hint.phrase.value or 1,))
        return
    before, after = kinds[index - 1] if index else "", kinds[index + 1] if index + 1 < len(kinds) else "END"
    roles = [*suggested, *_unsuggested(token, suggested, before, after, may_count)]
    if token.kind in _MAYBE_TIMES and token.values[0] in _ROUND_DISTANCES:
        roles = [role for role in suggested if role in ("cap", "length", "total")]
    if suggested and suggested[0] in _LIMITED_ROLES and (suggested[0] != "cap" or before == "cap"):
        roles = [role for role in roles if role in (suggested[0], _LIMITED_ROLES[suggested[0]])]
    if (named := _NAMED_BY_THE_NEXT_WORD.get(after)) and named[0] in suggested:
        roles = named
    if len(kinds) == 2 and before == "rest":
        roles = [role for role in roles if role in (*_REST_ROLES, "ratio", "span")]
    impossible = {*_REST_ROLES, "cap"} if not suggested and _is_plainly_work(kinds) else set()
    if kinds[index + 1 : index + 3] == ["amrap"]:
        impossible.add("step")  # AMRAP is no movement's name
    if token.kind == "SPELLS":
        impossible.add("rest")  # several rests are one for each round
    if token.kind == "MARKED" and (after == "target" or kinds[index + 1 : index + 3] in _ROPE_CLIMBS):
        return  # a height
    for role in dict.fromkeys(roles):
        if role not in impossible:
            yield from _in_role(token, role)
            if role in ("work", "step") and _may_be_a_boxers_round(token, after):
                yield Meaning(role, (60 * token.values[0],), "minutes")


def _may_be_a_boxers_round(token: Token, after: str) -> bool:
    """As in `6 x 3s`, but not in `7s hang`."""
    return token.kind == "TIME" and token.end - token.start == 2 and token.values[0] < 10 and after not in MOVEMENTS


def _is_plainly_work(kinds: list[str]) -> bool:
    """As `1:00 row` is: one time, a movement, and no word that goes with rests."""
    if len(kinds) > _LONGEST_STEP or MOVEMENTS.isdisjoint(kinds):
        return False
    return REST_CUES.isdisjoint(kinds) and sum(kind in TIMES for kind in kinds) == 1


def _unsuggested(token: Token, suggested: list[Role], before: str, after: str, may_count: bool) -> Iterator[Role]:
    """The roles that a quantity of this kind can have without any phrase."""
    kind, number = token.kind, token.values[0]
    if kind in ("TIME", "CLOCK", "SPAN", *_MAYBE_TIMES):
        yield from TIME_ROLES
        if len(token.values) == 2:
            yield "span"
        elif kind == "CLOCK" and not 0 < number < 60:
            yield "start"
    elif kind == "SPELLS":
        yield from _CHANGING_ROLES
    elif kind == "TIMES" or (kind == "PAIR" and suggested):
        yield "split"
    elif kind in ("N", "RANGE", "OFTEN"):
        is_beside_a_time_word = before in _BEFORE_A_BARE_TIME or after in _AFTER_A_BARE_TIME
        if kind == "N" and (is_beside_a_time_word or not _NO_TIME.issuperset(suggested)):
            yield from TIME_ROLES
        is_an_index = before in INDEXES or before in MONTHS or after in MONTHS
        if suggested or (kind != "RANGE" and may_count and not is_an_index and number <= _MOST_UNSUGGESTED_COUNT):
            yield from COUNT_ROLES
        if kind == "RANGE" and not before and not token.values[0] % 1 and token.values[0] < token.values[1]:
            yield "span"


def _in_role(token: Token, role: Role) -> Iterator[Meaning]:
    kind, values = token.kind, token.values
    bare = kind in ("N", "RANGE", "LADDER", "PAIR", "ORDINAL")
    numbers = values[:1] if kind == "N" else values
    if role == "span" and len(numbers) != 2:
        return
    if role == "every" and len(values) > 2 and not values[0]:  # the starts, as in `on the 0:00, 2:00 and 4:00`
        if len(gaps := {later - start for start, later in pairwise(values)}) == 1:
            yield Meaning(role, (*gaps,) * len(values))
    elif role == "split":
        yield from _splits(token)
    elif role in _NO_TIME:
        if role in WORD_ROLES or role == "ratio" or not any(number % 1 for number in numbers):
            yield Meaning(role, numbers)
    elif not bare:
        yield Meaning(role, values)
    else:
        if max(numbers) <= _MOST_BARE_MINUTES:
            yield Meaning(role, values[1:] if kind == "N" else tuple(60 * n for n in numbers), "minutes")
        if role == "span" and numbers[0]:  # minutes 6-10 follow minutes 1-5
            yield Meaning(role, (60 * numbers[0] - 60, 60 * numbers[1]), "inclusive")
        if role not in _IN_MINUTES and min(numbers) >= _LEAST_BARE_SECONDS:
            yield Meaning(role, numbers, "seconds")


def _splits(token: Token) -> Iterator[Meaning]:
    """Work and rest in one token: `45/15 sec`, `40/20`, `4/2` or `50:10`."""
    values = divmod(token.values[0], 60) if token.kind == "CLOCK" else token.values
    if len(values) != 2 or min(values) < (10 if token.kind == "CLOCK" else 1):
        return
    if token.kind == "TIMES":
        yield Meaning("split", values)
    elif max(values) < 10:
        yield Meaning("split", (values[0] * 60, values[1] * 60), "minutes")
    elif values[0] in _USUAL_WORK:
        yield Meaning("split", values, "seconds")
