"""Hears a stop on the topic `stop`, and in raw `user_text`, with no other node in between."""

from collections.abc import Callable

from std_msgs.msg import String

from embodied_dialog.core.files import user_path
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.stop_words import StopSpotter
from embodied_dialog.ros import topics
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.inbox import Inbox


class StopListener:
    def __init__(
        self,
        host: Host,
        stop: Callable[[str], object],
        *,
        spoken: bool,
        on_other_words: Callable[[], object] = lambda: None,
    ) -> None:
        """`stop` is given the reason. Only a `spoken` one reads `user_text`."""
        self._inboxes = [Inbox(host.node, topics.STOP, lambda _: stop("told to stop"))]
        if not spoken:
            return
        own = host.parameter("replies", "", "A folder whose cues.yaml has the stop words.")
        spotter = StopSpotter(read_replies(user_path(own) if own else None).cues)

        def hear(text: String) -> None:
            if spotter.spots(text.data):
                stop("the user said stop")
            else:
                on_other_words()

        self._inboxes.append(Inbox(host.node, topics.USER_TEXT, hear))

    def catch_up(self) -> None:
        """Call it before starting anything, which a stop that came earlier must not end."""
        for inbox in self._inboxes:
            inbox.catch_up()
