# Commands with their programs. An LLM is shown those most like the user's: see docs/llms.md.
version: 2
examples:
  the apple belongs in the fridge: |
    apple = the("apple")
    fridge = the("fridge")
    achieve(inside(apple, fridge))
  put two bowls on the table: |
    bowls = several("bowl", count=2)
    table = the("table")
    achieve(inside(bowls, table))
  leave a hot mug on the red desk: |
    mug = a("mug")
    desk = the("desk", "colour red")
    achieve(state(mug, "hot"))
    achieve(inside(mug, desk))
  this soda would be nicer ice cold: |
    soda = the("soda_can")
    achieve(state(soda, "cold"))
  somebody dropped the bowl and it is in pieces: |
    bowl = the("bowl", "broken")
    achieve(state(bowl, "not broken"))
  that plate is filthy: |
    plate = the("plate")
    achieve(state(plate, "not dirty"))
  I could do with a coffee: |
    do("make_coffee")
  I am thirsty, and a mug of water would do: |
    mug = a("mug")
    achieve(state(mug, "filled water"))
    give(mug, speaker)
  if the fridge is standing open, shut it, and otherwise let me know: |
    fridge = the("fridge")
    if check(fridge, "open"):
        achieve(state(fridge, "not open"))
    else:
        tell(speaker, "The fridge was closed.")
  run the computer for a little while: |
    computer = the("computer")
    achieve(state(computer, "on"))
    wait(120)
    achieve(state(computer, "not on"))
  wait for me by the microwave: |
    microwave = the("microwave")
    do("approach", microwave)
