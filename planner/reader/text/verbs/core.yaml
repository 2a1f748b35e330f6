# Carrying, going and the commonest household actions.

move:
  shape: transfer
  places: true
  say: [put/putting/put _ @, put/putting/put _ @, put/putting/put _ @, put/putting/put _ @, put/putting/put _ @,
    put/putting/put _ @, put/putting/put _ @, put/putting/put _ @, place/placing/placed _ @, place/placing/placed _ @,
    place/placing/placed _ @, place/placing/placed _ @, place/placing/placed _ @, move/moving/moved _ to %,
    move/moving/moved _ to %, move/moving/moved _ to %, move/moving/moved _ to %, bring/bringing/brought _ to %,
    bring/bringing/brought _ to %, bring/bringing/brought _ to %, take/taking/taken _ to %, take/taking/taken _ to %,
    take/taking/taken _ to %, carry/carrying/carried _ to %, carry/carrying/carried _ over to %,
    bring/bringing/brought _ over to %, take/taking/taken _ over to %, move/moving/moved _ over to %,
    move/moving/moved _ @, drop/dropping/dropped _ off at %, drop/dropping/dropped off _ at %,
    drop/dropping/dropped _ @, get/getting/got _ to %, get/getting/got _ over to %, set/setting/set _ @,
    set/setting/set _ down @, put/putting/put _ down @, put/putting/put down _ @, leave/leaving/left _ @,
    leave/leaving/left _ @, lay/laying/laid _ @, stick/sticking/stuck _ @, pop/popping/popped _ @,
    deliver/delivering/delivered _ to %, deliver/delivering/delivered _ to %, transfer/transferring/transferred _ to %,
    transport/transporting/transported _ to %, relocate/relocating/relocated _ to %, shift/shifting/shifted _ to %,
    deposit/depositing/deposited _ @, position/positioning/positioned _ @, run/running/run _ over to %,
    return/returning/returned _ to %, put/putting/put _ back @, take/taking/taken _ back to %,
    bring/bringing/brought _ back to %, plop/plopping/plopped _ @, plonk/plonking/plonked _ down @,
    haul/hauling/hauled _ to %, lug/lugging/lugged _ over to %, ferry/ferrying/ferried _ to %,
    send/sending/sent _ to %, rest/resting/rested _ @, park/parking/parked _ @, slip/slipping/slipped _ @,
    chuck/chucking/chucked _ @, toss/tossing/tossed _ @, throw/throwing/thrown _ @, cart/carting/carted _ off to %,
    convey/conveying/conveyed _ to %, shuttle/shuttling/shuttled _ across to %, add/adding/added _ to %,
    situate/situating/situated _ @, bung/bunging/bunged _ @, arrange/arranging/arranged _ @,
    settle/settling/settled _ @, tuck/tucking/tucked _ @, fetch/fetching/fetched _ to %, whack/whacking/whacked _ @,
    shove/shoving/shoved _ @, dump/dumping/dumped _ @, nip/nipping/nipped _ over to %,
    whisk/whisking/whisked _ over to %, take/taking/taken _ across to %, bring/bringing/brought _ round to %,
    carry/carrying/carried _ through to %]
  named: [put in, place on, drop, drop off, put down, release, deliver, set down, unload at, put, place, put on,
    place in, put object, place item, deposit, leave at, move item]
  described: [Puts the held thing in or on a place., Releases the carried item at the target location., Sets down
      what is in the gripper., Delivers the payload to its destination.]

take:
  shape: take
  say: [pick/picking/picked up _, pick/picking/picked up _, pick/picking/picked _ up, pick/picking/picked _ up,
    grab/grabbing/grabbed _, grab/grabbing/grabbed _, take/taking/taken _, take/taking/taken _,
    fetch/fetching/fetched _, get/getting/got _, get/getting/got _, hold/holding/held _,
    collect/collecting/collected _, retrieve/retrieving/retrieved _, grasp/grasping/grasped _,
    get/getting/got hold of _, lift/lifting/lifted _, carry/carrying/carried _, hold/holding/held on to _,
    snag/snagging/snagged _, scoop/scooping/scooped _ up, obtain/obtaining/obtained _, pick/picking/picked _,
    grip/gripping/gripped _, take/taking/taken _ out, gather/gathering/gathered _, take/taking/taken hold of _,
    acquire/acquiring/acquired _, nab/nabbing/nabbed _, snatch/snatching/snatched _ up,
    grab/grabbing/grabbed hold of _, fish/fishing/fished _ out, round/rounding/rounded up _,
    procure/procuring/procured _, lift/lifting/lifted _ up]
  named: [pick up, pick, grab, grasp, take, fetch, collect, get, pickup object, take from, retrieve, pick item]
  described: [Picks up an item with the free hand., Closes the gripper on an object and lifts it., Collects an item
      from where it is.]

go:
  shape: go
  say: [go/going/gone to %, go/going/gone to %, go/going/gone to %, go/going/gone over to %, head/heading/headed to %,
    head/heading/headed over to %, drive/driving/driven to %, walk/walking/walked to %, walk/walking/walked over to %,
    navigate/navigating/navigated to %, move/moving/moved to %, come/coming/come to %,
    proceed/proceeding/proceeded to %, travel/traveling/traveled to %, make/making/made your way to %,
    roll/rolling/rolled over to %, approach/approaching/approached %, get/getting/got to %,
    return/returning/returned to %, go/going/gone back to %, report/reporting/reported to %, visit/visiting/visited %,
    step/stepping/stepped up to %, swing/swinging/swung by %, nip/nipping/nipped over to %,
    pop/popping/popped over to %, scoot/scooting/scooted over to %, trundle/trundling/trundled to %,
    get/getting/got yourself to %, head/heading/headed for %, run/running/run along to %,
    advance/advancing/advanced to %]
  named: [go to, goto, navigate, navigate to, move to, drive to, walk to, travel, goto location, move base, approach]
  described: [Moves the robot to a place., Plans a path and drives the base to the target location.]

find:
  shape: treat
  say: [find/finding/found _, find/finding/found _, find/finding/found _, locate/locating/located _,
    look/looking/looked for _, search/searching/searched for _, track/tracking/tracked down _,
    track/tracking/tracked _ down, hunt/hunting/hunted for _, seek/seeking/sought out _,
    look/looking/looked around for _, spot/spotting/spotted _, sniff/sniffing/sniffed out _,
    hunt/hunting/hunted down _, have/having/had a look for _, pinpoint/pinpointing/pinpointed _,
    scout/scouting/scouted around for _, figure/figuring/figured out the location of _]
  named: [find, locate, search for, look for, find object]
  described: [Searches until the item is found., Explores the area to locate an object.]

open:
  shape: operate
  opposite: close
  say: [open/opening/opened _, open/opening/opened _, open/opening/opened _, open/opening/opened _ up,
    open/opening/opened up _, pull/pulling/pulled _ open, swing/swinging/swung _ open, slide/sliding/slid _ open,
    get/getting/got _ open, pop/popping/popped _ open, crack/cracking/cracked _ open, crack/cracking/cracked open _,
    push/pushing/pushed _ open, throw/throwing/thrown open _, prise/prising/prised _ open, ease/easing/eased _ open]
  state: [open, opened]
  named: [open, open door, open container, open up]
  described: ['Opens a door, drawer or lid.', Pulls the handle so that the inside can be reached.]

close:
  shape: operate
  opposite: open
  say: [close/closing/closed _, close/closing/closed _, close/closing/closed _, shut/shutting/shut _,
    shut/shutting/shut _, close/closing/closed _ up, push/pushing/pushed _ shut, pull/pulling/pulled _ closed,
    slide/sliding/slid _ shut, get/getting/got _ closed, close/closing/closed up _, swing/swinging/swung _ shut,
    nudge/nudging/nudged _ closed, slam/slamming/slammed _ shut, pull/pulling/pulled _ shut,
    ease/easing/eased _ closed]
  state: [closed, shut]
  named: [close, shut, close door, close container]
  described: ['Closes a door, drawer or lid.', Pushes an open container shut.]

turn_on:
  shape: operate
  opposite: turn_off
  say: [turn/turning/turned on _, turn/turning/turned on _, turn/turning/turned _ on, turn/turning/turned _ on,
    switch/switching/switched on _, switch/switching/switched _ on, start/starting/started _, start/starting/started _,
    run/running/run _, power/powering/powered up _, power/powering/powered on _, power/powering/powered _ up,
    fire/firing/fired up _, activate/activating/activated _, start/starting/started _ up, get/getting/got _ going,
    flip/flipping/flipped _ on, boot/booting/booted up _, put/putting/put _ on, set/setting/set _ running,
    switch/switching/switched _ back on, kick/kicking/kicked off _, energize/energizing/energized _,
    flick/flicking/flicked _ on, fire/firing/fired _ up, set/setting/set _ going, enable/enabling/enabled _]
  state: [running, switched-on]
  named: [turn on, switch on, start, power on, activate, toggle on, run, start machine]
  described: [Switches a device on., Powers up the machine and starts it running.]

turn_off:
  shape: operate
  opposite: turn_on
  say: [turn/turning/turned off _, turn/turning/turned off _, turn/turning/turned _ off, turn/turning/turned _ off,
    switch/switching/switched off _, switch/switching/switched _ off, shut/shutting/shut down _,
    shut/shutting/shut _ off, shut/shutting/shut off _, power/powering/powered down _, power/powering/powered _ off,
    stop/stopping/stopped _, deactivate/deactivating/deactivated _, kill/killing/killed _,
    cut/cutting/cut the power to _, flip/flipping/flipped _ off, flick/flicking/flicked _ off,
    shut/shutting/shut _ down, power/powering/powered off _, de-energize/de-energizing/de-energized _,
    disable/disabling/disabled _, switch/switching/switched _ back off]
  state: [switched-off]
  named: [turn off, switch off, shut down, power off, deactivate, toggle off, stop machine]
  described: [Switches a device off., Stops the machine and cuts its power.]

heat:
  shape: treat
  opposite: cool
  say: [heat/heating/heated _, heat/heating/heated _, heat/heating/heated _, heat/heating/heated up _,
    heat/heating/heated _ up, warm/warming/warmed _, warm/warming/warmed up _, warm/warming/warmed _ up,
    cook/cooking/cooked _, cook/cooking/cooked _, microwave/microwaving/microwaved _,
    microwave/microwaving/microwaved _, reheat/reheating/reheated _, nuke/nuking/nuked _, zap/zapping/zapped _,
    make/making/made _ hot, get/getting/got _ nice and warm, warm/warming/warmed _ through,
    preheat/preheating/preheated _, give/giving/given _ a blast of heat, heat/heating/heated _ through,
    take/taking/taken the chill off _, get/getting/got _ piping hot, rewarm/rewarming/rewarmed _]
  state: [hot, warm, heated, cooked, microwaved, warmed, warmed-up, reheated, piping hot, steaming]
  named: [heat, heat in, warm, heat item, cook, warm up, heat object]
  described: [Makes the held thing hot., Raises the temperature of an item with a heating appliance.]
  tools: [microwave, oven, stove, hot plate, warmer]

cool:
  shape: treat
  opposite: heat
  say: [cool/cooling/cooled _, cool/cooling/cooled _, cool/cooling/cooled _ down, cool/cooling/cooled down _,
    cool/cooling/cooled _ off, chill/chilling/chilled _, chill/chilling/chilled _, chill/chilling/chilled _,
    refrigerate/refrigerating/refrigerated _, make/making/made _ cold, get/getting/got _ nice and cold,
    chill/chilling/chilled _ down, put/putting/put _ on ice, get/getting/got _ chilled,
    bring/bringing/brought the temperature down on _, let/letting/let _ cool, take/taking/taken the heat out of _]
  state: [cold, chilled, cool, cooled, refrigerated, ice-cold, chilly]
  named: [cool, chill, cool in, refrigerate, cool object]
  described: [Makes the held thing cold., Lowers the temperature of an item in a cold appliance.]
  tools: [fridge, refrigerator, cooler, chiller]

wash:
  shape: treat
  say: [wash/washing/washed _, wash/washing/washed _, wash/washing/washed _, rinse/rinsing/rinsed _,
    rinse/rinsing/rinsed _, clean/cleaning/cleaned _, clean/cleaning/cleaned _, clean/cleaning/cleaned _,
    rinse/rinsing/rinsed _ off, rinse/rinsing/rinsed off _, rinse/rinsing/rinsed _ out, wash/washing/washed _ up,
    wash/washing/washed off _, clean/cleaning/cleaned off _, give/giving/given _ a rinse,
    give/giving/given _ a good wash, get/getting/got _ clean, run/running/run water over _, wash/washing/washed _ out,
    hose/hosing/hosed _ down, hand-wash/hand-washing/hand-washed _, give/giving/given _ a quick clean,
    cleanse/cleansing/cleansed _, swill/swilling/swilled _ out, clean/cleaning/cleaned _ up]
  state: [clean, washed, rinsed, cleaned, freshly washed, spotless]
  named: [wash, clean, rinse, wash in, clean object]
  described: [Washes the held thing with water., Rinses the dirt off an item.]
  tools: [sink, basin, sink basin, wash station]

slice:
  shape: treat
  say: [slice/slicing/sliced _, slice/slicing/sliced _, slice/slicing/sliced _, cut/cutting/cut _, cut/cutting/cut _,
    cut/cutting/cut up _, cut/cutting/cut _ up, chop/chopping/chopped _, chop/chopping/chopped _ up,
    slice/slicing/sliced up _, dice/dicing/diced _, cut/cutting/cut _ into slices, cut/cutting/cut _ into pieces,
    carve/carving/carved _, cut/cutting/cut a slice of _, cut/cutting/cut _ in half, halve/halving/halved _,
    chop/chopping/chopped up _, cube/cubing/cubed _, slice/slicing/sliced _ thinly, quarter/quartering/quartered _,
    cut/cutting/cut _ into chunks]
  state: [sliced, cut, chopped, diced, cut-up]
  named: [slice, cut, chop, slice object, cut with]
  described: [Cuts an item into pieces., Slices the target with a held blade.]
  tools: [knife, cutter, slicer]

examine:
  shape: [treat, operate]
  say: [examine/examining/examined _, examine/examining/examined _, look/looking/looked at _, look/looking/looked at _,
    inspect/inspecting/inspected _, inspect/inspecting/inspected _, check/checking/checked _,
    check/checking/checked _ over, take/taking/taken a look at _, have/having/had a close look at _,
    look/looking/looked _ over, study/studying/studied _, view/viewing/viewed _, check/checking/checked out _,
    give/giving/given _ a once-over, eyeball/eyeballing/eyeballed _, scrutinize/scrutinizing/scrutinized _,
    take/taking/taken a peek at _, cast/casting/cast an eye over _, look/looking/looked closely at _,
    do/doing/done an inspection of _, have/having/had a gander at _]
  state: [inspected, examined, checked]
  named: [examine, inspect, look at, check, visual inspection]
  described: [Looks closely at a thing., Points the camera at the target and checks its condition.]

discard:
  shape: treat
  places: true
  say: [throw/throwing/thrown away _, throw/throwing/thrown _ away, throw/throwing/thrown _ away,
    throw/throwing/thrown out _, throw/throwing/thrown _ out, discard/discarding/discarded _,
    dispose/disposing/disposed of _, get/getting/got rid of _, bin/binning/binned _, trash/trashing/trashed _,
    toss/tossing/tossed _, toss/tossing/tossed _ out, chuck/chucking/chucked _ out, ditch/ditching/ditched _,
    scrap/scrapping/scrapped _, junk/junking/junked _, chuck/chucking/chucked away _, toss/tossing/tossed out _,
    toss/tossing/tossed _ away, get/getting/got shot of _, sling/slinging/slung _ out, do/doing/done away with _]
  named: [discard, dispose, throw away, dispose of, trash]
  described: [Throws the held thing away., Disposes of an item as waste.]
  tools: [trash can, bin, garbage can, waste bin, dumpster]

give:
  shape: transfer
  places: true
  say: [give/giving/given _ to %, give/giving/given _ to %, hand/handing/handed _ to %,
    hand/handing/handed _ over to %, hand/handing/handed over _ to %, pass/passing/passed _ to %,
    pass/passing/passed _ along to %, offer/offering/offered _ to %, present/presenting/presented _ to %,
    hand/handing/handed _ off to %, pass/passing/passed _ over to %, pass/passing/passed _ on to %,
    give/giving/given _ back to %, hand/handing/handed _ back to %, issue/issuing/issued _ to %]
  named: [give, hand over, give to, handover, hand to]
  described: [Hands the held thing to a person., Holds the item out and lets go when the recipient takes it.]

store:
  shape: transfer
  places: true
  say: [store/storing/stored _ @, store/storing/stored _ @, put/putting/put _ away @, put/putting/put away _ @,
    stow/stowing/stowed _ @, stash/stashing/stashed _ @, stow/stowing/stowed _ away @, keep/keeping/kept _ @,
    tidy/tidying/tidied _ away @, tuck/tucking/tucked _ away @, pack/packing/packed _ away @,
    squirrel/squirrelling/squirrelled _ away @, shelve/shelving/shelved _ @, put/putting/put _ into storage @,
    stash/stashing/stashed _ away @]
  named: [store, stow, put away, store in]
  described: [Puts an item away in storage., Stows the carried item in a storage location.]

load:
  shape: transfer
  opposite: unload
  places: true
  say: [load/loading/loaded _ @, load/loading/loaded _ @, load/loading/loaded _ into %, load/loading/loaded _ onto %,
    load/loading/loaded up _ @, get/getting/got _ loaded @, feed/feeding/fed _ into %, load/loading/loaded _ up @,
    load/loading/loaded _ back into %, heave/heaving/heaved _ onto %, hoist/hoisting/hoisted _ onto %]
  named: [load, load into, load onto, load item]
  described: [Loads an item into a machine or vehicle., Places cargo on the carrier.]

pour:
  shape: transfer
  say: [pour/pouring/poured _ into %, pour/pouring/poured _ into %, pour/pouring/poured _ @,
    pour/pouring/poured out _ into %, tip/tipping/tipped _ into %, decant/decanting/decanted _ into %,
    drizzle/drizzling/drizzled _ over %, trickle/trickling/trickled _ into %, pour/pouring/poured _ out into %,
    splash/splashing/splashed _ into %, funnel/funnelling/funnelled _ into %, slosh/sloshing/sloshed _ into %,
    pour/pouring/poured _ over %]
  named: [pour, pour into, decant, pour liquid]
  described: [Pours the contents into a vessel., Tilts the held container over the target.]
