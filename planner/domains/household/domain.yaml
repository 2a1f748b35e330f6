# The household domain: ALFRED's seven actions and the 79 classes that they take.
# To describe another robot, copy this file and replace the actions and objects.
#
# A phrase is matched in lower case, over whole words, longest first, so "coffee table" hides
# "table". Plurals, run-together spellings ("countertop") and one-letter typos need no entry.
# One phrase may serve both an action and an object ("microwave").
# The wording was written by a model and developed against ALFRED's train split.
format: 1
name: household
examples: examples.jsonl  # the default pool, relative to this file; tools/household_pool.py generates it

# text      the step's wording in a plan
# takes     the groups or classes that can fill {object}
# hand      the precondition: empty, full, or a list of groups or classes, one of which must be held
# effect    take or release; leave it out if the hand does not change
# synonyms  words that are good evidence that the plan contains the action, with their inflections
actions:
  Pickup:
    text: pick up {object}
    takes: [portable]
    hand: empty
    effect: take
    synonyms: [pick up, picking up, pick, grab, take, get, fetch, retrieve, lift, hold, holding, carry,
               carrying, collect, gather, remove]
  Put:
    text: put in {object}
    takes: [fixture, carrier]
    hand: full
    effect: release
    synonyms: [put, putting, place, placing, placed, set, move, moving, leave, drop, store, transfer,
               relocate, return, bring, deliver, delivering, stick, pop, position,
               deposit, lay, stash, hang, throw, toss, discard, dispose]
  Heat:
    text: heat in {object}
    takes: [Microwave]
    hand: full
    synonyms: [heat, heats, heated, heating, reheat, reheated, hot, warm, warmed, warming, cook, cooked,
               microwaved, microwaving, bake, baked, toast, toasted, nuke, nuked, boil, boiled,
               microwave a, microwave an, microwave the, microwave it]  # the bare word is usually the noun
  Cool:
    text: cool in {object}
    takes: [Fridge]
    hand: full
    synonyms: [cool, cools, cooled, cooling, cold, chill, chills, chilled, chilling, refrigerate,
               refrigerated, refrigerating, freeze, frozen]
  Clean:
    text: clean in {object}
    takes: [SinkBasin]
    hand: full
    synonyms: [clean, cleans, cleaned, wash, washes, washed, washing, rinse, rinses, rinsed,
               rinsing, wet, wetted, damp, dampen, dampened, moisten, soak, soaked, fill, filled,
               of water, with water]
  Slice:
    text: slice {object}
    takes: [sliceable]
    hand: [knife]
    synonyms: [slice, slices, sliced, slicing, cut, cuts, cutting, chop, chopped, chopping, dice, diced,
               piece, pieces, wedge, wedges, chunk, chunks, section]
  ToggleOn:  # no `hand`: a lamp can be switched on before or after picking something up
    text: turn on {object}
    takes: [lamp]
    synonyms: [turn on, turning on, turned on, turns on, switch on, switching on, examine, examining,
               inspect, inspecting, look at, looking at, view, observe, study, read, illuminate, lit]

# text      the class's wording in a plan; unique
# groups    lower-case labels, declared by use. `takes` and `hand` refer to them, and the learner
#           treats them as word classes, so what it learns about apples carries over to tomatoes.
# synonyms  phrases that properly name the class. One phrase may name several classes ("table").
# loosely   phrases that mostly mean something else, but that people also use for this class
# aliases   names that perception systems report
#
# When a room lacks a class, only another class under the same phrase can stand in for it. So a
# "cup" may turn out to be a Mug, but a "mug" is never a Cup.
objects:
  # Food
  Apple: {text: apple, groups: [portable, food, sliceable], synonyms: [fruit], aliases: [AppleSliced]}
  Bread:
    text: bread
    groups: [portable, food, sliceable]
    synonyms: [loaf, loaf of bread, bread loaf, toast]
    aliases: [BreadSliced]
  Egg: {text: egg, groups: [portable, food], aliases: [EggCracked, EggSliced]}
  Lettuce:
    text: lettuce
    groups: [portable, food, sliceable]
    synonyms: [head of lettuce, lettuce head, cabbage, salad]
    loosely: [vegetable]
    aliases: [LettuceSliced]
  Potato:
    text: potato
    groups: [portable, food, sliceable]
    synonyms: [spud]
    loosely: [vegetable]
    aliases: [PotatoSliced]
  Tomato:
    text: tomato
    groups: [portable, food, sliceable]
    loosely: [vegetable, fruit]
    aliases: [TomatoSliced]

  # Things that can be carried with something inside
  Bowl: {text: bowl, groups: [portable, carrier], synonyms: [glass bowl], loosely: [dish, container]}
  Box:
    text: box
    groups: [portable, carrier]
    synonyms: [cardboard box, carton]
    loosely: [container]
  Cup:
    text: cup
    groups: [portable, carrier]
    synonyms: [glass, drinking glass, glass cup, wine glass, martini glass, goblet, chalice, tumbler]
    loosely: [container, jar]
  Mug: {text: mug, groups: [portable, carrier], synonyms: [coffee mug, coffee cup, tea cup, cup]}
  Pan:
    text: pan
    groups: [portable, carrier]
    synonyms: [frying pan, fry pan, skillet]
    loosely: [pot, sauce pan]
  Plate: {text: plate, groups: [portable, carrier], synonyms: [dish, platter, saucer], loosely: [tray]}
  Pot:
    text: pot
    groups: [portable, carrier]
    synonyms: [sauce pan, sauce pot, cooking pot, stock pot, cauldron, pan]
    loosely: [container]

  # Kitchenware
  ButterKnife: {text: butter knife, groups: [portable, knife], synonyms: [knife, table knife, dinner knife]}
  Knife:
    text: knife
    groups: [portable, knife]
    synonyms: [kitchen knife, sharp knife, large knife, big knife, chef's knife, chef knife, butcher knife,
               carving knife, steak knife]
  Fork: {text: fork, groups: [portable]}
  Spoon: {text: spoon, groups: [portable], synonyms: [teaspoon, tablespoon]}
  Ladle:
    text: ladle
    groups: [portable]
    synonyms: [scoop, ice cream scoop, soup spoon, serving spoon, large spoon, big spoon]
    loosely: [spoon]
  Spatula: {text: spatula, groups: [portable], synonyms: [turner, flipper]}
  Kettle: {text: kettle, groups: [portable], synonyms: [tea kettle, tea pot], loosely: [pot]}
  DishSponge: {text: sponge, groups: [portable], synonyms: [dish sponge, scrubber]}
  SaltShaker: {text: salt shaker, groups: [portable], synonyms: [salt, shaker, salt grinder]}
  PepperShaker:
    text: pepper shaker
    groups: [portable]
    synonyms: [pepper, shaker, pepper grinder, pepper mill]
  Glassbottle:
    text: glass bottle
    groups: [portable]
    synonyms: [bottle, jar, glass jar, jug, carafe]
    loosely: [vase, glass vase]
    aliases: [Bottle]
  WineBottle:
    text: wine bottle
    groups: [portable]
    synonyms: [wine, bottle of wine, bottle]

  # Bathroom things
  Candle: {text: candle, groups: [portable], synonyms: [candlestick]}
  Cloth:
    text: cloth
    groups: [portable]
    synonyms: [rag, wash cloth, wash rag, cleaning cloth, cleaning rag, dish cloth, wash towel,
               piece of cloth, towel]
  HandTowel:
    text: hand towel
    groups: [portable]
    synonyms: [towel, wash towel]
    loosely: [cloth, rag, wash cloth]
  Plunger: {text: plunger, groups: [portable], synonyms: [toilet plunger]}
  SoapBar: {text: soap bar, groups: [portable], synonyms: [soap, bar of soap, bar soap]}
  SoapBottle:
    text: soap bottle
    groups: [portable]
    synonyms: [soap dispenser, bottle of soap, liquid soap, hand soap, dish soap, dispenser, lotion,
               lotion bottle, bottle of lotion, pump bottle, bottle]
    loosely: [soap]
  SprayBottle:
    text: spray bottle
    groups: [portable]
    synonyms: [spray, sprayer, squirt bottle, cleaner, cleaner bottle, bottle of cleaner, cleaning spray,
               bottle]
  TissueBox:
    text: tissue box
    groups: [portable]
    synonyms: [tissue, box of tissues, box of tissue, kleenex, kleenex box]
    loosely: [box]
  ToiletPaper:
    text: toilet paper
    groups: [portable]
    synonyms: [toilet paper roll, roll of toilet paper, toilet roll, toilet tissue, toilet paper tube,
               roll, tube]
    aliases: [ToiletPaperRoll]

  # Bedroom and living-room things
  AlarmClock: {text: alarm clock, groups: [portable], synonyms: [clock, alarm]}
  BaseballBat: {text: baseball bat, groups: [portable], synonyms: [bat]}
  BasketBall: {text: basketball, groups: [portable], synonyms: [ball]}
  Book: {text: book, groups: [portable], synonyms: [notebook, textbook, novel], loosely: [magazine]}
  CD: {text: cd, groups: [portable], synonyms: [disc, disk, dvd, compact disc]}
  CellPhone: {text: cell phone, groups: [portable], synonyms: [phone, mobile phone, smart phone, iphone]}
  CreditCard: {text: credit card, groups: [portable], synonyms: [card, bank card, debit card]}
  KeyChain:
    text: key chain
    groups: [portable]
    synonyms: [key, set of keys, key ring, car key, key fob]
  Laptop: {text: laptop, groups: [portable], synonyms: [computer, laptop computer]}
  Newspaper: {text: newspaper, groups: [portable], synonyms: [paper, magazine]}
  Pen: {text: pen, groups: [portable]}
  Pencil: {text: pencil, groups: [portable]}
  Pillow: {text: pillow, groups: [portable], synonyms: [cushion, throw pillow]}
  RemoteControl: {text: remote control, groups: [portable], synonyms: [remote, tv remote, controller]}
  Statue: {text: statue, groups: [portable], synonyms: [figurine, sculpture, statuette, figure, trophy]}
  TennisRacket: {text: tennis racket, groups: [portable], synonyms: [racket, racquet, tennis racquet]}
  Vase: {text: vase, groups: [portable], synonyms: [urn, glass vase], loosely: [bottle, jar]}
  Watch: {text: watch, groups: [portable], synonyms: [wrist watch]}
  WateringCan:
    text: watering can
    groups: [portable]
    synonyms: [water can, watering pail, pitcher]
    loosely: [tea pot, tea kettle]

  # Lamps
  DeskLamp: {text: desk lamp, groups: [lamp], synonyms: [lamp, light, lamp light, table lamp, bedside lamp]}
  FloorLamp: {text: floor lamp, groups: [lamp], synonyms: [lamp, light, lamp light, tall lamp, standing lamp]}

  # Tables and other surfaces
  CoffeeTable: {text: coffee table, groups: [fixture], synonyms: [table, center table], loosely: [tv stand]}
  CounterTop:
    text: counter
    groups: [fixture]
    synonyms: [counter top, kitchen counter, island, kitchen island, worktop, vanity, sink counter]
    loosely: [table]
  Desk:
    text: desk
    groups: [fixture]
    synonyms: [computer desk, desk top, study table, office table]
    loosely: [table]
  DiningTable:
    text: dining table
    groups: [fixture]
    synonyms: [table, kitchen table, dinner table, dining room table, island, kitchen island]
    loosely: [desk, counter]
  Dresser:
    text: dresser
    groups: [fixture]
    synonyms: [bureau, chest of drawers, sideboard, tv stand, television stand, entertainment center]
    loosely: [table, desk, cabinet, cupboard, night stand, stand]
  Shelf:
    text: shelf
    groups: [fixture]
    synonyms: [book shelf, bookcase, shelving, shelving unit, metal shelf, wire shelf, cubby]
    loosely: [rack, cabinet, bench]
  SideTable:
    text: side table
    groups: [fixture]
    synonyms: [table, end table, night stand, bedside table, night table, stand, microwave stand,
               microwave table, microwave cart]
    loosely: [desk, dresser, counter, shelf, shelving unit, cart, tv stand]
  Cart:
    text: cart
    groups: [fixture]
    synonyms: [trolley, rack, wire rack, metal shelf, wire shelf]
    loosely: [shelf, shelving unit]

  # Seats
  ArmChair: {text: armchair, groups: [fixture], synonyms: [chair, recliner], loosely: [couch, sofa]}
  Bed: {text: bed, groups: [fixture], synonyms: [mattress]}
  Ottoman: {text: ottoman, groups: [fixture], synonyms: [foot stool, foot rest, stool]}
  Sofa: {text: sofa, groups: [fixture], synonyms: [couch, love seat, settee]}

  # Storage
  Cabinet: {text: cabinet, groups: [fixture], synonyms: [cupboard]}
  Drawer: {text: drawer, groups: [fixture], loosely: [cabinet, dresser]}
  Safe: {text: safe, groups: [fixture], synonyms: [vault, lock box]}
  GarbageCan:
    text: garbage can
    groups: [fixture]
    # The verbs are here because "throw the egg away" names no place.
    synonyms: [garbage, trash, trash can, trash bin, garbage bin, bin, waste basket, recycling bin,
               recycle bin, waste bin, rubbish bin, dustbin, recycling, recycle, throw, throwing, toss,
               discard, dispose, get rid of]
    loosely: [container]

  # Appliances and plumbing
  CoffeeMachine:
    text: coffee machine
    groups: [fixture]
    synonyms: [coffee maker, espresso machine, coffee pot]
  Fridge: {text: fridge, groups: [fixture], synonyms: [refrigerator, freezer]}
  Microwave: {text: microwave, groups: [fixture], synonyms: [microwave oven], loosely: [oven]}
  StoveBurner: {text: stove, groups: [fixture], synonyms: [burner, stove burner, stove top, hob, cooker]}
  SinkBasin: {text: sink, groups: [fixture], synonyms: [basin, sink basin], aliases: [Sink]}
  BathtubBasin: {text: bathtub, groups: [fixture], synonyms: [tub, bath], aliases: [Bathtub]}
  Toilet: {text: toilet, groups: [fixture], synonyms: [toilet tank, water tank, tank, cistern, commode]}
  ToiletPaperHanger:
    text: toilet paper hanger
    groups: [fixture]
    synonyms: [toilet paper holder, toilet roll holder, toilet paper dispenser, holder, hanger]

# Either class of a pair serves the same goal, so plans that differ only in it share their confidence.
alike: [[DeskLamp, FloorLamp]]

# Phrases that look like a mention or a cue and are neither. Being longer, they hide the word inside.
neutral: [light brown, light blue, light green, light colored, light switch, cutting board, paper towel,
          towel holder, towel rack, towel bar, clean up, dish washer, toaster]
