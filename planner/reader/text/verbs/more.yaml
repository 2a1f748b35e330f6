# Actions that robots in any trade have, most of them in pairs of opposites.

zip:
  shape: treat
  opposite: unzip
  say: [zip/zipping/zipped _ up, zip/zipping/zipped up _, zip/zipping/zipped _, do/doing/done up the zip on _,
    zip/zipping/zipped _ shut]
  state: [zipped, zipped-up]
  named: [zip, zip up, close zipper]
  described: [Closes a zipper., Pulls the slider along until the teeth are joined.]

unzip:
  shape: treat
  opposite: zip
  say: [unzip/unzipping/unzipped _, unzip/unzipping/unzipped _, undo/undoing/undone the zip on _,
    pull/pulling/pulled the zipper down on _, get/getting/got _ unzipped]
  state: [unzipped]
  named: [unzip, open zipper, undo zip]
  described: [Opens a zipper., Pulls the slider back so that the teeth part.]

buckle:
  shape: person
  opposite: unbuckle
  say: [buckle/buckling/buckled _ in, buckle/buckling/buckled _ up, belt/belting/belted _ in,
    fasten/fastening/fastened the seat belt of _, put/putting/put a seat belt on _]
  named: [buckle, buckle in, fasten seat belt]
  described: [Fastens a person's safety belt., Clicks the lap belt shut around a passenger.]

unbuckle:
  shape: person
  opposite: buckle
  say: [unbuckle/unbuckling/unbuckled _, unbelt/unbelting/unbelted _, undo/undoing/undone the seat belt of _,
    take/taking/taken the seat belt off _, get/getting/got _ unbuckled]
  named: [unbuckle, release seat belt, undo belt]
  described: [Releases a person's safety belt., Frees a passenger from the lap belt.]

strap:
  shape: treat
  opposite: unstrap
  say: [strap/strapping/strapped _ down, strap/strapping/strapped down _, lash/lashing/lashed _ down,
    ratchet/ratcheting/ratcheted _ down, put/putting/put straps on _]
  state: [strapped, strapped-down]
  named: [strap, strap down, lash load]
  described: [Holds a load in place with straps., Tensions webbing over cargo so that it cannot shift.]

unstrap:
  shape: treat
  opposite: strap
  say: [unstrap/unstrapping/unstrapped _, unlash/unlashing/unlashed _, take/taking/taken the straps off _,
    cut/cutting/cut the banding off _, release/releasing/released the straps on _]
  state: [unstrapped]
  named: [unstrap, remove straps, unlash]
  described: [Takes the straps off a load., Releases the webbing that holds cargo down.]

roll_up:
  shape: treat
  opposite: unroll
  say: [roll/rolling/rolled _ up, roll/rolling/rolled up _, furl/furling/furled _, roll/rolling/rolled _ into a tube,
    get/getting/got _ rolled up]
  state: [rolled, rolled-up]
  named: [roll up, roll, furl]
  described: [Rolls a flat thing into a tube., Turns a mat or sheet over on itself to make a cylinder.]

unroll:
  shape: treat
  opposite: roll_up
  say: [unroll/unrolling/unrolled _, unroll/unrolling/unrolled _, roll/rolling/rolled _ out, roll/rolling/rolled out _,
    roll/rolling/rolled _ out flat]
  state: [unrolled]
  named: [unroll, roll out, unroll item]
  described: [Lays a rolled thing out flat., Opens a roll along the floor or table.]

coil:
  shape: treat
  opposite: uncoil
  say: [coil/coiling/coiled _, coil/coiling/coiled _ up, reel/reeling/reeled _ in, reel/reeling/reeled in _,
    spool/spooling/spooled _, wind/winding/wound _ into a coil]
  state: [coiled]
  named: [coil, reel in, spool]
  described: [Winds a cable or hose into loops., Takes a line up onto its reel.]

uncoil:
  shape: treat
  opposite: coil
  say: [uncoil/uncoiling/uncoiled _, unwind/unwinding/unwound _, unreel/unreeling/unreeled _,
    unspool/unspooling/unspooled _, reel/reeling/reeled _ out]
  state: [uncoiled, unwound]
  named: [uncoil, unwind, reel out]
  described: [Unwinds a cable or hose., Pays a line out from its reel.]

extend:
  shape: operate
  opposite: retract
  say: [extend/extending/extended _, extend/extending/extended _, lengthen/lengthening/lengthened _,
    telescope/telescoping/telescoped _ out, deploy/deploying/deployed _, make/making/made _ longer]
  state: [extended]
  named: [extend, deploy, extend out]
  described: [Slides a telescopic part out., "Brings a ramp, boom or awning out to its full length."]

retract:
  shape: operate
  opposite: extend
  say: [retract/retracting/retracted _, retract/retracting/retracted _, shorten/shortening/shortened _,
    telescope/telescoping/telescoped _ in, draw/drawing/drawn _ back in]
  state: [retracted]
  named: [retract, draw in, retract in]
  described: [Slides a telescopic part back in., "Withdraws a ramp, boom or awning into its housing."]

recline:
  shape: operate
  opposite: set_upright
  say: [recline/reclining/reclined _, tilt/tilting/tilted _ back, lean/leaning/leaned _ back,
    tip/tipping/tipped _ backwards, put/putting/put _ in the reclined position]
  state: [reclined]
  named: [recline, tilt back, recline backrest]
  described: [Tilts a backrest backwards., Leans a seat or bed towards lying flat.]

set_upright:
  shape: operate
  opposite: recline
  say: [set/setting/set _ upright, put/putting/put _ upright, stand/standing/stood _ upright,
    bring/bringing/brought _ upright, return/returning/returned _ to upright]
  named: [set upright, upright, unrecline]
  described: [Brings a tilted thing back to vertical., Returns a backrest to the sitting position.]

brake:
  shape: operate
  opposite: unbrake
  say: [put/putting/put the brakes on _, set/setting/set the brake on _, apply/applying/applied the brakes on _,
    engage/engaging/engaged the parking brake on _, chock/chocking/chocked _]
  state: [braked]
  named: [apply brake, set brake, engage brake]
  described: [Sets the brake so that a thing cannot roll., Engages the wheel brakes of a trolley or bed.]

unbrake:
  shape: operate
  opposite: brake
  say: [take/taking/taken the brakes off _, release/releasing/released the brake on _, let/letting/let the brake off _,
    disengage/disengaging/disengaged the parking brake on _, unchock/unchocking/unchocked _]
  named: [release brake, brake off, disengage brake]
  described: [Releases the brake so that a thing can roll., Frees the wheels of a trolley or bed.]

log_in:
  shape: operate
  opposite: log_out
  say: [log/logging/logged in to _, log/logging/logged into _, log/logging/logged on to _, sign/signing/signed in to _,
    authenticate/authenticating/authenticated on _]
  named: [log in, login, log on]
  described: [Starts a user session on a device., Enters credentials at a terminal.]

log_out:
  shape: operate
  opposite: log_in
  say: [log/logging/logged out of _, log/logging/logged off _, sign/signing/signed out of _,
    log/logging/logged out from _, end/ending/ended the session on _]
  named: [log out, logout, log off]
  described: [Ends the user session on a device., Signs the current user off a terminal.]

admit:
  shape: person
  opposite: discharge
  say: [admit/admitting/admitted _, check/checking/checked _ in, book/booking/booked _ in, sign/signing/signed _ in,
    register/registering/registered the arrival of _]
  named: [check in, admit, register arrival]
  described: [Records that a guest or patient has arrived., Enters a visitor in the register at the start of a stay.]

discharge:
  shape: person
  opposite: admit
  say: [discharge/discharging/discharged _, check/checking/checked _ out, sign/signing/signed _ out,
    book/booking/booked _ out, register/registering/registered the departure of _]
  named: [check out, discharge, register departure]
  described: [Records that a guest or patient is leaving., Ends a visitor's stay in the register.]

pair:
  shape: [treat, operate]
  opposite: unpair
  say: [pair/pairing/paired _, pair/pairing/paired with _, pair/pairing/paired _ up,
    link/linking/linked _ over Bluetooth, set/setting/set up pairing on _]
  state: [paired]
  named: [pair, pair device, bluetooth pair]
  described: [Makes a wireless link to a device., Adds a device to the trusted list.]

unpair:
  shape: [treat, operate]
  opposite: pair
  say: [unpair/unpairing/unpaired _, unpair/unpairing/unpaired from _, unlink/unlinking/unlinked _,
    remove/removing/removed the pairing from _, get/getting/got _ unpaired]
  state: [unpaired]
  named: [unpair, forget device, unlink]
  described: [Ends the wireless link to a device., Removes a device from the trusted list.]

install:
  shape: [treat, operate]
  opposite: uninstall
  say: [install/installing/installed _, install/installing/installed _, set/setting/set _ up, set/setting/set up _,
    commission/commissioning/commissioned _, get/getting/got _ installed]
  state: [installed]
  named: [install, set up, commission]
  described: [Sets equipment up for use., Puts a new unit into service.]

uninstall:
  shape: [treat, operate]
  opposite: install
  say: [uninstall/uninstalling/uninstalled _, deinstall/deinstalling/deinstalled _,
    decommission/decommissioning/decommissioned _, take/taking/taken _ out of service, get/getting/got _ uninstalled]
  state: [decommissioned]
  named: [uninstall, decommission, deinstall]
  described: [Takes installed equipment out of use., Withdraws a unit from service.]

upload:
  shape: treat
  opposite: download
  say: [upload/uploading/uploaded _, upload/uploading/uploaded _, push/pushing/pushed _ to the cloud,
    put/putting/put _ online, get/getting/got _ uploaded]
  state: [uploaded]
  named: [upload, upload file, upload data]
  described: [Sends data to a server., Copies a local record to remote storage.]

download:
  shape: treat
  opposite: upload
  say: [download/downloading/downloaded _, download/downloading/downloaded _, pull/pulling/pulled _ from the cloud,
    save/saving/saved _ offline, get/getting/got _ downloaded]
  state: [downloaded]
  named: [download, download file, download data]
  described: [Gets data from a server., Copies a remote record to local storage.]

encrypt:
  shape: treat
  opposite: decrypt
  say: [encrypt/encrypting/encrypted _, encode/encoding/encoded _, encipher/enciphering/enciphered _,
    password-protect/password-protecting/password-protected _, put/putting/put encryption on _]
  state: [encrypted]
  named: [encrypt, encode, encrypt data]
  described: [Makes data unreadable without a key., Protects the contents with a cipher.]

decrypt:
  shape: treat
  opposite: encrypt
  say: [decrypt/decrypting/decrypted _, decode/decoding/decoded _, decipher/deciphering/deciphered _,
    unscramble/unscrambling/unscrambled _, take/taking/taken the encryption off _]
  state: [decrypted]
  named: [decrypt, decode, decrypt data]
  described: [Makes protected data readable again., Removes the cipher from the contents.]

approve:
  shape: treat
  opposite: reject
  say: [approve/approving/approved _, accept/accepting/accepted _, sign/signing/signed off on _,
    give/giving/given _ the green light, mark/marking/marked _ as passed, authorize/authorizing/authorized _]
  state: [approved, accepted]
  named: [approve, accept, mark passed]
  described: [Records that a thing is acceptable., Gives an item a pass in quality control.]

reject:
  shape: treat
  opposite: approve
  say: [reject/rejecting/rejected _, decline/declining/declined _, fail/failing/failed _,
    give/giving/given _ the thumbs down, mark/marking/marked _ as failed, refuse/refusing/refused _]
  state: [rejected]
  named: [reject, decline, mark failed]
  described: [Records that a thing is not acceptable., Gives an item a fail in quality control.]

block:
  shape: operate
  opposite: unblock
  say: [block/blocking/blocked off _, cordon/cordoning/cordoned off _, cordon/cordoning/cordoned _ off,
    rope/roping/roped _ off, barricade/barricading/barricaded _, put/putting/put barriers around _]
  state: [cordoned-off]
  named: [cordon off, block off, restrict access]
  described: [Keeps people out of an area., Sets up barriers around a place.]

unblock:
  shape: operate
  opposite: block
  say: [unblock/unblocking/unblocked _, take/taking/taken the cordon off _,
    remove/removing/removed the barriers from _, restore/restoring/restored access to _, unbar/unbarring/unbarred _]
  named: [unblock, remove cordon, restore access]
  described: [Lets people into an area again., Takes away the barriers around a place.]

dress:
  shape: person
  opposite: undress
  say: [dress/dressing/dressed _, get/getting/got _ dressed, help/helping/helped _ dress, clothe/clothing/clothed _,
    help/helping/helped _ into some clothes]
  named: [dress, dress person, assist dressing]
  described: [Puts clothes on a person., Helps someone into their garments.]

undress:
  shape: person
  opposite: dress
  say: [undress/undressing/undressed _, get/getting/got _ undressed, help/helping/helped _ undress,
    disrobe/disrobing/disrobed _]
  named: [undress, undress person, assist undressing]
  described: [Takes a person's clothes off., Helps someone out of their garments.]

sit_down:
  shape: person
  opposite: stand_up
  say: [sit/sitting/sat _ down, seat/seating/seated _, help/helping/helped _ sit down, get/getting/got _ seated,
    help/helping/helped _ into a seat]
  named: [seat, sit down, stand to sit]
  described: [Helps a person to sit., Supports someone from standing into a seat.]

stand_up:
  shape: person
  opposite: sit_down
  say: [stand/standing/stood _ up, help/helping/helped _ up, help/helping/helped _ stand, get/getting/got _ standing,
    help/helping/helped _ out of the seat]
  named: [stand up, help up, sit to stand]
  described: [Helps a person to stand., Supports someone in rising from a seat.]

make_bed:
  shape: operate
  opposite: strip_bed
  say: [make/making/made up _, put/putting/put fresh sheets on _, put/putting/put clean linen on _,
    remake/remaking/remade _, do/doing/done the bedding on _]
  state: [made-up]
  named: [make bed, make up bed, fit linen]
  described: [Puts clean linen on a bed., Spreads and tucks in sheets and covers.]

strip_bed:
  shape: operate
  opposite: make_bed
  say: [strip/stripping/stripped _, take/taking/taken the sheets off _, pull/pulling/pulled the linen off _,
    unmake/unmaking/unmade _, remove/removing/removed the bedding from _]
  named: [strip bed, remove linen, unmake bed]
  described: [Takes the used linen off a bed., Pulls off sheets and covers down to the mattress.]

set_table:
  shape: operate
  opposite: clear_table
  say: [set/setting/set _, lay/laying/laid _, set/setting/set places at _, lay/laying/laid the cutlery on _,
    do/doing/done the place settings on _]
  named: [set table, lay table, set places]
  described: [Lays out plates and cutlery for a meal., Prepares the place settings before diners sit.]

clear_table:
  shape: operate
  opposite: set_table
  say: [clear/clearing/cleared _, bus/bussing/bussed _, clear/clearing/cleared off _,
    clear/clearing/cleared the dishes from _, clear/clearing/cleared _ down]
  state: [cleared]
  named: [clear table, bus table, clear dishes]
  described: [Takes plates and cutlery away after a meal., Removes the used place settings when diners have left.]

speed_up:
  shape: operate
  opposite: slow_down
  say: [speed/speeding/sped _ up, speed/speeding/sped up _, accelerate/accelerating/accelerated _,
    make/making/made _ go faster, up/upping/upped the speed of _]
  named: [speed up, accelerate, increase speed]
  described: [Makes a machine run faster., Raises the speed of a belt or motor.]

slow_down:
  shape: operate
  opposite: speed_up
  say: [slow/slowing/slowed _ down, slow/slowing/slowed down _, decelerate/decelerating/decelerated _,
    make/making/made _ go slower, throttle/throttling/throttled _ back]
  named: [slow down, decelerate, decrease speed]
  described: [Makes a machine run slower., Reduces the speed of a belt or motor.]

humidify:
  shape: operate
  opposite: dehumidify
  say: [humidify/humidifying/humidified _, add/adding/added moisture to the air in _,
    raise/raising/raised the humidity in _, make/making/made _ more humid]
  state: [humidified]
  named: [humidify, raise humidity, add humidity]
  described: [Makes the air in a room moister., Releases water vapour into a space.]

dehumidify:
  shape: operate
  opposite: humidify
  say: [dehumidify/dehumidifying/dehumidified _, take/taking/taken the damp out of the air in _,
    lower/lowering/lowered the humidity in _, make/making/made _ less humid]
  state: [dehumidified]
  named: [dehumidify, lower humidity, remove humidity]
  described: [Makes the air in a room drier., Draws water vapour out of a space.]

pressurize:
  shape: [treat, operate]
  opposite: depressurize
  say: [pressurize/pressurizing/pressurized _, pressurise/pressurising/pressurised _,
    bring/bringing/brought _ up to pressure, build/building/built pressure in _,
    repressurize/repressurizing/repressurized _]
  state: [pressurized]
  named: [pressurize, build pressure, pressure up]
  described: [Builds up the pressure in a vessel or line., Brings a closed system to working pressure.]

depressurize:
  shape: [treat, operate]
  opposite: pressurize
  say: [depressurize/depressurizing/depressurized _, depressurise/depressurising/depressurised _,
    let/letting/let the pressure out of _, relieve/relieving/relieved the pressure in _,
    decompress/decompressing/decompressed _]
  state: [depressurized]
  named: [depressurize, relieve pressure, pressure down]
  described: [Lets the pressure out of a vessel or line., Brings a closed system back to ambient pressure.]

magnetize:
  shape: treat
  opposite: demagnetize
  say: [magnetize/magnetizing/magnetized _, magnetise/magnetising/magnetised _, make/making/made _ magnetic,
    remagnetize/remagnetizing/remagnetized _]
  state: [magnetized]
  named: [magnetize, magnetise, magnetize part]
  described: [Makes a part magnetic., Gives steel a magnetic field.]

demagnetize:
  shape: treat
  opposite: magnetize
  say: [demagnetize/demagnetizing/demagnetized _, demagnetise/demagnetising/demagnetised _,
    degauss/degaussing/degaussed _, take/taking/taken the magnetism out of _]
  state: [demagnetized]
  named: [demagnetize, degauss, demagnetise]
  described: [Removes the magnetism from a part., Cancels the magnetic field of steel.]

quarantine:
  shape: treat
  opposite: unquarantine
  say: [quarantine/quarantining/quarantined _, isolate/isolating/isolated _, put/putting/put _ in quarantine,
    embargo/embargoing/embargoed _, put/putting/put a quality hold on _]
  state: [quarantined]
  named: [quarantine, isolate, quality hold]
  described: [Bars suspect stock from use., Places goods on hold until they are cleared.]

unquarantine:
  shape: treat
  opposite: quarantine
  say: [unquarantine/unquarantining/unquarantined _, release/releasing/released _ from quarantine,
    take/taking/taken _ out of quarantine, lift/lifting/lifted the hold on _, clear/clearing/cleared _ for use]
  named: [release from quarantine, lift hold, unquarantine]
  described: [Allows held stock to be used again., Ends the hold on goods.]

lend:
  shape: treat
  opposite: take_back
  say: [lend/lending/lent _ out, lend/lending/lent out _, loan/loaning/loaned _ out, put/putting/put _ out on loan,
    rent/renting/rented _ out]
  named: [lend, issue loan, loan out]
  described: [Records an item as out on loan., Issues an item to a borrower for a time.]

take_back:
  shape: treat
  opposite: lend
  say: [check/checking/checked _ back in, book/booking/booked _ back in, mark/marking/marked _ as returned,
    end/ending/ended the loan on _, process/processing/processed the return of _]
  named: [check in item, end loan, process return]
  described: [Records a borrowed item as returned., Closes the loan of an item.]

hide:
  shape: treat
  opposite: reveal
  say: [hide/hiding/hidden _, conceal/concealing/concealed _, hide/hiding/hidden _ away,
    put/putting/put _ out of sight, tuck/tucking/tucked _ out of view]
  state: [hidden]
  named: [hide, conceal, hide item]
  described: [Puts a thing where it cannot be seen., Keeps an item out of view.]

reveal:
  shape: treat
  opposite: hide
  say: [reveal/revealing/revealed _, unhide/unhiding/unhidden _, bring/bringing/brought _ out of hiding,
    bring/bringing/brought _ into view, expose/exposing/exposed _]
  named: [reveal, unhide, bring into view]
  described: [Makes a hidden thing visible., Brings an item back into view.]

unstack:
  shape: treat
  opposite: stack
  say: [unstack/unstacking/unstacked _, destack/destacking/destacked _, unpile/unpiling/unpiled _,
    take/taking/taken _ off the stack, get/getting/got _ unstacked]
  state: [unstacked]
  named: [unstack, destack, take off stack]
  described: [Takes an item off the top of a pile., Separates things that were piled on each other.]

take_down:
  shape: treat
  opposite: hang
  say: [take/taking/taken _ down, take/taking/taken down _, unhang/unhanging/unhung _,
    take/taking/taken _ off the hook, unpeg/unpegging/unpegged _]
  named: [take down, unhang, take off hook]
  described: [Takes down a thing that is hanging., Lifts an item off its hook or rail.]

eject:
  shape: treat
  opposite: insert
  say: [eject/ejecting/ejected _, extract/extracting/extracted _, pop/popping/popped _ out,
    slide/sliding/slid _ out of the slot, withdraw/withdrawing/withdrawn _]
  state: [ejected]
  named: [eject, extract, remove from slot]
  described: [Takes an item out of its slot., Withdraws a part that was inserted.]

unlabel:
  shape: treat
  opposite: label
  say: [unlabel/unlabelling/unlabelled _, untag/untagging/untagged _, peel/peeling/peeled the label off _,
    take/taking/taken the tag off _, remove/removing/removed the sticker from _, de-tag/de-tagging/de-tagged _]
  named: [remove label, unlabel, untag]
  described: [Takes the label off an item., Peels away a tag or sticker.]

depalletize:
  shape: treat
  opposite: palletize
  say: [depalletize/depalletizing/depalletized _, depalletise/depalletising/depalletised _,
    break/breaking/broken down the pallet of _, get/getting/got _ depalletized]
  state: [depalletized]
  named: [depalletize, depal, break down pallet]
  described: [Takes goods off a pallet., Removes cases from a pallet layer by layer.]

unreserve:
  shape: operate
  opposite: reserve
  say: [unreserve/unreserving/unreserved _, unbook/unbooking/unbooked _, free/freeing/freed up _,
    cancel/cancelling/cancelled the booking for _, drop/dropping/dropped the reservation on _]
  named: [cancel booking, unreserve, release reservation]
  described: [Cancels the booking of a place., Makes a reserved room or table available again.]

unstaple:
  shape: treat
  opposite: staple
  say: [unstaple/unstapling/unstapled _, take/taking/taken the staples out of _, pull/pulling/pulled the staple from _,
    de-staple/de-stapling/de-stapled _]
  state: [unstapled]
  named: [unstaple, remove staples, destaple]
  described: [Removes the staples from papers., Frees sheets that were stapled together.]

dismiss:
  shape: person
  opposite: summon
  say: [dismiss/dismissing/dismissed _, send/sending/sent _ away, send/sending/sent _ home, let/letting/let _ go,
    wave/waving/waved _ away]
  named: [dismiss, send away, dismiss person]
  described: [Tells a person that they may leave., Sends someone away.]

put_to_bed:
  shape: person
  opposite: wake
  say: [put/putting/put _ to bed, tuck/tucking/tucked _ in, settle/settling/settled _ for the night,
    get/getting/got _ off to sleep, help/helping/helped _ into bed]
  named: [put to bed, tuck in, settle for night]
  described: [Settles a person to sleep., Helps someone into bed for the night.]

refund:
  shape: treat
  opposite: sell
  say: [refund/refunding/refunded _, give/giving/given a refund for _, issue/issuing/issued a refund on _,
    give/giving/given the money back for _, void/voiding/voided the sale of _]
  state: [refunded]
  named: [refund, issue refund, void sale]
  described: [Pays back the price of an item., Reverses a sale.]

degrease:
  shape: [treat, operate]
  opposite: oil
  say: [degrease/degreasing/degreased _, de-oil/de-oiling/de-oiled _, get/getting/got the grease off _,
    strip/stripping/stripped the oil from _]
  state: [degreased]
  named: [degrease, remove grease, deoil]
  described: [Removes oil and grease from a part., Strips lubricant off with a solvent.]

unglue:
  shape: treat
  opposite: glue
  say: [unglue/ungluing/unglued _, unstick/unsticking/unstuck _, debond/debonding/debonded _,
    dissolve/dissolving/dissolved the glue on _]
  state: [unglued]
  named: [unglue, debond, unstick]
  described: [Parts things that were glued., Breaks an adhesive bond.]

desolder:
  shape: treat
  opposite: solder
  say: [desolder/desoldering/desoldered _, unsolder/unsoldering/unsoldered _, take/taking/taken the solder off _,
    wick/wicking/wicked the solder from _]
  state: [desoldered]
  named: [desolder, unsolder, remove solder]
  described: [Removes the solder from a joint., Frees a component from its board.]

crouch:
  shape: solo
  opposite: rise
  say: [crouch/crouching/crouched, crouch/crouching/crouched down, squat/squatting/squatted, get/getting/got down low,
    lower/lowering/lowered yourself, kneel/kneeling/knelt]
  named: [crouch, squat, lower torso]
  described: [Lowers the robot's body., Makes the robot shorter.]

rise:
  shape: solo
  opposite: crouch
  say: [rise/rising/risen, stand/standing/stood up, stand/standing/stood tall,
    straighten/straightening/straightened yourself up, raise/raising/raised yourself, get/getting/got back up]
  named: [rise, stand, raise torso]
  described: [Raises the robot's body., Brings the robot to its full height.]

board_lift:
  shape: solo
  opposite: leave_lift
  say: [get/getting/got in the lift, board/boarding/boarded the elevator, enter/entering/entered the elevator,
    step/stepping/stepped into the lift, hop/hopping/hopped in the elevator]
  named: [enter elevator, board lift, enter lift]
  described: [Drives the robot into the lift., Boards the elevator car.]

leave_lift:
  shape: solo
  opposite: board_lift
  say: [get/getting/got out of the lift, exit/exiting/exited the elevator, leave/leaving/left the elevator,
    step/stepping/stepped out of the lift, hop/hopping/hopped off the elevator]
  named: [exit elevator, leave lift, exit lift]
  described: [Drives the robot out of the lift., Leaves the elevator car.]

start_recording:
  shape: solo
  opposite: stop_recording
  say: [start/starting/started recording, begin/beginning/begun recording, start/starting/started filming,
    hit/hitting/hit record, record/recording/recorded a video]
  named: [start recording, record, begin capture]
  described: [Starts recording video., Begins saving the camera's stream.]

stop_recording:
  shape: solo
  opposite: start_recording
  say: [stop/stopping/stopped recording, end/ending/ended the recording, stop/stopping/stopped filming,
    quit/quitting/quit recording, finish/finishing/finished the video]
  named: [stop recording, end recording, end capture]
  described: [Stops recording video., Ends the saving of the camera's stream.]

clock_in:
  shape: solo
  opposite: clock_out
  say: [clock/clocking/clocked in, clock/clocking/clocked on, punch/punching/punched in,
    start/starting/started your shift, go/going/gone on duty]
  named: [clock in, start shift, go on duty]
  described: [Records the start of the robot's shift., Marks the robot as available for work.]

clock_out:
  shape: solo
  opposite: clock_in
  say: [clock/clocking/clocked out, clock/clocking/clocked off, punch/punching/punched out,
    end/ending/ended your shift, go/going/gone off duty]
  named: [clock out, end shift, go off duty]
  described: [Records the end of the robot's shift., Marks the robot as unavailable for work.]

advance:
  shape: solo
  opposite: reverse
  say: [move/moving/moved forward, go/going/gone forward, drive/driving/driven straight ahead,
    edge/edging/edged forward, take/taking/taken a step forward]
  named: [move forward, advance, step forward]
  described: [Moves the robot a short way forwards., Drives the base straight ahead.]

reverse:
  shape: solo
  opposite: advance
  say: [reverse/reversing/reversed, back/backing/backed up, move/moving/moved backwards, back/backing/backed away,
    take/taking/taken a step back]
  named: [move backward, reverse, step back]
  described: [Moves the robot a short way backwards., Backs the base away.]

turn_left:
  shape: solo
  opposite: turn_right
  say: [turn/turning/turned left, turn/turning/turned to your left, rotate/rotating/rotated left,
    face/facing/faced left, turn/turning/turned anticlockwise, hang/hanging/hung a left]
  named: [turn left, rotate left, yaw left]
  described: [Turns the robot to its left., Rotates the base anticlockwise.]

turn_right:
  shape: solo
  opposite: turn_left
  say: [turn/turning/turned right, turn/turning/turned to your right, rotate/rotating/rotated right,
    face/facing/faced right, turn/turning/turned clockwise, hang/hanging/hung a right]
  named: [turn right, rotate right, yaw right]
  described: [Turns the robot to its right., Rotates the base clockwise.]

unclog:
  shape: operate
  say: [unclog/unclogging/unclogged _, unjam/unjamming/unjammed _, clear/clearing/cleared the blockage in _,
    plunge/plunging/plunged _, clear/clearing/cleared the jam in _]
  state: [unclogged]
  named: [unclog, clear jam, clear blockage]
  described: [Removes a blockage., Frees whatever is stuck in a drain or feed path.]

descale:
  shape: [treat, operate]
  say: [descale/descaling/descaled _, decalcify/decalcifying/decalcified _, get/getting/got the limescale off _,
    run/running/run descaler through _]
  state: [descaled]
  named: [descale, decalcify, remove limescale]
  described: [Removes limescale., Dissolves mineral deposits in an appliance.]

refuel:
  shape: operate
  say: [refuel/refuelling/refuelled _, fuel/fuelling/fuelled _ up, gas/gassing/gassed _ up, put/putting/put fuel in _,
    put/putting/put petrol in _]
  state: [refuelled]
  named: [refuel, fuel, add fuel]
  described: [Puts fuel in a machine., Fills the tank with petrol or diesel.]

update:
  shape: [treat, operate]
  say: [update/updating/updated _, upgrade/upgrading/upgraded _, install/installing/installed updates on _,
    flash/flashing/flashed new firmware onto _, bring/bringing/brought _ up to date]
  state: [updated]
  named: [update, update firmware, upgrade]
  described: [Installs newer software on a device., Brings the firmware to the latest version.]

translate:
  shape: treat
  say: [translate/translating/translated _, do/doing/done a translation of _, put/putting/put _ into English,
    get/getting/got _ translated]
  state: [translated]
  named: [translate, translate text, translation]
  described: [Puts a text into another language., Renders what is written in the reader's language.]

bandage:
  shape: person
  say: [bandage/bandaging/bandaged _, bandage/bandaging/bandaged _ up, put/putting/put a plaster on _,
    give/giving/given first aid to _, dress/dressing/dressed the wound of _]
  named: [bandage, first aid, dress wound]
  described: [Covers a person's wound., Applies a dressing to an injury.]

comfort:
  shape: person
  say: [comfort/comforting/comforted _, reassure/reassuring/reassured _, calm/calming/calmed _ down,
    console/consoling/consoled _, cheer/cheering/cheered _ up]
  named: [comfort, reassure, soothe]
  described: [Calms a person who is upset., Speaks kindly to someone in distress.]

apologize:
  shape: person
  say: [apologize/apologizing/apologized to _, apologise/apologising/apologised to _, say/saying/said sorry to _,
    offer/offering/offered an apology to _, give/giving/given my apologies to _]
  named: [apologize, say sorry, apology]
  described: [Says sorry to a person., Speaks an apology.]
