# A two-armed robot that runs errands on one floor of a building: the worked example of format 2.
# Copy this folder, edit this file, write some examples, and run `subgoal domain check`.
#
#     dock   store   office
#        \     |     /
#           hall            Each line is a door. The archive's is locked.
#        /     |     \
#     lab   kitchen  archive
format: 2
name: delivery

# Instructions with their plans, one JSON object a line, relative to this file. Each plan starts from
# `facts` below. test.jsonl holds further ones for `subgoal eval`. A model wrote and labelled both.
examples: examples.jsonl

# An action's key is its name on the wire, and `params` gives the order of its arguments:
# {"action": "lift", "args": ["parcel_1", "dock", "left"]}.
#   params    each with its type: a class or a group from `objects`, or a list of them
#   text      what the language model reads and writes, with each parameter once, in braces
#   requires  facts that must be true, or after `not`, false. `a = b` and `a != b` compare arguments
#   adds, removes   what the step changes
# A fact is a predicate and then its arguments: parameters, things or classes.
actions:
  drive:
    description: Go through an open door into the next room, with whatever the arms carry.
    params: {to: Room, from: Room, door: Door}
    text: drive to {to} from {from} through {door}
    requires: [robot_in from, borders door from, borders door to, from != to, open door]
    removes: [robot_in from]
    adds: [robot_in to]
    synonyms: [go, come, head, travel, return]

  open:
    description: Open a door of the room that the robot is in.
    params: {door: Door, room: Room}
    text: open {door} from {room}
    requires: [robot_in room, borders door room, not open door, not locked door]
    adds: [open door]

  close:
    description: Shut a door of the room that the robot is in.
    params: {door: Door, room: Room}
    text: close {door} from {room}
    requires: [robot_in room, borders door room, open door]
    removes: [open door]
    synonyms: [shut]

  # Two arms are two things with ordinary facts. A robot with one can use `hand` instead, as the lab does.
  lift:
    description: Pick an item up with a free arm, from the floor or from a shelf.
    params: {item: goods, room: Room, arm: Arm}
    text: lift {item} in {room} with {arm}
    requires: [robot_in room, at item room, free arm]
    removes: [at item room, on item Shelf, free arm]   # A class means any of its things: whichever shelf.
    adds: [carrying item arm]
    synonyms: [pick up, grab, collect, hold]

  set_down:
    description: Leave a carried item in a room.
    params: {item: goods, room: Room, arm: Arm}
    text: set down {item} in {room} with {arm}
    requires: [robot_in room, carrying item arm]
    removes: [carrying item arm]
    adds: [at item room, free arm]
    synonyms: [take, bring, carry, move, deliver, leave, drop off]

  shelve:
    description: Put a carried item on a shelf.
    params: {item: goods, shelf: Shelf, room: Room, arm: Arm}
    text: shelve {item} on {shelf} in {room} with {arm}
    requires: [robot_in room, at shelf room, carrying item arm]
    removes: [carrying item arm]
    adds: [on item shelf, at item room, free arm]
    synonyms: [put, stow, store, put away]

  hand_over:
    description: Give a carried item to a person.
    params: {item: goods, person: Person, room: Room, arm: Arm}
    text: hand {item} to {person} in {room} with {arm}
    requires: [robot_in room, at person room, carrying item arm]
    removes: [carrying item arm]
    adds: [has person item, free arm]
    synonyms: [give, pass, bring, deliver]

  # An action may have no parameters and no effects. This one's condition names a thing.
  charge:
    description: Top up the battery, at the loading dock.
    text: charge the battery
    requires: [robot_in dock]
    synonyms: [recharge, plug in]

# Classes. `description` and `synonyms` help to tie people's words to them; `groups` are labels for types.
objects:
  Parcel: {groups: [goods], synonyms: [package, box], description: A cardboard box that came by post.}
  Letter: {groups: [goods], synonyms: [envelope, mail], description: Paper post in an envelope.}
  Sample: {groups: [goods], synonyms: [specimen], description: A sealed tube for the lab to test.}
  Toolbox: {groups: [goods], synonyms: [tools, tool kit], description: A case of hand tools for repairs.}
  Laptop: {groups: [goods], synonyms: [computer], description: A portable computer.}
  Room: {description: A room or corridor that the robot can drive into.}
  Door: {description: A door between two rooms.}
  Shelf: {synonyms: [rack], description: A labelled shelf for storing items.}
  Person: {description: Someone who can be handed an item.}
  Arm: {synonyms: [hand, gripper], description: One of the robot's two arms. Each carries one item.}

# Optional: the type of each argument. Without an entry, a predicate's types follow from its uses, which
# must then agree. List a predicate here if it has several kinds of argument, or if only requests send it.
predicates:
  at: [[goods, Shelf, Person], Room]

# What the robot knows unless a request sends its own `things`. The key is the id on the wire.
#   text   its wording in plans, with any characters. Default: the id
#   words  what tells it from the others of its class
things:
  hall: {class: Room, words: [hall, corridor]}
  dock: {class: Room, text: loading dock, words: [loading, dock]}
  store: {class: Room, text: storeroom, words: [storeroom, store]}
  office: {class: Room, words: [office]}
  lab: {class: Room, words: [lab, laboratory]}
  kitchen: {class: Room, words: [kitchen]}
  archive: {class: Room, words: [archive]}

  dock_door: {class: Door, words: [loading, dock]}
  store_door: {class: Door, text: storeroom door, words: [storeroom, store]}
  office_door: {class: Door, words: [office]}
  lab_door: {class: Door, words: [lab, laboratory]}
  kitchen_door: {class: Door, words: [kitchen]}
  archive_door: {class: Door, words: [archive]}

  shelf_a1: {class: Shelf, text: shelf A1, words: [A1]}
  shelf_b3: {class: Shelf, text: shelf B3, words: [B3]}
  bay_4: {class: Shelf, text: "bay 4, north", words: [bay, 4, north]}

  patel: {class: Person, text: Dr. Patel, words: [Dr., Patel]}
  maria: {class: Person, text: Maria, words: [Maria]}
  sam: {class: Person, text: Sam, words: [Sam]}

  parcel_1: {class: Parcel, text: red parcel, words: [red, small]}
  parcel_2: {class: Parcel, text: blue parcel, words: [blue, large]}
  parcel_3: {class: Parcel, text: green parcel, words: [green, fragile]}
  letter_1: {class: Letter, text: white letter, words: [white, urgent]}
  letter_2: {class: Letter, text: brown letter, words: [brown]}
  sample_1: {class: Sample, text: blood sample, words: [blood]}
  sample_2: {class: Sample, text: water sample, words: [water]}
  toolbox: Toolbox
  laptop: Laptop

  left: {class: Arm, text: left arm, words: [left]}
  right: {class: Arm, text: right arm, words: [right]}

# What is true at the start, unless a request sends its own `facts`. Everything else is false.
facts:
  - robot_in hall
  - free Arm            # A class stands for each of its things.

  - borders Door hall
  - borders dock_door dock
  - borders store_door store
  - borders office_door office
  - borders lab_door lab
  - borders kitchen_door kitchen
  - borders archive_door archive
  - open dock_door
  - open office_door
  - open kitchen_door
  - locked archive_door

  - at shelf_a1 store
  - at shelf_b3 store
  - at bay_4 dock
  - at patel lab
  - at maria office
  - at sam kitchen

  - at parcel_1 dock
  - at parcel_2 dock
  - at parcel_3 store
  - on parcel_3 shelf_b3
  - at letter_1 hall
  - at letter_2 office
  - at sample_1 dock
  - at sample_2 lab
  - at toolbox store
  - on toolbox shelf_a1
  - at laptop office

# The operator's rules. No plan breaks one, and a reply that one stood in the way of quotes `because`.
# A step's arguments are things, classes or groups; `*`, or leaving the last ones out, means anything.
forbid:
  - step: drive kitchen
    while: carrying Sample *
    because: Samples must never enter the kitchen.
