# A one-armed laboratory robot: the worked example of format 1. For format 2, see ../delivery.
# Copy this folder, edit this file, write about 20 examples, and run `subgoal domain check`.
format: 1
name: lab

# Instructions with their plans, one JSON object a line, relative to this file. The domain says which
# plans are possible; the examples say which ones you want, so show every kind of task at least twice.
examples: examples.jsonl

# An action's key is its name on the wire: {"action": "Grab", "object": "Vial"}.
actions:
  Grab:
    description: Pick up a piece of labware.
    text: grab {object}   # What the language model reads and writes: lower case, unique, plain English.
    takes: [labware]      # Allowed arguments: groups, or single classes, from `objects` below.
    hand: empty           # Precondition: `empty`, `full`, or a list of what must be held. Omit for none.
    effect: take          # `take` puts the argument in the hand and `release` empties it. Omit otherwise.
    # Words in an instruction that ask for this action, with their inflections.
    synonyms: [fetch, fetching, get, take, pick up, hold, holding, collect, lift, retrieve]

  Place:
    description: Set what is held down on a surface.
    text: place on {object}
    takes: [surface]
    hand: full
    effect: release
    synonyms: [put, set, move, moved, leave, bring, carry, return, deliver, transfer]

  Pour:
    description: Tip the liquid in the held vessel into another vessel or a drain.
    text: pour into {object}
    takes: [vessel, drain]
    hand: [vessel]        # Only a vessel can be poured. There is no `effect`, so it stays in the hand.
    synonyms: [poured, pouring, empty, emptied, tip, decant, drain, dump]

  # Facts put actions in order. A fact is any phrase, {object} stands for the action's argument, and
  # all facts start false. Here an instrument runs only after it has been loaded, once for each load.
  Load:
    description: Put what is held into an instrument.
    text: load into {object}
    takes: [instrument]
    hand: full
    effect: release
    adds: ["loaded {object}"]
    synonyms: [loaded, loading, insert, inserted]

  Run:
    description: Start an instrument that has been loaded.
    text: run {object}
    takes: [instrument]
    hand: empty
    requires: ["loaded {object}"]
    removes: ["loaded {object}"]
    synonyms: [running, start, started, switch on, turn on, spin, spun, sterilize, sterilise, shake, shaken,
               incubate, incubated, weigh, weighed]

  # A door: `forbids` stops the robot from opening it twice, and nothing is stored while it is shut.
  Open:
    description: Open the door of a storage unit.
    text: open {object}
    takes: [storage]
    hand: empty
    forbids: ["open {object}"]
    adds: ["open {object}"]
    synonyms: [opened, opening]

  Store:
    description: Put what is held away in an open storage unit.
    text: store in {object}
    takes: [storage]
    hand: full
    effect: release
    requires: ["open {object}"]
    synonyms: [stored, storing, put away, keep, stow, freeze, frozen, refrigerate, refrigerated]

  Close:
    description: Shut the door of a storage unit.
    text: close {object}
    takes: [storage]
    hand: empty
    requires: ["open {object}"]
    removes: ["open {object}"]
    synonyms: [closed, closing, shut]

  # An action without an object has neither {object} nor `takes`. On the wire its object is null.
  GoHome:
    description: Drive back to the charging dock.
    text: go home
    synonyms: [home, dock, park, charge, recharge, charger]

# An object's key is its class name on the wire. Everything inside the braces is optional:
#   text      its wording in plans
#   description   what it is, in a sentence. Put it in quotes if it holds a comma
#   groups    labels of your choosing, for `takes` and `hand` above
#   synonyms  other words that people use for it
#   loosely   words that mostly mean something else, but may mean this when that is not in the room
#   aliases   the names that your perception system reports for it in a state
objects:
  Vial: {text: vial, groups: [labware, vessel], synonyms: [small bottle, ampoule], loosely: [tube],
         aliases: [VialCapped],
         description: A small capped bottle for a sample.}
  TestTube: {text: test tube, groups: [labware, vessel], synonyms: [tube, sample tube],
             description: A narrow glass tube for a sample.}
  Beaker: {text: beaker, groups: [labware, vessel], loosely: [glass], aliases: [BeakerFull, BeakerEmpty],
           description: A wide open glass for mixing liquids.}
  Flask: {text: flask, groups: [labware, vessel], synonyms: [erlenmeyer, conical flask],
          description: A conical glass with a narrow neck.}
  Cuvette: {text: cuvette, groups: [labware, vessel],
            description: A small clear cell for optical measurements.}
  Cylinder: {text: cylinder, groups: [labware, vessel], synonyms: [measuring cylinder, graduated cylinder],
             description: A tall graduated tube for measuring volume.}
  ReagentBottle: {text: reagent bottle, groups: [labware, vessel], synonyms: [bottle, reagent],
                  description: A bottle that holds a stock chemical.}
  PetriDish: {text: petri dish, groups: [labware], synonyms: [dish, agar plate], loosely: [plate],
              description: A shallow lidded dish for growing cultures.}
  Microplate: {text: microplate, groups: [labware], synonyms: [plate, well plate],
               description: A flat plate with many small wells.}
  Pipette: {text: pipette, groups: [labware], synonyms: [pipettor, dropper],
            description: A tool for moving small volumes of liquid.}
  Funnel: {text: funnel, groups: [labware],
           description: A cone for pouring through a narrow neck.}
  Forceps: {text: forceps, groups: [labware], synonyms: [tweezers],
            description: A tool for gripping small things.}

  Centrifuge: {text: centrifuge, groups: [instrument], synonyms: [spinner],
               description: A machine that spins samples to separate them.}
  Autoclave: {text: autoclave, groups: [instrument], synonyms: [sterilizer, steriliser],
              description: A machine that sterilizes with steam.}
  Shaker: {text: shaker, groups: [instrument], synonyms: [mixer],
           description: A machine that shakes samples to mix them.}
  Incubator: {text: incubator, groups: [instrument],
              description: A warm chamber in which cultures grow.}
  Balance: {text: balance, groups: [instrument], synonyms: [scale, scales],
            description: A precise scale that weighs things.}

  Freezer: {text: freezer, groups: [storage], synonyms: [deep freeze],
            description: Storage that keeps samples frozen.}
  Fridge: {text: fridge, groups: [storage], synonyms: [refrigerator],
           description: Storage that keeps samples cold.}
  Cabinet: {text: cabinet, groups: [storage], synonyms: [cupboard],
            description: Storage at room temperature.}

  Bench: {text: bench, groups: [surface], synonyms: [workbench, worktop, table],
          description: The table where work is done.}
  Rack: {text: rack, groups: [surface], synonyms: [holder],
         description: A stand that holds tubes upright.}
  Tray: {text: tray, groups: [surface],
         description: A flat carrier for labware.}
  Cart: {text: cart, groups: [surface], synonyms: [trolley],
         description: A table on wheels.}

  Sink: {text: sink, groups: [drain], synonyms: [basin],
         description: A basin with a drain.}
  WasteJug: {text: waste jug, groups: [drain], synonyms: [waste, liquid waste, waste container],
             description: A container that collects liquid waste.}
