# Actions towards people, and those that the robot does by itself.

notify:
  shape: person
  say: [notify/notifying/notified _, let/letting/let _ know, inform/informing/informed _, alert/alerting/alerted _,
    tell/telling/told _, message/messaging/messaged _, give/giving/given _ a heads-up, ping/pinging/pinged _,
    send/sending/sent word to _, give/giving/given _ a shout, drop/dropping/dropped _ a line, text/texting/texted _,
    keep/keeping/kept _ posted, advise/advising/advised _, get/getting/got a message to _]
  named: [notify, inform, alert, send message]
  described: [Notifies a person., Sends a status message to the recipient.]

call:
  shape: person
  say: [call/calling/called _, call/calling/called _, phone/phoning/phoned _, ring/ringing/rung _,
    give/giving/given _ a call, dial/dialing/dialed _, get/getting/got _ on the phone, phone/phoning/phoned up _,
    give/giving/given _ a ring, give/giving/given _ a buzz, telephone/telephoning/telephoned _,
    place/placing/placed a call to _]
  named: [call, phone, place call]
  described: [Phones a person., Starts a voice call.]
  tools: [phone]

summon:
  shape: person
  opposite: dismiss
  say: [summon/summoning/summoned _, page/paging/paged _, call/calling/called _ over, send/sending/sent for _,
    wave/waving/waved _ over, beckon/beckoning/beckoned _, ask/asking/asked _ to come over,
    request/requesting/requested the presence of _, call/calling/called for _]
  named: [summon, page, call over]
  described: [Asks a person to come., Pages someone to the robot's location.]

greet:
  shape: person
  opposite: farewell
  say: [greet/greeting/greeted _, say/saying/said hello to _, welcome/welcoming/welcomed _, say/saying/said hi to _,
    bid/bidding/bidden _ good morning, say/saying/said good morning to _, give/giving/given _ a warm welcome,
    make/making/made _ welcome, say/saying/said hey to _]
  named: [greet, welcome, say hello]
  described: [Greets a person., Speaks a welcome.]

farewell:
  shape: person
  opposite: greet
  say: [say/saying/said goodbye to _, see/seeing/seen _ off, bid/bidding/bidden _ farewell, say/saying/said bye
      to _]
  named: [say goodbye, farewell, see off]
  described: [Says goodbye to a person., Speaks a parting message.]

follow:
  shape: person
  say: [follow/following/followed _, follow/following/followed _, go/going/gone after _, trail/trailing/trailed _,
    tag/tagging/tagged along with _, stay/staying/stayed behind _, keep/keeping/kept up with _,
    shadow/shadowing/shadowed _, walk/walking/walked behind _, stick/sticking/stuck with _,
    follow/following/followed _ around]
  named: [follow, follow person, track person]
  described: [Follows a person., Keeps a fixed distance behind someone who is walking.]

wake:
  shape: person
  opposite: put_to_bed
  say: [wake/waking/woken _, wake/waking/woken _ up, wake/waking/woken up _, rouse/rousing/roused _,
    get/getting/got _ out of bed, get/getting/got _ up, give/giving/given _ a wake-up call,
    awaken/awakening/awakened _, waken/wakening/wakened _]
  named: [wake, wake up, rouse]
  described: [Wakes a sleeping person., Gives a wake-up call.]

ask:
  shape: person
  say: [ask/asking/asked _, question/questioning/questioned _, check/checking/checked with _, consult/consulting/consulted
      _, put/putting/put a question to _]
  named: [ask, query, ask person]
  described: [Asks a person a question., Prompts someone and records the answer.]

remind:
  shape: person
  say: [remind/reminding/reminded _, give/giving/given _ a reminder, send/sending/sent _ a reminder,
    jog/jogging/jogged the memory of _, prompt/prompting/prompted _, give/giving/given _ a gentle reminder,
    refresh/refreshing/refreshed the memory of _]
  named: [remind, give reminder]
  described: [Reminds a person., Delivers a reminder.]

thank:
  shape: person
  say: [thank/thanking/thanked _, say/saying/said thanks to _, say/saying/said thank you to _, pass/passing/passed
      on my thanks to _]
  named: [thank, say thanks]
  described: [Thanks a person., Speaks a message of gratitude.]

feed:
  shape: person
  say: [feed/feeding/fed _, feed/feeding/fed _, spoon-feed/spoon-feeding/spoon-fed _, give/giving/given _ something
      to eat, help/helping/helped _ eat]
  named: [feed, assist feeding]
  described: [Feeds someone., Brings food to the mouth in small portions.]

assist:
  shape: person
  say: [assist/assisting/assisted _, help/helping/helped _, help/helping/helped _ out, give/giving/given _ a hand,
    lend/lending/lent _ a hand, support/supporting/supported _, offer/offering/offered help to _,
    lend/lending/lent a hand to _, give/giving/given _ some help, aid/aiding/aided _]
  named: [assist, help, assist person]
  described: [Helps a person., Offers support with the task at hand.]

check_on:
  shape: person
  say: [check/checking/checked on _, look/looking/looked in on _, check/checking/checked in on _,
    drop/dropping/dropped in on _, check/checking/checked up on _, pop/popping/popped in on _,
    do/doing/done a welfare check on _, peek/peeking/peeked in on _, check/checking/checked in with _]
  named: [check on, welfare check, visit patient]
  described: [Checks that a person is well., Visits someone and reports how they are.]

take_vitals:
  shape: person
  say: [take/taking/taken the vitals of _, check/checking/checked the pulse of _, take/taking/taken the temperature
      of _, get/getting/got a blood pressure reading from _]
  named: [take vitals, measure vitals, check pulse]
  described: [Takes a person's vital signs., 'Records pulse, temperature and blood pressure.']
  tools: [thermometer, vitals monitor]

escort:
  shape: escort
  say: [escort/escorting/escorted _ to %, guide/guiding/guided _ to %, lead/leading/led _ to %,
    walk/walking/walked _ to %, show/showing/shown _ to %, accompany/accompanying/accompanied _ to %,
    take/taking/taken _ to %, show/showing/shown _ the way to %, usher/ushering/ushered _ to %, see/seeing/seen _ to %,
    walk/walking/walked with _ to %, steer/steering/steered _ to %, conduct/conducting/conducted _ to %,
    lead/leading/led _ over to %, go/going/gone with _ to %]
  named: [escort, guide, lead to, guide person]
  described: [Leads a person to a place., Drives ahead at walking pace to show the way.]

dock:
  shape: solo
  opposite: undock
  say: [dock/docking/docked, go/going/gone home, recharge/recharging/recharged, go/going/gone charge yourself,
    return/returning/returned to base, go/going/gone back to your dock, charge/charging/charged your battery,
    head/heading/headed home, recharge/recharging/recharged yourself, dock/docking/docked yourself,
    head/heading/headed back to base, return/returning/returned to your charger, go/going/gone to your charging station,
    get/getting/got back on your dock, park/parking/parked yourself on the charger]
  named: [dock, recharge, go home, return to base, charge self]
  described: [Returns to the charger., Docks the robot and charges its battery.]
  tools: [charging dock, dock, charger]

undock:
  shape: solo
  opposite: dock
  say: [undock/undocking/undocked, leave/leaving/left your dock, come/coming/come off the charger, back/backing/backed
      out of the dock, undock/undocking/undocked yourself]
  named: [undock, leave dock]
  described: [Leaves the charger., Backs the robot off its docking station.]

wait:
  shape: solo
  say: [wait/waiting/waited, wait/waiting/waited there, stand/standing/stood by, hold/holding/held on,
    stay/staying/stayed put, hang/hanging/hung on a moment, sit/sitting/sat tight, stay/staying/stayed where you are,
    hold/holding/held your position, hang/hanging/hung tight, wait/waiting/waited a moment, stay/staying/stayed there,
    remain/remaining/remained in place, hold/holding/held still]
  named: [wait, stand by, idle]
  described: [Waits in place., Stays idle until further notice.]

stop:
  shape: solo
  say: [stop/stopping/stopped, halt/halting/halted, stop/stopping/stopped moving, come/coming/come to a stop,
    brake/braking/braked, stop/stopping/stopped what you are doing, stop/stopping/stopped right there,
    cease/ceasing/ceased moving, come/coming/come to a halt, stop/stopping/stopped driving]
  named: [stop, halt, emergency stop]
  described: [Stops all motion., Brings the robot to a standstill.]

beep:
  shape: solo
  say: [beep/beeping/beeped, honk/honking/honked, sound/sounding/sounded your horn, make/making/made a beep, chime/chiming/chimed,
    play/playing/played a tone]
  named: [beep, honk, sound horn]
  described: [Makes a short sound., Plays an alert tone through the speaker.]

sing:
  shape: solo
  say: [sing/singing/sung, sing/singing/sung a song, sing/singing/sung something, hum/humming/hummed a tune, belt/belting/belted
      out a song]
  named: [sing, sing song]
  described: [Sings a song., Performs a melody with the synthetic voice.]

dance:
  shape: solo
  say: [dance/dancing/danced, do/doing/done a dance, bust/busting/busted a move, do/doing/done a little jig, show/showing/shown
      off your dance moves]
  named: [dance, do dance]
  described: [Dances., Performs a choreographed motion.]

wave:
  shape: solo
  say: [wave/waving/waved, wave/waving/waved your hand, give/giving/given a wave, wave/waving/waved your arm]
  named: [wave, wave hand]
  described: [Waves a hand., Performs a friendly arm gesture.]

snapshot:
  shape: solo
  say: [take/taking/taken a photo, take/taking/taken a picture, snap/snapping/snapped a photo, take/taking/taken
      a snapshot, capture/capturing/captured an image]
  named: [take photo, snapshot, take picture]
  described: [Takes a photo of the scene., Saves the current camera frame.]

sanitize_hands:
  shape: solo
  say: [sanitize/sanitizing/sanitized your hands, sanitise/sanitising/sanitised your hands, wash/washing/washed
      your hands, clean/cleaning/cleaned your gripper, disinfect/disinfecting/disinfected your grippers, do/doing/done
      hand hygiene]
  named: [sanitize hands, hand hygiene, clean gripper]
  described: [Sanitizes the robot's own hands., Disinfects the gripper between tasks.]
  tools: [sanitizer, hand sanitizer dispenser]

report_status:
  shape: solo
  say: [report/reporting/reported your status, give/giving/given a status update, send/sending/sent a status report,
    report/reporting/reported in, state/stating/stated your battery level]
  named: [report status, status report]
  described: [Reports the robot's state., Publishes battery level and current activity.]

joke:
  shape: solo
  say: [tell/telling/told a joke, crack/cracking/cracked a joke, say/saying/said something funny, make/making/made
      a joke]
  named: [tell joke, joke]
  described: [Tells a joke., Speaks a random one-liner.]

play_music:
  shape: solo
  say: [play/playing/played some music, put/putting/put on some music, play/playing/played a song, play/playing/played
      some tunes]
  named: [play music, play audio]
  described: [Plays music., Streams audio through the speaker.]

sleep:
  shape: solo
  say: [go/going/gone to sleep, sleep/sleeping/slept, enter/entering/entered sleep mode, hibernate/hibernating/hibernated,
    power/powering/powered yourself down]
  named: [sleep, hibernate, low power mode]
  described: [Puts the robot to sleep., Enters the low-power state.]

map:
  shape: solo
  say: [map/mapping/mapped the area, build/building/built a map, explore/exploring/explored, survey/surveying/surveyed
      your surroundings, update/updating/updated your map]
  named: [map, explore, build map]
  described: [Maps the surroundings., Explores and updates the occupancy grid.]
