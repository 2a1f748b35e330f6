format: 1
name: barista
examples: examples.csv
actions:
  Take: {text: "take {object}", takes: [vessel], hand: empty, effect: take, synonyms: [get, grab]}
  Fill: {text: "fill at {object}", takes: [source], hand: full}
  Serve: {text: "serve at {object}", takes: [place], hand: full, effect: release, synonyms: [bring]}
objects:
  Cup: {groups: [vessel], synonyms: [mug]}
  Glass: {groups: [vessel]}
  EspressoMachine: {groups: [source], synonyms: [coffee, espresso]}
  Tap: {groups: [source], synonyms: [water]}
  Bar: {groups: [place], synonyms: [counter]}
  Terrace: {groups: [place], synonyms: [outside]}
