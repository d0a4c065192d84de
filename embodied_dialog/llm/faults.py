"""The error raised when a call to a model gives no usable answer."""

from embodied_dialog.core.llm_requests import Fault


class ModelError(Exception):
    def __init__(self, fault: Fault, detail: str = "") -> None:
        """`detail` is spoken and logged, so it never quotes a server's error."""
        super().__init__(f"{fault}: {detail}" if detail else str(fault))
        self.fault, self.detail = fault, detail
