# The agent on the stand-in robot. docs/robot.md describes each key.
/**:
  ros__parameters:
    domain: arena

/**/perception:
  ros__parameters:
    backend: oracle  # pixels works too, but cannot name a home's things
    pixels: {model: with_people}

/**/stand_in_robot:
  ros__parameters:
    speed: 1.0
    frame_rate: 5.0
    people: BreakRoom  # a person stands in each room; Priya@BreakRoom also answers to her name
    mapping: false  # true for a map that grows as the robot drives, with no rooms given

/**/robot_bridge:
  ros__parameters:
    version: 1
    verbs: [look, survey, go_to, approach, move, turn, follow, name_place, dock,
            pickup, place, hand_over, open, close, toggle, pour, fill, clean]
    arm: true
    radius: 0.3
    reach: 1.7
    standoff: 1.0
    move_speed: 0.5
    # The stand-in shares this host's cores with the agent, so it may fall silent for a moment.
    heartbeat_timeout: 10.0
    timeouts: {camera: 10.0, tf: 10.0, dialog: 10.0}
    topics: {instances: camera/instances, labels: camera/labels, places: stand_in_places}
    # Those of the mission mended-mug, unused in a home's own building. With none, it explores.
    rooms:
      BreakRoom:
        v1: {x: -4.5, y: -22.2}
        v2: {x: -2.5, y: -19.1}
        v3: {x: -5.3, y: -19.9}
      MainOffice:
        v1: {x: -3.8, y: -3.0}
        v2: {x: -3.4, y: -5.5}
      SmallOffice:
        v1: {x: -3.0, y: -12.6}
      Lab1:
        v1: {x: 10.4, y: -19.2}
        v2: {x: 9.2, y: -12.8}
        v3: {x: 6.8, y: -16.4}
        v4: {x: 5.7, y: -20.9}
      Lab2:
        v1: {x: 10.4, y: -31.2}
        v2: {x: 6.8, y: -26.4}
        v3: {x: 8.4, y: -29.6}
        v4: {x: 10.8, y: -24.9}
        v5: {x: 6.5, y: -30.4}
      Reception:
        v1: {x: 6.0, y: -2.6}
      Warehouse:
        v1: {x: -4.5, y: -31.6}
        v2: {x: -7.8, y: -28.9}
        v3: {x: -3.0, y: -28.1}
        v4: {x: -8.2, y: -31.6}
      Hallway:
        v1: {x: 1.4, y: -5.0}
        v2: {x: 1.4, y: -17.9}
        v3: {x: 1.1, y: -11.1}
        v4: {x: 1.9, y: -28.2}
