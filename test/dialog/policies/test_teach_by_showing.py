"""What is said while showing the robot things. The test plays perception."""

import pytest
from dialog.conversation import PLAIN

from embodied_dialog.agent.home_parser import HomeParser
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.bodies import CLOSE_UP, NAME_PLACE, BodyInfo, BodyState
from embodied_dialog.core.close_ups import PhotoProblem, PhotoRequest, PhotoResult
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.task_reports import Outcome, Status
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.manager import DialogManager

HOUSEHOLD = Domain.load("household")


class Talk:
    def __init__(self, *shown, building="somewhere", sees=None):
        photos = {name: (f"{name}/a.jpg",) for name in shown}
        self.domain = with_home(HOUSEHOLD, Home(photos=photos, people={"Priya": {}}))
        self.dialog = DialogManager(self.domain, PLAIN, building=building)
        self.language = HomeParser(self.domain)
        self.sees = {"jpeg": b"photo"} if sees is None else sees
        self.requests, self.tasks = [], []
        self.send(BodyInfo(1, (CLOSE_UP, NAME_PLACE, "pickup", "hand_over", "approach"), ()))
        self.send(World(moment=Moment(1, 1, BodyState(pose=Pose((1.0, 1.0, 0.0))))))

    @property
    def shown(self):
        return list(self.domain.home.photos)

    def say(self, text):
        return self.send(Heard(text), *self.language.handle(Heard(text)))

    def send(self, *events):
        said, events = [], list(events)
        while events:
            for output in self.dialog.handle(events.pop(0)):
                if isinstance(output, Say):
                    said.append(output.text)
                elif isinstance(output, PhotoRequest):
                    self.requests.append(output)
                    events.append(PhotoResult(output.id, **self.sees))
                elif isinstance(output, Task) and output.goals[0].verb == NAME_PLACE:
                    events.append(Outcome(output.id, Status.DONE))
                elif isinstance(output, Task):
                    self.tasks.append(output)
        return " ".join(said)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("This is my medicine.", "my medicine"),
        ("ok, these are my pills, thanks", "my pills"),
        ("look, this is Priya\u2019s lunch box", "Priya's lunch box"),
        ("here's my mug", "my mug"),
        ("remember this as the spare key", "spare key"),
        ("this is called Coca-Cola", "Coca-Cola"),
        ("this is the back of my passport", "my passport"),
        ("THIS IS MY INHALER", "my inhaler"),
    ],
)
def test_what_is_shown_is_kept_under_the_name_that_was_said(text, name):
    talk = Talk()
    talk.say(text)
    assert talk.shown == [name] and not talk.dialog.busy


@pytest.mark.parametrize(
    "text",
    [
        "this is my friend Tom",
        "this is Priya",
        "this is lab 2",
        "this is my desk",
        "this is wrong",
        "this is your dock",
        "this is the sofa",
        "is this my mug?",
    ],
)
def test_people_places_and_remarks_are_not_photographed(text):
    talk = Talk()
    talk.say(text)
    assert not talk.requests


def test_with_nothing_shown_a_new_name_may_be_a_place():
    talk = Talk(sees={"problem": PhotoProblem.NOTHING_SHOWN})
    assert "don't see what" in talk.say("this is my inhaler")
    assert "marketing" in talk.say("this is marketing") and not talk.shown
    talk.say("yes")
    assert list(talk.domain.home.rooms) == ["marketing"]


def test_it_promises_nothing_without_a_model_or_a_home():
    talk = Talk(sees={"problem": PhotoProblem.NO_MODEL, "detail": "no network."})
    assert "no network" in talk.say("this is my inhaler") and not talk.shown
    talk = Talk(building="")
    assert "no home" in talk.say("this is my inhaler") and not talk.shown


def test_a_click_holds_for_one_utterance():
    talk = Talk()
    talk.send(HomeEdit(Change.SHOW, pixel=(0.2, 0.3)))
    talk.say("that is my medicine")
    talk.say("this is my inhaler")
    assert [request.pixel for request in talk.requests] == [(0.2, 0.3), None]


@pytest.mark.parametrize(
    ("order", "meant"),
    [
        ("bring me my medicine", {"my medicine"}),
        ("bring me Priya's medicine", {"Priya's medicine"}),
        ("bring me the medicine", {"my medicine", "Priya's medicine"}),
        ("take my mug to Priya", {"my mug"}),
        ("find the oat milk", {"oat milk"}),
    ],
)
def test_an_order_means_the_thing_that_was_shown_and_no_other(order, meant):
    talk = Talk("my medicine", "Priya's medicine", "my mug", "oat milk")
    (reading,) = talk.language.handle(Heard(order))
    kinds = talk.domain.kinds_of(reading.program.references[0].category)
    assert set(kinds) == {talk.domain.shown[name] for name in meant} and not reading.unread


def test_it_lists_forgets_and_takes_that_back():
    talk = Talk("my medicine", "my mug")
    assert talk.say("what have I shown you?") == "I know your medicine and your mug by sight."
    talk.say("forget the mug")
    assert talk.say("forget the medicine") == "I've forgotten your medicine."
    assert talk.shown == ["my mug"]
    talk.say("undo")
    talk.send(HomeEdit(Change.FORGET_THING, target="my mug"))
    assert talk.shown == ["my medicine"]
