"""user_text and definitions -> readings. Serves read_text."""

import embodied_dialog.srv as srv
from embodied_dialog.agent.home_parser import HomeParser
from embodied_dialog.core.events import Heard
from embodied_dialog.core.readings import Reading
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.readings import definitions_from_ros, reading_to_ros
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node


def wire(host: Host) -> None:
    understander = HomeParser(host.domain())
    host.run(understander)
    host.on_home(host.handle)
    readings = host.publish(Reading, topics.READINGS, reading_to_ros)
    # A lesson must apply to the very next utterance, and the executor serves them in this order.
    host.subscribe(topics.DEFINITIONS, definitions_from_ros)
    host.subscribe(topics.USER_TEXT, lambda text: Heard(text.data), required=False)
    host.health.warn_if(
        lambda: "" if readings.get_subscription_count() else f"nothing reads {readings.topic_name}"
    )

    def read(
        request: srv.ReadText.Request, response: srv.ReadText.Response
    ) -> srv.ReadText.Response:
        response.reading = reading_to_ros(understander.read(request.text))
        return response

    host.node.create_service(srv.ReadText, "read_text", read)


if __name__ == "__main__":
    run_node("nlu", wire)
