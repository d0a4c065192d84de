# The agent's parameters, for `ros2 launch` and `embodied-dialog up` alike.
# For a robot with Nav2, start from turtlebot4.yaml, which has those of robot_bridge.
# Copy this file and pass it as params_file:= or --params-file.
# The simulator's address and the mission are arguments of those commands.
/**:
  ros__parameters:
    domain: arena  # a shipped domain, or a folder
    home: ""  # the folder of its building, or none; empty for this robot's default
    replies: ""  # a folder of wordings and stop words that replace the shipped ones

/**/dialog_manager:
  ros__parameters:
    database: ""  # an SQLite file, a PostgreSQL URL or none; empty for $EMBODIED_DIALOG_DATABASE or the default
    robot: ""  # its name in the database; empty for its namespace
    ssml: false  # also publish robot_ssml
    llm:  # see docs/llms.md; a key goes in $EMBODIED_DIALOG_LLM_KEY, never here
      mode: "off"  # fallback or full
      url: ""  # an OpenAI-compatible server, like http://127.0.0.1:8080/v1
      model: ""
      timeout: 30.0  # seconds for each call
      examples: 4
      t5: ""  # a folder that `train planner` wrote, in place of a URL
      stepwise: false

/**/task_planner:
  ros__parameters:
    step_timeout: 120.0
    fast_downward: ""  # the path of a system build; empty for the installed one
    experience_file: ""  # keeps where things were found, between runs

/**/semantic_map:
  ros__parameters:
    map_file: ""  # loaded at start if it exists, and the usual path for save_map and load_map

/**/perception:
  ros__parameters:
    backend: pixels  # or oracle, or another below; docs/perception.md says which suits what
    pixels: {model: "", threshold: 0.3, device: auto}
    threads: 0  # for onnx and onnx_owlvit; 0 takes half of the cores, and at most 4
    pose_model: ""  # for people on a real camera: a folder, or none; empty to download it once
    onnx: {model: auto, threshold: 0.5, device: auto}
    onnx_owlvit: {model: google/owlvit-base-patch32, threshold: 0.5, device: auto}
    external: {topic: detector/detections, threshold: 0.5, classes: "", max_skew: 0.1, timeout: 10.0,
               map_frame: map}
    mask_rcnn: {model: "", threshold: 0.5, device: auto}
    mask2former: {model: facebook/mask2former-swin-tiny-coco-instance, threshold: 0.7, device: auto}
    detr: {model: facebook/detr-resnet-50, threshold: 0.8, device: auto}
    owlvit: {model: google/owlvit-base-patch32, threshold: 0.15, device: auto}
    # For things that were shown, and for states. See docs/teaching-things.md.
    recognition: {model: google/siglip-base-patch16-224, threshold: 0.86, device: auto}

/**/arena_bridge:
  ros__parameters:
    oracle: false  # pass on the simulator's masks and classes, which the backend oracle needs
    connect_timeout: 5.0
    heartbeat_timeout: 5.0

/**/console:
  ros__parameters:
    host: 127.0.0.1  # any other address needs $EMBODIED_DIALOG_CONSOLE_TOKEN
    port: 0  # the first that is free, from 8420 up
    names: ""  # more host names that the page may go by, with commas between
    webhook: ""  # a URL to tell of low ratings; empty for $EMBODIED_DIALOG_WEBHOOK or none
    low_rating: 3

/**/speech:
  ros__parameters:
    microphone: ""  # part of a device's name, or none; empty for the default one
    loudspeaker: ""
    recording: ""  # a sound file, in place of the microphone
    model: openai/whisper-base.en
    voice: en_US-ljspeech-medium  # or none
    wake_word: ""
    vocabulary: ""  # more words to listen for, with commas between
