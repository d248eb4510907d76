"""Lines into clauses: the stretches that can each be a header, a step, a label or a remark."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from appliance.workout.reading.candidates.labels import Label, read_label
from appliance.workout.reading.candidates.matching import find_hints
from appliance.workout.reading.candidates.mentions import TIMES, WORD_ROLES, Meaning, Mention, find_mentions
from appliance.workout.reading.candidates.run_ons import run_on_lines
from appliance.workout.reading.candidates.script import Script, is_script_remark, is_script_step, read_script
from appliance.workout.reading.candidates.steps import starts_work
from appliance.workout.reading.text.lines import Line, Mark
from appliance.workout.reading.text.tokens import Token, tokenize
from appliance.workout.reading.text.words import AIMS, CHATTER, COMMENTARY, MOVEMENTS, SECTIONS, VERSIONS

_TOPICS = (("commentary", COMMENTARY), ("version", VERSIONS), ("aim", AIMS), ("section", SECTIONS))
_TOPIC_WORDS = COMMENTARY | VERSIONS | AIMS | SECTIONS
_LAST_WORDS = {"version": "version", "option": "version", "notes": "commentary", "tips": "commentary"}
_SEPARATORS = frozenset({",", ";", "PIPE", ">", "+", "/", "-", ".", ":", "...", "!", "?", "then"})
_ENDS_A_HEADER = _SEPARATORS - {"+", "/"}
_AFTER_A_SECTION = TIMES | {"(", "[", "-", "PIPE", "for", "amrap", "emom", "MARKED", "METRES"}
_SLOTS = frozenset({"minute", "station", "round", "number", "letter"})
_OF_A_STEP = frozenset({"sides", "halfway", "alternating", "endless"})
_LONGEST_NAME = 5  # tokens
_LONGEST_WORK = 7
_OWN_CLAUSE = AIMS | {"rest", "cap", "every", "rounds", "sets"}
_ABBREVIATED = frozenset({"max", "alternating", "approx"})
_LONGEST_LISTED = 4
_LISTS_WITH = frozenset({",", "/", "-", "PIPE", ">"})
_MOST_MENTIONS = 8  # in one clause, which keeps the cost of its readings bounded


class Clause(Struct, gc=False):
    line: Line
    tokens: list[Token]  # of the whole line
    kinds: list[str]  # of its own tokens
    first: int
    end: int
    mentions: list[Mention]
    label: Label | None = None
    script: Script | None = None
    in_block: bool = False  # indented under a header in script notation, or in a text that is all script
    has_children: bool = False

    @property
    def text(self) -> str:
        return self.line.text[self.tokens[self.first].start : self.tokens[self.end - 1].end] if self.kinds else ""

    @property
    def is_script_header(self) -> bool:
        return self.script is not None and self.script.header == self.end > 0

    @property
    def mark_after(self) -> str:
        """The kind of the token that follows it in its line, or else of its own last."""
        return self.tokens[min(self.end, len(self.tokens) - 1)].kind if self.tokens else ""

    @property
    def names_work(self) -> bool:
        """In a few plain words, as `10 push-ups` and `ring dips` do."""
        is_plain = len(self.kinds) <= _LONGEST_WORK and CHATTER.isdisjoint(self.kinds) and not self.topic
        return is_plain and not MOVEMENTS.isdisjoint(self.kinds)

    @property
    def is_a_bracketed_set(self) -> bool:
        """As `5 x (3 min hard, 2 min easy)` is."""
        return self.kinds[:3] == ["N", "x", "("] and self.kinds[-1] == ")"

    @property
    def list_kind(self) -> str:
        """If it opens an item of a list: `B.`, `Min 2:` or `4:00-8:00`."""
        if self.label:
            return self.label.kind if self.label.kind in (*_SLOTS, "part") else ""
        return "span" if self.kinds[:1] in (["SPAN"], ["RANGE"]) and not self.first and self.mentions else ""

    @property
    def topic(self) -> str:
        """What its first words are about, where the vocabulary knows."""
        opening = self.kinds[:3]
        if opening == ["or"] or (opening[:1] == ["if"] and self.line.text.endswith(":")):
            return "version"
        if 1 < len(self.kinds) <= _LONGEST_NAME and self.kinds[-1] in _LAST_WORDS and not self.mentions:
            return _LAST_WORDS[self.kinds[-1]]
        if self.mark_after != ":" and not MOVEMENTS.isdisjoint(opening[: 1 + (opening[:1] == ["N"])]):
            return ""  # as in `Practice back scales` and `9 cleans (men 60 kg)`
        if _TOPIC_WORDS.isdisjoint(opening):
            return ""
        topic = next(name for name, words in _TOPICS if not words.isdisjoint(opening))
        if opening[0] == "post" and "workout" in opening:
            return "section"
        return "" if topic == "aim" and opening[0] not in AIMS and not MOVEMENTS.isdisjoint(opening) else topic


def read_clauses(lines: list[Line]) -> list[Clause]:
    clauses: list[Clause] = []
    blocks: list[tuple[int, Script]] = []  # the script headers that the line is indented under
    lines, tokenized = _tokenized(lines)
    all_script = _is_all_script(lines, tokenized)
    for line, tokens, child in zip(lines, tokenized, _children(lines), strict=False):
        while blocks and line.indent <= blocks[-1][0]:
            blocks.pop()
        if line.mark in (Mark.COMMENT, Mark.FENCE):
            kinds = [token.kind for token in tokens]
            clauses.append(Clause(line, tokens, kinds, 0, len(tokens), [], None, None, bool(blocks), bool(child)))
            continue
        script = read_script(line, tokens, child, bool(blocks) or all_script)
        if blocks and (line.mark is Mark.PLUS or (line.mark is Mark.DASH and blocks[-1][1].rotates)):
            label = Label("joined" if line.mark is Mark.PLUS else "station")
            clauses.append(Clause(line, tokens, [], 0, 0, [], label, Script({}), in_block=True))
        for clause in _clauses_of(line, tokens, script):
            clause.in_block, clause.has_children = bool(blocks) or all_script, bool(child)
            clauses.append(clause)
        if script and script.governs:
            blocks.append((line.indent, script))
    return clauses


def _children(lines: list[Line]) -> list[Line | None]:
    """For each line, the one below it if that is indented further."""
    return [*(below if below.indent > line.indent else None for line, below in pairwise(lines)), None]


def _tokenized(written: list[Line]) -> tuple[list[Line], list[list[Token]]]:
    lines, tokenized = [], []
    for line in written:
        tokens = tokenize(line.text) if line.text else []
        several = run_on_lines(line, tokens) if line.mark is Mark.NONE else []
        lines += several or [line]
        tokenized += [tokenize(each.text) for each in several] or [tokens]
    return lines, tokenized


def _is_all_script(lines: list[Line], tokenized: list[list[Token]]) -> bool:
    """Indented lines are judged with their header."""
    steps = 0
    margin = next((line.indent for line in lines if line.mark not in (Mark.COMMENT, Mark.FENCE)), 0)
    for line, tokens, child in zip(lines, tokenized, _children(lines), strict=False):
        if line.mark in (Mark.COMMENT, Mark.FENCE) or line.indent > margin:
            continue
        header = read_script(line, tokens, child, in_block=False)
        if (header and not header.prose_follows) or (is_script_step(tokens) and not child):
            steps += 1
        elif not (
            tokens[0].kind.islower() and is_script_remark(line, tokens) and not find_hints([t.kind for t in tokens])
        ):
            return False
    return 2 * steps > sum(line.mark is Mark.NONE and line.indent <= margin for line in lines) - 1 and steps > 0


def _clauses_of(line: Line, tokens: list[Token], script: Script | None) -> Iterator[Clause]:
    kinds = [token.kind for token in tokens]
    mentions = find_mentions(tokens, kinds)
    if script:
        mentions = _as_script_has_them(mentions, tokens, script)
    by_index = {mention.index: mention for mention in mentions}

    def clause(first: int, end: int, label: Label | None = None) -> Clause:
        own = [by_index[index] for index in range(first, end) if index in by_index] if by_index else []
        is_prose = script is None or (script.prose_follows and first >= script.header)
        return Clause(line, tokens, kinds[first:end], first, end, own, label, None if is_prose else script)

    first = script.header if script else 0
    if first:
        yield clause(0, first)
    if script and not script.prose_follows:
        commas = [index for index in range(first, len(kinds)) if first and kinds[index] == ","]
        edges = [first - (kinds[first : first + 1] != [":"]), *commas, len(kinds)]
        yield from (clause(left + 1, right) for left, right in pairwise(edges) if left + 1 < right)
        return
    cuts = _Cuts(tokens, kinds, by_index)
    listed = named = False  # in `Min 1: Movement 1`, only the first is a slot
    while first < len(tokens):
        label = read_label(line.text, tokens[first : first + 12])
        is_a_stray_index = label and first and label.kind in ("letter", "number") and not named
        if label and not is_a_stray_index and not (listed and label.kind in _SLOTS):
            listed = label.kind in _SLOTS
            yield clause(first, first + label.size, label)
            first += label.size
            continue
        end, after = cuts.next_from(first)
        if end > first:
            yield clause(first, end)
            listed, named = False, not first and kinds[end : end + 1] == [":"]
        first = after


def _as_script_has_them(mentions: list[Mention], tokens: list[Token], script: Script) -> list[Mention]:
    fixed = []
    for index, role in script.roles.items():
        token = tokens[index]
        values = token.values[:1] if token.kind == "N" else token.values
        fixed.append(Mention(index, token, [], [Meaning(role, values)]))
    return fixed + [mention for mention in mentions if script.prose_follows and mention.index >= script.header]


class _Cuts:
    """A line is cut at a mark that has something of its own on either side, and after the name of a section."""

    def __init__(self, tokens: list[Token], kinds: list[str], mentions: dict[int, Mention]) -> None:
        self.tokens, self.kinds, self.mentions = tokens, kinds, mentions
        self.plain = not mentions and _SEPARATORS.isdisjoint(kinds)
        self.list_marks = set() if self.plain else self._marks_of_lists()

    def _marks_of_lists(self) -> set[int]:
        """Those in and around three or more short names in a row: `ski, burpees, row`."""
        marks = [
            -1,
            *(index for index, kind in enumerate(self.kinds) if kind in _SEPARATORS and self._is_spaced(index)),
        ]
        found: set[int] = set()
        run: list[int] = []
        for left, right in pairwise([*marks, len(self.kinds), len(self.kinds)]):
            words = self.kinds[left + 1 : right]
            is_a_name = 0 < len(words) <= _LONGEST_LISTED and all(w.islower() or w == "-" for w in words)
            is_a_name = is_a_name and CHATTER.isdisjoint(words) and _TOPIC_WORDS.isdisjoint(words[:1])
            if run and not (is_a_name and self.kinds[left] == self.kinds[run[1]] and self.kinds[left] in _LISTS_WITH):
                found.update(run if len(run) > 3 else ())
                run = []
            if is_a_name:
                run += [right] if run else [left, right]
        return found

    def _is_spaced(self, index: int) -> bool:
        return index + 1 == len(self.tokens) or self.tokens[index + 1].start > self.tokens[index].end

    def next_from(self, first: int) -> tuple[int, int]:
        """Where the clause ends, and where the next begins."""
        kinds = self.kinds
        if self.plain:
            return len(kinds), len(kinds)
        if size := self._name_size(first):
            return first + size, self._past_marks(first + size)
        depth = stated = 0
        has_work = starts_work(self.tokens[first : first + 2])
        for index in range(first, len(kinds)):
            kind = kinds[index]
            depth += (kind in ("(", "[")) - (kind in (")", "]"))
            has_work = has_work or kind in MOVEMENTS or kind == "DISTANCE"
            if index in self.mentions:
                stated += 1
                if stated > _MOST_MENTIONS:
                    return index, index
            elif kind in _SEPARATORS and index > first and depth <= 0 and self._divides(first, index, has_work):
                return index, index if kind == "then" else self._past_marks(index)
        return len(kinds), len(kinds)

    def _past_marks(self, index: int) -> int:
        while index < len(self.kinds) and self.kinds[index] in _SEPARATORS and self.kinds[index] != "then":
            index += 1
        return index

    def _name_size(self, first: int) -> int:
        """Of `Strength:`, `Rx:` or `Warm up 5 min`."""
        words = self.kinds[first : first + _LONGEST_NAME + 1]
        if _TOPIC_WORDS.isdisjoint(words) or starts_work(self.tokens[first : first + 2]):
            return 0
        if words[:2] == ["level", "N"] and first + 2 in self.mentions:
            return 2
        for size, kind in enumerate(words):
            glued = kind == "-" and size + 1 < len(words) and words[size + 1] in ("up", "down")
            if size and kind == ":" and not _TOPIC_WORDS.isdisjoint(words[:size]):
                return size
            if size and kind in _AFTER_A_SECTION and not glued:
                names = set(words[:size]) - {"up", "-"}
                return size * (not SECTIONS.isdisjoint(names) and MOVEMENTS.isdisjoint(names))
            if first + size in self.mentions:
                break
        return 0

    def _divides(self, first: int, index: int, has_work: bool) -> bool:
        tokens, kind = self.tokens, self.kinds[index]
        after = self._past_marks(index + (kind == "then"))
        if after >= len(tokens):
            return False
        touching = tokens[index].start == tokens[index - 1].end and tokens[after].start == tokens[index].end
        is_abbreviated = kind == "." and self.kinds[index - 1] in _ABBREVIATED and self.kinds[after].islower()
        if (touching and kind in ("-", "/", ".")) or is_abbreviated or self._inside_a_phrase(index):
            return False
        is_a_full_stop = kind in ("!", "?") or (kind == "." and self._ends_a_sentence(first, index))
        if is_a_full_stop or kind == "then" or index in self.list_marks:
            return True
        ahead = range(after, self._next_mark(after))
        header = any(map(self._is_stated, range(max(first, index - 30), index)))
        if any(map(self._is_stated, ahead)):
            is_a_cap = kind == "," and "cap" in self.kinds[ahead.start : ahead.stop]
            follows_a_name = kind == ":" and starts_work(tokens[after : after + 2])
            return header or is_a_cap or follows_a_name or (has_work and self._stands_alone(ahead))
        if index == first + 1 and self.kinds[first] == "TIME" and len(tokens[first].values) == 1:
            return kind == ","  # the time of `1 min - row` is the step's own
        if starts_work(tokens[after : after + 2]):
            return header or (has_work and kind not in (":", "-", "."))
        if header:
            return kind in _ENDS_A_HEADER
        is_listed = kind in (",", "PIPE") and first > 0 and len(ahead) < _LONGEST_NAME
        return is_listed and has_work and any(self.kinds[index] in MOVEMENTS for index in ahead)

    def _next_mark(self, index: int) -> int:
        last = min(len(self.kinds), index + 30)
        while index < last and (self.kinds[index] not in _SEPARATORS or self.kinds[index] in (":", "-")):
            index += 1
        return index

    def _is_stated(self, index: int) -> bool:
        """A time, or something that a phrase takes for a clock's."""
        mention = self.mentions.get(index)
        if not mention:
            return False
        return mention.token.kind in TIMES or any(hint.role not in _OF_A_STEP for hint in mention.hints)

    def _stands_alone(self, ahead: range) -> bool:
        """`rest 1:00` after a step is a clause, where the time of `Plank, 30 sec` is the step's own."""
        kinds = self.kinds[ahead.start : ahead.stop]
        words = [m for index in ahead if (m := self.mentions.get(index)) and m.meanings[-1].role in WORD_ROLES]
        return bool(words) or not (_OWN_CLAUSE.isdisjoint(kinds) and MOVEMENTS.isdisjoint(kinds))

    def _inside_a_phrase(self, index: int) -> bool:
        near = (self.mentions.get(at) for at in range(index - 3, index + 5))
        hints = [mention.hints for mention in near if mention and mention.hints]
        # The `rest` of `30s rest, 2 min jog` belongs to the phrase that the comma ends.
        is_a_stop = self.kinds[index] in (",", ".")
        ended = [hint.first for own in hints for hint in own if hint.end == index and is_a_stop and hint.size > 1]
        return any(hint.first < index < hint.end - 1 and hint.first <= min(ended, default=index) for hint, *_ in hints)

    def _ends_a_sentence(self, first: int, index: int) -> bool:
        """The stop of `band. pull-aparts` does not."""
        ends_a_list = first > 0 and self.kinds[index - 1] in MOVEMENTS
        return ends_a_list or index - first > _LONGEST_NAME or not CHATTER.isdisjoint(self.kinds[first : index + 4])
