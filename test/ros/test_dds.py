import os
import re

import psutil
import pytest

from embodied_dialog.core.files import InputError
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.ros.startup import dds


def test_a_node_binds_to_loopback_only(ros_domain):
    with AgentClient():
        sockets = psutil.Process().net_connections("udp")
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}


def test_settings_that_would_reach_the_network_are_dropped(ros_domain, monkeypatch):
    monkeypatch.setenv("ROS_STATIC_PEERS", "127.0.0.2")
    monkeypatch.setenv("RMW_IMPLEMENTATION", "rmw_cyclonedds_cpp")
    dds.stay_on_loopback()
    assert "ROS_STATIC_PEERS" not in os.environ
    assert os.environ["RMW_IMPLEMENTATION"] == "rmw_fastrtps_cpp"


def test_a_missing_profile_is_an_error_and_not_a_fall_back_to_multicast(monkeypatch, tmp_path):
    monkeypatch.setattr(dds, "share_folder", lambda: tmp_path)
    with pytest.raises(InputError, match=re.escape("loopback.xml")):
        dds.stay_on_loopback()


def test_a_claimed_domain_is_not_handed_out_again(ros_domain):
    for _ in range(300):
        with dds.spare_domain() as domain:
            assert domain != ros_domain
