format: 1
name: office
examples: examples.jsonl
actions:
  Print:
    text: print {object}
    description: Print a document and take it off the printer.
    takes: [document]
    hand: empty
    effect: take
  Take:
    text: take {object}
    takes: [document, supply]
    hand: empty
    effect: take
    synonyms: [grab, fetch]
  Shred:
    text: shred it
    hand: [document]
    effect: release
  Staple:
    text: staple it
    hand: [document]
  Brew:
    text: make {object}
    description: Make a hot drink and pick it up.
    takes: [drink]
    hand: empty
    effect: take
  Deliver:
    text: deliver to {object}
    takes: [person, room]
    hand: full
    effect: release
    synonyms: [bring, give]
  LightsOn:
    text: lights on in {object}
    takes: [room]
  LightsOff:
    text: lights off in {object}
    takes: [room]
  Unlock:
    text: unlock {object}
    takes: [door]
    hand: empty
  Lock:
    text: lock {object}
    takes: [door]
    hand: empty
objects:
  Report: {groups: [document]}
  Invoice: {groups: [document], synonyms: [bill]}
  Contract: {groups: [document]}
  Agenda: {groups: [document], description: The list of topics for a meeting.}
  Resume: {groups: [document], synonyms: [cv]}
  Marker: {groups: [supply], description: A pen for the whiteboard.}
  Scissors: {groups: [supply]}
  Charger: {groups: [supply]}
  Parcel: {groups: [supply]}
  Coffee: {groups: [drink]}
  Tea: {groups: [drink]}
  Priya: {groups: [person], description: Our accountant.}
  Tom: {groups: [person]}
  MrsChen: {text: mrs chen, groups: [person], synonyms: [the boss]}
  MeetingRoom: {groups: [room], synonyms: [conference room]}
  Reception: {groups: [room]}
  Kitchen: {groups: [room]}
  Library: {groups: [room]}
  FrontDoor: {groups: [door]}
  BackDoor: {groups: [door]}
  ServerRoomDoor: {groups: [door]}
