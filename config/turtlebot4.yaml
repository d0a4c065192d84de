# The agent on a TurtleBot 4 with Nav2. It has not been run on hardware: read docs/robot.md first.
# Copy this file, and pass the copy as params_file:= or --params-file.
/**:
  ros__parameters:
    domain: household

/**/task_planner:
  ros__parameters:
    step_timeout: 400.0  # above the bridge's own timeouts

/**/perception:
  ros__parameters:
    backend: onnx  # docs/perception.md has its settings, and the other backends

/**/robot_bridge:
  ros__parameters:
    version: 1
    # It does nothing else. With no arm, it asks a person for the last three.
    verbs: [look, survey, go_to, approach, move, turn, follow, name_place, dock,
            pickup, place, hand_over]
    arm: false
    radius: 0.25  # a little more than Nav2's robot_radius
    reach: 1.6  # the camera is near the floor, and must stand back to see onto a table
    standoff: 0.9
    stream_period: 3.0
    heartbeat_timeout: 2.0
    places_file: ~/.local/share/embodied_dialog/turtlebot4_places.yaml  # only read, if it is there
    timeouts: {camera: 3.0, tf: 2.0, dialog: 3.0, navigation: 300.0}
    battery: {reserve: 0.15, range: 1500.0}  # a share of a full charge, and metres on one
    frames: {map: map, base: base_link}
    topics:
      # A stock TurtleBot 4 publishes neither of these images until its camera is configured.
      # Delete these four lines for a RealSense, whose topics are found by their usual names.
      colour: oakd/rgb/image_raw/compressed
      colour_info: oakd/rgb/camera_info
      depth: oakd/stereo/image_raw/compressedDepth
      depth_info: oakd/stereo/camera_info
      map: map
      tf: tf
      tf_static: tf_static
      navigate: navigate_to_pose
    # With no rooms it explores, and "this is the kitchen" names the place where it stands.
    # rooms:
    #   kitchen:
    #     sink: {x: 1.5, y: -2}
    #     table: {x: 3.2, y: -0.5}
    #   living_room:
    #     middle: {x: -2, y: 1}
