# Cleaning, laundry and waste.

wipe:
  shape: [treat, operate]
  say: [wipe/wiping/wiped _, wipe/wiping/wiped _, wipe/wiping/wiped _ down, wipe/wiping/wiped down _,
    wipe/wiping/wiped off _, give/giving/given _ a wipe, sponge/sponging/sponged _ down,
    run/running/run a cloth over _, wipe/wiping/wiped _ clean, wipe/wiping/wiped _ over,
    give/giving/given _ a wipe-down, sponge/sponging/sponged off _, take/taking/taken a cloth to _]
  state: [wiped]
  named: [wipe, wipe down, wipe surface]
  described: [Wipes a surface with a cloth., Removes spills and marks by wiping.]
  tools: [cloth, sponge, rag]

dry:
  shape: treat
  opposite: wet
  say: [dry/drying/dried _, dry/drying/dried _, dry/drying/dried _ off, dry/drying/dried off _, dry/drying/dried _ out,
    towel/toweling/toweled _ off, tumble-dry/tumble-drying/tumble-dried _, get/getting/got _ dry,
    pat/patting/patted _ dry, blot/blotting/blotted _, air-dry/air-drying/air-dried _,
    blow-dry/blow-drying/blow-dried _, dry/drying/dried up _]
  state: [dry, dried]
  named: [dry, dry off, dry item]
  described: [Dries a wet thing., Removes moisture from an item.]
  tools: [dryer, drying rack, towel]

wet:
  shape: treat
  opposite: dry
  say: [wet/wetting/wetted _, dampen/dampening/dampened _, moisten/moistening/moistened _, get/getting/got _ wet,
    make/making/made _ damp, wet/wetting/wetted _ down, damp/damping/damped _ down,
    splash/splashing/splashed some water on _]
  state: [damp, moistened, dampened]
  named: [wet, dampen, moisten]
  described: [Makes an item damp., Applies a little water to the target.]
  tools: [tap, faucet]

soak:
  shape: treat
  say: [soak/soaking/soaked _, soak/soaking/soaked _, let/letting/let _ soak, immerse/immersing/immersed _,
    submerge/submerging/submerged _, give/giving/given _ a soak, leave/leaving/left _ to soak,
    presoak/presoaking/presoaked _, dunk/dunking/dunked _, put/putting/put _ in to soak]
  state: [soaked]
  named: [soak, immerse, submerge]
  described: [Leaves an item in liquid., Immerses the target in a bath.]
  tools: [tub, bucket]

scrub:
  shape: [treat, operate]
  say: [scrub/scrubbing/scrubbed _, scrub/scrubbing/scrubbed _ down, scour/scouring/scoured _,
    give/giving/given _ a scrub, scrub/scrubbing/scrubbed out _, scrub/scrubbing/scrubbed _ clean,
    scrub/scrubbing/scrubbed down _, take/taking/taken a scrubbing brush to _, give/giving/given _ a good scour]
  state: [scrubbed]
  named: [scrub, scour, scrub surface]
  described: [Scrubs off stubborn dirt., Works a stiff brush over the target.]
  tools: [scrubbing brush, scourer]

sweep:
  shape: operate
  say: [sweep/sweeping/swept _, sweep/sweeping/swept _, sweep/sweeping/swept _ out, sweep/sweeping/swept up _,
    give/giving/given _ a sweep, run/running/run a broom over _, sweep/sweeping/swept out _,
    sweep/sweeping/swept _ clean, take/taking/taken a broom to _, brush/brushing/brushed _ out]
  state: [swept]
  named: [sweep, sweep floor, sweep area]
  described: [Sweeps an area., Brushes loose debris from the floor.]
  tools: [broom]

mop:
  shape: operate
  say: [mop/mopping/mopped _, mop/mopping/mopped _, mop/mopping/mopped up _, mop/mopping/mopped _ down,
    give/giving/given _ a mop, swab/swabbing/swabbed _, run/running/run a mop over _, mop/mopping/mopped _ clean,
    wet-mop/wet-mopping/wet-mopped _, go/going/gone over _ with a mop]
  state: [mopped]
  named: [mop, mop floor, wet mop]
  described: [Mops a floor., Cleans the floor with a wet pad.]
  tools: [mop]

vacuum:
  shape: operate
  say: [vacuum/vacuuming/vacuumed _, vacuum/vacuuming/vacuumed _, hoover/hoovering/hoovered _,
    run/running/run the vacuum over _, give/giving/given _ a hoover, vacuum/vacuuming/vacuumed up _,
    vac/vacking/vacked _, vacuum/vacuuming/vacuumed _ out, hoover/hoovering/hoovered up _,
    run/running/run the hoover round _]
  state: [vacuumed]
  named: [vacuum, hoover, vacuum area]
  described: [Vacuums an area., Sucks up dust and crumbs.]
  tools: [vacuum cleaner, hoover]

dust:
  shape: [treat, operate]
  say: [dust/dusting/dusted _, dust/dusting/dusted _ off, dust/dusting/dusted off _, get/getting/got the dust off _,
    run/running/run a duster over _, dust/dusting/dusted _ down, give/giving/given _ a dusting,
    take/taking/taken a duster to _, flick/flicking/flicked the dust off _]
  state: [dusted]
  named: [dust, dust off, remove dust]
  described: [Dusts a thing., Removes dust with a dry duster.]
  tools: [duster]

polish:
  shape: [treat, operate]
  say: [polish/polishing/polished _, polish/polishing/polished _ up, buff/buffing/buffed _, shine/shining/shined _,
    give/giving/given _ a polish, buff/buffing/buffed up _, give/giving/given _ a shine, shine/shining/shined _ up,
    burnish/burnishing/burnished _, make/making/made _ gleam]
  state: [polished, buffed]
  named: [polish, buff, shine]
  described: [Polishes a thing until it shines., Buffs the surface to a gloss.]
  tools: [polisher, buffer]

disinfect:
  shape: [treat, operate]
  say: [disinfect/disinfecting/disinfected _, disinfect/disinfecting/disinfected _, sanitize/sanitizing/sanitized _,
    sanitise/sanitising/sanitised _, decontaminate/decontaminating/decontaminated _,
    kill/killing/killed the germs on _, give/giving/given _ a disinfect, get/getting/got _ disinfected,
    go/going/gone over _ with disinfectant, carry/carrying/carried out disinfection of _]
  state: [disinfected, sanitized]
  named: [disinfect, sanitize, decontaminate]
  described: [Disinfects a surface., Treats the target with a germicide.]
  tools: [disinfectant, uv lamp]

sterilize:
  shape: treat
  say: [sterilize/sterilizing/sterilized _, sterilise/sterilising/sterilised _, autoclave/autoclaving/autoclaved
      _, make/making/made _ sterile, get/getting/got _ sterilized]
  state: [sterile, sterilized, autoclaved]
  named: [sterilize, autoclave, sterilise item]
  described: [Sterilizes an instrument., Runs an item through pressurized steam.]
  tools: [autoclave, sterilizer]

tidy:
  shape: operate
  say: [tidy/tidying/tidied _, tidy/tidying/tidied _ up, tidy/tidying/tidied up _,
    straighten/straightening/straightened up _, declutter/decluttering/decluttered _, neaten/neatening/neatened _,
    organize/organizing/organized _, sort/sorting/sorted out the mess in _, spruce/sprucing/spruced _ up,
    put/putting/put _ in order, give/giving/given _ a tidy, neaten/neatening/neatened up _,
    organise/organising/organised _]
  state: [tidied]
  named: [tidy, tidy up, declutter]
  described: [Tidies a place., Puts an area in order.]

launder:
  shape: treat
  say: [launder/laundering/laundered _, launder/laundering/laundered _, machine-wash/machine-washing/machine-washed _,
    put/putting/put _ through the laundry, do/doing/done a load of _, get/getting/got _ laundered,
    run/running/run _ through the washing machine, put/putting/put _ through a wash cycle]
  state: [laundered]
  named: [launder, do laundry, machine wash]
  described: [Launders fabric., Runs textiles through a laundry cycle.]
  tools: [washing machine, washer]

iron:
  shape: treat
  say: [iron/ironing/ironed _, iron/ironing/ironed _, get/getting/got the creases out of _,
    run/running/run the iron over _, smooth/smoothing/smoothed the wrinkles out of _, give/giving/given _ an iron,
    iron/ironing/ironed out _, de-wrinkle/de-wrinkling/de-wrinkled _, take/taking/taken an iron to _]
  state: [ironed, pressed]
  named: [iron, iron clothes, remove creases]
  described: [Irons a garment., Presses the creases out of fabric.]
  tools: [iron, ironing board]

wring:
  shape: treat
  say: [wring/wringing/wrung _ out, wring/wringing/wrung out _, wring/wringing/wrung _, twist/twisting/twisted the
      water out of _]
  state: [wrung-out]
  named: [wring, wring out]
  described: [Wrings water out of fabric., Twists a wet cloth until it stops dripping.]
  tools: [wringer]

sew:
  shape: treat
  say: [sew/sewing/sewn _, sew/sewing/sewn _ up, stitch/stitching/stitched _, darn/darning/darned _, hem/hemming/hemmed
      _, stitch/stitching/stitched up _]
  state: [stitched, hemmed]
  named: [sew, stitch, hem]
  described: [Sews fabric., Stitches a seam with thread.]
  tools: [sewing machine, needle]

recycle:
  shape: treat
  say: [recycle/recycling/recycled _, recycle/recycling/recycled _, put/putting/put _ out for recycling, send/sending/sent
      _ for recycling, get/getting/got _ recycled]
  named: [recycle, recycle item]
  described: [Recycles an item., Deposits waste for material recovery.]
  tools: [recycling bin, recycling]

compost:
  shape: treat
  say: [compost/composting/composted _, compost/composting/composted _, turn/turning/turned _ into compost, get/getting/got
      _ composted]
  named: [compost, compost waste]
  described: [Composts organic waste., Adds scraps to the heap to rot down.]
  tools: [compost bin, composter, compost heap]

crush:
  shape: treat
  say: [crush/crushing/crushed _, flatten/flattening/flattened _, squash/squashing/squashed _,
    compact/compacting/compacted _, squash/squashing/squashed _ flat, crush/crushing/crushed _ down,
    stomp/stomping/stomped _ flat, compress/compressing/compressed _, flatten/flattening/flattened _ down,
    bale/baling/baled _]
  state: [crushed, flattened]
  named: [crush, compact, flatten]
  described: [Crushes an item flat., Compresses waste to reduce its volume.]
  tools: [compactor, crusher, baler]

burn:
  shape: treat
  say: [burn/burning/burned _, incinerate/incinerating/incinerated _, burn/burning/burned _ up, reduce/reducing/reduced
      _ to ash]
  named: [incinerate, burn, burn waste]
  described: [Burns an item to ash., Destroys waste by fire.]
  tools: [incinerator, furnace]

flush:
  shape: operate
  say: [flush/flushing/flushed _, flush/flushing/flushed _ out, flush/flushing/flushed out _, purge/purging/purged
      _, give/giving/given _ a flush]
  state: [flushed]
  named: [flush, purge, flush line]
  described: [Flushes a drain or line., Sends a rush of water through the system.]

ventilate:
  shape: operate
  say: [ventilate/ventilating/ventilated _, air/airing/aired _ out, air/airing/aired out _, let/letting/let fresh
      air into _, vent/venting/vented _]
  state: [ventilated]
  named: [ventilate, air out, vent]
  described: [Airs a space., Replaces stale air with fresh.]
  tools: [fan]

spray:
  shape: [treat, operate]
  say: [spray/spraying/sprayed _, spray/spraying/sprayed _ down, mist/misting/misted _, spritz/spritzing/spritzed _,
    give/giving/given _ a spray, spray/spraying/sprayed down _, give/giving/given _ a spritz,
    squirt/squirting/squirted _, mist/misting/misted _ over]
  state: [sprayed]
  named: [spray, mist, spray surface]
  described: [Sprays a thing., Applies a fine mist to the target.]
  tools: [sprayer, spray bottle]
