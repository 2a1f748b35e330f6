format: 1
name: shed
examples: examples.csv
actions:
  Take: {text: "pick up {object}", takes: [portable], hand: empty, effect: take, synonyms: [move]}
  Put: {text: "put on {object}", takes: [place], hand: full, effect: release}
  Home: {text: go home}
objects:
  Rake: {groups: [portable]}
  SeedTray: {groups: [portable], synonyms: [seedlings]}
  Bench: {groups: [place]}
  Shelf: {groups: [place], aliases: [Ledge]}
