"""Sends a part's requests about one thing in view to perception, and brings back the results."""

from collections.abc import Callable

from embodied_dialog.core.close_ups import PhotoRequest, StateRequest
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.close_ups import close_up_from_ros, close_up_to_ros
from embodied_dialog.ros.runtime.host import Host

_PATIENCE = 50.0


def ask_for_close_ups(
    host: Host, kind: type[PhotoRequest | StateRequest], unanswered: Callable[[str], object]
) -> None:
    """Each request gets one result. A user's node in place of perception may answer none."""
    publisher, waited = host.publisher(topics.CLOSE_UP_REQUESTS), dict[str, float]()

    def send(request: PhotoRequest | StateRequest) -> None:
        waited[request.id] = 0.0 if publisher.get_subscription_count() else _PATIENCE
        publisher.publish(close_up_to_ros(request))

    def tick() -> None:
        for name in list(waited):
            waited[name] += host.tick
            if waited[name] > _PATIENCE:
                host.handle(unanswered(name))

    host.route(kind, send)
    host.subscribe(topics.CLOSE_UP_RESULTS, close_up_from_ros, required=False)
    host.after_each(lambda event: waited.pop(getattr(event, "id", ""), None))
    host.each_tick(tick)
