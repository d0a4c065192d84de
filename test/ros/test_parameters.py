"""A parameter file is read as rcl reads it, and what it gives in vain is refused."""

import re
from pathlib import Path

import pytest
import rclpy

from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.ros import graph, nodes
from embodied_dialog.ros.parameters.check import check_parameters
from embodied_dialog.ros.parameters.file import ParameterFile
from embodied_dialog.ros.parameters.names import PARAMETERS
from embodied_dialog.ros.runtime.parameters import overrides

NAV2 = """
amcl: <use_sim_time: true, robot_model_type: diff, scan_topic: scan>
local_costmap: {local_costmap: <width: 3, plugins: [a, b], a: {enabled: true}>}
docking_server: <dock_database: docks.yaml, controller_frequency: 50.0>
slam_toolbox: <map_file_name: home, mode: mapping>
twist_mux: <topics: {joystick: {topic: joy, timeout: 0.5}}>
rosbridge_websocket: <port: 9090>
relay: <input_topic: scan>
/camera/perception: <exposure: 3>
/**: <use_sim_time: false, robot_base_frame: base_link, mode: fast>
"""


@pytest.fixture
def written(tmp_path):
    """Angle brackets stand for a block of parameters."""

    def write(text):
        text = text.replace("<", "{ros__parameters: {").replace(">", "}}")
        (path := tmp_path / "mine.yaml").write_text(text)
        return path

    return write


@pytest.fixture
def read_by_rcl(ros_domain):
    def read(path, namespace):
        context = rclpy.Context()
        rclpy.init(args=["--ros-args", "--params-file", str(path)], context=context)
        node = rclpy.create_node("nlu", namespace=f"/{namespace}", context=context)
        given = {name: each.value for name, each in overrides(node).items()}
        node.destroy_node()
        context.shutdown()
        return given

    return read


@pytest.mark.parametrize("namespace", ["", "a", "a/b"])
@pytest.mark.parametrize(
    "text",
    [
        "nlu: <bare: 1>\n/*: <one: 1>\n/*/nlu: <two: 1>\n/**/nlu: <any: 1>\n/a/**: <under: 1>\n"
        "/*/b/*: <middle: 1>\n'**/nlu': <relative: 1>\n/**/nl: <part: 1>",
        "a: {nlu: <x: 1>, b: {nlu: <y: 2>}}\n/**: {nlu: <z: 3>}",
        "/**/nlu: <x: narrow, y: narrow>\n/**: <x: wide>\n/a/nlu: <y: exact>",
        "a/nlu: <x: 1>\n/**: <x: 2, y: 2>\na: {nlu: <y: 3>}",
        "/**: <a: no, b: 'no', c: 010, d: 0x1f, e: 1e3, f: 1_0, g: !!str 5, h: oN, i: y, j: 08, "
        "k: -.inf, l: ~, n: [1, 2], o: {p: {q: 1}, r.s: ''}>",
        "/**/nlu: <>\n/**: <x: 1>",
    ],
)
def test_a_node_is_given_what_rcl_gives_it(written, read_by_rcl, text, namespace):
    given = ParameterFile.read(written(text), namespace).given(graph.NodeSpec("nlu"))
    theirs = read_by_rcl(written(text), namespace)
    assert {k: (v, type(v)) for k, v in given.items()} == {
        k: (v, type(v)) for k, v in theirs.items()
    }


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("nlu: {domain: arena}", "then 'ros__parameters'"),
        ("nlu: {ros_parameters: {domain: arena}}", "did you mean ros__parameters"),
        ("nlu: {ros__paramters: {domain: arena}}", "did you mean ros__parameters"),
        ("nlu:\n  ros__parameters:\n  domain: arena", "line 3: domain: indent it"),
        ("nlu: {ros__parameters: {x: 1}, llm: <y: 2>}", "llm: indent it"),
        ("ros__parameters: {domain: arena}", "expected a node's name"),
        ("dialog-manager: <database: none>", "not a node's name"),
        ("/**/dialog_*: <database: none>", "not a node's name"),
        ("nlu:\n  ros__parameters:\n    domain:", "domain has no value"),
        ("nlu: <a: &x 1, b: *x>", "aliases"),
        ("nlu: <a: [1, b]>", "of one type"),
        ("nlu: <a: [[1], [2]]>", "plain values"),
    ],
)
def test_what_rcl_refuses_is_explained(written, read_by_rcl, text, complaint):
    with pytest.raises(RuntimeError):
        read_by_rcl(written(text), "")
    with pytest.raises(InputError, match=complaint):
        check_parameters(written(text), "")


@pytest.mark.parametrize(
    ("text", "namespace", "complaint"),
    [
        ("/**/dialog_manger: <database: none>", "", "did you mean /**/dialog_manager?"),
        ("/**/DialogueManager: <database: none>", "", "did you mean /**/dialog_manager?"),
        ("/**: {gaurd: <lease: 2>}", "", "did you mean /**/guard?"),
        ("/**/dialog: <database: none>", "", "did you mean /**/dialog_manager?"),
        ("agent: <domain: household>", "", "did you mean /**?"),
        ("dialog_manager: <database: none>", "a", "namespace /a: write /**/dialog_manager"),
        ("/*/dialog_manager: <database: none>", "", "write /**/dialog_manager"),
        ("/*/dialog_manager: <database: none>", "a/b", "write /**/dialog_manager"),
        ("a: {dialog_manager: <database: none>}", "a/b", "write /**/dialog_manager"),
        ("/*: <database: none>", "a", "write /**,"),
        ("/b/dialog_manager: <database: none>\n/**/dialog_manager: <ssml: on>", "a", "/b/dialog"),
        ("/**/dialog_manager: <databse: none>", "", "did you mean database?"),
        ("/**/dialog_manager: <llm: {mod: full}>", "", "did you mean llm.mode?"),
        ("/**/dialog_manager: <storage: none>", "", "it has domain, home"),
        ("/**/robot_bridge: <topics: {color: rgb}>", "", "did you mean topics.colour?"),
        ("/**: <databse: none>", "", "did you mean database?"),
        ("/**: <dialog_manager: {database: none}>", "", "database under /**/dialog_manager"),
        ("/**/nlu: <database: none>", "", "belongs under dialog_manager"),
        ("/**/dialog_manager: <database: no>", "", "database must be of type str"),
    ],
)
def test_what_would_be_ignored_is_refused(written, text, namespace, complaint):
    with pytest.raises(InputError, match=re.escape(complaint)):
        check_parameters(written(text), namespace)


@pytest.mark.parametrize(
    "text",
    [
        NAV2 + "/**/dialog_manager: <Database: none, use_sim_time: true>",
        "/a/dialog_manager: <database: none>\n/b/dialog_manager: <database: b.db>",
        "/a/**: <database: none>\n/b/**: <database: b.db>",
        "/**/dialog_manager: <database: none>\n/a/dialog_manager: <>\n/b/dialog_manager: <ssml: y>",
    ],
)
def test_a_file_may_be_shared_with_other_nodes_and_robots(written, text):
    assert check_parameters(written(text), "a").value("dialog_manager", "database", "") == "none"


@pytest.mark.parametrize(
    "name", [graph.PARAMETERS, graph.ROBOT_PARAMETERS, graph.STAND_IN_ROBOT_PARAMETERS]
)
def test_the_shipped_files_suit_any_namespace(name):
    assert check_parameters(share_folder() / name, "a/b").value("nlu", "domain", "")


def test_the_table_has_every_parameter_that_a_node_declares():
    folder = Path(nodes.__path__[0])
    every = {name for names in PARAMETERS.values() for name in names}
    for path in folder.parent.rglob("*.py"):
        declared = set(re.findall(r'host\.parameter\(\s*"([\w.]+)"', path.read_text()))
        listed = PARAMETERS.get(path.stem, ()) if path.parent == folder else every
        assert declared <= set(listed), f"add those of {path.name} to parameter_names.py"
