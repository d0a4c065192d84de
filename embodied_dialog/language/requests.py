"""Groups the model's tags into requests: an action, and the words that fill its roles."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from embodied_dialog.core.readings import Request
from embodied_dialog.language.tags import ACTIONS, ROLES, Tag
from embodied_dialog.language.words import Word

_NEED_A_DESTINATION = (Tag.PUT, Tag.BRING)


@dataclass
class Tagged:
    verb: int
    """An index into the words, as are the roles' heads."""
    heads: list[int] = field(default_factory=list)


def grouped(words: Sequence[Word]) -> list[Tagged]:
    """A role goes with the verb before it, or else with the first."""
    groups = [Tagged(at) for at, word in enumerate(words) if word.tag in ACTIONS]
    for at, word in enumerate(words):
        if word.tag in ROLES and groups:
            next((g for g in reversed(groups) if g.verb < at), groups[0]).heads.append(at)
    return groups


def requests_in(words: Sequence[Word]) -> tuple[Request, ...]:
    def head(group: Tagged, role: Tag) -> str:
        own = [at for at in group.heads if words[at].tag is role]
        heads = [words[at] for at in own if at + 1 not in own]  # Of two in a row, the second.
        if not heads and role is Tag.DESTINATION and words[group.verb].tag in _NEED_A_DESTINATION:
            # In "put the pillow under the bed", the bed is more than a landmark.
            heads = [words[at] for at in group.heads if words[at].tag is Tag.LANDMARK][:1]
        return max(heads, key=lambda word: word.sureness).said if heads else ""

    return tuple(
        Request(
            words[group.verb].tag.value,
            *(head(group, role) for role in (Tag.OBJECT, Tag.DESTINATION, Tag.LOCATION, Tag.TOOL)),
        )
        for group in grouped(words)
    )
