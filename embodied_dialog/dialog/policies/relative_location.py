"""Says where a thing is from where the robot stands, when it is in no room that has a name."""

import math
from dataclasses import replace

from embodied_dialog.core.beliefs import Belief
from embodied_dialog.core.domain import MOBILE, PORTABLE
from embodied_dialog.core.geometry import Box, Pose, floor_distance
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.traits import HOLDING
from embodied_dialog.dialog.generation.referring_expressions import mention_of_belief
from embodied_dialog.dialog.policy import Policy

_SIDES = ("inform.lies_ahead", "inform.lies_left", "inform.lies_behind", "inform.lies_right")
_BESIDE = 0.5
"""Metres."""


class RelativeLocation(Policy):
    def hear(self, reading: Reading) -> bool:
        context, world, describer = self.context, self.context.world, self.context.describer
        pose = world.moment.body.pose
        if reading.act is not DialogAct.ASK_WHERE or not (reading.references and pose):
            return False
        reading = context.focus.named(reading, world)
        found = context.matching(reading.references) if reading.references[0].category else []
        if not found or any(b.room or b.has(HOLDING) or not b.box for b in found):
            return False
        nearest, *others = found
        if others:
            context.say("inform.nearest_of", things=describer.some(nearest.category, len(found)))
        mention = replace(mention_of_belief(nearest, world), traits=())
        self._locate(nearest, describer.described(mention), pose)
        context.focus.mention(reading, (nearest.id,))
        return True

    def _locate(self, belief: Belief, thing: str, pose: Pose) -> None:
        assert belief.box
        context, (x, y, _), centre = self.context, pose.position, belief.box.centre
        bearing = math.atan2(centre[1] - y, centre[0] - x) - pose.yaw
        side = _SIDES[round(bearing / (math.tau / len(_SIDES))) % len(_SIDES)]
        context.say(side, thing=thing, metres=f"{floor_distance(centre, pose.position):.1f}")
        if not belief.holder and (landmark := self._landmark(belief.category, belief.box)):
            context.say("inform.lies_by", other=context.describer.the(landmark))

    def _landmark(self, category: str, box: Box) -> str:
        """The category of the nearest piece of furniture."""
        domain = self.context.domain
        gaps = [
            (other.box.gap(box), other.category)
            for other in self.context.world.beliefs
            if other.box and other.category != category
            if domain.tags(other.category).isdisjoint((PORTABLE, MOBILE))
        ]
        gap, nearest = min(gaps, default=(math.inf, ""))
        return nearest if gap < _BESIDE else ""
