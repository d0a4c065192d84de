"""Publishes the dialog's transcript and its overview, for the console."""

from datetime import UTC, datetime

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.overview import Overview
from embodied_dialog.core.stored_records import Recall, Record
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.json_text import OVERVIEW, UTTERANCE
from embodied_dialog.ros.runtime.host import Host


class DialogFeed:
    def __init__(self, host: Host, dialog: DialogManager) -> None:
        self._dialog = dialog
        self._lines, self._overviews = map(host.publisher, (topics.TRANSCRIPT, topics.OVERVIEW))
        self._overview: Overview | None = None
        self._recorded = True
        host.after_each(self._follow)

    def transcribe(self, record: Record) -> datetime:
        """Returns the time to store it with, by which a reader knows a line when it comes again."""
        self._recorded, now = True, datetime.now(UTC)
        for turn in record.turns:
            if line := turn.utterance(record.conversation, now):
                self._lines.publish(UTTERANCE.to_ros(line))
        return now

    def _follow(self, event: object) -> None:
        if isinstance(event, Recall):
            for line in event.transcript:
                self._lines.publish(UTTERANCE.to_ros(line))
        if isinstance(event, World) and not self._recorded:
            return  # A camera may bring many a second.
        self._recorded = False
        if (overview := self._dialog.overview) != self._overview:
            self._overview = overview
            self._overviews.publish(OVERVIEW.to_ros(overview))
