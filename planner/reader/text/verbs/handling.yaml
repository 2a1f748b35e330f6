# Handling, packing and moving goods.

unload:
  shape: [treat, operate]
  opposite: load
  say: [unload/unloading/unloaded _, unload/unloading/unloaded _, offload/offloading/offloaded _,
    get/getting/got _ unloaded, take/taking/taken the load off _, take/taking/taken the cargo out of _,
    off-load/off-loading/off-loaded _, unload/unloading/unloaded everything from _,
    take/taking/taken the freight off _, do/doing/done the unloading of _]
  state: [unloaded]
  named: [unload, offload, unload cargo]
  described: [Takes the load off a carrier., Removes cargo from a vehicle or machine.]

lock:
  shape: operate
  opposite: unlock
  say: [lock/locking/locked _, lock/locking/locked _, lock/locking/locked _ up, lock/locking/locked up _,
    bolt/bolting/bolted _, padlock/padlocking/padlocked _, put/putting/put the lock on _, secure/securing/secured _,
    latch/latching/latched _, get/getting/got _ locked, deadbolt/deadbolting/deadbolted _, lock/locking/locked _ tight]
  state: [locked]
  named: [lock, lock door, engage lock]
  described: [Locks a door or container., Engages the lock so that it cannot be opened.]
  tools: [key]

unlock:
  shape: operate
  opposite: lock
  say: [unlock/unlocking/unlocked _, unlock/unlocking/unlocked _, unbolt/unbolting/unbolted _,
    unlatch/unlatching/unlatched _, take/taking/taken the lock off _, get/getting/got _ unlocked,
    undo/undoing/undone the lock on _, release/releasing/released the lock on _, take/taking/taken the padlock off _,
    unlock/unlocking/unlocked _ again]
  state: [unlocked]
  named: [unlock, unlock door, release lock]
  described: [Unlocks a door or container., Disengages the lock.]
  tools: [key, keycard]

raise:
  shape: operate
  opposite: lower
  say: [raise/raising/raised _, raise/raising/raised _, raise/raising/raised _ up, hoist/hoisting/hoisted _,
    elevate/elevating/elevated _, jack/jacking/jacked _ up, crank/cranking/cranked _ up higher,
    move/moving/moved _ higher, winch/winching/winched _ up, put/putting/put _ up higher, jack/jacking/jacked up _,
    hike/hiking/hiked _ up, wind/winding/wound _ up higher]
  state: [raised]
  named: [raise, elevate, hoist, move up]
  described: [Moves something to a higher position., Drives the lifting mechanism upward.]

lower:
  shape: operate
  opposite: raise
  say: [lower/lowering/lowered _, lower/lowering/lowered _, let/letting/let _ down, bring/bringing/brought _ lower,
    wind/winding/wound _ down, move/moving/moved _ lower, lower/lowering/lowered _ down, winch/winching/winched _ down,
    ease/easing/eased _ down, drop/dropping/dropped _ lower, crank/cranking/cranked _ down lower]
  state: [lowered]
  named: [lower, let down, move down]
  described: [Moves something to a lower position., Drives the lifting mechanism downward.]

plug:
  shape: [treat, operate]
  opposite: unplug
  say: [plug/plugging/plugged in _, plug/plugging/plugged _ in, plug/plugging/plugged _ in,
    hook/hooking/hooked _ up to the mains, connect/connecting/connected _ to power,
    plug/plugging/plugged _ into the wall, plug/plugging/plugged _ back in, get/getting/got _ plugged in,
    connect/connecting/connected _ to the mains, put/putting/put _ on mains power]
  state: [plugged-in]
  named: [plug in, plug, connect power]
  described: [Plugs a device into an outlet., Inserts the power cord in a socket.]
  tools: [socket, outlet, power strip]

unplug:
  shape: [treat, operate]
  opposite: plug
  say: [unplug/unplugging/unplugged _, unplug/unplugging/unplugged _, pull/pulling/pulled the plug on _,
    disconnect/disconnecting/disconnected _, disconnect/disconnecting/disconnected _ from the mains,
    pull/pulling/pulled the cord out of _, get/getting/got _ unplugged, take/taking/taken the plug out of _,
    yank/yanking/yanked the cord on _, take/taking/taken _ off the mains]
  state: [unplugged]
  named: [unplug, disconnect, disconnect power]
  described: [Unplugs a device., Pulls the power cord from its socket.]

fill:
  shape: [treat, operate]
  opposite: empty
  say: [fill/filling/filled _, fill/filling/filled _, fill/filling/filled _ up, fill/filling/filled up _,
    top/topping/topped _ up, top/topping/topped off _, refill/refilling/refilled _, fill/filling/filled _ to the brim,
    top/topping/topped up _, fill/filling/filled _ back up, get/getting/got _ filled, give/giving/given _ a refill,
    top/topping/topped _ off]
  state: [full, filled, refilled]
  named: [fill, refill, fill up, top up]
  described: [Fills a container., Adds liquid until the vessel is full.]
  tools: [tap, faucet, water dispenser]

empty:
  shape: [treat, operate]
  opposite: fill
  say: [empty/emptying/emptied _, empty/emptying/emptied _, empty/emptying/emptied _ out, empty/emptying/emptied out _,
    tip/tipping/tipped _ out, dump/dumping/dumped out _, drain/draining/drained _, clear/clearing/cleared out _,
    drain/draining/drained off _, get/getting/got _ emptied, dump/dumping/dumped the contents of _,
    drain/draining/drained _ dry]
  state: [emptied, drained]
  named: [empty, empty out, drain, dump contents]
  described: [Empties a container., Removes all contents from the vessel.]

pack:
  shape: treat
  opposite: unpack
  say: [pack/packing/packed _, pack/packing/packed _, pack/packing/packed _ up, pack/packing/packed up _,
    box/boxing/boxed _ up, package/packaging/packaged _, crate/crating/crated _, bag/bagging/bagged _ up,
    box/boxing/boxed up _, parcel/parceling/parceled _ up, package/packaging/packaged up _, get/getting/got _ packed,
    repack/repacking/repacked _]
  state: [packed, boxed, packaged]
  named: [pack, package, box, pack item]
  described: [Packs an item for transport., Puts goods in a shipping carton.]
  tools: [packing station, packing table]

unpack:
  shape: treat
  opposite: pack
  say: [unpack/unpacking/unpacked _, unpack/unpacking/unpacked _, unbox/unboxing/unboxed _,
    uncrate/uncrating/uncrated _, take/taking/taken _ out of the packaging, get/getting/got _ unpacked,
    unbag/unbagging/unbagged _, take/taking/taken _ out of the box, remove/removing/removed the packaging from _,
    unpackage/unpackaging/unpackaged _]
  state: [unpacked, unboxed]
  named: [unpack, unbox, remove packaging]
  described: [Takes an item out of its packaging., Opens a carton and removes the goods.]

wrap:
  shape: treat
  opposite: unwrap
  say: [wrap/wrapping/wrapped _, wrap/wrapping/wrapped _ up, wrap/wrapping/wrapped up _,
    gift-wrap/gift-wrapping/gift-wrapped _, shrink-wrap/shrink-wrapping/shrink-wrapped _,
    put/putting/put wrapping around _, wrap/wrapping/wrapped _ in paper, cling-wrap/cling-wrapping/cling-wrapped _,
    bubble-wrap/bubble-wrapping/bubble-wrapped _, get/getting/got _ wrapped]
  state: [wrapped, gift-wrapped]
  named: [wrap, wrap item, shrink wrap]
  described: [Wraps an item in film or paper., Applies wrapping around the load.]
  tools: [wrapper, wrapping machine, wrapping station]

unwrap:
  shape: treat
  opposite: wrap
  say: [unwrap/unwrapping/unwrapped _, unwrap/unwrapping/unwrapped _, take/taking/taken the wrapping off _,
    tear/tearing/torn the paper off _, strip/stripping/stripped the film from _, get/getting/got _ unwrapped,
    peel/peeling/peeled the wrapper off _, remove/removing/removed the wrapping from _,
    rip/ripping/ripped the plastic off _]
  state: [unwrapped]
  named: [unwrap, remove wrap]
  described: [Removes the wrapping., Strips film or paper from an item.]

attach:
  shape: transfer
  opposite: detach
  places: true
  say: [attach/attaching/attached _ to %, attach/attaching/attached _ to %, fasten/fastening/fastened _ to %,
    fix/fixing/fixed _ to %, clip/clipping/clipped _ to %, affix/affixing/affixed _ to %,
    hitch/hitching/hitched _ to %, mount/mounting/mounted _ on %, secure/securing/secured _ to %,
    join/joining/joined _ to %, couple/coupling/coupled _ to %, bolt/bolting/bolted _ onto %,
    snap/snapping/snapped _ onto %]
  named: [attach, fasten, attach to, mount]
  described: [Attaches one thing to another., Fastens the held part to the target.]

detach:
  shape: treat
  opposite: attach
  say: [detach/detaching/detached _, detach/detaching/detached _, unfasten/unfastening/unfastened _,
    unclip/unclipping/unclipped _, unhook/unhooking/unhooked _, uncouple/uncoupling/uncoupled _,
    unhitch/unhitching/unhitched _, decouple/decoupling/decoupled _, unsnap/unsnapping/unsnapped _,
    get/getting/got _ detached, unmount/unmounting/unmounted _]
  state: [detached]
  named: [detach, unfasten, uncouple]
  described: [Detaches a part from what holds it., Undoes the coupling of an attached item.]

fold:
  shape: treat
  opposite: unfold
  say: [fold/folding/folded _, fold/folding/folded _, fold/folding/folded _ up, fold/folding/folded up _,
    fold/folding/folded _ neatly, get/getting/got _ folded, fold/folding/folded _ in half,
    double/doubling/doubled _ over, refold/refolding/refolded _, fold/folding/folded _ into a square]
  state: [folded]
  named: [fold, fold up, fold item]
  described: [Folds an item neatly., Folds fabric or card into a compact shape.]
  tools: [folding table]

unfold:
  shape: treat
  opposite: fold
  say: [unfold/unfolding/unfolded _, unfold/unfolding/unfolded _, spread/spreading/spread _ out,
    spread/spreading/spread out _, shake/shaking/shaken _ out flat, unfurl/unfurling/unfurled _,
    open/opening/opened _ out flat, fold/folding/folded _ out, get/getting/got _ unfolded]
  state: [unfolded]
  named: [unfold, spread out]
  described: [Unfolds an item., Spreads a folded thing out flat.]

cover:
  shape: [treat, operate]
  opposite: uncover
  say: [cover/covering/covered _, cover/covering/covered _ up, cover/covering/covered up _,
    put/putting/put a cover on _, throw/throwing/thrown a sheet over _, put/putting/put a lid on _,
    cover/covering/covered _ over, put/putting/put a tarp over _, shroud/shrouding/shrouded _,
    get/getting/got _ covered]
  state: [covered]
  named: [cover, put cover on, cover item]
  described: [Covers a thing., Places a protective cover over the target.]

uncover:
  shape: [treat, operate]
  opposite: cover
  say: [uncover/uncovering/uncovered _, uncover/uncovering/uncovered _, take/taking/taken the cover off _,
    lift/lifting/lifted the lid off _, unveil/unveiling/unveiled _, pull/pulling/pulled the sheet off _,
    remove/removing/removed the cover from _, whip/whipping/whipped the cover off _, get/getting/got _ uncovered]
  state: [uncovered]
  named: [uncover, remove cover]
  described: [Uncovers a thing., Lifts the cover off the target.]

seal:
  shape: treat
  opposite: unseal
  say: [seal/sealing/sealed _, seal/sealing/sealed _ up, seal/sealing/sealed up _, tape/taping/taped _ shut,
    tape/taping/taped up _, make/making/made _ airtight, tape/taping/taped _ up, reseal/resealing/resealed _,
    heat-seal/heat-sealing/heat-sealed _, seal/sealing/sealed _ shut, vacuum-seal/vacuum-sealing/vacuum-sealed _]
  state: [sealed, taped]
  named: [seal, tape, seal package]
  described: [Seals a package or vessel., Closes an item with an airtight seal.]
  tools: [sealer, tape machine]

unseal:
  shape: treat
  opposite: seal
  say: [unseal/unsealing/unsealed _, break/breaking/broken the seal on _, pull/pulling/pulled the tape off _, remove/removing/removed
      the seal from _]
  state: [unsealed]
  named: [unseal, break seal]
  described: [Breaks the seal of a package., Removes sealing tape or film.]

tie:
  shape: treat
  opposite: untie
  say: [tie/tying/tied _, tie/tying/tied _ up, tie/tying/tied up _, knot/knotting/knotted _, bundle/bundling/bundled
      _ up, put/putting/put string around _]
  state: [tied, bundled]
  named: [tie, bundle, tie up]
  described: [Ties an item with cord., Knots a string around a bundle.]

untie:
  shape: treat
  opposite: tie
  say: [untie/untying/untied _, unknot/unknotting/unknotted _, undo/undoing/undone the knot on _, take/taking/taken
      the string off _, untangle/untangling/untangled _]
  state: [untied]
  named: [untie, undo knot]
  described: [Unties an item., Undoes the cord around a bundle.]

hang:
  shape: transfer
  opposite: take_down
  places: true
  say: [hang/hanging/hung _ @, hang/hanging/hung _ on %, hang/hanging/hung _ up @, hang/hanging/hung up _ @,
    hook/hooking/hooked _ onto %, drape/draping/draped _ over %, suspend/suspending/suspended _ from %,
    hang/hanging/hung _ from %, hook/hooking/hooked _ over %, peg/pegging/pegged _ up @, hang/hanging/hung _ back up @]
  named: [hang, hang up, hang on]
  described: [Hangs the held thing up., Suspends an item from a hook or rail.]

stack:
  shape: transfer
  opposite: unstack
  places: true
  say: [stack/stacking/stacked _ @, stack/stacking/stacked _ on %, pile/piling/piled _ @, pile/piling/piled _ up @,
    stack/stacking/stacked up _ @, heap/heaping/heaped _ @, stack/stacking/stacked _ up @, pile/piling/piled up _ @,
    stack/stacking/stacked _ neatly @, pile/piling/piled _ onto %]
  named: [stack, stack on, pile]
  described: [Stacks an item on others., Adds the held thing to the top of a pile.]

insert:
  shape: transfer
  opposite: eject
  places: true
  say: [insert/inserting/inserted _ into %, insert/inserting/inserted _ in %, slot/slotting/slotted _ into %,
    slide/sliding/slid _ into %, fit/fitting/fitted _ into %, seat/seating/seated _ in %, push/pushing/pushed _ into %,
    ease/easing/eased _ into %, poke/poking/poked _ into %, slot/slotting/slotted _ in %,
    reinsert/reinserting/reinserted _ into %]
  named: [insert, insert into, slot in]
  described: [Inserts an item in a slot., Aligns the part and slides it into the opening.]

serve:
  shape: transfer
  places: true
  say: [serve/serving/served _ to %, serve/serving/served _ at %, serve/serving/served up _ @,
    dish/dishing/dished _ up @, dish/dishing/dished out _ to %, serve/serving/served _ up to %,
    dish/dishing/dished _ out to %, serve/serving/served out _ to %]
  named: [serve, serve to, serve order]
  described: [Serves food or drink., Presents an order to the diner.]

show:
  shape: transfer
  say: [show/showing/shown _ to %, show/showing/shown _ to %, hold/holding/held _ up to %, display/displaying/displayed
      _ to %, demonstrate/demonstrating/demonstrated _ to %]
  named: [show, show to, display]
  described: [Shows the held thing without handing it over., Holds an item up in view.]

sprinkle:
  shape: transfer
  say: [sprinkle/sprinkling/sprinkled _ over %, sprinkle/sprinkling/sprinkled _ on %, scatter/scattering/scattered
      _ over %, strew/strewing/strewn _ across %, shake/shaking/shaken _ over %]
  named: [sprinkle, scatter, sprinkle on]
  described: [Sprinkles a substance over the target., Scatters granules evenly.]

apply:
  shape: transfer
  say: [apply/applying/applied _ to %, spread/spreading/spread _ on %, smear/smearing/smeared _ over %, dab/dabbing/dabbed
      _ on %, rub/rubbing/rubbed _ into %]
  named: [apply, spread, apply to]
  described: [Spreads a substance on a surface., Applies a thin layer to the target.]

push:
  shape: [treat, operate]
  opposite: pull
  say: [push/pushing/pushed _, push/pushing/pushed _, shove/shoving/shoved _, nudge/nudging/nudged _,
    give/giving/given _ a push, push/pushing/pushed _ forward, give/giving/given _ a shove, push/pushing/pushed on _,
    budge/budging/budged _, push/pushing/pushed _ along]
  named: [push, shove, push object]
  described: [Pushes a thing away., Applies forward force to slide the target.]

pull:
  shape: [treat, operate]
  opposite: push
  say: [pull/pulling/pulled _, pull/pulling/pulled on _, tug/tugging/tugged _, drag/dragging/dragged _,
    give/giving/given _ a tug, yank/yanking/yanked _, tow/towing/towed _, tug/tugging/tugged on _,
    pull/pulling/pulled _ along, give/giving/given _ a yank]
  named: [pull, drag, tug]
  described: [Pulls a thing closer., Grips the target and draws it backward.]

flip:
  shape: treat
  say: [flip/flipping/flipped _, flip/flipping/flipped _ over, turn/turning/turned _ over, turn/turning/turned over _,
    turn/turning/turned _ upside down, invert/inverting/inverted _, upend/upending/upended _,
    flip/flipping/flipped over _, turn/turning/turned _ face down, tip/tipping/tipped _ upside down]
  state: [flipped, upturned]
  named: [flip, turn over, invert]
  described: [Turns an item upside down., Flips the target onto its other side.]
  tools: [spatula]

rotate:
  shape: [treat, operate]
  say: [rotate/rotating/rotated _, turn/turning/turned _ around, swivel/swiveling/swiveled _,
    twist/twisting/twisted _ round, give/giving/given _ a turn, turn/turning/turned _ round, pivot/pivoting/pivoted _,
    swing/swinging/swung _ round, rotate/rotating/rotated _ a quarter turn]
  state: [rotated]
  named: [rotate, turn around, reorient]
  described: [Rotates a thing about its axis., Changes the way the target faces.]

shake:
  shape: treat
  say: [shake/shaking/shaken _, shake/shaking/shaken _ up, give/giving/given _ a shake, agitate/agitating/agitated _,
    jiggle/jiggling/jiggled _, give/giving/given _ a good shake, shake/shaking/shaken up _, rattle/rattling/rattled _,
    waggle/waggling/waggled _]
  state: [shaken]
  named: [shake, agitate, shake item]
  described: [Shakes the held thing., Agitates a container back and forth.]
  tools: [shaker]

sort:
  shape: treat
  say: [sort/sorting/sorted _, sort/sorting/sorted _, sort/sorting/sorted through _,
    categorize/categorizing/categorized _, classify/classifying/classified _, separate/separating/separated _ by type,
    sort/sorting/sorted _ out, sort/sorting/sorted out _, group/grouping/grouped _, put/putting/put _ into categories,
    sort/sorting/sorted _ into piles]
  state: [sorted]
  named: [sort, classify, sort items]
  described: [Sorts items by kind., Assigns each item to its category.]
  tools: [sorter, sorting table]

count:
  shape: treat
  say: [count/counting/counted _, count/counting/counted _, count/counting/counted up _, tally/tallying/tallied _,
    do/doing/done a count of _, take/taking/taken inventory of _, count/counting/counted _ up, tot/totting/totted up _,
    tally/tallying/tallied up _, recount/recounting/recounted _, do/doing/done a stocktake of _,
    enumerate/enumerating/enumerated _]
  state: [counted]
  named: [count, tally, take inventory]
  described: [Counts the items., Records the quantity in stock.]

weigh:
  shape: treat
  say: [weigh/weighing/weighed _, weigh/weighing/weighed _, get/getting/got the weight of _,
    check/checking/checked the weight of _, weigh/weighing/weighed _ out, find/finding/found the mass of _,
    weigh/weighing/weighed out _, get/getting/got a weight on _, take/taking/taken the weight of _,
    reweigh/reweighing/reweighed _, get/getting/got _ weighed]
  state: [weighed]
  named: [weigh, weigh item, measure weight]
  described: [Weighs an item., Records the mass of the held thing.]
  tools: [scale, balance, scales, weighing station]

measure:
  shape: [treat, operate]
  say: [measure/measuring/measured _, measure/measuring/measured _ up, take/taking/taken the measurements of _,
    get/getting/got the dimensions of _, gauge/gauging/gauged _, size/sizing/sized _ up,
    run/running/run a tape measure over _, get/getting/got the size of _, measure/measuring/measured up _]
  state: [measured]
  named: [measure, measure size, dimension]
  described: [Measures the size of a thing., 'Records length, width and height.']
  tools: [tape measure, ruler, calipers]

scan:
  shape: [treat, operate]
  say: [scan/scanning/scanned _, scan/scanning/scanned _, scan/scanning/scanned _ in, scan/scanning/scanned in _,
    read/reading/read the barcode on _, do/doing/done a scan of _, scan/scanning/scanned the barcode of _,
    get/getting/got _ scanned, rescan/rescanning/rescanned _, read/reading/read the QR code on _,
    give/giving/given _ a scan]
  state: [scanned]
  named: [scan, scan barcode, scan item]
  described: [Scans an item., Reads the code on the target and logs it.]
  tools: [scanner, barcode reader]

label:
  shape: treat
  opposite: unlabel
  say: [label/labelling/labelled _, label/labelling/labelled _, tag/tagging/tagged _, put/putting/put a label on _,
    stick/sticking/stuck a tag on _, slap/slapping/slapped a sticker on _, relabel/relabelling/relabelled _,
    label/labelling/labelled _ up, sticker/stickering/stickered _, affix/affixing/affixed a label to _,
    get/getting/got _ labelled]
  state: [labelled, labeled, tagged]
  named: [label, tag, apply label]
  described: [Labels an item., Sticks an identifying tag on the target.]
  tools: [labeller, label printer, labelling station]

ship:
  shape: treat
  say: [ship/shipping/shipped _, ship/shipping/shipped _ out, dispatch/dispatching/dispatched _, mail/mailing/mailed _,
    post/posting/posted _, send/sending/sent _ off, send/sending/sent out _, mail/mailing/mailed out _,
    courier/couriering/couriered _, post/posting/posted _ off, get/getting/got _ shipped,
    despatch/despatching/despatched _]
  named: [ship, dispatch, mail, send out]
  described: [Sends an item out by carrier., Hands a parcel over for dispatch.]
  tools: [mailbox, outbox, shipping dock]

restock:
  shape: operate
  say: [restock/restocking/restocked _, restock/restocking/restocked _, replenish/replenishing/replenished _,
    stock/stocking/stocked _ up, resupply/resupplying/resupplied _, put/putting/put new stock in _,
    stock/stocking/stocked up _, get/getting/got _ restocked, re-up/re-upping/re-upped _,
    top/topping/topped up the stock in _]
  state: [restocked]
  named: [restock, replenish, resupply]
  described: [Replenishes the stock of a place., Brings supplies back to their target level.]

palletize:
  shape: treat
  opposite: depalletize
  say: [palletize/palletizing/palletized _, palletise/palletising/palletised _, build/building/built a pallet of
      _, get/getting/got _ palletized]
  state: [palletized]
  named: [palletize, build pallet]
  described: [Arranges goods on a pallet., Builds a stable pallet load.]
  tools: [palletizer, pallet]

price:
  shape: treat
  say: [price/pricing/priced _, price/pricing/priced _ up, put/putting/put a price on _, reprice/repricing/repriced
      _, mark/marking/marked the price on _]
  state: [priced]
  named: [price, set price, reprice]
  described: [Marks an item with its price., Updates the selling price of a product.]
  tools: [price gun]

sell:
  shape: treat
  opposite: refund
  say: [ring/ringing/rung up _, ring/ringing/rung _ up, sell/selling/sold _, take/taking/taken payment for _, put/putting/put
      _ through the till]
  named: [ring up, sell, checkout]
  described: [Registers the sale of an item., Takes payment for a product.]
  tools: [till, cash register, checkout]

order:
  shape: treat
  say: [order/ordering/ordered _, reorder/reordering/reordered _, order/ordering/ordered more of _,
    place/placing/placed an order for _, buy/buying/bought _, purchase/purchasing/purchased _,
    order/ordering/ordered in _, put/putting/put in an order for _, requisition/requisitioning/requisitioned _,
    get/getting/got _ on order]
  named: [order, reorder, purchase]
  described: [Orders an item from the supplier., Submits a purchase request.]
