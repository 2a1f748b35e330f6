# Paperwork, controls and devices.

print:
  shape: treat
  say: [print/printing/printed _, print/printing/printed _, print/printing/printed _ out, print/printing/printed out _,
    print/printing/printed off _, make/making/made a printout of _, print/printing/printed _ off,
    get/getting/got _ printed, reprint/reprinting/reprinted _, do/doing/done a printout of _,
    produce/producing/produced a hard copy of _]
  state: [printed]
  named: [print, print document, print out]
  described: [Prints a document., Sends a job to the printer.]
  tools: [printer]

copy:
  shape: treat
  say: [copy/copying/copied _, photocopy/photocopying/photocopied _, make/making/made a copy of _,
    duplicate/duplicating/duplicated _, xerox/xeroxing/xeroxed _, run/running/run off copies of _,
    make/making/made copies of _, do/doing/done a photocopy of _, get/getting/got _ copied,
    reproduce/reproducing/reproduced _]
  state: [photocopied, copied]
  named: [copy, photocopy, duplicate]
  described: [Copies a document., Makes a duplicate of the original.]
  tools: [copier, photocopier]

shred:
  shape: treat
  say: [shred/shredding/shredded _, shred/shredding/shredded _, shred/shredding/shredded _ up,
    get/getting/got _ shredded, tear/tearing/torn _ to shreds, shred/shredding/shredded up _,
    put/putting/put _ through the shredder, cross-cut/cross-cutting/cross-cut _]
  state: [shredded]
  named: [shred, shred document]
  described: [Shreds paper., Destroys a document by cutting it to strips.]
  tools: [shredder]

staple:
  shape: treat
  opposite: unstaple
  say: [staple/stapling/stapled _, staple/stapling/stapled _ together, put/putting/put a staple in _, get/getting/got
      _ stapled]
  state: [stapled]
  named: [staple, staple pages]
  described: [Staples pages together., Binds sheets with a wire staple.]
  tools: [stapler]

laminate:
  shape: treat
  say: [laminate/laminating/laminated _, laminate/laminating/laminated _, get/getting/got _ laminated, coat/coating/coated
      _ in plastic]
  state: [laminated]
  named: [laminate, laminate sheet]
  described: [Laminates a sheet., Bonds a clear film to both sides.]
  tools: [laminator]

stamp:
  shape: treat
  say: [stamp/stamping/stamped _, put/putting/put a stamp on _, frank/franking/franked _, rubber-stamp/rubber-stamping/rubber-stamped
      _]
  state: [stamped, franked]
  named: [stamp, frank, apply stamp]
  described: [Stamps a document., Presses an inked mark on the target.]
  tools: [stamp, franking machine]

sign:
  shape: treat
  say: [sign/signing/signed _, sign/signing/signed for _, put/putting/put a signature on _, countersign/countersigning/countersigned
      _, autograph/autographing/autographed _]
  state: [signed]
  named: [sign, sign document]
  described: [Signs a document., Adds a signature.]
  tools: [pen]

archive:
  shape: treat
  say: [archive/archiving/archived _, file/filing/filed _, file/filing/filed _ away, file/filing/filed away _, put/putting/put
      _ on file]
  state: [filed, archived]
  named: [file, archive, file document]
  described: [Files a record., Adds a document to the archive.]
  tools: [filing cabinet, archive]

fax:
  shape: treat
  say: [fax/faxing/faxed _, fax/faxing/faxed _ over, send/sending/sent _ by fax, fax/faxing/faxed off _]
  state: [faxed]
  named: [fax, send fax]
  described: [Faxes a document., Transmits pages over the phone line.]
  tools: [fax machine]

read:
  shape: treat
  say: [read/reading/read _, read/reading/read _ out, read/reading/read _ aloud, read/reading/read out _,
    recite/reciting/recited _, read/reading/read _ out loud, read/reading/read aloud _, read/reading/read _ back]
  named: [read, read aloud, read text]
  described: [Reads text aloud., Recognizes the writing and speaks it.]

erase:
  shape: [treat, operate]
  say: [erase/erasing/erased _, rub/rubbing/rubbed _ out, blank/blanking/blanked _, rub/rubbing/rubbed the writing
      off _]
  state: [erased]
  named: [erase, erase board]
  described: [Erases what is written., Removes all marks or data.]
  tools: [eraser]

photograph:
  shape: [treat, operate]
  say: [photograph/photographing/photographed _, take/taking/taken a photo of _, take/taking/taken a picture of _,
    snap/snapping/snapped a pic of _, get/getting/got a shot of _, snap/snapping/snapped _,
    grab/grabbing/grabbed a photo of _, capture/capturing/captured an image of _, take/taking/taken a snapshot of _,
    get/getting/got a picture of _]
  state: [photographed]
  named: [photograph, capture image, photograph item]
  described: [Photographs the target., Captures an image of a given thing.]
  tools: [camera]

charge:
  shape: treat
  say: [charge/charging/charged _, charge/charging/charged _ up, recharge/recharging/recharged _,
    put/putting/put _ on charge, charge/charging/charged up _, juice/juicing/juiced _ back up,
    get/getting/got _ charged, top/topping/topped up the battery of _, give/giving/given _ a charge]
  state: [charged, fully charged]
  named: [charge, charge device, recharge item]
  described: [Charges a device., Restores the battery of an item.]
  tools: [charger, charging station]

turn_up:
  shape: operate
  opposite: turn_down
  say: [turn/turning/turned up _, turn/turning/turned _ up, crank/cranking/cranked up _, boost/boosting/boosted _,
    increase/increasing/increased _, bump/bumping/bumped _ up, crank/cranking/cranked _ up,
    whack/whacking/whacked _ up, dial/dialing/dialed _ up, turn/turning/turned _ up a notch, ramp/ramping/ramped up _]
  named: [turn up, increase, increase level]
  described: [Increases a setting., Steps the output of a device up.]

turn_down:
  shape: operate
  opposite: turn_up
  say: [turn/turning/turned down _, turn/turning/turned _ down, dial/dialing/dialed _ down, reduce/reducing/reduced _,
    dim/dimming/dimmed _, decrease/decreasing/decreased _, turn/turning/turned _ down a notch,
    dial/dialing/dialed back _, tone/toning/toned _ down, knock/knocking/knocked _ down a bit]
  state: [dimmed]
  named: [turn down, decrease, dim]
  described: [Decreases a setting., Steps the output of a device down.]

mute:
  shape: operate
  opposite: unmute
  say: [mute/muting/muted _, silence/silencing/silenced _, put/putting/put _ on mute, hush/hushing/hushed _]
  state: [muted]
  named: [mute, silence]
  described: [Silences a device., Suppresses the audio output.]

unmute:
  shape: operate
  opposite: mute
  say: [unmute/unmuting/unmuted _, take/taking/taken _ off mute, restore/restoring/restored the sound on _, bring/bringing/brought
      back the sound on _]
  state: [unmuted]
  named: [unmute, restore sound]
  described: [Restores the sound of a device., Enables the audio output again.]

pause:
  shape: operate
  opposite: resume
  say: [pause/pausing/paused _, put/putting/put _ on pause, suspend/suspending/suspended _, put/putting/put _ on
      hold]
  state: [paused]
  named: [pause, suspend]
  described: [Pauses a running machine., Holds the current cycle without ending it.]

resume:
  shape: operate
  opposite: pause
  say: [resume/resuming/resumed _, unpause/unpausing/unpaused _, take/taking/taken _ off pause, let/letting/let
      _ carry on]
  named: [resume, unpause, continue]
  described: [Resumes a paused machine., Continues the interrupted cycle.]

reset:
  shape: operate
  say: [reset/resetting/reset _, reboot/rebooting/rebooted _, restart/restarting/restarted _,
    power-cycle/power-cycling/power-cycled _, do/doing/done a reset on _, cycle/cycling/cycled the power on _,
    hard-reset/hard-resetting/hard-reset _, give/giving/given _ a restart, reinitialize/reinitializing/reinitialized _]
  state: [rebooted]
  named: [reset, reboot, restart]
  described: [Resets a device., Returns a controller to its initial state.]

press:
  shape: operate
  say: [press/pressing/pressed _, press/pressing/pressed _, tap/tapping/tapped _, hit/hitting/hit _,
    press/pressing/pressed down on _, click/clicking/clicked _, push/pushing/pushed down on _,
    give/giving/given _ a press, jab/jabbing/jabbed _, depress/depressing/depressed _]
  named: [press, press button, tap]
  described: [Presses a button., Briefly actuates a control with a fingertip.]

arm:
  shape: operate
  opposite: disarm
  say: [arm/arming/armed _, arm/arming/armed _, set/setting/set the alarm on _, put/putting/put _ on alert]
  state: [armed]
  named: [arm, arm alarm]
  described: [Arms a security system., Makes an alarm ready to trigger.]

disarm:
  shape: operate
  opposite: arm
  say: [disarm/disarming/disarmed _, disarm/disarming/disarmed _, take/taking/taken _ off alert, stand/standing/stood
      _ down]
  state: [disarmed]
  named: [disarm, disarm alarm]
  described: [Disarms a security system., Keeps an alarm from triggering.]

light:
  shape: [treat, operate]
  opposite: extinguish
  say: [light/lighting/lit _, ignite/igniting/ignited _, set/setting/set _ alight, put/putting/put a match to _,
    kindle/kindling/kindled _]
  state: [lit, burning]
  named: [light, ignite]
  described: [Lights a flame., Ignites a wick or burner.]
  tools: [lighter, matches]

extinguish:
  shape: [treat, operate]
  opposite: light
  say: [extinguish/extinguishing/extinguished _, put/putting/put out _, blow/blowing/blown _ out, blow/blowing/blown
      out _, snuff/snuffing/snuffed _ out, douse/dousing/doused _]
  state: [extinguished]
  named: [extinguish, put out, blow out]
  described: [Puts out a flame., Smothers whatever is burning.]
  tools: [fire extinguisher]

patrol:
  shape: operate
  say: [patrol/patrolling/patrolled _, patrol/patrolling/patrolled _, do/doing/done the rounds of _,
    make/making/made a circuit of _, walk/walking/walked the perimeter of _, do/doing/done a lap of _,
    do/doing/done a walk-round of _, go/going/gone on patrol in _, make/making/made your rounds of _]
  named: [patrol, patrol area, do rounds]
  described: [Patrols an area., Drives a security route through a zone.]

guard:
  shape: [treat, operate]
  say: [guard/guarding/guarded _, watch/watching/watched _, keep/keeping/kept an eye on _,
    monitor/monitoring/monitored _, watch/watching/watched over _, keep/keeping/kept watch on _, mind/minding/minded _,
    stand/standing/stood guard over _, keep/keeping/kept tabs on _, look/looking/looked after _,
    surveil/surveilling/surveilled _]
  named: [guard, monitor, watch]
  described: [Keeps watch on a thing., Observes the target and reports changes.]

knock:
  shape: operate
  say: [knock/knocking/knocked on _, knock/knocking/knocked at _, rap/rapping/rapped on _, give/giving/given _ a
      knock]
  named: [knock, knock on]
  described: [Knocks on a door., Raps to announce the robot's arrival.]

point:
  shape: [treat, operate]
  say: [point/pointing/pointed at _, point/pointing/pointed to _, point/pointing/pointed _ out, indicate/indicating/indicated
      _, gesture/gesturing/gestured towards _]
  named: [point, point at, indicate]
  described: [Points at a thing., Aims the arm at the target to indicate it.]

reserve:
  shape: operate
  opposite: unreserve
  say: [reserve/reserving/reserved _, book/booking/booked _, make/making/made a booking for _, block/blocking/blocked
      out _]
  state: [reserved, booked]
  named: [reserve, book]
  described: [Reserves a room or machine., Enters a booking in the calendar.]
