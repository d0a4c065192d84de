"""Joins the dialog, which alone changes the home, to the home's file and its topics."""

from collections.abc import Iterable

from embodied_dialog.core.home.edits import HomeFault
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.home.known_objects import NewPhoto
from embodied_dialog.core.home.map_fingerprint import Fingerprint
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.homes import edit_from_ros, home_to_ros, place_from_ros
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.storage.home_file import HomeFile


def keep_home(host: Host, home: Home) -> None:
    if host.folder:
        file = HomeFile(host.folder, home)

        def report(events: Iterable[object]) -> None:
            for event in events:
                if isinstance(event, HomeFault):
                    host.log.error(event.cause)
                host.post(event)

        host.route(NewPhoto, file.add_photo)
        host.route(Home, lambda changed: report(file.save(changed)))
        host.each_tick(lambda: report(file.sync()))
        host.log.info(f"the home is {host.folder.source or host.folder.path}")
    # The others may have outlived a dialog manager, whose last changes were not kept.
    host.publish(Home, topics.HOME, home_to_ros).publish(home_to_ros(home))
    for topic, from_ros in (
        (topics.HOME_EDITS, edit_from_ros),
        (topics.PLACE_POSE, place_from_ros),
        (topics.MAP_FINGERPRINT, lambda text: Fingerprint(text.data)),
    ):
        host.subscribe(topic, from_ros, required=False)
