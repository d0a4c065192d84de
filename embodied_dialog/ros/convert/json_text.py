"""Values that travel as JSON in a `std_msgs/String`."""

from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field, TypeAdapter
from std_msgs.msg import String

from embodied_dialog.core.overview import Overview, TranscriptLine
from embodied_dialog.core.user_input import UserInput

_Value = TypeVar("_Value")


class JsonText(Generic[_Value]):
    def __init__(self, kind: Any) -> None:
        self._adapter: TypeAdapter[_Value] = TypeAdapter(kind)

    def from_ros(self, text: String) -> _Value:
        return self._adapter.validate_json(text.data)

    def to_ros(self, value: _Value) -> String:
        return String(data=self._adapter.dump_json(value).decode())


OVERVIEW = JsonText[Overview](Overview)
UTTERANCE = JsonText[TranscriptLine](TranscriptLine)
USER_INPUT = JsonText[UserInput](Annotated[UserInput, Field(discriminator="kind")])
