# Named tasks. They are described in docs/domains.md.
version: 1

irreversible: {wants: [sliced]}

uses:
  - {tool: sink_basin, when: [dirty], wants: not dirty}
  - {tool: microwave, thing: heatable, wants: hot}
  - {tool: fridge, thing: chillable, wants: cold}
  - {tool: knife, thing: sliceable, wants: sliced}

macros:
  make_coffee:
    names: [make coffee, brew coffee, make a cup of coffee, prepare coffee]
    variants:
      - target: mug
        goals:
          - [not dirty target]
          - [filled target coffee]

  make_toast:
    names: [make toast, make a plate of toast, make a slice of toast, make some toast]
    variants:
      - target: plate
        objects: {toast: bread}
        goals:
          - [not dirty target]
          - [sliced toast, hot toast, in toast target]

  make_sandwich:
    names: [make a sandwich, make sandwich, prepare a sandwich, make me a sandwich]
    variants:
      - target: plate
        objects: {toast: bread, leaf: lettuce}
        goals:
          - [not dirty target]
          - [sliced toast, hot toast, in toast target]
          - [sliced leaf, in leaf target]

  make_salad:
    names: [make a salad, make salad, prepare a salad, make me a salad]
    variants:
      - target: plate
        objects: {leaf: lettuce, tomato: tomato, potato: potato}
        goals:
          - [not dirty target]
          - [sliced leaf, in leaf target]
          - [sliced tomato, in tomato target]
          - [sliced potato, hot potato, in potato target]

  make_breakfast:
    names: [make breakfast, prepare breakfast, make me breakfast]
    variants:
      - target: plate
        objects: {mug: mug, toast: bread}
        goals:
          - [not dirty mug]
          - [filled mug coffee]
          - [not dirty target]
          - [sliced toast, hot toast, in toast target]

  water_plant:
    names: [water the plant, water the plants, water plant]
    variants:
      - target: house_plant
        goals:
          - [filled target water]

  examine_in_light:
    names: [hold to the light]
    variants:
      - target: portable
        objects: {lamp: lamp}
        goals:
          - [holding target]
          - [on lamp]

  throw_away:
    names: [throw away, throw out, toss out, discard, dispose of, dispose, get rid of]
    variants:
      - target: portable
        objects: {bin: garbage_can}
        goals:
          - [in target bin]

  put_away:
    names: [put away, tidy away, tidy up, clean up]
    variants:
      - target: food
        objects: {fridge: fridge}
        goals:
          - [in target fridge]
      - target: silverware
        objects: {drawer: drawer}
        goals:
          - [in target drawer]
      - target: portable
        objects: {cabinet: cabinet}
        goals:
          - [in target cabinet]
