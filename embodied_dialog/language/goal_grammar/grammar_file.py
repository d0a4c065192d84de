"""The format of `config/grammar.yaml`: the English that every domain shares."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from embodied_dialog.core.domain_files import Name, Version, Words, WrittenTrait
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.core.tasks import Side, SortOrder


class VerbFrame(StrEnum):
    """A kind of sentence: what its verb makes of the words that follow."""

    HOLD = auto()
    TAKE = auto()
    PLACE = auto()
    PUT_DOWN = auto()
    PUT_BACK = auto()
    GO = auto()
    RETREAT = auto()
    MOVE = auto()
    TURN = auto()
    LOOK = auto()
    SURVEY = auto()
    FIND = auto()
    SEARCH = auto()
    TOGGLE = auto()
    USE = auto()
    SCAN = auto()
    EXAMINE = auto()
    THROW = auto()
    HIGHLIGHT = auto()
    POUR = auto()
    EMPTY = auto()
    FILL = auto()
    PAINT = auto()
    MAKE = auto()
    PRINT = auto()
    REPLACE = auto()
    TREAT = auto()
    """To have a machine do to a thing whatever it does."""
    STATE = auto()
    """One of the verbs of a domain's state."""
    MACRO = auto()
    TELL = auto()
    """Not a command: "the mug is in the sink"."""
    INCOMPLETE = auto()
    """Means nothing until its particle comes: "power ... on"."""


class Preposition(StrEnum):
    IN = auto()
    TO = auto()
    FROM = auto()
    NEAR = auto()
    AT = auto()
    WITH = auto()
    USING = auto()
    FOR = auto()
    THROUGH = auto()


class Connective(StrEnum):
    """How a clause is tied to the one before."""

    AND = auto()
    THEN = auto()
    OR = auto()
    TO = auto()
    """It is the purpose."""
    BY = auto()
    """It is the means."""
    AFTER = auto()
    BEFORE = auto()


class Tail(StrEnum):
    """What the words after a noun pick it out by."""

    EFFECT = auto()
    SUBJECT = auto()
    OWNER = auto()
    MATCH = auto()


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Direction(_Entry):
    names: Words
    verb: Literal["move", "turn", "tilt"]
    usual: float
    """Metres or degrees. Its sign is that of any amount in this direction."""


class RefusalWords(_Entry):
    abuse: Words
    violence: Words
    confining: Words
    victims: Words


def _by_name(kind: type[IntEnum]) -> BeforeValidator:
    return BeforeValidator(lambda name: kind.__members__.get(str(name).upper(), name))


_Side = Annotated[Side, _by_name(Side)]
_Order = Annotated[SortOrder, _by_name(SortOrder)]


class Markers(_Entry):
    loose_particles: Words
    before_an_amount: Words
    one_unit: Words
    before_a_result: Words
    after_a_result: Words
    speaker: Words
    carrying: Words
    afterthoughts: Words
    talkers: Words
    links_in_a_name: Words
    never_adjectives: Words
    before_a_sequel: Words
    end_a_negation: Words
    extend_a_negation: Words
    before_a_gerund: Words
    before_a_command: Words
    confining: Words
    fullness: dict[str, bool]


class Grammar(_Entry):
    version: Version
    acts: dict[DialogAct, Words]
    verbs: dict[VerbFrame, Words]
    particles: Words
    body_verbs: dict[WrittenTrait, Name]
    prepositions: dict[Preposition, Words]
    sides: dict[_Side, Words]
    orders: dict[_Order, Words]
    order_tails: dict[_Order, Words]
    ordinals: dict[str, int]
    determiners: dict[Literal["the", "any", "all"], Words]
    possessives: Words
    mine: Words
    others: Words
    pronouns: Words
    plural_pronouns: Words
    stand_ins: Words
    numbers: dict[str, float]
    numbering: Words
    places: Words
    relatives: Words
    contents: Words
    fresh: Words
    anything: Words
    tails: dict[Tail, Words]
    directions: tuple[Direction, ...]
    lengths: dict[str, float]
    angles: dict[str, float]
    slightly: Words
    links: dict[Connective, Words]
    openers: Words
    answer_openers: Words
    copulas: Words
    auxiliaries: Words
    wake_words: Words
    courtesies: Words
    hesitations: Words
    favours: Words
    asides: Words
    negations: Words
    ceasing: Words
    hedges: Words
    exceptions: Words
    reports: Words
    delays: Words
    sounds: Words
    wishes: Words
    subjects: Words
    corrections: Words
    retractions: Words
    homophones: dict[str, str]
    refusals: RefusalWords
    contractions: dict[str, str]
    endings: dict[str, str]
    markers: Markers


def read_grammar() -> Grammar:
    return read_yaml(share_folder() / "config" / "grammar.yaml", Grammar)
