"""Showing things to a robot that stands in a real kitchen, and whose detector knows no classes."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from dialog.conversation import PLAIN
from perception.recognition.real import DATA, kitchen, need_model, needs_data

from embodied_dialog.agent.event_loop import EventLoop
from embodied_dialog.agent.home_parser import HomeParser
from embodied_dialog.core.bodies import CLOSE_UP, BodyInfo, BodyState
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Say
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.folder import HomeFolder
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.home.known_objects import NewPhoto
from embodied_dialog.core.observations import Moment, Observation, Segmentation, Wanted
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.mapping.semantic_map import SemanticMap
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.perception.recognition.examiner import Examiner
from embodied_dialog.perception.recognition.models import Models, RecognitionSettings
from embodied_dialog.perception.recognition.photos import read_photo
from embodied_dialog.perception.recognition.segmenter import RecognisingSegmenter
from embodied_dialog.storage.home_file import HomeFile

pytestmark = [needs_data, pytest.mark.long]
GAMEPAD, MAGAZINE = (21, (0.35, 0.75)), (15, (0.41, 0.78))


class Blind:
    def segment(self, view, wanted):
        return Segmentation(np.zeros(view.depth.shape, np.uint16), ())


class Robot:
    """It is its own body, and keeps its home as the nodes do."""

    def __init__(self, path):
        need_model()
        folder = HomeFolder.at(path)
        self.domain = domain = with_home(Domain.load("household"), folder.read())
        self.warnings, self._stamp = [], 0
        models = Models(RecognitionSettings(), path / "known_objects", self.warnings.append)
        self._file, self._map = HomeFile(folder, domain.home), SemanticMap(domain)
        parts = {
            "dialog": DialogManager(domain, PLAIN, building=str(path)),
            "language": HomeParser(domain),
            "perception": Perceiver(domain, RecognisingSegmenter(Blind(), domain, models)),
            "close-ups": Examiner(domain, models),
            "map": self._map,
        }
        self.loop = EventLoop(parts, self)
        self.send(BodyInfo(1, ("look", CLOSE_UP), ()))

    def handle(self, event):
        if isinstance(event, NewPhoto):
            self._file.add_photo(event)
        return self._file.save(event) + self._map.follow_domain() if isinstance(event, Home) else []

    def wait(self):
        return []

    def send(self, event):
        self.loop.history.clear()
        (self.loop.hear if isinstance(event, str) else self.loop.post)(event)
        self.loop.run()
        return " ".join(each.text for each in self.loop.history if isinstance(each, Say))

    def see(self, view, looking_for=()):
        """Returns the names of the shown things that it finds."""
        self._stamp += 10**9
        self.send(Wanted(tuple(self.domain.shown[name] for name in looking_for)))
        self.send(Observation(Moment(self._stamp, 1, BodyState(pose=view.pose)), (view,)))
        seen = {belief.category for belief in filter(self.world.in_view, self.world.beliefs)}
        return {name for name, category in self.domain.shown.items() if category in seen}

    def click(self, where, name):
        self.see(kitchen(where[0]))
        return self.send(HomeEdit(Change.SHOW, name, pixel=where[1]))

    @property
    def world(self):
        return self.loop.world


def holding_up(photo):
    """The middle of a product's photo, 60 cm from the camera."""
    view, product = kitchen(10), read_photo(DATA / "products" / photo)
    colour, depth, window = view.colour.copy(), view.depth.copy(), np.s_[110:370, 220:420]
    rows, columns = product.shape[:2]
    within = product[rows // 12 : -rows // 12, columns // 6 : -columns // 6]
    colour[window], depth[window] = cv2.resize(within, (200, 260)), 0.6
    return replace(view, colour=colour, depth=depth)


def test_what_is_held_up_is_known_after_a_restart_and_a_stranger_is_not(tmp_path):
    robot = Robot(tmp_path)
    robot.see(kitchen(10))
    assert "don't see what" in robot.send("This is my medicine")
    robot.see(holding_up("known/bravo apple juice/3.jpg"))
    assert "photo of your medicine" in robot.send("This is my medicine.")
    (photo,) = (tmp_path / "known_objects" / "my medicine").iterdir()
    assert np.ptp(read_photo(photo)[:10]) < 10, "the room behind it is painted out"

    robot = Robot(tmp_path)
    robot.see(holding_up("known/bravo apple juice/4.jpg"))
    assert robot.send("what's this?") == "That's your medicine."
    robot.see(holding_up("known/tropicana apple juice/0.jpg"))
    assert "not sure" in robot.send("what am I holding?")


def test_a_clicked_thing_is_found_in_other_views_until_it_is_forgotten(tmp_path):
    robot = Robot(tmp_path)
    robot.click(GAMEPAD, "my gamepad")
    found = [
        number for number in (5, 15, 19, 20, 30, 45) if robot.see(kitchen(number), ["my gamepad"])
    ]
    assert found == [19, 20] and len(robot.world.beliefs) == 1
    assert "your gamepad" in robot.send("where is my gamepad?").lower()
    assert "forgotten your gamepad" in robot.send("forget my gamepad")
    assert not robot.world.beliefs and not HomeFolder.at(tmp_path).read().photos
    robot.send("undo")
    assert robot.see(kitchen(20), ["my gamepad"]) and HomeFolder.at(tmp_path).read().photos


def test_a_flat_thing_is_found_by_its_print(tmp_path):
    robot = Robot(tmp_path)
    robot.click(MAGAZINE, "the report")
    assert [bool(robot.see(kitchen(n), ["report"])) for n in (14, 26, 20)] == [True, True, False]


def test_photos_put_in_the_folder_are_learned_and_a_broken_one_is_named(tmp_path):
    folder = tmp_path / "known_objects" / "apple_juice"
    folder.mkdir(parents=True)
    (folder / "broken.jpg").write_text("not a photo")
    for number in range(3):
        source = DATA / "products" / "known" / "bravo apple juice" / f"{number}.jpg"
        (folder / source.name).write_bytes(source.read_bytes())
    robot = Robot(tmp_path)
    robot.see(holding_up("known/bravo apple juice/4.jpg"))
    assert robot.send("what is this") == "That's the apple juice."
    assert ["broken.jpg" in warning for warning in robot.warnings] == [True]
