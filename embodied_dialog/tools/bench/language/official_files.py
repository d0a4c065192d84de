"""Reads ALFRED's `traj_data.json` and HuRIC's `.hrc`, as those data sets publish them."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from pydantic import BaseModel, Field

from embodied_dialog.core.events import Heard
from embodied_dialog.core.files import InputError, read_json, read_text, validated
from embodied_dialog.tools.bench.language.language_cases import Case, Fields
from embodied_dialog.tools.bench.language.vocabularies import ALFRED_TASKS

_LOOKING = ALFRED_TASKS["examine_in_light"]
_TRIAL_FILE = "traj_data.json"
_MAX_TRIAL_BYTES = 100_000_000
"""A trial holds a mask for each of its actions."""
# For each FrameNet frame, its action, then the elements that may be its object and its place.
_FRAMES = {
    "Motion": ("go", (), ("Goal",)),
    "Arriving": ("go", (), ("Goal",)),
    "Bringing": ("bring", ("Theme",), ("Goal", "Beneficiary")),
    "Giving": ("bring", ("Theme",), ("Recipient",)),
    "Taking": ("take", ("Theme",), ("Source",)),
    "Manipulation": ("take", ("Entity",), ()),
    "Placing": ("put", ("Theme",), ("Goal",)),
    "Releasing": ("put", ("Theme",), ("Goal",)),
    "Locating": ("find", ("Phenomenon", "Sought_entity"), ("Ground", "Location")),
    "Cotheme": ("follow", ("Cotheme",), ("Goal",)),
    "Being_located": ("tell", ("Theme",), ("Location",)),
    "Change_direction": ("turn", (), ()),
    "Change_operational_state": ("switch", ("Device",), ()),
    "Closure": ("open-close", ("Containing_object", "Container_portal"), ()),
}


class _Annotation(BaseModel):
    task_desc: str
    high_descs: list[str] = []


class _Annotations(BaseModel):
    anns: list[_Annotation] = Field(min_length=1)


class _Parameters(BaseModel):
    object_target: str = ""
    mrecep_target: str = ""
    parent_target: str = ""
    object_sliced: bool = False


class _Trajectory(BaseModel):
    turk_annotations: _Annotations
    task_id: str = ""
    # The test splits have no labels.
    task_type: str = ""
    pddl_params: _Parameters | None = None


def files_in(folder: Path, ending: str) -> list[Path]:
    """Without the copies of each trial that ALFRED's preprocessing leaves beside it."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() == ending)
    return [path for path in paths if path.name == _TRIAL_FILE] or paths


def alfred_cases(path: Path) -> Iterator[Case]:
    trial = validated(_Trajectory, read_json(path, _MAX_TRIAL_BYTES), str(path))
    gold: Fields | None = None
    if trial.task_type and (given := trial.pddl_params):
        gold = {
            "task": trial.task_type,
            "object": given.object_target,
            "container": given.mrecep_target,
            # The format's own example names the lamp here, although nothing is put on it.
            "destination": "" if trial.task_type == _LOOKING else given.parent_target,
            "sliced": given.object_sliced,
        }
    for number, annotation in enumerate(trial.turk_annotations.anns):
        turns = tuple(map(Heard, (annotation.task_desc, *annotation.high_descs)))
        yield Case(f"{trial.task_id or path.resolve().parent.name}#{number}", turns, gold)


def huric_cases(path: Path) -> Iterator[Case]:
    """A command with several frames, or with one that is not scored, is predicted all the same."""
    try:
        root = ElementTree.fromstring(read_text(path).strip())
    except ElementTree.ParseError as error:
        raise InputError(f"{path}: not valid XML ({error})") from None
    commands = [command for command in root.iter("command") if command.findtext("sentence")]
    if not commands:
        raise InputError(f"{path}: has no command with a sentence")
    name = f"{path.resolve().parent.name}-{root.get('id', path.stem)}"
    for number, command in enumerate(commands):
        text = command.findtext("sentence", "").strip()
        yield Case(f"{name}#{number}" if number else name, (Heard(text),), _huric_gold(command))


def _huric_gold(command: ElementTree.Element) -> Fields | None:
    frames = list(command.iter("frame"))
    if len(frames) != 1 or (name := frames[0].get("name", "")) not in _FRAMES:
        return None
    heads = {_role(element): _head(element, command) for element in frames[0].iter("frameElement")}
    action, objects, places = _FRAMES[name]
    thing, place = (
        next((heads[r] for r in roles if r in heads), "") for roles in (objects, places)
    )
    if thing is None or place is None:
        return None
    return {"action": action, "object": thing, "place": place}


def _role(element: ElementTree.Element) -> str:
    """HuRIC 2.1 has it as an attribute, and 2.0 as a child."""
    return element.get("type") or next((own.get("name", "") for own in element.iter("type")), "")


def _head(element: ElementTree.Element, command: ElementTree.Element) -> str | None:
    """The word that is marked as its head, or else its noun that is nearest the tree's root."""
    tokens = {token.get("id", ""): token for token in command.findall("tokens/token")}
    if (marked := element.get("semanticHead", "")) in tokens:
        return tokens[marked].get("surface", "").lower()
    order, own = list(tokens), [token.get("id", "") for token in element.findall("token")]
    for span in element.findall("span"):
        first, last = span.get("startId", ""), span.get("endId", "")
        if first in tokens and last in tokens:
            own += order[order.index(first) : order.index(last) + 1]
    own = [number for number in own if number in tokens]
    nouns = [number for number in own if tokens[number].get("pos", "").startswith("NN")] or own
    parents = {link.get("to"): link.get("from") for link in command.iter("dep")}
    head = next((number for number in nouns if parents.get(number) not in nouns), None)
    return tokens[head].get("surface", "").lower() if head else None
