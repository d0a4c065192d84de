from embodied_dialog.core.observations import Moment, Observation
from embodied_dialog.perception.frame_queue import (
    LONGEST,
    FrameQueue,
    Overflow,
    Perceive,
    Perceived,
)


def frame(stamp, streaming=False):
    return Observation(Moment(stamp, streaming=streaming))


def perceived(*events):
    """The stamps that reach the backend, which finishes only when told to or at the end."""
    backlog = FrameQueue()
    outputs = [out for e in (*events, *[Perceived()] * len(events)) for out in backlog.handle(e)]
    return [out.observation.moment.stamp if isinstance(out, Perceive) else out for out in outputs]


def test_a_slow_backend_goes_on_to_a_streams_newest_frame():
    stream = [frame(stamp, streaming=True) for stamp in range(100)]
    assert perceived(*stream[:50], Perceived(), *stream[50:]) == [0, 49, 99]


def test_every_step_of_a_simulator_is_perceived_in_order():
    assert perceived(*map(frame, range(6))) == list(range(6))


def test_a_survey_amid_a_stream_is_kept():
    assert perceived(frame(0, True), frame(1, True), frame(2), frame(3, True)) == [0, 2, 3]


def test_a_stream_that_does_not_say_so_cannot_fill_the_memory():
    assert perceived(*map(frame, range(LONGEST + 2))) == [0, Overflow(), *range(2, LONGEST + 2)]
