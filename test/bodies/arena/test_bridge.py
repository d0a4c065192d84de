import json
import math
import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from bodies.arena.simulator_replies import THINGS, png, reply, robot

from embodied_dialog.bodies.arena.bridge import ArenaBridge, LoadMission, Reconnected, Reply, Send
from embodied_dialog.bodies.simulators import Disconnected, MissionStatus
from embodied_dialog.core.bodies import BodyInfo, Failure, SightingRef, Step, StepResult
from embodied_dialog.core.events import Alarm, CancelStep, Timeout
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Observation
from embodied_dialog.perception.point_cloud import bounding_box, unproject

RECORDED = Path(__file__).resolve().parents[4] / "shared/data/arena/recorded/observation.json"
MISSION = {"scene": {}, "task_goals": [{}]}
STAND_STILL = Send([{"commandType": "Rotate", "magnitude": 0}])
LOOK = Step("look", "look")


def the(kind, outputs):
    (output,) = (output for output in outputs if isinstance(output, kind))
    return output


class Game:
    """A bridge with a mission loaded. Its clock never moves, so the bridge must order stamps."""

    def __init__(self, first=None, oracle=True):
        self.bridge = ArenaBridge(oracle)
        self.bridge.handle(LoadMission(MISSION))
        self.loaded = self.answer(first or reply())

    def answer(self, document):
        outputs = self.bridge.handle(Reply(document, stamp=100))
        if any(isinstance(output, Observation) for output in outputs):
            self.seen = the(Observation, outputs)
        return outputs

    def do(self, step, document):
        the(Send, self.bridge.handle(step))
        return self.answer(document)

    def pixels(self, label, view=0):
        oracle = self.seen.views[view].oracle
        number = [label.name for label in oracle.labels].index(label) + 1
        return np.flatnonzero(oracle.instances == number)

    def sighting(self, label, view=0):
        mask = Mask.from_indices(300, 300, self.pixels(label, view))
        return SightingRef(self.seen.moment.stamp, view, mask)

    def pick(self, target):
        """The id that Arena is asked to pick up, or the failure."""
        (output,) = self.bridge.handle(Step("pick", "pickup", target))
        if isinstance(output, StepResult):
            return output.failure
        return output.document[0]["pickUpOrPlaceCommand"]["destinationObjectID"]


@pytest.fixture
def game():
    return Game()


class TestLoading:
    def test_the_robot_stands_still_until_the_mission_is_ready(self):
        bridge = ArenaBridge()
        assert bridge.handle(LoadMission(MISSION)) == [Send(MISSION), STAND_STILL]
        alarm = the(Alarm, bridge.handle(Reply({"lastActionSuccess": "InvalidCommand"}, 1)))
        assert the(StepResult, bridge.handle(LOOK)).failure is Failure.UNAVAILABLE
        assert bridge.handle(Timeout(alarm.id)) == [STAND_STILL]
        assert the(MissionStatus, bridge.handle(Reply(reply(), 2))).error == ""
        assert bridge.handle(Timeout(alarm.id)) == []

    def test_a_real_simulator_is_left_alone_while_it_loads(self):
        bridge = ArenaBridge(loading_time=10)
        sent, alarm = bridge.handle(LoadMission(MISSION))
        assert (sent, alarm.seconds) == (Send(MISSION), 10)
        assert the(StepResult, bridge.handle(LOOK)).failure is Failure.UNAVAILABLE
        assert bridge.handle(Timeout(alarm.id)) == [STAND_STILL]
        assert the(MissionStatus, bridge.handle(Reply(reply(), 1))).error == ""

    def test_a_second_mission_gets_its_own_time_to_load(self):
        bridge = ArenaBridge(loading_time=10)
        first = the(Alarm, bridge.handle(LoadMission(MISSION)))
        bridge.handle(LoadMission(MISSION))
        assert bridge.handle(Timeout(first.id)) == []

    def test_a_running_game_can_be_joined(self):
        assert ArenaBridge(loading_time=10).handle(LoadMission(None)) == [STAND_STILL]

    def test_viewpoints_become_places_in_their_rooms(self, game):
        place = the(BodyInfo, game.loaded).places[0]
        assert (place.id, place.room, place.position) == ("BreakRoom_1", "BreakRoom", (0, 6, 0))

    def test_a_mission_that_never_loads_is_given_up_on(self):
        bridge, busy = ArenaBridge(), Reply({"lastActionSuccess": "InvalidCommand"}, 1)
        bridge.handle(LoadMission(MISSION))
        while isinstance(output := bridge.handle(busy)[0], Alarm):
            bridge.handle(Timeout(output.id))
        assert "did not finish loading" in output.error

    def test_a_refused_mission_passes_on_the_reason(self):
        game = Game({"lastActionSuccess": "InvalidCommand", "standInError": "needs portals"})
        assert the(MissionStatus, game.loaded).error == "needs portals"
        assert the(StepResult, game.bridge.handle(LOOK)).message == "needs portals"

    def test_a_new_mission_is_a_new_episode_and_ends_the_step_in_flight(self, game):
        first = game.seen.moment.episode
        game.bridge.handle(LOOK)
        game.bridge.handle(LoadMission(MISSION))
        assert [result.failure for result in game.answer(reply())] == [Failure.UNKNOWN]
        assert the(BodyInfo, game.answer(reply())).episode == game.seen.moment.episode > first

    def test_the_answer_to_an_abandoned_load_is_ignored_even_when_malformed(self, game):
        game.bridge.handle(LoadMission(MISSION))
        game.bridge.handle(LoadMission(MISSION))
        assert game.answer({}) == []
        assert the(MissionStatus, game.answer(reply())).error == ""


class TestSteps:
    def test_a_result_comes_after_its_observation_and_names_its_stamp(self, game):
        before = game.seen.moment.stamp
        *_, result = game.do(LOOK, reply())
        assert result == StepResult("look", stamp=game.seen.moment.stamp)
        assert result.stamp > before

    @pytest.mark.parametrize(
        ("code", "failure"),
        [
            ("AlternateNavigationUsed", Failure.NONE),
            ("TargetOutOfRange", Failure.OUT_OF_REACH),
            ("InterruptedByNewCommandBatch", Failure.INTERRUPTED),
            ("CodeFromANewerArena", Failure.UNKNOWN),
        ],
    )
    def test_arenas_codes_become_failures_and_are_counted(self, game, code, failure):
        outputs = game.do(LOOK, reply(code))
        status = the(MissionStatus, outputs)
        assert the(StepResult, outputs).failure is failure
        assert (status.steps, status.failed_steps) == (1, int(bool(failure)))

    @pytest.mark.parametrize(
        ("step", "failure"),
        [
            (Step("s", "fly"), Failure.UNSUPPORTED),
            (Step("s", "move", amount=math.nan), Failure.INVALID),
            (Step("s", "pickup"), Failure.STALE_TARGET),
        ],
    )
    def test_a_step_that_cannot_work_is_never_sent(self, game, step, failure):
        assert [result.failure for result in game.bridge.handle(step)] == [failure]

    def test_the_mission_is_done_when_every_goal_is(self, game):
        for goals, done in (([], False), ([True, False], False), ([True, True], True)):
            assert the(MissionStatus, game.do(LOOK, reply(goals=goals))).done is done

    def test_what_is_held_is_known_by_type_and_is_what_pours(self, game):
        game.do(LOOK, reply(held="MilkCarton_01_5"))
        assert game.seen.moment.body.holding == "MilkCarton_01"
        sent = the(Send, game.bridge.handle(Step("s", "pour", game.sighting("Bowl_01"))))
        assert sent.document[0]["interactCommand"]["sourceObjectID"] == "MilkCarton_01_5"

    @pytest.mark.parametrize(("x", "place"), [(0, "Lab1_1"), (0.6, "Lab1_2"), (-3, "")])
    def test_the_robot_is_at_the_nearest_viewpoint_if_any_is_near(self, game, x, place):
        game.do(LOOK, reply(x=x))
        assert (game.seen.moment.body.room, game.seen.moment.body.place) == ("Lab1", place)


class TestTargets:
    def test_a_rough_mask_names_the_object_and_not_the_desk_behind_it(self, game):
        pixels = game.pixels("Apple")
        rough = np.unique([pixels + shift for shift in (0, -8, 8, 2400)])
        target = replace(game.sighting("Apple"), mask=Mask.from_indices(300, 300, rough))
        assert game.pick(target) == "Apple_3"

    def test_a_mask_may_be_on_any_image_of_a_survey(self, game):
        game.do(Step("s", "survey"), reply(survey=True))
        assert game.pick(game.sighting("FridgeLower_02", view=1)) == "FridgeLower_02_10000"

    def test_a_mask_from_before_the_last_step_is_stale(self, game):
        apple = game.sighting("Apple")
        game.bridge.handle(LOOK)
        assert game.pick(apple) is Failure.STALE_TARGET
        game.answer(reply())
        assert game.pick(apple) is Failure.STALE_TARGET

    @pytest.mark.parametrize(
        "runs",
        [(), (0, 10), (-35_000, 50), (65_000, -5), (65_000,), (0, 10**12)],
        ids=["empty", "on nothing", "negative", "backwards", "unpaired", "huge"],
    )
    def test_a_mask_that_marks_no_object_is_refused(self, game, runs):
        target = replace(game.sighting("Apple"), mask=Mask(300, 300, runs))
        assert game.pick(target) is Failure.STALE_TARGET

    def test_a_mask_for_another_image_is_refused(self, game):
        apple = game.sighting("Apple")
        assert game.pick(replace(apple, view=1)) is Failure.STALE_TARGET
        assert game.pick(replace(apple, mask=replace(apple.mask, width=9))) is Failure.STALE_TARGET


class TestCancelling:
    @pytest.mark.parametrize(
        ("code", "failure"),
        [("InterruptedByNewCommandBatch", Failure.CANCELLED), ("ActionSuccessful", Failure.NONE)],
        ids=["in time", "too late"],
    )
    def test_a_cancelled_step_ends_once_and_says_what_really_happened(self, game, code, failure):
        game.bridge.handle(Step("go", "go_to", place="BreakRoom_1"))
        assert game.bridge.handle(CancelStep("go")) == [STAND_STILL]
        assert game.bridge.handle(CancelStep("go")) == []
        outputs = game.answer(reply(code)) + game.answer(reply())
        assert the(StepResult, outputs).failure is failure
        assert game.pick(game.sighting("Apple")) == "Apple_3"

    def test_cancelling_a_step_that_has_ended_leaves_the_next_one_running(self, game):
        game.do(LOOK, reply())
        assert game.bridge.handle(CancelStep("look")) == []
        game.bridge.handle(Step("next", "survey"))
        assert game.bridge.handle(CancelStep("look")) == []


class TestFaults:
    @pytest.mark.parametrize(
        "damage",
        [
            {"lastActionSuccess": None},
            {"objects": []},
            {"objects": [robot(x=math.nan)]},
            {"depthImage": []},
            {"colorImage": [""]},
            {"colorImage": ["not base64 é"]},
            {"depthImage": [png(np.zeros((8, 8, 3)))]},
            {"instanceSegmentationImage": [png(np.zeros((8, 8, 3)))]},
        ],
        ids=["code", "robot", "position", "no depth", "blank", "text", "depth size", "mask size"],
    )
    def test_after_a_malformed_reply_the_robot_must_look_again(self, game, damage):
        apple = game.sighting("Apple")
        (result,) = game.do(Step("s", "move", amount=1), reply() | damage)
        assert result.failure is Failure.UNKNOWN and "the simulator" in result.message
        assert game.pick(apple) is Failure.STALE_TARGET
        game.do(LOOK, reply())
        assert game.pick(game.sighting("Apple")) == "Apple_3"

    def test_a_lost_simulator_ends_the_step_and_refuses_more_until_a_new_load(self, game):
        game.bridge.handle(LOOK)
        outputs = game.bridge.handle(Disconnected("it closed"))
        assert the(StepResult, outputs) == StepResult("look", Failure.UNKNOWN, "it closed")
        assert the(MissionStatus, outputs).error == "it closed"
        assert the(StepResult, game.bridge.handle(LOOK)).failure is Failure.UNAVAILABLE
        game.bridge.handle(LoadMission(None))
        game.answer(reply())
        assert the(StepResult, game.do(LOOK, reply())).failure is Failure.NONE

    def test_a_game_that_outlived_the_connection_goes_on_as_it_was(self, game):
        before = the(MissionStatus, game.do(LOOK, reply()))
        game.bridge.handle(Disconnected("gone"))
        assert game.bridge.handle(Reconnected()) == [STAND_STILL]
        assert the(MissionStatus, game.answer(reply())) == before

    def test_a_simulator_that_was_started_again_gets_the_mission_as_a_new_episode(self, game):
        game.bridge.handle(Disconnected("gone"))
        game.bridge.handle(Reconnected())
        assert game.answer({"lastActionSuccess": "InvalidCommand"}) == [Send(MISSION), STAND_STILL]
        episode = the(MissionStatus, game.answer(reply())).episode
        assert episode > the(MissionStatus, game.loaded).episode

    def test_a_reply_that_nobody_asked_for_is_ignored(self, game):
        assert game.answer(reply()) == []


class TestObservations:
    @pytest.mark.parametrize(
        ("step", "scene", "view"),
        [
            (Step("s", "turn", amount=-0.5), {"x": -0.5, "yaw": 30}, 0),
            (Step("s", "tilt", amount=math.radians(40)), {"pitch": 40}, 0),
            (Step("s", "survey"), {"yaw": 90, "survey": True}, 3),
        ],
        ids=["turned", "tilted", "surveying"],
    )
    def test_the_apple_is_in_the_same_place_however_the_robot_looks(self, game, step, scene, view):
        game.do(step, reply(**scene))
        box = bounding_box(game.seen.views[view], game.pixels("Apple", view))
        assert box.centre == pytest.approx((1.5, -0.4, 0.835), abs=0.03)

    def test_a_tilt_that_failed_leaves_the_camera_level(self, game):
        level = game.seen.views[0].pose
        game.do(Step("s", "tilt", amount=0.5), reply("InvalidCommand"))
        assert game.seen.views[0].pose == level

    def test_colour_arrives_as_rgb(self):
        image = png(np.full((300, 300, 3), (200, 100, 0)))
        seen = Game(reply() | {"colorImage": [image]}).seen
        assert seen.views[0].colour[0, 0].tolist() == [200, 100, 0]

    def test_no_id_hidden_state_or_hidden_object_reaches_the_agent(self, game):
        states = {"FridgeLower_02_10000": {"POWERED": True, "LOCKED": True, "DIRTY": True}}
        outputs = game.do(LOOK, reply(survey=True, held="Apple_3", states=states))
        for_agent = [o for o in game.loaded + outputs if not isinstance(o, MissionStatus)]
        everything = pickle.dumps(for_agent).lower()
        assert b"fridgelower_02" in everything and b"dirty" in everything
        for secret in (*THINGS, "TAM_1", "MilkCarton", "powered", "locked", "finished"):
            assert secret.lower().encode() not in everything

    def test_without_the_oracle_there_are_no_masks_yet_a_mask_still_names_its_object(self, game):
        plain = Game(oracle=False)
        assert plain.seen.views[0].oracle is None
        assert plain.pick(game.sighting("Apple")) == "Apple_3"

    @pytest.mark.skipif(not RECORDED.is_file(), reason="needs Arena's recording in ../shared")
    def test_a_frame_from_the_real_arena_has_a_flat_floor_below_the_camera(self):
        recorded = json.loads(RECORDED.read_text(encoding="utf-8"))
        document = {
            "lastActionSuccess": "ActionSuccessful",
            "colorImage": [recorded["colorImages"]["0"]],
            "depthImage": [recorded["depthImages"]["0"]],
            # The recording is of what an agent gets, which has no instance image.
            "instanceSegmentationImage": [png(np.zeros((300, 300, 3)))],
            "objects": [{"objectID": "TAM_1", **recorded["robotInfo"][0]}],
            "sceneMetadata": {"GoToPoints": recorded["viewPoints"]},
        }
        game = Game(document)
        (view,) = game.seen.views
        heights = unproject(view, np.arange(300 * 300))[:, 2].reshape(300, 300)
        assert view.pose.position[2] - heights[270:, 100:200] == pytest.approx(1.42, abs=0.01)
        assert np.median(heights[:10]) == pytest.approx(3.0, abs=0.03)
        assert len(the(BodyInfo, game.loaded).places) == 56


@pytest.mark.parametrize("listed", ["sticky_notes", "required_objects"])
def test_examining_a_thing_reads_the_text_that_the_mission_gives_it(game, listed):
    game.bridge.handle(LoadMission({"scene": {listed: [{"name": "Apple_3", "text": "Eat me"}, 7]}}))
    game.answer(reply())

    def message(verb, label, code="ActionSuccessful"):
        return the(StepResult, game.do(Step("a", verb, game.sighting(label)), reply(code))).message

    assert message("examine", "Apple") == "Eat me"
    assert message("examine", "Apple", "TargetOutOfRange") == "TargetOutOfRange"
    assert message("examine", "Bowl_01") == message("scan", "Apple") == ""
