"""Tracks the order that one caller's utterance affected, among the orders of all callers."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.task_reports import OrderState, OrderStatus, own_order


class OwnOrder:
    def __init__(self, text: str, before: Sequence[OrderState]) -> None:
        """`before` are the dialog's orders as they stood when `text` was said."""
        self.state: OrderState | None = None
        """None while the utterance has borne on no order."""
        self._text, self._before = text, before

    def follow(self, orders: Sequence[OrderState]) -> None:
        """Call it only once the utterance has been read: until then, it can only stop an order."""
        if (own := self.state) is None:
            own = own_order(self._text, self._before, orders)
        else:
            # It goes by id from now on, since another caller may say the same words. A dialog
            # manager that restarts with no database has dropped it.
            lost = replace(own, status=OrderStatus.CANCELLED) if own.status.is_under_way else own
            own = next((order for order in orders if order.id == lost.id), lost)
        if own is None or own.status in (OrderStatus.DONE, OrderStatus.FAILED):
            # A model's steps are orders that nobody spoke, and they carry this one on.
            earlier = {order.id for order in self._before}
            steps = (o for o in reversed(orders) if not o.utterances and o.id not in earlier)
            own = next(steps, own)
        self.state = own

    def was_an_aside(self, orders: Sequence[OrderState]) -> bool:
        """Whether it bore on no order, as a question does, and an earlier one is still going."""
        earlier = {order.id for order in self._before if order.status.is_under_way}
        return self.state is None and any(o.id in earlier and o.status.is_under_way for o in orders)

    def has_made_way(self, orders: Sequence[OrderState]) -> bool:
        """Whether it has ended or is asking, and the robot is busy for somebody else."""
        if self.state is None or self.state.status.is_under_way:
            return False
        cancelled = self.state.status is OrderStatus.CANCELLED
        return cancelled or any(order.status.is_under_way for order in orders)
