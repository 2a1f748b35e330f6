# A one-armed laboratory robot: the worked example of a domain of your own.
# Copy this folder, edit this file, write about 20 examples, and run `subgoal domain check`.
format: 1
name: lab

# Instructions with their plans, one JSON object a line, relative to this file. The domain says which
# plans are possible; the examples say which ones you want, so show every kind of task at least twice.
examples: examples.jsonl

# An action's key is its name on the wire: {"action": "Grab", "object": "Vial"}.
actions:
  Grab:
    text: grab {object}   # What the language model reads and writes: lower case, unique, plain English.
    takes: [labware]      # Allowed arguments: groups, or single classes, from `objects` below.
    hand: empty           # Precondition: `empty`, `full`, or a list of what must be held. Omit for none.
    effect: take          # `take` puts the argument in the hand and `release` empties it. Omit otherwise.
    # Words in an instruction that ask for this action, with their inflections.
    synonyms: [fetch, fetching, get, take, pick up, hold, holding, collect, lift, retrieve]

  Place:
    text: place on {object}
    takes: [surface]
    hand: full
    effect: release
    synonyms: [put, set, move, moved, leave, bring, carry, return, deliver, transfer]

  Pour:
    text: pour into {object}
    takes: [vessel, drain]
    hand: [vessel]        # Only a vessel can be poured. There is no `effect`, so it stays in the hand.
    synonyms: [poured, pouring, empty, emptied, tip, decant, drain, dump]

  # Facts put actions in order. A fact is any phrase, {object} stands for the action's argument, and
  # all facts start false. Here an instrument runs only after it has been loaded, once for each load.
  Load:
    text: load into {object}
    takes: [instrument]
    hand: full
    effect: release
    adds: ["loaded {object}"]
    synonyms: [loaded, loading, insert, inserted]

  Run:
    text: run {object}
    takes: [instrument]
    hand: empty
    requires: ["loaded {object}"]
    removes: ["loaded {object}"]
    synonyms: [running, start, started, switch on, turn on, spin, spun, sterilize, sterilise, shake, shaken,
               incubate, incubated, weigh, weighed]

  # A door: `forbids` stops the robot from opening it twice, and nothing is stored while it is shut.
  Open:
    text: open {object}
    takes: [storage]
    hand: empty
    forbids: ["open {object}"]
    adds: ["open {object}"]
    synonyms: [opened, opening]

  Store:
    text: store in {object}
    takes: [storage]
    hand: full
    effect: release
    requires: ["open {object}"]
    synonyms: [stored, storing, put away, keep, stow, freeze, frozen, refrigerate, refrigerated]

  Close:
    text: close {object}
    takes: [storage]
    hand: empty
    requires: ["open {object}"]
    removes: ["open {object}"]
    synonyms: [closed, closing, shut]

  # An action without an object has neither {object} nor `takes`. On the wire its object is null.
  GoHome:
    text: go home
    synonyms: [home, dock, park, charge, recharge, charger]

# An object's key is its class name on the wire. Everything inside the braces is optional:
#   text      its wording in plans
#   groups    labels of your choosing, for `takes` and `hand` above
#   synonyms  other words that people use for it
#   loosely   words that mostly mean something else, but may mean this when that is not in the room
#   aliases   the names that your perception system reports for it in a state
objects:
  Vial: {text: vial, groups: [labware, vessel], synonyms: [small bottle, ampoule], loosely: [tube],
         aliases: [VialCapped]}
  TestTube: {text: test tube, groups: [labware, vessel], synonyms: [tube, sample tube]}
  Beaker: {text: beaker, groups: [labware, vessel], loosely: [glass], aliases: [BeakerFull, BeakerEmpty]}
  Flask: {text: flask, groups: [labware, vessel], synonyms: [erlenmeyer, conical flask]}
  Cuvette: {text: cuvette, groups: [labware, vessel]}
  Cylinder: {text: cylinder, groups: [labware, vessel], synonyms: [measuring cylinder, graduated cylinder]}
  ReagentBottle: {text: reagent bottle, groups: [labware, vessel], synonyms: [bottle, reagent]}
  PetriDish: {text: petri dish, groups: [labware], synonyms: [dish, agar plate], loosely: [plate]}
  Microplate: {text: microplate, groups: [labware], synonyms: [plate, well plate]}
  Pipette: {text: pipette, groups: [labware], synonyms: [pipettor, dropper]}
  Funnel: {text: funnel, groups: [labware]}
  Forceps: {text: forceps, groups: [labware], synonyms: [tweezers]}

  Centrifuge: {text: centrifuge, groups: [instrument], synonyms: [spinner]}
  Autoclave: {text: autoclave, groups: [instrument], synonyms: [sterilizer, steriliser]}
  Shaker: {text: shaker, groups: [instrument], synonyms: [mixer]}
  Incubator: {text: incubator, groups: [instrument]}
  Balance: {text: balance, groups: [instrument], synonyms: [scale, scales]}

  Freezer: {text: freezer, groups: [storage], synonyms: [deep freeze]}
  Fridge: {text: fridge, groups: [storage], synonyms: [refrigerator]}
  Cabinet: {text: cabinet, groups: [storage], synonyms: [cupboard]}

  Bench: {text: bench, groups: [surface], synonyms: [workbench, worktop, table]}
  Rack: {text: rack, groups: [surface], synonyms: [holder]}
  Tray: {text: tray, groups: [surface]}
  Cart: {text: cart, groups: [surface], synonyms: [trolley]}

  Sink: {text: sink, groups: [drain], synonyms: [basin]}
  WasteJug: {text: waste jug, groups: [drain], synonyms: [waste, liquid waste, waste container]}
