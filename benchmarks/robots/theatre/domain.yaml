# A stagehand robot that carries props and is wired to the stage desk. The domain, examples and tests are model-written.
format: 1
name: theatre
examples: examples.jsonl

actions:
  Collect:
    text: collect {object}
    description: Find a prop or a piece of kit and pick it up.
    takes: [portable]
    hand: empty
    effect: take
    synonyms: [fetch, get, grab, pick up]
  Set:
    text: set at {object}
    description: Carry what is held to a position and leave it there.
    takes: [position]
    hand: full
    effect: release
    synonyms: [put, bring, take, preset]
  # The crew also work the desk by hand, so the robot keeps no facts about what is on or flown.
  SwitchOn:
    text: switch on {object}
    description: Power up a light or an effects machine.
    takes: [device]
    synonyms: [turn on, start]
  SwitchOff:
    text: switch off {object}
    description: Cut the power to a light or an effects machine.
    takes: [device]
    synonyms: [turn off, kill]
  Raise:
    text: raise {object}
    description: Winch a hanging piece or the pit lift up.
    takes: [winched]
    synonyms: [fly out, hoist]
  Lower:
    text: lower {object}
    description: Winch a hanging piece or the pit lift down.
    takes: [winched]
    synonyms: [fly in, drop]
  Sweep:
    text: sweep {object}
    description: Brush dust and litter off a part of the floor.
    takes: [floor]
    hand: empty
    synonyms: [brush]
  Steam:
    text: steam {object}
    description: Take the creases out of the costume that is being held.
    takes: [costume]
    hand: [costume]
    synonyms: [press]
  RingBell:
    text: ring the bell
    description: Sound the foyer bell that calls the audience to their seats.
    synonyms: [bar bell]
  Park:
    text: park
    description: Go back to the charging bay, out of the audience's sight.
    synonyms: [charge, dock]

objects:
  Sword: {text: sword, groups: [portable], synonyms: [rapier], description: "A blunt weapon for the duel."}
  Crown: {text: crown, groups: [portable], description: "What the king wears on his head."}
  Goblet: {text: goblet, groups: [portable], synonyms: [chalice], description: "A pewter drinking cup for the banquet scene."}
  Lantern: {text: lantern, groups: [portable], description: "The night watchman's hand prop."}
  Letter: {text: letter, groups: [portable], synonyms: [envelope], description: "A paper prop with a wax seal."}
  Chair: {text: chair, groups: [portable], description: "A bentwood chair to sit on."}
  MusicStand: {text: music stand, groups: [portable], description: "Holds a player's sheet music."}
  Microphone: {text: microphone, groups: [portable], synonyms: [mic], description: "A handheld radio microphone."}
  GafferTape: {text: gaffer tape, groups: [portable], synonyms: [gaff, tape], description: "Cloth tape for sticking down cables."}
  PromptBook: {text: prompt book, groups: [portable], synonyms: [script], description: "The stage manager's copy of the play, with all the cues."}
  Cloak: {text: cloak, groups: [portable, costume], synonyms: [cape], description: "A long black velvet costume piece."}
  Gown: {text: gown, groups: [portable, costume], synonyms: [dress], description: "The queen's silk costume."}

  CentreStage: {text: centre stage, groups: [position, floor], synonyms: [centre, center], description: "The middle of the acting area."}
  StageLeft: {text: stage left, groups: [position, floor], synonyms: [SL], description: "The side on the actors' left."}
  StageRight: {text: stage right, groups: [position, floor], synonyms: [SR], description: "The side on the actors' right."}
  PropsTable: {text: props table, groups: [position], description: "Where props are kept between scenes."}
  PromptDesk: {text: prompt desk, groups: [position], synonyms: [prompt corner], description: "Where the stage manager calls the show."}
  CostumeRail: {text: costume rail, groups: [position], synonyms: [rail], description: "Where costumes hang."}
  GreenRoom: {text: green room, groups: [position, floor], description: "Where the cast wait between entrances."}
  DressingRoom1: {text: dressing room 1, groups: [position, floor], synonyms: [DR1], description: "Dressing room number 1."}
  DressingRoom2: {text: dressing room 2, groups: [position, floor], synonyms: [DR2], description: "Dressing room number 2."}
  DressingRoom3: {text: dressing room 3, groups: [position, floor], synonyms: [DR3], description: "Dressing room number 3."}

  HouseLights: {text: house lights, groups: [device], description: "The lights over the audience in the auditorium."}
  WorkLights: {text: work lights, groups: [device], synonyms: [workers], description: "Plain white light on stage for the crew."}
  Spot1: {text: spot 1, groups: [device], synonyms: [spotlight 1], description: "Follow spot number 1."}
  Spot2: {text: spot 2, groups: [device], synonyms: [spotlight 2], description: "Follow spot number 2."}
  FogMachine: {text: fog machine, groups: [device], synonyms: [fog, smoke machine], description: "Fills the stage with mist."}
  Projector: {text: projector, groups: [device], description: "Shows video and slides."}

  MainCurtain: {text: main curtain, groups: [winched], synonyms: [curtain, tabs], description: "The red curtain that hides the stage from the audience."}
  Backdrop: {text: backdrop, groups: [winched], synonyms: [backcloth], description: "The painted forest cloth."}
  Chandelier: {text: chandelier, groups: [winched], description: "Hanging crystal scenery for the ballroom scene."}
  Screen: {text: screen, groups: [winched], description: "The white surface that video is shown on."}
  PitLift: {text: pit lift, groups: [winched], synonyms: [orchestra lift], description: "The moving floor of the orchestra pit."}
