from dataclasses import replace

from fakes.onlooker import seen

from embodied_dialog.core.beliefs import World
from embodied_dialog.mapping.changes import Changes


def test_changes_hold_only_what_changed_and_rebuild_the_world(robot):
    follower, sizes = World(), []

    def follow(before):
        nonlocal follower
        changes = Changes.between(before, robot.world)
        follower = changes.applied_to(follower)
        assert follower == robot.world
        sizes.append((len(changes.world.beliefs), len(changes.removed)))
        return robot.world

    first, *_ = robot.look(*(seen("mug", 2.0, y) for y in range(10)))
    before = follow(World())
    robot.look(seen("apple", 9.0))
    before = follow(before)
    robot.hear((first.id, "gone"))
    before = follow(before)
    robot.look(seen("mug", 2.0), episode=2)
    follow(before)
    assert sizes == [(10, 0), (1, 0), (0, 1), (1, 10)]


def test_another_order_is_sent_whole(robot):
    robot.look(seen("mug", 2.0), seen("apple", 4.0))
    turned = replace(robot.world, beliefs=robot.world.beliefs[::-1])
    assert Changes.between(robot.world, turned).applied_to(robot.world) == turned
