"""The formats of the files in `config/replies/`, which hold all of the robot's words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Annotated, TypeVar
from xml.etree import ElementTree

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, field_validator

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.domain_files import Version, Words, WrittenTrait
from embodied_dialog.core.files import InputError, read_yaml, share_folder

FAMILIES = ("ask", "select", "confirm", "inform", "propose", "reply", "fallback", "social", "other")
_HEADING = re.compile(r"(\w+)(?:\(([\w, ]*)\))?")
_NEWER_FAILURES = {failure.name.lower() for failure in Failure if failure > Failure.NEEDS_HELP}
"""A stored copy of phrases.yaml may lack these, and then has the shipped words for them."""
_File = TypeVar("_File", bound=BaseModel)


class ReplyPhrase:
    """Wording with slots. What fills a slot is never itself read as wording."""

    def __init__(self, text: object, allowed: tuple[str, ...]) -> None:
        if not isinstance(text, str) or not text.strip():
            raise ValueError("should be a line of text")
        self._template = template = Template(text)
        if not template.is_valid():
            raise ValueError("has a $ that starts no name: write $$ for a dollar sign")
        for name in template.get_identifiers():
            if name not in allowed:
                offered = ", ".join(f"${slot}" for slot in allowed) or "nothing"
                raise ValueError(f"${name} cannot be filled in here, where there is {offered}")

    def __call__(self, **slots: object) -> str:
        return self._template.substitute(slots)


def _slots(*allowed: str) -> PlainValidator:
    return PlainValidator(lambda text: ReplyPhrase(text, allowed))


_Plain = Annotated[ReplyPhrase, _slots()]
_Name = Annotated[ReplyPhrase, _slots("name")]
_Room = Annotated[ReplyPhrase, _slots("room")]
_Step = Annotated[ReplyPhrase, _slots("thing", "other", "onto", "room", "verb")]
_Placed = Annotated[ReplyPhrase, _slots("thing", "onto", "other")]
_Place = Annotated[ReplyPhrase, _slots("onto", "other")]
_Pair = Annotated[ReplyPhrase, _slots("first", "last")]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Cues(_Section):
    version: Version
    stop: Words = Field(min_length=1)
    around_stop: Words
    ordinals: dict[str, int]
    numbering: Words = ("number", "option")
    """A stored copy of cues.yaml may lack it."""
    nearest: Words
    farthest: Words
    hints: Words
    everyone: Words
    pronouns: Words
    ratings: dict[str, int]
    stars: Words
    around_routine: Words = Field(min_length=1)
    joiners: Words = Field(min_length=1)
    articles: Words = Field(min_length=1)
    reserved: Words
    favour_done: Words
    favour_refused: Words


class Naming(_Section):
    the: _Name
    a: _Name
    an: _Name
    one: _Plain
    other: _Plain
    empty: _Plain
    more: Annotated[ReplyPhrase, _slots("count")]
    something: _Plain
    somewhere: _Plain
    placed: _Placed
    place: _Place
    room: _Room
    spot: _Room = ReplyPhrase("at $room", ("room",))
    determiners: Words = ("the", "my", "our")
    """With `spot`, a stored copy of phrases.yaml may lack it."""
    in_room: Annotated[ReplyPhrase, _slots("thing", "room")]
    containing: Annotated[ReplyPhrase, _slots("thing", "substance")]
    either: _Pair
    both: _Pair
    quoted: Annotated[ReplyPhrase, _slots("words")]
    inside: _Plain
    on_top: _Plain
    tops: frozenset[str]
    states: dict[WrittenTrait, _Place]
    filled_with: Annotated[ReplyPhrase, _slots("substance")]
    coloured: Annotated[ReplyPhrase, _slots("colour")]
    negated: Annotated[ReplyPhrase, _slots("state")]
    is_not: Annotated[ReplyPhrase, _slots("state")]
    being: dict[WrittenTrait, _Plain]


class Phrases(_Section):
    version: Version
    attempts: dict[str, _Step]
    other_attempt: _Step
    doing: dict[str, _Step]
    doing_if_asked: dict[str, _Step]
    reasons: dict[str, _Plain]
    remedies: dict[str, _Plain]
    goals: dict[WrittenTrait, _Placed]
    other_goal: Annotated[ReplyPhrase, _slots("thing", "state")]
    fill: Annotated[ReplyPhrase, _slots("thing", "substance")]
    paint: Annotated[ReplyPhrase, _slots("thing", "colour")]
    go: _Room
    find: Annotated[ReplyPhrase, _slots("thing")]
    search: Annotated[ReplyPhrase, _slots("thing")]
    naming: Naming

    @field_validator("reasons", "remedies")
    @classmethod
    def _one_for_each_failure(cls, entries: dict[str, ReplyPhrase]) -> dict[str, ReplyPhrase]:
        failures = {failure.name.lower() for failure in Failure}
        for name in sorted((failures ^ entries.keys()) - _NEWER_FAILURES):
            raise ValueError(f"'{name}' is {'missing' if name in failures else 'not a failure'}")
        return entries


class _Plan(_Section):
    version: Version
    parts: dict[str, Annotated[ReplyPhrase, _slots("subject", "steps")]]


class _Family(_Section):
    version: Version
    acts: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]]


@dataclass(frozen=True)
class Wordings:
    """Of one dialog act. Each is a fragment of SSML."""

    slots: tuple[str, ...]
    phrases: tuple[ReplyPhrase, ...]


@dataclass(frozen=True)
class Replies:
    cues: Cues
    phrases: Phrases
    acts: Mapping[str, Wordings]
    """By `family.name`."""
    plan: Mapping[str, ReplyPhrase]


def read_replies(own: Path | None = None) -> Replies:
    """Acts and parts of a plan in `own` replace the shipped ones. Its other files do so whole."""
    shipped = share_folder() / "config" / "replies"
    if own and not own.is_dir():
        raise InputError(f"{own}: no such folder of replies")
    names = [f"{name}.yaml" for name in (*FAMILIES, "cues", "phrases", "plan")]
    for path in sorted(own.glob("*")) if own else ():
        hidden = path.name.startswith(".")
        if path.suffix.lower() in (".yaml", ".yml") and path.name not in names and not hidden:
            raise InputError(f"{path}: would not be read: name it one of {', '.join(names)}")
    acts: dict[str, Wordings] = {}
    for family in FAMILIES:
        acts |= _read_family(shipped / f"{family}.yaml", None)
        if own and (path := own / f"{family}.yaml").exists():
            acts |= _read_family(path, acts)

    def whole(name: str, model: type[_File]) -> _File:
        return read_yaml(own / name if own and (own / name).exists() else shipped / name, model)

    plan = read_yaml(shipped / "plan.yaml", _Plan).parts | whole("plan.yaml", _Plan).parts
    phrases = whole("phrases.yaml", Phrases)
    if own:
        usual, tables = read_yaml(shipped / "phrases.yaml", Phrases), ("reasons", "remedies")
        both = {name: getattr(usual, name) | getattr(phrases, name) for name in tables}
        phrases = phrases.model_copy(update=both)
    return Replies(whole("cues.yaml", Cues), phrases, acts, plan)


def _read_family(path: Path, known: Mapping[str, Wordings] | None) -> dict[str, Wordings]:
    acts = {}
    for heading, texts in read_yaml(path, _Family).acts.items():
        match = _HEADING.fullmatch(heading)
        name = f"{path.stem}.{match[1]}" if match else ""
        if match is None or (known is not None and name not in known):
            raise InputError(f"{path}: acts.{heading}: not one of the robot's dialog acts")
        slots = known[name].slots if known else tuple(re.findall(r"\w+", match[2] or ""))
        try:
            acts[name] = Wordings(slots, tuple(ReplyPhrase(text, slots) for text in texts))
            for text in texts:
                ElementTree.fromstring(f"<speak>{text}</speak>")
        except ElementTree.ParseError:
            cause = "is not valid SSML: close each tag, and write & as &amp; and < as &lt;"
            raise InputError(f"{path}: acts.{heading}: {cause}") from None
        except ValueError as error:
            raise InputError(f"{path}: acts.{heading}: {error}") from None
    return acts
