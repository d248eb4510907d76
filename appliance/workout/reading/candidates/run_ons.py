"""A line that lost its line breaks to spaces, as in `3 rounds 10 dips 20 squats Rest 1:00`, is several lines again."""

from itertools import pairwise

from msgspec import structs

from appliance.workout.reading.candidates.matching import find_hints, is_name
from appliance.workout.reading.candidates.steps import starts_work
from appliance.workout.reading.text.lines import Line
from appliance.workout.reading.text.tokens import TIMED, Token
from appliance.workout.reading.text.words import AIMS, CHATTER, INDEXES, MOVEMENTS, SECTIONS, VERSIONS

_RESTS = frozenset({"rest", "between"})
_HEADERS = _RESTS | {"amrap", "emom", "for_time", "tabata", "every", "length", "cap", "rounds", "reps"}
_NAMES = SECTIONS | VERSIONS | AIMS
_ENDINGS = frozenset({")", '"', "LOAD", "PAIR", "DISTANCE", "MARKED"})
_FEWEST_TOKENS = 8


def run_on_lines(line: Line, tokens: list[Token]) -> list[Line]:
    """Nothing, unless it lists at least two movements with no mark before them."""
    if len(tokens) < _FEWEST_TOKENS or sum(_follows_work(tokens, index) for index in range(1, len(tokens))) < 2:
        return []
    kinds = [token.kind for token in tokens]
    if 12 * sum(kind in CHATTER for kind in kinds) > len(kinds):
        return []
    edges = [0, *(tokens[index].start for index in _line_starts(tokens, kinds)), len(line.text)]
    texts = [line.text[start:end].strip() for start, end in pairwise(edges)]
    return [structs.replace(line, text=text, gap=line.gap and not index) for index, text in enumerate(texts)]


def _follows_work(tokens: list[Token], index: int) -> bool:
    before, token = tokens[index - 1], tokens[index]
    is_an_ending = before.kind in _ENDINGS or before.kind in MOVEMENTS
    return token.kind == "N" and is_an_ending and token.start > before.end and starts_work(tokens[index : index + 2])


def _line_starts(tokens: list[Token], kinds: list[str]) -> list[int]:
    hints = sorted((hint for own in find_hints(kinds).values() for hint in own), key=lambda hint: hint.end)
    headers = {hint.first: hint for hint in hints if hint.role in _HEADERS}  # the longest from each token
    starts: list[int] = []
    index = depth = 0
    has_work = False
    while index < len(tokens):
        kind, header = kinds[index], headers.get(index)
        before, after = kinds[index - 1] if index else "(", kinds[index + 1] if index + 1 < len(kinds) else ""
        is_work = starts_work(tokens[index : index + 2]) or (kind in TIMED and is_name(after))
        if header:
            begins = has_work or before == '"'
        else:
            begins = (is_work and before not in INDEXES) or (kind in _NAMES and after == ":")
        may_end = is_name(before) or before.isupper() or before in (*_ENDINGS, ":", "time", "rounds", "sets")
        if begins and may_end and not depth and tokens[index].start > tokens[index - 1].end:
            starts.append(index)
        has_work = header.role in _RESTS if header else has_work or is_work or kind in MOVEMENTS
        end = max(header.end, index + 1) if header else index + 1
        depth = max(0, depth + sum((each in ("(", "[")) - (each in (")", "]")) for each in kinds[index:end]))
        index = end
    return starts
