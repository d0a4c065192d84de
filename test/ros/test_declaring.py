import pytest
import rclpy
from graph.scenario import until
from rcl_interfaces.srv import GetParameters
from rclpy.parameter import Parameter

from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.ros.runtime.parameters import declare, likely_misspellings
from embodied_dialog.ros.startup.processes import NodeProcesses


@pytest.fixture
def node_given(ros_domain):
    context, nodes = rclpy.Context(), []
    rclpy.init(args=[], context=context)

    def make(**values):
        given = [Parameter(name, value=value) for name, value in values.items()]
        nodes.append(rclpy.create_node("nlu", context=context, parameter_overrides=given))
        return nodes[-1]

    yield make
    for node in nodes:
        node.destroy_node()
    context.shutdown()


def test_values_are_read_as_people_write_them(node_given):
    node = node_given(SSML="True", oracle="no", wait="60", patience=5, robot=7, Port=1, port=2)
    wanted = {"ssml": True, "oracle": False, "wait": 60.0, "patience": 5.0, "robot": "7", "port": 2}
    for name, value in wanted.items():
        read = declare(node, name, type(value)(), "")
        assert (read, type(read), node.get_parameter(name).value) == (value, type(value), value)


@pytest.mark.parametrize(("given", "default"), [("soon", 1.0), (True, 1), (1.5, 1), ([1], "")])
def test_a_value_of_another_kind_is_named(node_given, given, default):
    with pytest.raises(InputError, match="nlu: wait must be of type"):
        declare(node_given(wait=given), "wait", default, "")


def test_a_slip_in_a_name_is_pointed_out_and_another_nodes_parameter_is_not(node_given):
    node = node_given(step_timout=5.0, backend="oracle")
    declare(node, "step_timeout", 120.0, "")
    (warning,) = likely_misspellings(node)
    assert "did you mean step_timeout" in warning


@pytest.mark.long
@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_parameter_file_from_a_windows_editor_reaches_the_node(ros_domain, tmp_path, encoding):
    path = tmp_path / "my parameters.yaml"
    text = "# Für die Küche\r\n/**:\r\n  ros__parameters:\r\n    Domain: household\r\n"
    path.write_bytes(text.encode(encoding))
    with NodeProcesses([graph.NodeSpec("nlu")], params_file=path), AgentClient() as client:
        until(client, lambda: "/nlu" in client.health)
        answer = client.call(GetParameters, "nlu/get_parameters", 60, names=["domain"])
    assert answer.values[0].string_value == "household"
