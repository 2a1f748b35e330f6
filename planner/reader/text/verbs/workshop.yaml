# Workshop, laboratory and garden work.

tighten:
  shape: [treat, operate]
  opposite: loosen
  say: [tighten/tightening/tightened _, tighten/tightening/tightened _ up, tighten/tightening/tightened up _,
    torque/torquing/torqued _, screw/screwing/screwed _ down, make/making/made _ tight, nip/nipping/nipped _ up,
    torque/torquing/torqued down _, do/doing/done _ up tight, retighten/retightening/retightened _]
  state: [tightened]
  named: [tighten, torque, screw in]
  described: [Tightens a fastener., Turns a fastener to its rated torque.]
  tools: [wrench, spanner, screwdriver]

loosen:
  shape: [treat, operate]
  opposite: tighten
  say: [loosen/loosening/loosened _, loosen/loosening/loosened _ up, unscrew/unscrewing/unscrewed _,
    slacken/slackening/slackened _, back/backing/backed _ off, work/working/worked _ loose,
    loosen/loosening/loosened off _, slacken/slackening/slackened _ off, ease/easing/eased _ off,
    make/making/made _ looser]
  state: [loosened]
  named: [loosen, unscrew, slacken]
  described: [Loosens a fastener., Backs a fastener off its seat.]
  tools: [wrench, screwdriver]

assemble:
  shape: treat
  opposite: disassemble
  say: [assemble/assembling/assembled _, put/putting/put _ together, put/putting/put together _,
    build/building/built _, piece/piecing/pieced _ together, knock/knocking/knocked _ together,
    fit/fitting/fitted _ together, reassemble/reassembling/reassembled _, get/getting/got _ assembled]
  state: [assembled]
  named: [assemble, build, assemble parts]
  described: [Assembles a product., Joins parts into a finished unit.]
  tools: [assembly station, jig]

disassemble:
  shape: treat
  opposite: assemble
  say: [disassemble/disassembling/disassembled _, take/taking/taken _ apart, take/taking/taken apart _,
    dismantle/dismantling/dismantled _, strip/stripping/stripped _ down, pull/pulling/pulled _ apart,
    take/taking/taken _ to pieces, tear/tearing/torn down _, break/breaking/broken _ down into parts]
  state: [dismantled, disassembled]
  named: [disassemble, dismantle, take apart]
  described: [Takes a product apart., Separates a unit into its components.]

clamp:
  shape: treat
  opposite: unclamp
  say: [clamp/clamping/clamped _, clamp/clamping/clamped _ down, put/putting/put a clamp on _, clamp/clamping/clamped
      _ tight]
  state: [clamped]
  named: [clamp, clamp part]
  described: [Clamps a workpiece., Holds a part rigid between jaws.]
  tools: [vise, clamp]

unclamp:
  shape: treat
  opposite: clamp
  say: [unclamp/unclamping/unclamped _, take/taking/taken the clamp off _, release/releasing/released the clamp
      on _, get/getting/got _ unclamped]
  state: [unclamped]
  named: [unclamp, release clamp]
  described: [Frees a clamped workpiece., Opens the jaws that hold a part.]

inflate:
  shape: treat
  opposite: deflate
  say: [inflate/inflating/inflated _, pump/pumping/pumped _ up, pump/pumping/pumped up _, blow/blowing/blown _ up,
    put/putting/put air in _]
  state: [inflated]
  named: [inflate, pump up]
  described: [Inflates an item., Adds air up to the set pressure.]
  tools: [pump, compressor]

deflate:
  shape: treat
  opposite: inflate
  say: [deflate/deflating/deflated _, let/letting/let the air out of _, get/getting/got _ deflated, bleed/bleeding/bled
      the air from _]
  state: [deflated]
  named: [deflate, release air]
  described: [Deflates an item., Lets the air out.]

repair:
  shape: [treat, operate]
  say: [repair/repairing/repaired _, fix/fixing/fixed _, fix/fixing/fixed _, mend/mending/mended _,
    patch/patching/patched _ up, get/getting/got _ working again, service/servicing/serviced _, fix/fixing/fixed _ up,
    fix/fixing/fixed up _, do/doing/done a repair on _, overhaul/overhauling/overhauled _, get/getting/got _ fixed]
  state: [repaired, mended]
  named: [repair, fix, service]
  described: [Repairs a broken thing., Restores the target to working order.]
  tools: [repair bench, toolkit]

replace:
  shape: treat
  say: [replace/replacing/replaced _, swap/swapping/swapped _ out, swap/swapping/swapped out _,
    change/changing/changed _, exchange/exchanging/exchanged _, renew/renewing/renewed _,
    switch/switching/switched _ out, change/changing/changed out _, substitute/substituting/substituted _,
    get/getting/got _ replaced]
  named: [replace, swap, exchange]
  described: [Replaces an item with a new one., Swaps a worn part for a fresh one.]

drill:
  shape: treat
  say: [drill/drilling/drilled _, drill/drilling/drilled a hole in _, bore/boring/bored _, drill/drilling/drilled
      through _, drill/drilling/drilled _ out]
  state: [drilled]
  named: [drill, drill hole, bore]
  described: [Drills a hole., Bores through the workpiece.]
  tools: [drill, drill press]

sand:
  shape: treat
  say: [sand/sanding/sanded _, sand/sanding/sanded _ down, sand/sanding/sanded down _, smooth/smoothing/smoothed
      _ off, deburr/deburring/deburred _]
  state: [sanded, deburred]
  named: [sand, deburr, smooth]
  described: [Sands a surface smooth., Removes roughness with an abrasive.]
  tools: [sander, sandpaper]

weld:
  shape: treat
  say: [weld/welding/welded _, weld/welding/welded _ together, spot-weld/spot-welding/spot-welded _, weld/welding/welded
      up _]
  state: [welded]
  named: [weld, weld seam]
  described: [Welds metal., Fuses parts with an arc.]
  tools: [welder, welding station]

solder:
  shape: treat
  opposite: desolder
  say: [solder/soldering/soldered _, solder/soldering/soldered _ up, reflow/reflowing/reflowed _, get/getting/got
      _ soldered]
  state: [soldered]
  named: [solder, solder joint]
  described: [Solders a connection., Joins contacts with molten tin.]
  tools: [soldering iron, soldering station]

glue:
  shape: treat
  opposite: unglue
  say: [glue/gluing/glued _, glue/gluing/glued _ together, bond/bonding/bonded _, put/putting/put glue on _]
  state: [glued]
  named: [glue, bond, apply adhesive]
  described: [Glues parts., Bonds surfaces with adhesive.]
  tools: [glue gun]

paint:
  shape: [treat, operate]
  say: [paint/painting/painted _, paint/painting/painted _, repaint/repainting/repainted _, give/giving/given _
      a coat of paint, spray-paint/spray-painting/spray-painted _]
  state: [painted]
  named: [paint, apply paint, coat]
  described: [Paints a thing., Applies a coat of colour.]
  tools: [paint booth, paintbrush]

sharpen:
  shape: treat
  say: [sharpen/sharpening/sharpened _, hone/honing/honed _, put/putting/put an edge on _, whet/whetting/whetted
      _, make/making/made _ sharp]
  state: [sharpened]
  named: [sharpen, hone]
  described: [Sharpens an edge or point., Restores a keen edge.]
  tools: [sharpener, whetstone]

oil:
  shape: [treat, operate]
  opposite: degrease
  say: [oil/oiling/oiled _, lubricate/lubricating/lubricated _, grease/greasing/greased _, lube/lubing/lubed _ up,
    put/putting/put some oil on _]
  state: [oiled, greased, lubricated]
  named: [lubricate, oil, grease]
  described: [Lubricates moving parts., Applies oil to reduce friction.]
  tools: [oil can, grease gun]

bend:
  shape: treat
  opposite: straighten
  say: [bend/bending/bent _, bend/bending/bent _ into shape, put/putting/put a bend in _, curve/curving/curved _]
  named: [bend, bend part]
  described: [Bends a workpiece., Forms material to an angle.]
  tools: [press brake, bender]

straighten:
  shape: treat
  opposite: bend
  say: [straighten/straightening/straightened _, straighten/straightening/straightened _ out, unbend/unbending/unbent
      _, make/making/made _ straight]
  state: [straightened]
  named: [straighten, unbend]
  described: [Straightens a bent thing., Removes kinks from a workpiece.]

engrave:
  shape: treat
  say: [engrave/engraving/engraved _, etch/etching/etched _, inscribe/inscribing/inscribed _, laser-mark/laser-marking/laser-marked
      _]
  state: [engraved, etched]
  named: [engrave, etch, laser mark]
  described: [Engraves an item., Cuts lettering into the surface.]
  tools: [engraver, laser cutter]

calibrate:
  shape: [treat, operate]
  say: [calibrate/calibrating/calibrated _, recalibrate/recalibrating/recalibrated _, zero/zeroing/zeroed _, tare/taring/tared
      _, run/running/run a calibration on _]
  state: [calibrated]
  named: [calibrate, zero, tare]
  described: [Calibrates an instrument., Adjusts readings against a reference.]

test:
  shape: [treat, operate]
  say: [test/testing/tested _, test/testing/tested _, try/trying/tried _ out, run/running/run a test on _,
    run/running/run diagnostics on _, give/giving/given _ a test, put/putting/put _ through its paces,
    test/testing/tested out _, trial/trialling/trialled _]
  state: [tested]
  named: [test, run test, diagnose]
  described: [Tests that a thing works., Runs a functional check.]
  tools: [test bench, tester]

centrifuge:
  shape: treat
  say: [centrifuge/centrifuging/centrifuged _, spin/spinning/spun _ down, spin/spinning/spun down _, spin/spinning/spun
      _, give/giving/given _ a spin]
  state: [centrifuged, spun-down]
  named: [centrifuge, spin down, spin]
  described: [Spins a sample., Separates the contents by density.]
  tools: [centrifuge]

incubate:
  shape: treat
  say: [incubate/incubating/incubated _, incubate/incubating/incubated _, culture/culturing/cultured _, let/letting/let
      _ incubate]
  state: [incubated, cultured]
  named: [incubate, culture]
  described: [Incubates a sample., Holds a culture in growth conditions.]
  tools: [incubator]

dilute:
  shape: treat
  say: [dilute/diluting/diluted _, water/watering/watered _ down, thin/thinning/thinned _ out, make/making/made
      a dilution of _]
  state: [diluted]
  named: [dilute, make dilution]
  described: [Dilutes a solution., Adds solvent to lower the concentration.]

analyze:
  shape: treat
  say: [analyze/analyzing/analyzed _, analyse/analysing/analysed _, assay/assaying/assayed _, run/running/run an
      analysis on _, do/doing/done an assay on _]
  state: [analyzed]
  named: [analyze, assay, run analysis]
  described: [Analyzes a sample., Determines the composition of a specimen.]
  tools: [analyzer, spectrometer, plate reader]

stain:
  shape: treat
  say: [stain/staining/stained _, dye/dyeing/dyed _, tint/tinting/tinted _, add/adding/added stain to _]
  state: [dyed]
  named: [stain, dye]
  described: [Stains a specimen., Colours the target with dye.]
  tools: [stainer, dye bath]

pipette:
  shape: transfer
  say: [pipette/pipetting/pipetted _ into %, dispense/dispensing/dispensed _ into %, aliquot/aliquoting/aliquoted
      _ into %, dose/dosing/dosed _ into %]
  named: [pipette, dispense, aliquot]
  described: [Dispenses a measured volume., Draws up liquid and ejects it in the target.]
  tools: [pipette]

cap:
  shape: treat
  opposite: uncap
  say: [cap/capping/capped _, recap/recapping/recapped _, cork/corking/corked _, stopper/stoppering/stoppered _,
    screw/screwing/screwed the cap on _]
  state: [capped, corked]
  named: [cap, recap, stopper]
  described: [Caps a bottle or tube., Fits a cap on the vessel.]
  tools: [capper]

uncap:
  shape: treat
  opposite: cap
  say: [uncap/uncapping/uncapped _, uncork/uncorking/uncorked _, decap/decapping/decapped _, take/taking/taken the
      cap off _, pop/popping/popped the top off _]
  state: [uncapped, uncorked]
  named: [uncap, decap, uncork]
  described: [Uncaps a bottle or tube., Removes the cap from the vessel.]
  tools: [decapper, bottle opener]

water:
  shape: [treat, operate]
  say: [water/watering/watered _, water/watering/watered _, give/giving/given _ some water,
    irrigate/irrigating/irrigated _, give/giving/given _ a drink, give/giving/given _ a watering,
    get/getting/got _ watered, give/giving/given _ a splash of water]
  state: [watered]
  named: [water, irrigate, water plant]
  described: [Waters plants., Delivers water to the soil.]
  tools: [watering can, hose]

plant:
  shape: transfer
  opposite: uproot
  places: true
  say: [plant/planting/planted _ @, plant/planting/planted _ in %, sow/sowing/sown _ in %, transplant/transplanting/transplanted
      _ to %, bed/bedding/bedded _ out in %]
  named: [plant, sow, transplant]
  described: [Plants something in soil., Sets a seed or seedling in the ground.]
  tools: [trowel]

uproot:
  shape: treat
  opposite: plant
  say: [uproot/uprooting/uprooted _, dig/digging/dug _ up, dig/digging/dug up _, pull/pulling/pulled _ up by the
      roots]
  state: [uprooted]
  named: [uproot, dig up]
  described: [Digs a plant up., Lifts a plant with its roots.]
  tools: [spade, shovel]

prune:
  shape: treat
  say: [prune/pruning/pruned _, trim/trimming/trimmed _, trim/trimming/trimmed _ back, cut/cutting/cut _ back, deadhead/deadheading/deadheaded
      _]
  state: [pruned, trimmed]
  named: [prune, trim, cut back]
  described: [Prunes a plant., Removes excess growth.]
  tools: [shears, secateurs]

harvest:
  shape: treat
  say: [harvest/harvesting/harvested _, reap/reaping/reaped _, pluck/plucking/plucked _, bring/bringing/brought
      in the crop of _]
  state: [harvested]
  named: [harvest, harvest crop, pluck]
  described: [Harvests ripe produce., Separates the crop from the plant.]

mow:
  shape: operate
  say: [mow/mowing/mown _, mow/mowing/mown _, cut/cutting/cut the grass on _, run/running/run the mower over _]
  state: [mown, mowed]
  named: [mow, mow lawn, cut grass]
  described: [Mows the grass., Cuts turf to an even height.]
  tools: [mower, lawnmower]

weed:
  shape: operate
  say: [weed/weeding/weeded _, pull/pulling/pulled the weeds from _, get/getting/got the weeds out of _, hoe/hoeing/hoed
      _]
  state: [weeded]
  named: [weed, remove weeds]
  described: [Weeds a bed., Removes unwanted plants.]
  tools: [hoe]

rake:
  shape: operate
  say: [rake/raking/raked _, rake/raking/raked _ over, rake/raking/raked the leaves off _, give/giving/given _ a
      rake]
  state: [raked]
  named: [rake, rake leaves]
  described: [Rakes the ground., Gathers leaves and levels the soil.]
  tools: [rake]

fertilize:
  shape: [treat, operate]
  say: [fertilize/fertilizing/fertilized _, fertilise/fertilising/fertilised _, put/putting/put fertilizer on _,
    manure/manuring/manured _]
  state: [fertilized]
  named: [fertilize, apply fertilizer]
  described: [Fertilizes plants., Adds nutrients to the soil.]
  tools: [spreader]
