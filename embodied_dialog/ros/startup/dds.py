"""Confines DDS to loopback, and keeps copies of the agent on separate domains or names."""

import os
import random
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from embodied_dialog.core.files import InputError, share_folder

_DOMAINS = range(1, 102)
"""Higher ones use ports that Linux hands to other programs."""
_MAX_DOMAIN = 232
_OVERRIDING = (
    "FASTDDS_BUILTIN_TRANSPORTS",
    "FASTDDS_DEFAULT_PROFILES_FILE",
    "ROS_DISCOVERY_SERVER",
    "ROS_LOCALHOST_ONLY",
    "ROS_STATIC_PEERS",
)


def stay_on_loopback() -> None:
    """For this process and its children. It must come before `rclpy.init`."""
    profile = share_folder() / "config" / "loopback.xml"
    if not profile.is_file():  # Fast DDS would carry on without it, and multicast
        raise InputError(f"{profile} is missing: install the package again")
    for name in _OVERRIDING:
        os.environ.pop(name, None)
    os.environ.update(
        # Any other range makes rmw replace the profile's transports with its own.
        ROS_AUTOMATIC_DISCOVERY_RANGE="SYSTEM_DEFAULT",
        FASTRTPS_DEFAULT_PROFILES_FILE=str(profile),
        # No other implementation reads the profile.
        RMW_IMPLEMENTATION="rmw_fastrtps_cpp",
    )


def chosen_domain() -> int | None:
    text = os.environ.get("ROS_DOMAIN_ID", "").strip()
    if text and not (text.isdecimal() and int(text) <= _MAX_DOMAIN):
        raise InputError(f"ROS_DOMAIN_ID is '{text}': it must be a number from 0 to {_MAX_DOMAIN}")
    return int(text) if text else None


@contextmanager
def spare_domain() -> Iterator[int]:
    """A domain that no other copy of this package has taken in this way."""
    for domain in random.SystemRandom().sample(_DOMAINS, len(_DOMAINS)):
        if claim := _claim(str(domain)):
            with claim:
                yield domain
            return
    raise InputError("every ROS domain is taken: set ROS_DOMAIN_ID to share one")


@contextmanager
def sole_agent(domain: int, namespace: str) -> Iterator[None]:
    """Refuses a second agent in a namespace, since each would obey the other's planner."""
    where = f"/{namespace.strip('/')}"
    claim = _claim(f"{domain}{where}")
    if claim is None:
        raise InputError(
            f"an agent is already running in {where} of ROS domain {domain}: "
            "give another --namespace or ROS_DOMAIN_ID"
        )
    with claim:
        yield


def _claim(name: str) -> socket.socket | None:
    """Locks a name with an abstract socket, which the kernel frees however its process ends."""
    claim = socket.socket(socket.AF_UNIX)
    try:
        claim.bind(f"\0embodied_dialog/{name}"[:100])
    except OSError:
        claim.close()
        return None
    return claim
