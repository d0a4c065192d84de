"""The difference between two states of the map, which is published in place of the whole."""

from dataclasses import dataclass, replace

from embodied_dialog.core.beliefs import World


@dataclass(frozen=True)
class Changes:
    base: int
    """The revision that they apply to. Zero stands for an empty map."""
    world: World
    """With only the beliefs that are new or have changed."""
    removed: tuple[str, ...] = ()

    @classmethod
    def between(cls, before: World, after: World) -> "Changes":
        """The map keeps an unchanged belief as the same Python object."""
        old, new = before.by_id, after.by_id
        kept = [name for name in old if name in new]
        if kept != list(new)[: len(kept)]:  # Ties are broken by order, so that must be kept too.
            return cls(0, after)
        changed = tuple(belief for name, belief in new.items() if old.get(name) is not belief)
        removed = tuple(old.keys() - new.keys()) if len(kept) < len(old) else ()
        return cls(before.revision, replace(after, beliefs=changed), removed)

    def applied_to(self, before: World) -> World:
        beliefs = {**before.by_id, **self.world.by_id} if self.base else {**self.world.by_id}
        for name in self.removed:
            beliefs.pop(name, None)
        return replace(self.world, beliefs=tuple(beliefs.values()))
