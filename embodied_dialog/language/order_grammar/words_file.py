"""The format of `config/orders.yaml`."""

from functools import cache
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, PlainValidator

from embodied_dialog.core.domain_files import Version, Words
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.core.patterns import Pattern, parse_pattern

_SLOTS = (
    *("condition", "kinds", "not", "number", "person", "place", "places", "rest", "seconds"),
    *("state", "target", "word", "words"),
)
_Pattern = Annotated[Pattern, PlainValidator(lambda text: parse_pattern(text, _SLOTS))]
Patterns = tuple[_Pattern, ...]


class OrderWords(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Version
    fillers: Words
    urgent: Words
    second_thoughts: Words
    abbreviations: Words
    links: dict[Literal["and", "then"], Words]
    openers: Words
    closers: Words
    clauses: dict[str, Patterns]
    sayings: dict[_Pattern, str]
    conditions: dict[str, Patterns]
    reports: dict[str, Patterns]
    courtesies: dict[Literal["welcome", "wish"], tuple[str, str]]
    wording: dict[str, str]
    determiners: dict[Literal["the", "any", "all"], Words]
    numbers: dict[str, int]
    parts_of_a_unit: dict[str, float]
    seconds: dict[str, float]
    pronouns: dict[Literal["speaker", "thing", "person", "either", "one"], Words]
    chosen: Patterns
    people: dict[Literal["any", "all", "nouns", "plurals", "roles", "named", "titles"], Words]
    traits: dict[str, Patterns]
    wearing: Words
    clad: Words
    relatives: Words
    located: Words
    beside: Words
    exceptions: Words
    contrasts: Words
    corrections: Words
    portions: Words
    always_plural: Words
    everything: Words
    mine: Words
    superlatives: Words
    participle_endings: Words
    going_verbs: Words
    there: Words
    here: Words
    owners: Words
    principal: Words
    having: dict[Literal["with", "without"], Words]
    occupied: dict[str, bool]
    function_words: frozenset[str]
    adverb_ending: str
    not_adverbs: Words
    negations: Words
    question_words: Words
    finite_verbs: Words
    saying_verbs: Words
    asking_verbs: Words
    finding_out: Words
    commands_too: Words
    first_person: Words
    robot_s_own: Words
    sender: str
    addressing: dict[str, dict[str, str]]
    reporting: dict[str, str]
    echoes: Words
    auxiliaries: dict[str, str]
    plain_question: str
    perfect_question: str
    participles: Words
    before_options: Words
    after_a_question: Words
    before_is: Words
    before_a_topic: Words
    before_a_polar_question: Words
    before_a_possession: Words
    perfect_verbs: Words
    before_a_room: Words
    end_a_description: Words
    copulas: Words
    synonyms: tuple[Words, ...]
    idle_endings: Words
    idiom_nouns: Words
    idle_adjectives: Words
    telling: Words
    pleas: Words
    cues: dict[str, Words]
    required_words: dict[str, str]
    step_cues: dict[str, Words]


@cache
def read_order_words() -> OrderWords:
    return read_yaml(share_folder() / "config" / "orders.yaml", OrderWords)
