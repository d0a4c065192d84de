# Commands with their programs. An LLM is shown those most like the user's: see docs/llms.md.
version: 2
examples:
  the keys belong in the drawer: |
    keys = the("key_chain")
    drawer = a("drawer")
    achieve(inside(keys, drawer))
  get rid of that newspaper: |
    newspaper = the("newspaper")
    do("throw_away", newspaper)
  put two pillows on the bed: |
    pillows = several("pillow", count=2)
    bed = the("bed")
    achieve(inside(pillows, bed))
  put a hot egg on the counter: |
    egg = a("egg")
    counter = the("counter_top")
    achieve(state(egg, "hot"))
    achieve(inside(egg, counter))
  cool some lettuce and put it in the sink: |
    lettuce = a("lettuce")
    sink = the("sink_basin")
    achieve(state(lettuce, "cold"))
    achieve(inside(lettuce, sink))
  put a clean fork in the drawer: |
    fork = a("fork")
    drawer = the("drawer")
    achieve(state(fork, "not dirty"))
    achieve(inside(fork, drawer))
  look at the watch under the desk lamp: |
    watch = the("watch")
    do("examine_in_light", watch)
  leave a slice of tomato on the plate: |
    tomato = a("tomato")
    plate = the("plate")
    achieve(state(tomato, "sliced"))
    achieve(inside(tomato, plate))
  it is too dark in here: |
    lamp = a("lamp")
    achieve(state(lamp, "on"))
  I could do with a coffee: |
    do("make_coffee")
  bring me something crunchy from the fridge: |
    fridge = the("fridge")
    apple = a("apple", on(fridge))
    give(apple, speaker)
  if the fridge is standing open, shut it, and otherwise let me know: |
    fridge = the("fridge")
    if check(fridge, "open"):
        achieve(state(fridge, "not open"))
    else:
        tell(speaker, "The fridge was closed.")
  air the fridge for a moment: |
    fridge = the("fridge")
    achieve(state(fridge, "open"))
    wait(30)
    achieve(state(fridge, "not open"))
  wait for me by the desk: |
    desk = the("desk")
    do("approach", desk)
