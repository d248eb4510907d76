"""Choices that are alike share part of each weight, so that what is learnt of one rest helps with the others."""

FAMILIES = {
    "rests": ("rest", "off", "between"),
    "efforts": ("step", "work", "length"),
    "extents": ("length", "total", "cap"),
    "counts": ("rounds", "sets", "stations"),
    "not_used": ("unused", "spare"),
    "new": ("next", "beside", "inner"),
    "off_the_clock": ("title", "heading", "remark"),
}
FAMILIES_OF = {
    choice: [family for family, members in FAMILIES.items() if choice in members]
    for members in FAMILIES.values()
    for choice in members
}
