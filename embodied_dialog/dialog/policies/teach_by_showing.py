"""Learns what a thing looks like when it is shown one, says what it is shown, and forgets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from uuid import uuid4

from embodied_dialog.core.bodies import CLOSE_UP, NAME_PLACE
from embodied_dialog.core.close_ups import PhotoProblem, PhotoRequest, PhotoResult
from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.known_objects import NewPhoto, folder_name, is_own
from embodied_dialog.core.home.showing_words import read_showing_words
from embodied_dialog.core.home.tour_words import read_tour_words
from embodied_dialog.core.names import category_of, place_named, same_name
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome
from embodied_dialog.core.tasks import Goal, Task
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.home_editor import RefusedError, allowed_name
from embodied_dialog.dialog.pointing import pointed_out
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.showing_phrases import as_kept, may_name_a_thing, names_in

_MOST_LISTED = 12
_NOT_A_NAMING = (
    DialogAct.STOP,
    DialogAct.REFUSED,
    DialogAct.TOO_LONG,
    DialogAct.COMPLAINT,
    DialogAct.PRAISE,
    DialogAct.YES,
    DialogAct.NO,
)
_PROBLEMS = {
    PhotoProblem.NO_VIEW: "fallback.shown_no_view",
    PhotoProblem.NOTHING_SHOWN: "fallback.shown_nothing_shown",
    PhotoProblem.TOO_SMALL: "fallback.shown_too_small",
    PhotoProblem.A_PERSON: "fallback.shown_a_person",
    PhotoProblem.NOT_READY: "fallback.shown_not_ready",
}
_Pixel = tuple[float, float]


@dataclass(frozen=True)
class _Look:
    request: PhotoRequest
    name: str
    """Empty when the robot is only asked what it is."""
    otherwise: Reading | None
    """What the words mean if nothing is shown."""
    task: str = ""
    """The one that fetches a fresh view first."""


class TeachByShowing(Policy):
    def __init__(self, context: Context, read: Callable[[Reading], None]) -> None:
        """`read` gives a reading to the policies."""
        super().__init__(context)
        self._read, self._words = read, read_showing_words()
        self._look: _Look | None = None
        self._passed_on: Reading | None = None
        self._pointed: _Pixel | None = None
        """A click, which holds for one utterance, as does `_undo`."""
        self._undo: tuple[str, tuple[str, ...]] | None = None
        """A name, with the photos that it had."""

    @property
    def waiting(self) -> bool:
        return self._look is not None

    def intercept(self, reading: Reading) -> bool:
        context, words, text = self.context, self._words, reading.text
        pixel, undo, self._pointed, self._undo = self._pointed, self._undo, None, None
        pixel = next((click.pixel for click in context.state.clicks[-1:] if click.pixel), pixel)
        asking = context.state.question and not context.state.question.optional
        if reading is self._passed_on or CLOSE_UP not in context.verbs:
            return False
        if undo and reading.act in (DialogAct.UNDO, DialogAct.FORGET) and not reading.name:
            self._keep(*undo)
            context.say("reply.statement_dropped")
        elif asking:
            return False
        elif name := next(filter(None, map(self._known, names_in(text, words.forget))), ""):
            self._forget(name)
        elif any(True for _ in names_in(text, words.list)):
            self._list()
        elif any(True for _ in names_in(text, words.identify)):
            self._begin("", pixel, reading if reading.act is DialogAct.ASK_ABOUT else None)
        elif name := self._taught(reading, pixel):
            owned = words.without_owner(name) and reading.act is not DialogAct.TEACH_NAME
            self._teach(name, pixel, None if pixel or owned else reading)
        else:
            return False
        return True

    def take(self, edit: HomeEdit) -> None:
        """From the console."""
        context = self.context
        if edit.change is Change.FORGET_THING and (name := self._known(edit.target)):
            self._forget(name)
        elif edit.change is Change.FORGET_THING:
            context.say("inform.no_lesson", words=context.describer.quoted(edit.target))
        elif CLOSE_UP not in context.verbs:
            context.say("fallback.cannot_be_shown")
        elif edit.name:
            self._teach(as_kept(edit.name), edit.pixel, None)
        else:
            self._pointed = edit.pixel
            context.say("reply.pointed")

    def settle(self, outcome: Outcome) -> None:
        if self._look and self._look.task == outcome.task:
            self.context.outputs.append(self._look.request)

    def see(self, result: PhotoResult) -> None:
        context, look = self.context, self._look
        if look is None or look.request.id != result.id:
            return
        self._look = None
        if look.name and result.jpeg:
            self._learn(look.name, result)
        elif result.problem and look.otherwise and self._stands(look.otherwise, result):
            self._passed_on = look.otherwise
            self._read(look.otherwise)
        elif result.problem:
            self._explain(result.problem, result.detail)
        elif result.name:
            context.say("inform.recognised", thing=self._said(result.name))
        elif result.category:
            context.say("inform.not_sure_but", thing=context.describer.some(result.category))
        else:
            context.say("inform.not_sure")

    def _explain(self, problem: PhotoProblem, detail: str) -> None:
        if problem is PhotoProblem.NO_MODEL:
            self.context.say("fallback.shown_no_model", cause=detail)
        else:
            self.context.say(_PROBLEMS[problem])

    def _stands(self, reading: Reading, result: PhotoResult) -> bool:
        """Whether the other meaning is worth more than the reason why there is no photo."""
        if reading.act in (DialogAct.TEACH_NAME, DialogAct.ASK_ABOUT):
            return bool(reading.references and pointed_out(self.context, reading))
        return result.problem in (PhotoProblem.NOTHING_SHOWN, PhotoProblem.NO_VIEW)

    def _taught(self, reading: Reading, pixel: _Pixel | None) -> str:
        context, words, latest = self.context, self._words, self.context.state.running
        if reading.act in _NOT_A_NAMING or (reading.text.rstrip().endswith("?") and not pixel):
            return ""
        patterns = (*words.teach, *words.teach_pointed * bool(pixel))
        name = min(filter(may_name_a_thing, names_in(reading.text, patterns)), key=len, default="")
        if pixel or not name or self._known(name):
            return name
        bare, domain = words.without_owner(name) or name, context.domain
        category = category_of(bare, domain)
        if category and not domain.is_a(category, PORTABLE):
            return ""
        is_a_place = read_tour_words().kind_of(name) or place_named(name, domain)
        touring = latest and latest.follows and not category and bare == name
        in_hand = category and (held := context.world.held) and domain.is_a(held.category, category)
        is_a_person = any(same_name(name, person) for person in domain.people)
        other = reading.act is DialogAct.EDIT_HOME and reading.confidence == 1
        return "" if is_a_place or touring or in_hand or is_a_person or other else name

    def _teach(self, name: str, pixel: _Pixel | None, otherwise: Reading | None) -> None:
        context = self.context
        try:
            name = self._known(name, exactly=True) or allowed_name(context, name)
        except RefusedError as refusal:
            return context.lines.append(refusal.reason)
        if otherwise and not context.building:
            self._passed_on = otherwise
            return self._read(otherwise)
        if not context.building:
            return context.say("fallback.no_home_for_photos")
        if place_named(name, context.domain):
            return context.say("fallback.name_taken", words=context.describer.quoted(name))
        return self._begin(name, pixel, otherwise)

    def _begin(self, name: str, pixel: _Pixel | None, otherwise: Reading | None) -> None:
        context = self.context
        category = category_of(self._words.without_owner(name) or name, context.domain)
        request = PhotoRequest(uuid4().hex, pixel, category, to_learn=bool(name))
        self._look = _Look(request, name, otherwise)
        # A click is on the view that there is, and a running task is not to be pre-empted.
        if pixel or context.state.running or NAME_PLACE not in context.verbs:
            context.outputs.append(request)
        else:
            self._look = replace(self._look, task=context.new_task_id())
            context.outputs.append(Task(self._look.task, (), (Goal(verb=NAME_PLACE),)))

    def _learn(self, name: str, result: PhotoResult) -> None:
        context, before = self.context, self.context.home.photos.get(name, ())
        photo = NewPhoto(f"{folder_name(name)}/{uuid4().hex[:8]}.jpg", result.jpeg)
        context.outputs.append(photo)
        self._keep(name, (*before, photo.file))
        self._undo = name, before
        context.say("reply.shown_again" if before else "reply.shown", thing=self._said(name))
        if result.problem:
            self._explain(result.problem, result.detail)
        elif result.name not in ("", name):
            context.say("inform.looks_alike", thing=self._said(result.name))
        elif not before:
            context.say("inform.tip_show")

    def _forget(self, name: str) -> None:
        context, photos = self.context, self.context.home.photos[name]
        if not any(map(is_own, photos)):
            return context.say("fallback.given_photos", thing=self._said(name))
        kept = tuple(file for file in photos if not is_own(file))
        context.say(
            "reply.photos_forgotten" if kept else "reply.place_forgotten", name=self._said(name)
        )
        self._keep(name, kept)
        self._undo = name, photos
        return None

    def _keep(self, name: str, files: tuple[str, ...]) -> None:
        home = self.context.home
        photos = {key: each for key, each in (home.photos | {name: files}).items() if each}
        self.context.move_in(home.model_copy(update={"photos": photos}))

    def _list(self) -> None:
        context = self.context
        if things := [self._said(name) for name in context.home.photos]:
            context.say(
                "inform.shown_things", things=context.describer.first_few(things, _MOST_LISTED)
            )
        else:
            context.say("inform.no_shown_things")

    def _known(self, name: str, *, exactly: bool = False) -> str:
        """As the home has it. "The medicine" is "my medicine", if it is the only one."""
        names = self.context.home.photos
        found = [known for known in names if same_name(known, name)]
        if not (
            found
            or exactly
            or category_of(name, self.context.domain) in self.context.domain.written.categories
        ):
            found = [k for k in names if same_name(self._words.without_owner(k), name)]
        return found[0] if len(found) == 1 else ""

    def _said(self, name: str) -> str:
        category = self.context.domain.shown.get(name)
        return self.context.describer.the(category) if category else name
