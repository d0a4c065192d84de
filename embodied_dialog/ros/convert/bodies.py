"""What a body declares, its steps and their results."""

from array import array

import embodied_dialog.msg as msg
from embodied_dialog.action import Act
from embodied_dialog.core.bodies import BodyInfo, Failure, Place, SightingRef, Step, StepResult
from embodied_dialog.core.masks import Mask
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.convert.fields import optional_from_ros, optional_to_ros


def sighting_to_ros(sighting: SightingRef) -> msg.Sighting:
    mask = sighting.mask or Mask(0, 0, ())
    return msg.Sighting(
        stamp=fields.stamp_to_ros(sighting.stamp),
        view=int(sighting.view),
        mask_height=int(mask.height),
        mask_width=int(mask.width),
        mask_runs=array("I", mask.runs),
        handle=sighting.handle,
    )


def sighting_from_ros(sighting: msg.Sighting) -> SightingRef:
    mask = Mask(sighting.mask_height, sighting.mask_width, tuple(sighting.mask_runs))
    if not mask.fits((mask.height, mask.width)):
        raise ValueError("a mask's runs are not pairs of a start and a length within its image")
    return SightingRef(
        stamp=fields.stamp_from_ros(sighting.stamp),
        view=sighting.view,
        mask=mask if mask.height else None,
        handle=sighting.handle,
    )


def _place_to_ros(place: Place) -> msg.Place:
    position = optional_to_ros(fields.point_to_ros, place.position)
    return msg.Place(id=place.id, room=place.room, position=position, cost=float(place.cost))


def _place_from_ros(place: msg.Place) -> Place:
    position = optional_from_ros(fields.point_from_ros, place.position)
    return Place(place.id, place.room, position, place.cost)


def body_info_to_ros(info: BodyInfo) -> msg.BodyInfo:
    return msg.BodyInfo(
        episode=info.episode,
        verbs=list(info.verbs),
        places=[_place_to_ros(place) for place in info.places],
        reach=float(info.reach),
        tidy=bool(info.tidy),
    )


def body_info_from_ros(info: msg.BodyInfo) -> BodyInfo:
    places = tuple(map(_place_from_ros, info.places))
    return BodyInfo(info.episode, tuple(info.verbs), places, info.reach, info.tidy)


def step_to_ros(step: Step) -> Act.Goal:
    return Act.Goal(
        id=step.id,
        verb=step.verb,
        target=optional_to_ros(sighting_to_ros, step.target),
        place=step.place,
        amount=float(step.amount),
        label=step.label,
        pose=optional_to_ros(fields.pose_to_ros, step.pose),
        helped=bool(step.helped),
    )


def step_from_ros(step: Act.Goal) -> Step:
    target = optional_from_ros(sighting_from_ros, step.target)
    pose = optional_from_ros(fields.pose_from_ros, step.pose)
    return Step(step.id, step.verb, target, step.place, step.amount, step.label, pose, step.helped)


def step_result_to_ros(result: StepResult) -> Act.Result:
    stamp = fields.stamp_to_ros(result.stamp)
    return Act.Result(failure=int(result.failure), message=result.message, stamp=stamp)


def step_result_from_ros(step_id: str, result: Act.Result) -> StepResult:
    stamp = fields.stamp_from_ros(result.stamp)
    return StepResult(step_id, Failure(result.failure), result.message, stamp)


def step_log_to_ros(event: Step | StepResult) -> msg.StepLog:
    ended = isinstance(event, StepResult)
    part = step_result_to_ros(event) if isinstance(event, StepResult) else step_to_ros(event)
    values = {name: getattr(part, name) for name in part.get_fields_and_field_types()}
    return msg.StepLog(**{**values, "id": event.id, "ended": ended})
