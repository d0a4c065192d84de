rosbag2_bagfile_information:
  compression_format: ''
  compression_mode: ''
  custom_data:
    embodied_dialog.backend: oracle
    embodied_dialog.domain: arena
    embodied_dialog.format: '2'
    embodied_dialog.threshold: '0.0'
  duration:
    nanoseconds: 3144178971
  files:
  - duration:
      nanoseconds: 3144178971
    message_count: 105
    path: current.mcap
    starting_time:
      nanoseconds_since_epoch: 1798616272885917249
  message_count: 105
  relative_file_paths:
  - current.mcap
  ros_distro: rosbags
  starting_time:
    nanoseconds_since_epoch: 1798616272885917249
  storage_identifier: mcap
  topics_with_message_count:
  - message_count: 7
    topic_metadata:
      name: /user_text
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: volatile
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: std_msgs/msg/String
      type_description_hash: 
        RIHS01_df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18
  - message_count: 0
    topic_metadata:
      name: /user_choice
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: volatile
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: std_msgs/msg/String
      type_description_hash: 
        RIHS01_df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18
  - message_count: 2
    topic_metadata:
      name: /definitions
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: transient_local
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/Definitions
      type_description_hash: 
        RIHS01_55f525d4c0153658333dd7a9d46bf1664eb855460b3998241f352b08f64f0a21
  - message_count: 7
    topic_metadata:
      name: /readings
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: volatile
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/Reading
      type_description_hash: 
        RIHS01_5d44918130b4840d40d0543638269b5aca1755a3811ee8ef0977c28e3506428b
  - message_count: 12
    topic_metadata:
      name: /robot_text
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: transient_local
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: std_msgs/msg/String
      type_description_hash: 
        RIHS01_df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18
  - message_count: 34
    topic_metadata:
      name: /dialog_state
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: transient_local
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/DialogState
      type_description_hash: 
        RIHS01_79a2e67c51bd116d4bddfa0eb39bb7dedb10033f5f9efb15591d667d17209bb6
  - message_count: 8
    topic_metadata:
      name: /task_state
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: transient_local
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/TaskState
      type_description_hash: 
        RIHS01_dc56799b9b11b0564638c02c30c2b7322eb7d00df30312128f2688348603c1c1
  - message_count: 1
    topic_metadata:
      name: /body_info
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: transient_local
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/BodyInfo
      type_description_hash: 
        RIHS01_1b2f5b86dec7d10dd2c25977959cda5402ec1d52c0bee4a6bf41eb845b0b1414
  - message_count: 5
    topic_metadata:
      name: /observation
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: transient_local
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/Observation
      type_description_hash: 
        RIHS01_d4c06361511e81fd81292b13070fb09308ccb61dba0bfdc4d0749c3b8b3d7251
  - message_count: 5
    topic_metadata:
      name: /detections
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: transient_local
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/Detections
      type_description_hash: 
        RIHS01_ba49cb5574f1f1619ea0349b007abf13db4f3dff758c3183d2658f518c0449c2
  - message_count: 8
    topic_metadata:
      name: /world
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: transient_local
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/World
      type_description_hash: 
        RIHS01_e05449a10f5a564ebf77c379023ce847ac32370a2747f7efd33298ea855af205
  - message_count: 8
    topic_metadata:
      name: /step_log
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: volatile
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/StepLog
      type_description_hash: 
        RIHS01_06b249acb0a64548064ccdcc7e663fb41de1f0504a5c33753e25351c18aa27f3
  - message_count: 3
    topic_metadata:
      name: /tell_log
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: volatile
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/TellLog
      type_description_hash: 
        RIHS01_95c01151fceff14dd3ba394aa346dbc6432ae1f4ca479acce5ef2bd6cde9bfae
  - message_count: 5
    topic_metadata:
      name: /mission_status
      offered_qos_profiles:
      - avoid_ros_namespace_conventions: false
        deadline:
          nsec: 854775807
          sec: 9223372036
        depth: 100
        durability: transient_local
        history: keep_last
        lifespan:
          nsec: 854775807
          sec: 9223372036
        liveliness: automatic
        liveliness_lease_duration:
          nsec: 854775807
          sec: 9223372036
        reliability: reliable
      serialization_format: cdr
      type: embodied_dialog/msg/MissionStatus
      type_description_hash: 
        RIHS01_2eb72b1e75f99631b3097997eb4bf50a1c06ecb157730f8e754640804e046068
  version: 9
