# Household knowledge and wording for household_pool.py. A model wrote it, with ALFRED's train split as
# a guide to how people phrase things. Every weight is a rounded judgement.
#
# A rule is a list of options, split by | or one to a line. "*3" after an option is its weight
# (default 1), and an option may be empty. Inside an option:
#   [a | b]        is a choice
#   <rule>         expands a rule: the current class's, else the task's, the room's, the general one
#   <role.rule>    does so for the class that plays the role (thing, place, carrier, source, ...)
# A key such as "Pen Pencil" gives several names the same row.

rules:
  # Noun phrases. A class supplies `noun`, and may override `look` and `at`.
  a: a *6 | the *3 | *1.2
  the: the *7 | a *2.5 | *1
  look: "*45 | small | white | black | blue | red | green | brown | grey | yellow | large"
  at: "on *20 | onto | on top of *1.5 | on to *0.4 | down on *0.4"
  np: <a> <look> <noun>
  known: the <noun> *5 | <noun>
  spot: <the> <look> <noun>
  near: |
    *24
    <beside> <the> <landmark> *3
    with <the> <clutter> [on it |] *0.6
    between the <landmark> and the <landmark> *0.2
    [in the corner | on the left | on the right | by the wall | across the room | in the <room_name>] *0.9
    [that is | that's | located] <beside> the <landmark> *0.2
  beside: next to *4 | by *2 | near *2 | in front of *2 | to the left of *1.5 | to the right of *1.5 | left of
    | right of | beside | behind *0.5 | closest to *0.4 | across from *0.3
  to: <plain_to>
  plain_to: <at> <spot> <near>
  from: from <source.spot> *8 | off <source.spot> *0.3 | from the floor *0.3 | <lying> *1.2
  lying: "[that is | that's | that was | sitting | *3] <source.within> <source.spot>"
  within: "on"
  origin: "*16 | <from>"

  # Verbs
  put: put *30 | place *17 | set *0.7 | drop *0.5 | putting *0.9 | placing *0.3 | leave *0.3 | store *0.3
    | lay *0.1 | stick *0.1
  move: move *30 | take *2 | carry *1.5 | bring *1.5 | transfer | moving | relocate *0.4 | return *0.5
  get: pick up *6 | take *2 | get *2 | grab *2 | retrieve *0.3 | fetch *0.3 | find *0.3 | go get *0.2
  then: and *10 | , *3 | , then *1.5 | and then | then | . *0.5 | , and *0.7 | as well as *0.3 | plus *0.2
  it: it *8 | <thing.known> *2 | *0.7
  them: them *5 | both | them both *0.5
  task: |
    <core> *92
    to <core> *4
    please <core> *1.2
    <core> [, |] please *0.6
    [could | can | would] you [please |] <core> [? |] *1.4
    [i need you to | i want you to | i'd like you to | go and | now | hey robot,] <core> *0.8

  # Delivering <what>, which each task defines. A place may override `deliver` and `finish`.
  what: <thing.np>
  deliver: <plain_deliver>
  plain_deliver: |
    <put> <what> <to> *20
    <move> <what> [to *6 | into *0.5 | over to *0.3] <spot> <near> *1.2
  finish: <plain_finish>
  plain_finish: |
    <put> <it> [back | *9] <to> *12
    <move> <it> to <spot> <near>
  relocate: |
    <place.deliver> *13
    <move> <what> [to *8 | over to *0.3] <place.spot> <place.near> *3
    <move> <what> from <source.spot> to <place.spot> <place.near> *3.5
    <put> <what> <from> <place.to> *0.5
    <move> <what> to <place.spot> <from> *0.2
    <put> <what> [on | that is on] <source.spot> [into | onto] <place.spot> *0.15
    <get> <what> [<from> |] <then> <place.finish> *1.4
    <what> [<place.to> | to <place.spot> | goes <place.to>] *0.2

  two: <plain_two>
  plain_two: |
    [two *20 | 2 *0.6 | both | the two | a pair of *0.2 | a couple of *0.2] <look> <nouns> *12
    [the *3 | all the *0.4 | all *0.3 | *3] <look> <nouns> *1.7
    <np> [and *3 | plus | along with] [another | a second | <a> <look>] <noun> *0.3

  # Heating, cooling and washing. The appliance supplies `done`, `do` and `doing`.
  treated: <a> <appliance.done> <thing.look> <thing.noun>
  using: "[in *5 | with | using] [the *5 | a |] <appliance.noun>"
  treat: |
    <place.deliver> *30
    <appliance.do> <raw> <origin> <then> <place.finish> *6
    <appliance.do> <raw> <using> <then> <place.finish> *2.5
    <appliance.do> <raw> to [put | place] [it |] <place.to> *0.4
    <get> <raw> [<from> |] <then> <appliance.do> <it> [<using> |] <then> <place.finish> *1.3
    <put> <raw> <place.to> after <appliance.doing> it [<using> | *2] *0.3
    <put> <raw> that [has been | was | is] <appliance.done> <place.to> *0.2
    <put> <raw> in the <appliance.noun> [to | ,] <appliance.do> it <then> <place.finish> *0.4
    <appliance.doing> <raw> and [putting | placing] it <place.to> *0.2
    use the <appliance.noun> to <appliance.do> <raw> <then> <place.finish> *0.2
    <what> <place.to> *0.2
    <appliance.do> <raw> from <place.spot> <then> [put it back *3 | return it | replace it] *0.35
    <get> <raw> from <place.spot> , <appliance.do> it [<using> |] <then> [put it back *3 | return it] *0.25
    <appliance.visit> *0.6
  visit: <appliance.do> <raw> <using> <then> <place.finish>
  raw: <thing.np>
  treat_twice: |
    <first.do> <raw> , <appliance.do> it <then> <place.finish> *2
    <first.do> and <appliance.do> <raw> <then> <place.finish>
    <put> <a> <first.done> [and | ,] <appliance.done> <thing.noun> <place.to>

  # Slicing
  blade: ButterKnife *5 | Knife *5
  rest: CounterTop *5 | place *5 | SinkBasin *0.7  # where the knife is left
  no_knives: Microwave | GarbageCan  # ALFRED's expert does leave them there; a real robot should not
  cut: slice *6 | cut *4 | cut up | slice up | chop *0.5 | dice *0.1
  part: slice *10 | piece *2.5 | section *0.1 | wedge *0.1
  portion: <part> of <noun> *6 | <noun> <part> *3.5 | sliced <noun> | cut <noun> *0.2
  treated_portion: |
    <a> <appliance.done> <thing.portion> *12
    <a> <part> of <appliance.done> <thing.noun>
    <a> [sliced | cut] [and | ,] <appliance.done> <thing.noun> *0.3
  cutting: |
    <cut> <thing.np> <origin> *6
    cut a <part> [of *3 | from] <thing.noun> *2
    <cut> <thing.np> <lying> *0.6
    <cut> <thing.np> with <blade.np>
    use <blade.np> to <cut> <thing.np> *0.6
    <get> <blade.np> <origin> <then> <cut> <thing.np>
  the_part: it *4 | [a | the *2 | one *0.3] <part> *3 | the <thing.portion> *1.5
  only_slice: |
    <appliance.do> <a> <thing.portion> [<using> | *2]
    <cutting> <then> <appliance.do> <the_part> [<using> | *2]
  treat_slice: |
    <treat> *8
    <cutting> <then> <appliance.do> <the_part> [<using> | *2] <then> <place.finish>
    <cut> and <appliance.do> <thing.np> <then> <place.finish> *0.2
    <cutting> <then> <put> [the | a] <appliance.done> <part> <place.to> *0.25
    <cutting> , <put> the knife down , <appliance.do> <the_part> <then> <place.finish> *0.1

  # Carrying one thing in another
  load: <thing.np>
  inside: "[in it *10 | *7 | on it *2 | inside *1.5 | inside it *0.6 | inside of it *0.6 | on top *0.1]"
  laden: |
    <carrier.np> with <load> <inside> *20
    <carrier.np> [containing *4 | holding *0.4 | that has *0.3] <load> *2
    <carrier.np> , with <load> in it , *0.3
    <carrier.np> and <load> *1.6
    <load> and <carrier.np> *1.4
    <load> <carrier.at> <carrier.np> *2
  carry: |
    <place.deliver> *26
    <move> <what> [from <source.spot> | *4] to <place.spot> <place.near> *4
    <put> <load> <origin> <carrier.at> <carrier.np> <then> <onward> *4
    <get> <load> [<from> |] <then> <put> it <carrier.at> <carrier.np> <then> <onward> *0.8
    <move> <load> to <carrier.np> <then> <onward> *0.4
    <put> <carrier.np> <place.to> with <load> <inside> *0.4
    <put> <carrier.np> <place.to> <then> <put> <load> [in it | <carrier.at> <carrier.known>] *0.4
    <get> <what> <then> <put> [it | them] <place.to> *0.5
  onward: |
    <put> [<carrier.known> *3 | it *2 | <them> *2] <place.to> *3
    <move> [<carrier.known> *3 | it | <them> *2] to <place.spot> <place.near> *1.5

  # Lamps
  look_at: examine *14 | look at *5 | inspect *2.5 | view *0.6 | check *0.2 | see *0.2 | observe *0.2
    | study *0.1 | read *0.2
  lamp_np:
    <lamp.np> [*9 | on the [<support> | <side_table>] | in the corner *0.5 | <beside> the <landmark> *0.4]
  light_up: turn on <lamp_np> *8 | turn <lamp.np> on *2.5 | switch on <lamp_np> *0.4
  seen: <thing.np> [*9 | <from> | on <source.spot> *0.3]
  examine: |
    <look_at> <seen> [by *5 | under *2 | in *2 | using | with] [the *4 |] light of <lamp_np> *10
    <look_at> <seen> [under *3 | with *3 | by *2 | in | using *0.5 | near *0.3] [<lamp_np> *6 | a lit lamp] *8
    <look_at> <seen> [by *2 | in the | under the] [lamp light *4 | lamplight | <lamp.noun> light] *2
    <get> <seen> <then> <light_up> [*9 | to <look_at> it] *7
    <light_up> [while holding *6 | while carrying *1.5 | holding *0.4 | with] <thing.np> *3.5
    <light_up> with <thing.np> in [hand *4 | your hand] *1.6
    [carry *3 | hold] <thing.np> [while turning on *3 | and turn on | to turn on *0.5] <lamp_np> *2.6
    [carry | take | bring] <seen> [over | *3] to <lamp_np> [and turn it on |] *0.8
    <get> <seen> [and | to] <look_at> [it |] [under | by | in the light of] <lamp_np> *1.2
    <light_up> [and | to | , then] [<look_at> | <get>] <seen> *0.9
    use <lamp_np> to <look_at> <seen> *0.3
    hold <thing.np> [up to | under] <lamp_np> *0.3

# What each class is called. `noun` should stay within the domain file's wording.
names:
  Apple: {noun: apple, look: "*40 | green | red | yellow *0.3"}
  Bread: {noun: bread *5 | loaf of bread | loaf *0.1, look: ""}
  Egg: {noun: egg, look: "*40 | brown | white"}
  Lettuce: {noun: lettuce *10 | head of lettuce *2.5 | cabbage | vegetable *0.2, look: "*60 | green"}
  Potato: {noun: potato, look: "*60 | brown | sweet"}
  Tomato: {noun: tomato, look: "*60 | red"}
  Bowl:
    noun: bowl *30 | container | dish *0.6
    at: &in in *14 | into *1.5 | inside | inside of *0.4 | in to *0.2
  Box: {noun: box *8 | cardboard box | carton *0.1, look: "*16 | empty | brown *0.3", at: *in}
  Cup: {noun: cup *10 | glass *6 | wine glass | martini glass *0.4 | goblet *0.5 | glass cup *0.4, at: *in}
  Mug: {noun: mug *12 | cup *5 | coffee cup | coffee mug, look: "*16 | white | black *0.5", at: *in}
  Pan: {noun: pan *26 | frying pan *2 | skillet | pot *0.5 | sauce pan *0.4, look: &metal "*24 | metal
    | black *0.4 | square *0.4 | silver *0.3 | large *0.3", at: in *3 | into | on}
  Plate: {noun: plate *30 | tray | dish *0.6}
  Pot: {noun: pot *14 | pan *5 | cooking pot *0.3 | sauce pan *0.2, look: *metal, at: *in}
  ButterKnife: {noun: knife *9 | butter knife, look: "*40 | silver | metal"}
  Knife:
    noun: knife *30 | large knife | kitchen knife *0.4 | sharp knife *0.3
    look: "*20 | yellow | metal *0.5"
  Fork: {noun: fork, look: "*40 | metal | silver"}
  Spoon: {noun: spoon, look: "*40 | metal | silver"}
  Ladle:
    noun: ladle *4 | spoon *5 | scoop *0.5 | ice cream scoop *0.5 | large spoon *0.5
    look: "*12 | gold | metal *0.4"
  Spatula: {noun: spatula *20 | turner}
  Kettle: {noun: kettle *6 | tea kettle *2 | tea pot | teapot *0.5}
  DishSponge: {noun: sponge *20 | dish sponge, look: "*10 | green"}
  SaltShaker: {noun: salt shaker *4 | salt | shaker *0.3}
  PepperShaker: {noun: pepper shaker *2 | pepper | shaker *0.5}
  Glassbottle: {noun: glass bottle | bottle *0.6 | jar *0.6 | vase *2}
  WineBottle: {noun: wine bottle *3 | bottle *3 | bottle of wine *1.5 | wine}
  Candle: {noun: candle *20 | candlestick}
  Cloth: {noun: rag *10 | cloth *6 | towel *2 | wash cloth *1.3 | washcloth *0.5,
          look: "*20 | purple | red | green | black | white"}
  HandTowel: {noun: towel *14 | hand towel *2 | wash cloth | rag *0.5}
  Plunger: {noun: plunger}
  SoapBar: {noun: soap *10 | bar of soap *10 | soap bar | bar soap *0.4, look: "*24 | pink"}
  SoapBottle: {noun: soap dispenser *3 | soap bottle *2 | bottle of soap *1.5 | lotion *2 | lotion bottle
    | bottle of lotion | soap *2 | bottle *3 | pump bottle | liquid soap *0.5 | hand soap *0.5}
  SprayBottle: {noun: spray bottle *16 | bottle *2 | cleaner *0.5 | bottle of cleaner *0.3}
  TissueBox: {noun: tissue box *5 | box of tissues *4 | tissues | box *0.7}
  ToiletPaper: {noun: toilet paper *4 | toilet paper roll *5 | roll of toilet paper *5 | roll
    | toilet roll *0.5,
                look: "*10 | empty *3 | full | cardboard *0.4",
                two: "<plain_two> *5 | <a> [full |] <noun> [and *3 | plus | with] an empty [roll | tube
                  | <noun>]"}
  AlarmClock: {noun: clock *5 | alarm clock *3}
  BaseballBat: {noun: bat | baseball bat}
  BasketBall: {noun: basketball *12 | ball}
  Book: {noun: book}
  CD: {noun: CD *8 | cd *2 | disc *2 | disk *0.7}
  CellPhone: {noun: phone *6 | cell phone *4 | cellphone *0.6 | smartphone *0.5}
  CreditCard: {noun: credit card *10 | card}
  KeyChain: {noun: keys *10 | set of keys *3 | key chain *0.7 | car keys *0.2,
             two: "two sets of keys *6 | two keys | both sets of keys *0.7 | two key chains *0.5"}
  Laptop: {noun: laptop *6 | computer *2 | laptop computer *0.3}
  Newspaper: {noun: newspaper *16 | paper}
  Pen: {noun: pen}
  Pencil: {noun: pencil}
  Pillow: {noun: pillow *6 | cushion}
  RemoteControl: {noun: remote *10 | remote control *3 | tv remote *0.4 | controller *0.4}
  Statue: {noun: statue *8 | trophy | figurine | sculpture *0.6}
  TennisRacket: {noun: tennis racket *6 | racket *2 | tennis racquet *0.4}
  Vase: {noun: vase *12 | bottle *0.6 | jar *0.3}
  Watch: {noun: watch *12 | wrist watch}
  WateringCan: {noun: watering can *8 | pitcher}
  DeskLamp: {noun: lamp *16 | light *2 | desk lamp *2 | table lamp, look: "*14 | small"}
  FloorLamp: {noun: lamp *10 | light *1.5 | floor lamp *4 | tall lamp *2.5, look: "*30 | living room"}
  CoffeeTable:
    noun: coffee table *6 | table *4 | center table *0.4
    look: "*24 | small *0.4 | wooden *0.4 | living room *0.4"
  CounterTop:
    noun: counter *30 | kitchen counter *2 | counter top *2 | countertop *0.5 | table *0.6 | island *0.4
    look: "*50 | white | black"
    to: |  # a spot on a counter often goes by its neighbour
      <plain_to> *20
      <beside> [the *4 | a] <worktop_landmark> *3
      on the [edge *2 | side | left side *0.5 | right side *0.5] of the sink *0.5
  Desk: {noun: desk *11 | table, look: "*20 | black | wooden *0.5 | white *0.5"}
  DiningTable:
    noun: table *40 | kitchen table *3 | dining table *1.5 | counter *0.6 | kitchen island *1.4 | island *0.6
    look: "*30 | white *4 | round | black *0.5 | wooden *0.5"
  Dresser: {noun: dresser *9 | tv stand *2 | table | cabinet | desk *0.6 | chest of drawers *0.3}
  Shelf:
    noun: shelf *20 | shelves | bookshelf *0.5 | shelving unit *0.6 | rack *0.5
    near: &standing "*8 | [on *3 | on top of | above | under | of] the <support> | <beside> the <landmark>"
    look: "*16 | wooden *1.5 | brown | top *0.6 | middle *0.4 | bottom *0.4 | second *0.4"
  SideTable: {noun: <side_table>, look: ""}
  Cart: {noun: cart | rack *4 | shelf *4 | shelving unit *0.6, look: "*2 | metal | wire *0.2"}
  ArmChair:
    noun: chair *14 | armchair | arm chair | couch *1.5 | sofa
    at: on *10 | in | onto | on the seat of
  Bed: {noun: bed}
  Ottoman: {noun: ottoman *6 | foot stool | footrest *0.6}
  Sofa: {noun: couch *5 | sofa *2}
  Cabinet:
    noun: cabinet *8 | cupboard
    look: &stowage "*24 | <room_name> *2 | left *0.6 | right *0.8 | bottom | top *0.5 | lower *0.3
      | upper *0.2"
    within: in
    at: &stow in *14 | into *1.5 | inside | inside of *0.4 | away in *0.6
    near: "*12 | [under *3 | below | underneath *0.6 | above *0.5] the [sink *4 | counter
      | <landmark>] *2"
    to: <plain_to> *12 | [under *3 | underneath] the sink
    deliver: <plain_deliver> *40 | put <what> away | put away <what> *0.5
    finish: <plain_finish> *8 | put it away
  Drawer:
    noun: drawer *20 | <drawer_owner> drawer *3 | drawer of the <drawer_owner> | cabinet *0.6
    look: *stowage
    at: *stow
    near: "*10 | [under *3 | below] the [sink | <support>] *2 | [in | of | on] the <support>
      | <beside> the <landmark>"
    finish: <plain_finish> *8 | put it away
  Safe: {noun: safe, at: *in, near: *standing}
  GarbageCan:
    noun: trash can *12 | bin *5 | trash *5 | trash bin *4 | garbage can *2.5 | garbage *2.5
      | garbage bin *1.5 | recycling bin *1.5 | waste basket
    look: "*16 | green | silver *0.4 | black *0.4"
    near: "*16 | <beside> the <landmark> *1.5 | [under | at the end of | next to] the <support>"
    at: *in
    deliver: |
      <plain_deliver> *16
      [throw *5 | toss] <what> [away | *3] <to> *1.5
      [throw away *6 | throw out | discard *0.6 | dispose of *0.4] <what> *2
      throw <what> [away *4 | out] *0.6
    finish: <plain_finish> *5 | throw <it> away | throw <it> <to>
  CoffeeMachine:
    noun: coffee maker *5 | coffee machine *2
    look: ""
    at: in *4 | on *4 | under *2 | at *0.4
    near: "*14 | on the <support> | <beside> the <landmark> *0.5"
  Fridge:
    noun: fridge *14 | refrigerator *5 | freezer *0.3
    look: ""
    at: *in
    within: in
    near: "*40 | next to the <clutter> | on the [top | bottom] shelf"
    done: chilled *12 | cold *5 | cooled *2 | cool *0.4 | refrigerated *0.2
    do: chill *6 | cool *5 | cool down *0.4 | cool off *0.3 | refrigerate *0.4
    doing: chilling | cooling
    visit: |  # a stay in the fridge is all that cooling takes, so it needs no verb
      <put> <raw> in the <noun> [, take it out | *2] [then *2 | and then | ,] <place.finish> *2
      <put> <raw> in the <noun> [then | and then] <place.to>
  Microwave:
    noun: microwave *40 | microwave oven *0.5 | oven *0.4
    look: ""
    at: *in
    within: in
    near: "*40 | above the stove | on the <support>"
    done: heated *10 | cooked *6 | warm *4 | microwaved *3 | warmed *1.5 | hot *2 | warmed up *0.3
    do: heat *6 | cook *3 | heat up *2 | warm *1.3 | warm up | microwave *2
    doing: heating *2 | cooking | warming | microwaving
  SinkBasin:
    noun: sink *30 | sink basin
    look: "*24 | <room_name> *1.5 | left *0.4 | right *0.3"
    at: *in
    within: in
    done: clean *12 | washed *4.5 | cleaned *3 | rinsed *2.5 | wet *2
    do: wash *6 | rinse *4 | clean *5 | rinse off *0.6 | clean off *0.4 | wash off *0.3 | wet *0.5
    doing: washing *2 | rinsing | cleaning
  StoveBurner: {noun: stove *10 | stove top | burner | stove burner *0.3, look: ""}
  BathtubBasin: {noun: tub *5 | bath tub *3 | bathtub *2, look: "", at: *in}
  Toilet:
    noun: toilet *7 | toilet tank *3 | toilet lid *0.3
    look: ""
    at: "on *8 | on the back of *3 | on top of *2 | onto *0.5"
  ToiletPaperHanger:
    noun: toilet paper holder *6 | holder *4 | toilet paper dispenser | hanger *0.5
    look: ""

# goes    where a thing is put          rides   what it is carried in
# loaded  where a carrier is put with something inside
rooms:
  kitchen:
    rules:
      room_name: kitchen
      source: CounterTop *6 | DiningTable *5 | Fridge *2 | SinkBasin *1.5 | Cabinet | Microwave *0.5
        | StoveBurner *0.5 | GarbageCan *0.4
      landmark: sink *4 | stove *3 | fridge *3 | microwave *3 | toaster *2 | coffee maker *1.5 | <clutter> *4
        | window *0.5 | dishwasher *0.5
      worktop_landmark: sink *5 | toaster *1.5 | microwave *1.5 | coffee maker *1.5 | stove *0.5
      clutter: knife *2 | lettuce | bread | apple | tomato | plate | bowl | spoon | fork | cup | toaster
        | salt shaker | bottle | potato
      side_table: table *3 | black table *4 | small black table | small table *0.6 | side table *0.4
        | counter *1.3 | microwave [table | stand | cart] *1.3 | black shelf *0.7 | shelf *0.4
        | black shelving unit *0.5 | stand *0.5
      support: counter *4 | table | counter top *0.5
      drawer_owner: kitchen *3 | counter
    goes:
      Apple Tomato Potato Egg: Fridge *6 | Microwave *6 | GarbageCan *5 | CounterTop *5 | DiningTable *4
        | SinkBasin *4 | SideTable *3
      Lettuce: SinkBasin *5 | CounterTop *5 | DiningTable *5 | GarbageCan *4 | Fridge *4 | SideTable
      Bread: CounterTop *5 | DiningTable *4 | GarbageCan *4 | Fridge *4 | Microwave *3 | SideTable *1.5
      Mug: CoffeeMachine *14 | Cabinet *4 | Shelf *2 | SideTable | SinkBasin | Microwave *0.5
        | CounterTop *0.5 | DiningTable *0.5
      Cup: Cabinet *5 | Microwave *2.5 | Shelf *2.5 | SinkBasin *2 | CounterTop *1.5 | Fridge *1.5 | SideTable
        | DiningTable
      Bowl Plate: Cabinet *4 | Shelf *3.5 | CounterTop *2.5 | DiningTable *2.5 | Fridge *2 | Microwave *2
        | SinkBasin *1.5
      Pan Pot: StoveBurner *6 | DiningTable *4 | CounterTop *3 | Cabinet *1.5 | SinkBasin *1.5 | Shelf
        | Fridge
      Kettle: StoveBurner *4 | Cabinet *4 | DiningTable *2 | Shelf *1.5 | CounterTop
      ButterKnife Knife Fork Spoon Spatula: Drawer *5 | DiningTable *3 | CounterTop *2.5 | SideTable *2
        | SinkBasin *1.5
      Ladle: Drawer *4 | Cabinet *4 | DiningTable *2 | CounterTop *2 | SinkBasin
      SaltShaker PepperShaker: Drawer *3 | Cabinet *3 | DiningTable *2 | Shelf *2 | SideTable | CounterTop
      Glassbottle WineBottle: Cabinet *3 | DiningTable *2.5 | Fridge *2 | GarbageCan *1.5 | CounterTop *1.5
        | Shelf
      DishSponge: Shelf | Cabinet | SinkBasin | CounterTop
    rides:
      Apple Tomato Potato Lettuce Egg: Pot *3 | Pan *3 | Plate *2 | Bowl
      ButterKnife: Cup *8 | Plate *2.5 | Mug *2 | Pan *1.3 | Pot | Bowl *0.5
      Knife: Mug *4 | Pot *3 | Pan *2 | Plate *1.5 | Bowl *0.5
      Fork Spoon: Cup *7 | Mug *3.5 | Pan *2 | Bowl *1.5 | Pot | Plate
      Spatula Ladle DishSponge: Pan *4 | Pot *3 | Plate *2.5 | Bowl *2.5
    loaded:
      Cup: SinkBasin *5 | CounterTop *5 | DiningTable *2 | SideTable *0.3
      Mug: SinkBasin *5 | SideTable *3 | DiningTable *3 | CounterTop *3
      Pan Pot: DiningTable *6 | CounterTop *3 | Fridge *3 | SinkBasin *2 | Cabinet *0.5
      Bowl Plate: DiningTable *4 | Fridge *3 | SinkBasin *3.5 | CounterTop *2.5 | Cabinet *2.5 | Microwave
        | SideTable *0.7
  bathroom:
    rules:
      room_name: bathroom
      source: CounterTop *6 | Toilet *4 | Cabinet *1.5 | Shelf | BathtubBasin | SinkBasin | GarbageCan *0.5
      landmark: sink *5 | toilet *3 | tub | mirror *0.5 | door *0.5 | <clutter> *2
      worktop_landmark: sink
      clutter: candle | soap | spray bottle | toilet paper | towel | tissue box
      side_table: table *3 | small table | side table | stand *0.5 | shelf *0.5
      support: counter *2 | cabinet | vanity *0.5
      drawer_owner: cabinet | sink | vanity *0.5
    goes:
      SoapBar DishSponge Cloth HandTowel: BathtubBasin *5 | Toilet *3.5 | Drawer *2 | CounterTop *2
        | GarbageCan *2 | Cabinet *1.3 | Cart *1.6 | SinkBasin *1.2 | Shelf *0.7 | SideTable *0.3
      SoapBottle SprayBottle TissueBox: Toilet *8 | GarbageCan *6 | Cabinet *3 | CounterTop *3 | Drawer *1.5
        | Cart *1.5 | SideTable *0.3 | Shelf *0.2
      Candle: Toilet *7 | Cabinet *5 | Drawer *4 | CounterTop *2.5 | Shelf | Cart | SideTable *0.5
      ToiletPaper: ToiletPaperHanger *9 | Toilet *4 | Drawer *4 | Cabinet *3 | Shelf | CounterTop | GarbageCan
      Plunger: Cabinet *9 | Cart
  bedroom:
    rules:
      room_name: bedroom *0.3 | room
      source: Desk *6 | Bed *4 | Dresser *3 | SideTable *3 | Shelf *2 | Drawer *0.5 | GarbageCan *0.2
      landmark: bed *4 | window | desk | door | lamp *1.5 | <clutter> *4
      worktop_landmark: laptop | mirror
      clutter: laptop *2 | computer | clock | book | lamp | pillow | bowl | pen | phone
      side_table: night stand *3 | nightstand *3 | table *3 | end table *1.3 | side table | bedside table *0.7
        | desk *0.3 | dresser *0.4 | small table *0.5
      support: desk *3 | dresser *2 | table | cabinet *0.5
      drawer_owner: desk *3 | dresser *2 | night stand *1.5 | table *0.5
      lamp: DeskLamp
    goes:
      Pen Pencil: Desk *5 | SideTable *4 | Shelf *3.5 | Drawer *3 | Dresser *1.5 | GarbageCan
      CellPhone: Bed *6 | Drawer *3 | Desk *3 | Dresser *2.5 | Safe *2 | SideTable *1.5 | Shelf | ArmChair
        | DiningTable
      CD: Shelf *4 | Drawer *3 | Dresser *2 | Safe *2 | SideTable *2 | GarbageCan | Desk
      KeyChain Watch: SideTable *4 | Dresser *3 | Desk *2 | ArmChair | Drawer *1.5 | Shelf | Safe
      CreditCard: Desk *3 | Shelf *3 | DiningTable *3 | ArmChair | SideTable | Safe | Dresser | Drawer
      Book Laptop: Desk *5 | Bed *4 | Dresser *1.5 | Drawer | DiningTable *0.5 | SideTable *0.5 | Cabinet *0.5
      AlarmClock TissueBox Mug Bowl Statue: Desk *5 | Shelf *2 | Dresser *2.5 | SideTable *1.5
        | DiningTable *0.5
      BaseballBat BasketBall TennisRacket: Bed *6 | Desk *1.5 | Dresser *1.5 | SideTable *0.7
      Pillow: ArmChair | Bed
    rides:
      Pen Pencil: Mug *6 | Bowl *4 | Box *0.3
      CellPhone CreditCard CD: Bowl
    loaded:
      Mug Bowl Box: Dresser *5 | Desk *4 | SideTable *3 | Shelf *2 | CounterTop *0.5
  living:
    rules:
      room_name: living room
      source: CoffeeTable *5 | SideTable *3 | Sofa *3 | ArmChair *2 | Dresser *2.5 | DiningTable *2.5 | Shelf
        | Desk
      landmark: couch *3 | tv *2 | window | chair | lamp | <clutter> *4
      clutter: laptop *2 | pillow | plant | remote | box | statue | vase | tv | keys
      side_table: table *3 | end table *3 | side table *1.5 | small table *1.5 | tv stand *0.4
      support: table *2 | dresser | cabinet | tv stand
      drawer_owner: table | dresser | tv stand | cabinet
      lamp: FloorLamp *5 | DeskLamp
    goes:
      KeyChain CreditCard RemoteControl CellPhone Newspaper Book: ArmChair *9 | Sofa *8 | CoffeeTable *3
        | Ottoman *2 | Drawer *0.8 | Dresser *0.8 | Safe *0.3 | GarbageCan *0.4 | SideTable *0.3
      Pillow Laptop: ArmChair *4 | Ottoman *3 | Sofa *2 | SideTable *0.5
      Box: ArmChair *3 | Sofa *3 | CoffeeTable *2 | DiningTable | Dresser
      Statue Vase Watch TissueBox Plate: CoffeeTable *12 | SideTable *4 | Dresser *1.5 | DiningTable *1.5
        | Shelf *0.7 | Desk *0.4 | Safe *0.4
      WateringCan: Dresser | CoffeeTable | Desk | Shelf
    rides:
      KeyChain CreditCard CellPhone: Box *5 | Plate *2.5 | Bowl *0.5
      RemoteControl Vase Statue Book Newspaper: Box
      Watch Candle Pencil: Plate *3 | Box *2.5 | Bowl *0.7
    loaded:
      Box: ArmChair *6 | CoffeeTable *6 | Sofa *5 | DiningTable *3 | SideTable *2 | Desk *2 | Dresser | Shelf
      Plate Bowl: CoffeeTable *8 | SideTable *3.5 | Shelf *2 | DiningTable | Dresser *0.6

# share   of the pool                  plan    its steps, over roles or classes
# things  room -> what is handled      never   places that make no sense for the task
# rules   `core` is the sentence; the rest fill the general rules' gaps, or fix a role
tasks:
  move:
    share: 14
    plan: Pickup thing, Put place
    rules: {core: <relocate>}
    things: &anything
      kitchen: Apple | Tomato | Potato | Egg | Lettuce | Bread *0.5 | Cup *1.3 | Mug *0.7 | Bowl *0.5
        | Plate *0.5 | Pan *0.6 | Pot *0.5 | Kettle | ButterKnife *0.8 | Knife *0.6 | Fork *0.8 | Spoon
        | Spatula | Ladle *0.6 | SaltShaker *1.5 | PepperShaker *1.5 | Glassbottle | WineBottle *0.7
        | DishSponge *0.3
      bathroom: ToiletPaper *7 | Candle *5 | SoapBottle *6 | SprayBottle *6 | HandTowel *4.5 | Cloth *3
        | SoapBar *3 | Plunger | DishSponge *1.5 | TissueBox
      bedroom: CellPhone *4.5 | Pen *2.5 | Pencil *2.5 | CD *3.5 | KeyChain *3 | Book *3.5 | CreditCard *1.7
        | AlarmClock *2.3 | TennisRacket *0.8 | BasketBall *0.6 | BaseballBat *0.5 | Laptop *0.7 | Watch *0.4
        | Mug *0.4 | TissueBox *0.4 | Bowl *0.3 | Pillow *0.3
      living: KeyChain *3 | CreditCard *3.3 | RemoteControl *4.5 | Newspaper *3 | Statue *1.5 | Vase *1.4
        | Watch *1.3 | Box *1.4 | Book | Laptop | Pillow | TissueBox | WateringCan *0.7 | CellPhone *0.6
        | Plate *0.4
  move two:
    share: 14
    plan: Pickup thing, Put place, Pickup thing, Put place
    rules: {core: <relocate>, what: <thing.two>, it: <them>}
    things: *anything
    never: [ToiletPaperHanger, CoffeeMachine]
  examine:
    share: 10
    plan: Pickup thing, ToggleOn lamp
    rules: {core: <examine>}
    things:
      bedroom: AlarmClock *4 | Pillow *4 | CD *4 | Book *3 | Pencil *2 | Pen *2 | Bowl *2 | Laptop *2
        | Box *1.5 | TennisRacket *1.5 | BasketBall *1.5 | CellPhone | BaseballBat | Cloth *0.5
        | Statue *0.5 | Mug *0.5 | CreditCard *0.5 | KeyChain *0.5 | TissueBox *0.5
      living: CreditCard *5 | RemoteControl *5 | KeyChain *5 | Newspaper *3 | Statue *3 | Watch *3 | Box *2
        | Laptop *1.5 | Pillow *1.5 | Vase *1.5 | CellPhone | WateringCan | Plate | TissueBox | Candle *0.5
  carry:
    share: 14
    plan: Pickup thing, Put carrier, Pickup carrier, Put place
    rules: {core: <carry>, what: <laden>}
    things: &small
      kitchen: ButterKnife *10 | Spoon *9 | Fork *7 | DishSponge *6 | Knife *5 | Spatula *4 | Ladle *3 | Apple
        | Tomato | Egg | Potato
      bedroom: Pen *7 | Pencil *5 | CellPhone | CreditCard | CD *0.3
      living: CreditCard *4 | KeyChain *4 | CellPhone *3 | Watch *3 | RemoteControl *2.5 | Candle | Vase
        | Statue *0.6 | Pencil *0.6 | Book *0.3 | Newspaper *0.3
  heat:
    share: 7.5
    plan: Pickup thing, Heat appliance, Put place
    rules: {core: <treat>, what: <treated>, appliance: Microwave}
    things: &heatable
      kitchen: Mug *11 | Egg *9 | Potato *8 | Cup *8 | Tomato *7 | Apple *7 | Plate *5 | Bread | Bowl *0.5
    never: [Microwave]
  cool:
    share: 9
    plan: Pickup thing, Cool appliance, Put place
    rules: {core: <treat>, what: <treated>, appliance: Fridge}
    things: &coolable
      kitchen: Mug *8 | Lettuce *7 | Pot *6 | Bowl *6 | Pan *6 | Potato *5 | Cup *5 | Apple *5 | Tomato *4
        | Bread *4 | Egg *4 | Plate *4 | WineBottle *2
    never: [Fridge]
  clean:
    share: 10.5
    plan: Pickup thing, Clean appliance, Put place
    rules: {core: <treat>, what: <treated>, appliance: SinkBasin}
    things: &washable
      kitchen: Kettle *5 | Ladle *4 | Lettuce *3 | Knife *4 | ButterKnife *2.5 | Mug *3 | Pan *3 | Spatula *3
        | Apple *3 | Bowl *3 | Tomato *3 | Potato *3 | Spoon *3 | Fork *3 | Egg *2 | Plate *2 | Cup *2
        | Pot *2 | DishSponge *0.5
      bathroom: SoapBar *13 | Cloth *10 | DishSponge *3.5
    never: [SinkBasin]
  fill:  # running the tap is all that the robot can do about water
    share: 0.7
    plan: Pickup thing, Clean SinkBasin, Put place
    rules:
      core: <place.deliver> *3 | fill <thing.np> [with water *3 | at the sink |] <then> <place.finish> *2
      what: "<thing.np> [of *3 | filled with | full of | with] water *4 | <a> [filled | full] <thing.noun>"
    things: {kitchen: Mug *3 | Cup *2 | Bowl *2 | Pot *2 | Kettle | Pan *0.5}
    never: [SinkBasin]
  heat and store cold:
    share: 0.3
    plan: Pickup thing, Heat appliance, Put Fridge
    rules:
      core: |
        <appliance.do> [and | then | and then] [chill *2 | cool | refrigerate] <thing.np>
        <appliance.do> <thing.np> <then> [chill *2 | cool | refrigerate] it [in the fridge | *2]
        [chill *2 | cool | refrigerate] <treated>
      appliance: Microwave
    things: {kitchen: Apple | Tomato | Potato | Egg | Bread *0.3 | Cup *0.5}
  heat a slice:
    share: 5
    plan: Pickup blade, Slice thing, Put rest, Pickup thing, Heat appliance, Put place
    rules: {core: <treat_slice>, what: <treated_portion>, raw: <a> <thing.portion>, appliance: Microwave}
    things: {kitchen: Potato | Apple | Bread | Tomato}
    never: [Microwave]
  cool a slice:
    share: 3.7
    plan: Pickup blade, Slice thing, Put rest, Pickup thing, Cool appliance, Put place
    rules: {core: <treat_slice>, what: <treated_portion>, raw: <a> <thing.portion>, appliance: Fridge}
    things: &sliceable {kitchen: Lettuce | Bread | Apple | Tomato | Potato}
    never: [Fridge]
  clean a slice:
    share: 1.7
    plan: Pickup blade, Slice thing, Put rest, Pickup thing, Clean appliance, Put place
    rules: {core: <treat_slice>, what: <treated_portion>, raw: <a> <thing.portion>, appliance: SinkBasin}
    things: &produce {kitchen: Lettuce | Apple | Tomato | Potato}
    never: [SinkBasin]
  carry a slice:
    share: 2.7
    plan: Pickup blade, Slice thing, Put rest, Pickup thing, Put carrier, Pickup carrier, Put place
    rules:
      core: <carry> *7 | <cutting> <then> <put> <the_part> <carrier.at> <carrier.np> <then> <onward>
      what: <laden>
      load: <a> <thing.portion>
    things: *produce
  carry a slice and the knife:
    share: 0.5
    plan: Pickup blade, Slice thing, Put carrier, Pickup thing, Put carrier, Pickup carrier, Put place
    rules:
      core: <carry>
      what: <laden>
      load: <blade.np> and <a> <thing.portion> *2 | <a> <thing.portion> and <blade.np>
    things: *produce
  move a slice:
    share: 1
    plan: Pickup blade, Slice thing, Put rest, Pickup thing, Put place
    rules:
      core: <place.deliver> *2 | <cutting> <then> <put> <the_part> <place.to>
      what: <a> <thing.portion>
    things: *sliceable
  move two slices:
    share: 0.4
    plan: Pickup blade, Slice thing, Put rest, Pickup thing, Put place, Pickup thing, Put place
    rules:
      core: <place.deliver> *3 | <cutting> <then> <put> two <part>s <place.to>
      what: two <part>s of <thing.noun> *2 | two <thing.noun> <part>s
    things: *sliceable

  # Everyday requests that ALFRED lacks
  pick up:
    share: 1.1
    plan: Pickup thing
    rules: {core: "[<get> *6 | hold | lift | get me | bring me] <thing.np> [<from> | *2]"}
    things: *anything
  turn on:
    share: 0.5
    plan: ToggleOn lamp
    rules: {core: <light_up>}
    things: {bedroom: DeskLamp, living: FloorLamp}
  slice:
    share: 1
    plan: Pickup blade, Slice thing
    rules: {core: "<cutting> *4 | cut <thing.np> [in half | into slices | into pieces]"}
    things: *sliceable
  only heat:
    share: 0.7
    plan: Pickup thing, Heat appliance
    rules: {core: &only "<appliance.do> <thing.np> [<using> | *2]", appliance: Microwave}
    things: *heatable
  only cool:
    share: 0.7
    plan: Pickup thing, Cool appliance
    rules: {core: *only, appliance: Fridge}
    things: *coolable
  only clean:
    share: 0.8
    plan: Pickup thing, Clean appliance
    rules: {core: *only, appliance: SinkBasin}
    things: *washable
  only heat a slice:
    share: 0.3
    plan: Pickup blade, Slice thing, Put CounterTop, Pickup thing, Heat appliance
    rules: {core: <only_slice>, appliance: Microwave}
    things: {kitchen: Potato | Apple | Bread | Tomato}
  only cool a slice:
    share: 0.2
    plan: Pickup blade, Slice thing, Put CounterTop, Pickup thing, Cool appliance
    rules: {core: <only_slice>, appliance: Fridge}
    things: *sliceable
  only clean a slice:
    share: 0.15
    plan: Pickup blade, Slice thing, Put CounterTop, Pickup thing, Clean appliance
    rules: {core: <only_slice>, appliance: SinkBasin}
    things: *produce
  clean and heat:
    share: 0.2
    plan: Pickup thing, Clean first, Heat appliance, Put place
    rules: {core: <treat_twice>, first: SinkBasin, appliance: Microwave}
    things: *heatable
    never: [Microwave, SinkBasin]
  clean and cool:
    share: 0.2
    plan: Pickup thing, Clean first, Cool appliance, Put place
    rules: {core: <treat_twice>, first: SinkBasin, appliance: Fridge}
    things: *coolable
    never: [Fridge, SinkBasin]
  load:
    share: 0.5
    plan: Pickup thing, Put carrier
    rules: {core: <put> <thing.np> <origin> <carrier.at> <carrier.np>}
    things: *small
  throw away:
    share: 0.8
    plan: Pickup thing, Put GarbageCan
    rules:
      core: |
        [throw away *4 | throw out | toss | toss out *0.5 | discard | dispose of | get rid of] <thing.np> *3
        [throw *4 | toss] <thing.np> [away *3 | out] *2
    things: *anything
  move a pair:  # no carriers here: "the spoon and the cup" means one inside the other
    share: 1.6
    plan: Pickup thing, Put place, Pickup other, Put place
    rules: {core: <relocate>, what: <thing.np> and <other.np>, it: <them>}
    things:
      kitchen: Apple | Tomato | Potato | Egg | Lettuce | Bread | Fork | Spoon | Knife | ButterKnife | Spatula
        | SaltShaker | PepperShaker | WineBottle
      bathroom: SoapBar | SoapBottle | Candle | SprayBottle | Cloth | HandTowel | ToiletPaper
      bedroom: Pen | Pencil | Book | CD | CellPhone | KeyChain | AlarmClock | Laptop
      living: RemoteControl | Newspaper | Pillow | Watch | CreditCard | Statue | Vase
    never: [ToiletPaperHanger]
