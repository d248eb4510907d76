"""HTML in a text or a cell, as gym software exports it."""

import re

_LINE_END = re.compile(r"(<br ?/?>|</(p|div|li|h\d)>)\n?", re.IGNORECASE)
_TAG = re.compile(r"</?(a|b|i|u|p|em|strong|span|div|ul|ol|li|h\d)( [^<>]*)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w+;")


def without_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    from html import unescape  # its table of entities is large, and few texts need it

    return _ENTITY.sub(lambda found: unescape(found[0]), _TAG.sub("", _LINE_END.sub("\n", text)))
