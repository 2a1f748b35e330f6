# Our ward helper. It starts beside the supplies, so it can pick things up straight away.
format: 1
name: hospital
examples: examples.jsonl
actions:
  GoTo: {text: "go to {object}", takes: [room]}
  PickUp: {text: "pick up {object}", takes: [item], hand: empty, effect: take, synonyms: [get, fetch]}
  DropOff: {text: drop it off, hand: full, effect: release, description: Leave the carried item in the current room.}
  HandOver: {text: "hand over to {object}", takes: [person], hand: full, effect: release, synonyms: [give]}
  Disinfect: {text: disinfect the room, hand: empty, description: Run the UV lamp to kill germs in the current room.}
  Call: {text: "call {object}", takes: [staff], synonyms: [page]}
  Charge: {text: charge, hand: empty}
objects:
  Room1: {text: room 1, groups: [room]}
  Room2: {text: room 2, groups: [room]}
  Room12: {text: room 12, groups: [room]}
  NursesStation: {text: nurses station, groups: [room], synonyms: [front desk]}
  Pharmacy: {groups: [room]}
  Lab: {groups: [room], description: Where samples are tested.}
  Laundry: {groups: [room]}
  WaitingRoom: {groups: [room]}
  Blanket: {groups: [item]}
  Towel: {groups: [item]}
  Medication: {groups: [item], synonyms: [meds]}
  BloodSample: {groups: [item]}
  MealTray: {groups: [item], description: A patient's breakfast or lunch or dinner.}
  WaterJug: {groups: [item]}
  Thermometer: {groups: [item]}
  Bandage: {groups: [item], description: Dressing for a wound.}
  Chart: {groups: [item], synonyms: [notes]}
  Gloves: {groups: [item]}
  Nurse: {groups: [person, staff]}
  Doctor: {groups: [person, staff]}
  Porter: {groups: [person, staff]}
  Patient: {groups: [person]}
