# Small forklift robot. Carries one load at a time.
format: 1
name: warehouse
examples: examples.jsonl
actions:
  Pick: {text: "pick {object}", takes: [load], hand: empty, effect: take, synonyms: [lift, grab], removes: [scanned]}
  Place: {text: "place at {object}", takes: [bay, shelf, area], hand: full, effect: release, synonyms: [put, move]}
  Scan: {text: scan it, hand: full, adds: [scanned], description: Read the barcode of the carried load.}
  Weigh: {text: weigh it, hand: full}
  Wrap: {text: wrap it, hand: [Pallet, Crate, Carton], description: Cover the carried load in stretch film.}
  Ship:
    text: load onto {object}
    description: Load what is carried onto a vehicle. It has to be scanned first.
    takes: [vehicle]
    hand: full
    effect: release
    requires: [scanned]
  Count: {text: "count stock on {object}", takes: [shelf], hand: empty, synonyms: [inventory]}
  Sweep: {text: "sweep {object}", takes: [bay, area], hand: empty}
  Park: {text: park, hand: empty}
objects:
  Pallet: {groups: [load]}
  Crate: {groups: [load]}
  Carton: {groups: [load], synonyms: [box]}
  Drum: {groups: [load], description: A steel barrel of oil.}
  Tyre: {groups: [load]}
  Screws: {groups: [load]}
  CableReel: {groups: [load], description: A big spool of electrical wire.}
  Cement: {groups: [load]}
  Bay1: {text: bay 1, groups: [bay]}
  Bay2: {text: bay 2, groups: [bay]}
  Bay3: {text: bay 3, groups: [bay]}
  Bay14: {text: bay 14, groups: [bay]}
  ShelfA1: {text: shelf a1, groups: [shelf]}
  ShelfA2: {text: shelf a2, groups: [shelf]}
  ShelfB1: {text: shelf b1, groups: [shelf]}
  ShelfB2: {text: shelf b2, groups: [shelf]}
  ShelfC10: {text: shelf c10, groups: [shelf]}
  Returns: {groups: [area], description: Where damaged or unwanted goods go.}
  PackingStation: {groups: [area]}
  Truck: {groups: [vehicle], synonyms: [lorry]}
  Van: {groups: [vehicle]}
