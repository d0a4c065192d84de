"""Observations and detections."""

import embodied_dialog.msg as msg
from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.observations import (
    Detection,
    Detections,
    Intrinsics,
    Label,
    Moment,
    Observation,
    Scan,
    Segmentation,
    View,
    Wanted,
)
from embodied_dialog.ros.convert import fields, images
from embodied_dialog.ros.convert.bodies import sighting_from_ros, sighting_to_ros


def moment_to_ros(moment: Moment) -> msg.Moment:
    return msg.Moment(
        stamp=fields.stamp_to_ros(moment.stamp),
        episode=moment.episode,
        survey=bool(moment.survey),
        streaming=bool(moment.streaming),
        room=moment.body.room,
        place=moment.body.place,
        pose=fields.optional_to_ros(fields.pose_to_ros, moment.body.pose),
        holding=moment.body.holding,
    )


def moment_from_ros(moment: msg.Moment) -> Moment:
    pose = fields.optional_from_ros(fields.pose_from_ros, moment.pose)
    body = BodyState(moment.room, moment.place, pose, moment.holding)
    stamp = fields.stamp_from_ros(moment.stamp)
    return Moment(stamp, moment.episode, body, moment.survey, moment.streaming)


def _view_to_ros(view: View) -> msg.View:
    message = msg.View(
        colour=images.image_to_ros(view.colour, images.COLOUR),
        depth=images.image_to_ros(view.depth, images.DEPTH),
        fx=float(view.intrinsics.fx),
        fy=float(view.intrinsics.fy),
        cx=float(view.intrinsics.cx),
        cy=float(view.intrinsics.cy),
        pose=fields.pose_to_ros(view.pose),
        scale=float(view.scale),
        turns=view.turns,
    )
    message.colour.header.stamp = fields.stamp_to_ros(view.stamp)
    if view.oracle:
        message.instances = [images.image_to_ros(view.oracle.instances, images.INSTANCES)]
        message.labels = [
            msg.Label(name=label.name, traits=fields.traits_to_ros(label.traits))
            for label in view.oracle.labels
        ]
    return message


def _view_from_ros(view: msg.View) -> View:
    if len({(i.height, i.width) for i in (view.colour, view.depth, *view.instances)}) > 1:
        raise ValueError("the images of a view differ in size")
    labels = tuple(Label(label.name, fields.traits_from_ros(label.traits)) for label in view.labels)
    return View(
        colour=images.image_from_ros(view.colour, images.COLOUR),
        depth=images.image_from_ros(view.depth, images.DEPTH),
        intrinsics=Intrinsics(view.fx, view.fy, view.cx, view.cy),
        pose=fields.pose_from_ros(view.pose),
        oracle=fields.optional_from_ros(
            lambda image: Segmentation(images.image_from_ros(image, images.INSTANCES), labels),
            view.instances,
        ),
        stamp=fields.stamp_from_ros(view.colour.header.stamp),
        scale=view.scale,
        turns=view.turns,
    )


def observation_to_ros(observation: Observation) -> msg.Observation:
    views = [_view_to_ros(view) for view in observation.views]
    return msg.Observation(moment=moment_to_ros(observation.moment), views=views)


def observation_from_ros(observation: msg.Observation) -> Observation:
    views = tuple(map(_view_from_ros, observation.views))
    return Observation(moment_from_ros(observation.moment), views)


def _detection_to_ros(detection: Detection) -> msg.Detection:
    return msg.Detection(
        category=detection.category,
        sighting=sighting_to_ros(detection.sighting),
        traits=fields.traits_to_ros(detection.traits),
        judged=list(detection.judged),
        box=fields.box_to_ros(detection.box),
        support=fields.index_to_ros(detection.support),
        score=float(detection.score),
        appearance=detection.appearance,
    )


def _detection_from_ros(detection: msg.Detection) -> Detection:
    return Detection(
        category=detection.category,
        sighting=sighting_from_ros(detection.sighting),
        traits=fields.traits_from_ros(detection.traits),
        judged=tuple(detection.judged),
        box=fields.box_from_ros(detection.box),
        support=fields.index_from_ros(detection.support),
        score=detection.score,
        appearance=tuple(detection.appearance),
    )


def _scan_to_ros(scan: Scan) -> msg.Scan:
    return msg.Scan(
        depth=images.image_to_ros(scan.depth, images.DEPTH),
        fx=float(scan.intrinsics.fx),
        fy=float(scan.intrinsics.fy),
        cx=float(scan.intrinsics.cx),
        cy=float(scan.intrinsics.cy),
        pose=fields.pose_to_ros(scan.pose),
        stride=int(scan.stride),
    )


def _scan_from_ros(scan: msg.Scan) -> Scan:
    return Scan(
        images.image_from_ros(scan.depth, images.DEPTH),
        Intrinsics(scan.fx, scan.fy, scan.cx, scan.cy),
        fields.pose_from_ros(scan.pose),
        scan.stride,
    )


def detections_to_ros(detections: Detections) -> msg.Detections:
    items = [_detection_to_ros(item) for item in detections.items]
    scans = [_scan_to_ros(scan) for scan in detections.scans]
    moment, unchecked = moment_to_ros(detections.moment), list(detections.unchecked)
    return msg.Detections(moment=moment, items=items, scans=scans, unchecked=unchecked)


def detections_from_ros(detections: msg.Detections) -> Detections:
    items = tuple(map(_detection_from_ros, detections.items))
    scans = tuple(map(_scan_from_ros, detections.scans))
    return Detections(moment_from_ros(detections.moment), items, scans, tuple(detections.unchecked))


def wanted_to_ros(wanted: Wanted) -> msg.Wanted:
    return msg.Wanted(categories=list(wanted.categories), states=list(wanted.states))


def wanted_from_ros(wanted: msg.Wanted) -> Wanted:
    return Wanted(tuple(wanted.categories), tuple(wanted.states))
