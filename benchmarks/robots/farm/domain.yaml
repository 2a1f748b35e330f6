# A yard rover with a front loader on a small mixed farm. The domain, examples and tests are model-written.
format: 1
name: farm
examples: examples.jsonl

actions:
  PickUp:
    text: pick up {object}
    description: Find a load wherever it is on the farm and lift it with the loader.
    takes: [load]
    hand: empty
    effect: take
    synonyms: [fetch, get, grab, lift]
  DriveTo:
    text: drive to {object}
    description: Travel to a place on the farm.
    takes: [place]
    synonyms: [go, come, head]
  PutDown:
    text: put down at {object}
    description: Lower the load and leave it at a place.
    takes: [place]
    hand: full
    effect: release
    synonyms: [take, bring, haul, drop, unload]
  OpenGate:
    text: open {object}
    description: Unlatch the gate and swing it open. The loader must be empty.
    takes: [Gate]
    hand: empty
    forbids: ["open {object}"]
    adds: ["open {object}"]
  CloseGate:
    text: close {object}
    description: Swing the gate shut and latch it so that the sheep stay in.
    takes: [Gate]
    hand: empty
    requires: ["open {object}"]
    removes: ["open {object}"]
    synonyms: [shut, latch]
  Water:
    text: water {object}
    description: Irrigate a crop from the onboard tank.
    takes: [crop]
    synonyms: [irrigate]
  Weed:
    text: weed {object}
    description: Hoe out the weeds between the rows of a bed.
    takes: [bed]
    synonyms: [hoe]
  Mow:
    text: mow {object}
    description: Cut the grass with the flail deck.
    takes: [grass]
    synonyms: [cut, top]
  SampleSoil:
    text: sample soil in {object}
    description: Push in the probe and log the moisture and pH of the ground.
    takes: [crop, grass]
    synonyms: [probe, soil test]
  Recharge:
    text: recharge
    description: Return to the charging post and plug in.
    synonyms: [charge, dock]

objects:
  HayBale: {text: hay bale, groups: [load], synonyms: [hay], description: "Dried grass, winter fodder for the sheep."}
  StrawBale: {text: straw bale, groups: [load], synonyms: [straw], description: "Bedding for the animals."}
  FeedSack: {text: feed sack, groups: [load], synonyms: [feed, pellets], description: "A 20 kg sack of poultry pellets."}
  FertiliserBag: {text: fertiliser bag, groups: [load], synonyms: [fertilizer], description: "Granular plant food."}
  SaltLick: {text: salt lick, groups: [load], synonyms: [mineral block], description: "A mineral supplement for livestock."}
  SeedTray: {text: seed tray, groups: [load], synonyms: [seedlings], description: "Young plants waiting to be planted out."}
  AppleCrate: {text: apple crate, groups: [load], synonyms: [apples], description: "A wooden crate of picked apples."}
  EggBasket: {text: egg basket, groups: [load], synonyms: [eggs], description: "The day's eggs."}
  FencePost: {text: fence post, groups: [load], synonyms: [stake], description: "A treated timber post."}
  WireRoll: {text: wire roll, groups: [load], synonyms: [fencing wire], description: "A roll of stock fence wire."}
  Spade: {text: spade, groups: [load], synonyms: [shovel], description: "A hand tool for digging."}
  Chainsaw: {text: chainsaw, groups: [load], description: "Cuts logs and fallen branches."}
  DieselCan: {text: diesel can, groups: [load], synonyms: [jerrycan], description: "Twenty litres of tractor fuel."}
  Tarpaulin: {text: tarpaulin, groups: [load], synonyms: [tarp], description: "A waterproof sheet for keeping rain off things."}
  Bucket: {text: bucket, groups: [load], synonyms: [pail], description: "An empty rubber bucket."}

  Barn: {text: barn, groups: [place], description: "The big dry store beside the yard."}
  Workshop: {text: workshop, groups: [place], synonyms: [tool shed], description: "Where machinery is repaired."}
  FarmShop: {text: farm shop, groups: [place], synonyms: [shop], description: "Where produce is sold to the public."}
  HenHouse: {text: hen house, groups: [place], synonyms: [coop], description: "Where the chickens live."}
  Trailer: {text: trailer, groups: [place], description: "The flatbed that goes to market."}
  CompostHeap: {text: compost heap, groups: [place], synonyms: [muck heap], description: "Where spoiled produce and old bedding rot down."}
  Paddock: {text: paddock, groups: [place], synonyms: [sheep field], description: "The fenced field with the sheep, reached only through the gate."}
  Polytunnel: {text: polytunnel, groups: [place, crop], synonyms: [tunnel], description: "The covered house where the tomatoes grow."}
  Orchard: {text: orchard, groups: [place, crop, grass], description: "Apple trees with grass between them."}
  Meadow: {text: meadow, groups: [place, grass], description: "Unfenced grass down by the stream."}
  Bed1: {text: bed 1, groups: [place, crop, bed], description: "Vegetable bed number 1."}
  Bed2: {text: bed 2, groups: [place, crop, bed], description: "Vegetable bed number 2."}
  Bed3: {text: bed 3, groups: [place, crop, bed], description: "Vegetable bed number 3."}
  Bed4: {text: bed 4, groups: [place, crop, bed], description: "Vegetable bed number 4."}
  Gate: {text: gate, synonyms: [paddock gate], description: "The gate between the yard and the paddock."}
