# Named tasks. The fields are described in docs/domains.md.
version: 1

irreversible:
  verbs: [break, pour, make_cereal, make_coffee]
  wants: [broken, infected, filled milk, filled cereal, filled coffee, filled beans]

readable: [sticky_note]

uses:
  - {tool: time_machine, when: [broken], wants: not broken}
  - {tool: sink, when: [dirty], wants: not dirty}
  - {tool: microwave, thing: heatable, when: [not broken], wants: hot}
  - {tool: freezer, thing: chillable, when: [not broken], wants: cold}
  - {tool: sink, thing: fillable, when: [not filled, not broken], wants: filled water}
  - {tool: coffee_maker, thing: mug, when: [not filled, not broken], wants: filled coffee}
  - {tool: laser, thing: heatable, wants: hot}
  - {tool: freeze_ray, thing: chillable, wants: cold}
  - {tool: colour_changer, wants: colour blue}
  - {tool: hammer, thing: breakable, wants: broken}

macros:
  assemble:
    names: [assemble, put together, reassemble, rebuild]
    variants:
      - target: laser
        objects: {tip: laser_tip, board: circuit_board, panel: control_panel}
        goals:
          - [in tip target, not broken tip, in board target, in panel target]
      - target: fuse_box
        objects: {lever: lever}
        goals:
          - [in lever target]

  restore_power:
    names: [restore power, restore the power, turn on the power, turn the power on,
            turn the power back on, switch on the power, switch the power back on]
    variants:
      - target: fuse_box
        when: [not on]
        goals:
          - [on target]
      - target: fuse_box
        goals:
          - [on target]

  reset_power:
    names: [reset the fuse box, reset the fusebox, reset the breaker, reset the power]
    variants:
      - target: fuse_box
        goals:
          - [not on target]
          - [on target]

  make_cereal:
    names: [make cereal, make breakfast, make a bowl of cereal]
    variants:
      - target: bowl
        goals:
          - [filled target cereal, filled target milk]

  make_coffee:
    names: [make coffee, brew coffee, make a cup of coffee]
    variants:
      - target: mug
        goals:
          - [filled target coffee]
      - target: fillable
        goals:
          - [filled target coffee]

  throw_away:
    names: [throw away, throw out, discard, recycle]
    variants:
      - target: portable
        objects: {bin: trash_can}
        goals:
          - [in target bin]

  put_away:
    names: [put away, tidy away]
    variants:
      - target: dish
        when: [dirty]
        objects: {cabinet: cabinet}
        goals:
          - [not dirty target]
          - [in target cabinet]
      - target: dish
        objects: {cabinet: cabinet}
        goals:
          - [in target cabinet]
      - target: food
        objects: {fridge: fridge}
        goals:
          - [in target fridge]
      - target: portable
        objects: {shelf: shelving}
        goals:
          - [in target shelf]
