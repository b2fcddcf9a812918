"""Every kind, by name."""

import difflib
import re

from nuripress.errors import InputError
from nuripress.kinds import double, full, nurikabe, nurimeizu, pento, tapa_islands, word
from nuripress.kinds.interfaces.kind import Kind

KINDS: tuple[Kind, ...] = (
    nurikabe.KIND,
    nurimeizu.KIND,
    pento.KIND,
    tapa_islands.KIND,
    word.KIND,
    full.KIND,
    double.KIND,
)


def _spelling(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


_BY_SPELLING = {
    _spelling(name): kind for kind in KINDS for name in (kind.name, kind.title, *kind.aliases)
}


def kind_named(name: str) -> Kind:
    """The kind that a user means by `name`, whatever its case and spacing."""
    if kind := _BY_SPELLING.get(name) or _BY_SPELLING.get(_spelling(name)):
        return kind
    near = difflib.get_close_matches(_spelling(name), _BY_SPELLING, n=1)
    hint = f" Did you mean {_BY_SPELLING[near[0]].name}?" if near else ""
    names = ", ".join(kind.name for kind in KINDS)
    raise InputError(f"there is no kind {name!r}; the kinds are {names}.{hint}")
