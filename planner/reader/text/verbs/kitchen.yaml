# Preparing food and drink.

freeze:
  shape: treat
  opposite: thaw
  say: [freeze/freezing/frozen _, freeze/freezing/frozen _, deep-freeze/deep-freezing/deep-frozen _,
    get/getting/got _ frozen, freeze/freezing/frozen _ solid, flash-freeze/flash-freezing/flash-frozen _,
    freeze/freezing/frozen _ down, blast-freeze/blast-freezing/blast-freezed _, refreeze/refreezing/refrozen _]
  state: [frozen]
  named: [freeze, deep freeze, freeze item]
  described: [Freezes an item solid., Brings the item below zero.]
  tools: [freezer, deep freeze, blast freezer]

thaw:
  shape: treat
  opposite: freeze
  say: [thaw/thawing/thawed _, thaw/thawing/thawed _ out, defrost/defrosting/defrosted _, defrost/defrosting/defrosted
      _, unfreeze/unfreezing/unfrozen _, let/letting/let _ thaw]
  state: [thawed, defrosted]
  named: [thaw, defrost]
  described: [Thaws a frozen item., Lets frozen goods come up above zero.]

boil:
  shape: treat
  say: [boil/boiling/boiled _, boil/boiling/boiled _, bring/bringing/brought _ to the boil,
    simmer/simmering/simmered _, boil/boiling/boiled up _, poach/poaching/poached _, boil/boiling/boiled _ up,
    parboil/parboiling/parboiled _, get/getting/got _ boiling, blanch/blanching/blanched _]
  state: [boiled]
  named: [boil, simmer, boil in]
  described: [Boils something., Keeps an item in bubbling water.]
  tools: [kettle, pot, hob]

bake:
  shape: treat
  say: [bake/baking/baked _, bake/baking/baked _, roast/roasting/roasted _, oven-bake/oven-baking/oven-baked _,
    get/getting/got _ baked, bake/baking/baked _ off, oven-roast/oven-roasting/oven-roasted _, bake/baking/baked up _]
  state: [baked, roasted]
  named: [bake, roast, bake in]
  described: [Bakes food., Cooks with dry heat in an enclosed chamber.]
  tools: [oven]

fry:
  shape: treat
  say: [fry/frying/fried _, fry/frying/fried _ up, pan-fry/pan-frying/pan-fried _, deep-fry/deep-frying/deep-fried
      _, stir-fry/stir-frying/stir-fried _, sear/searing/seared _]
  state: [fried, seared]
  named: [fry, deep fry, pan fry]
  described: [Fries food., Cooks an item in hot oil.]
  tools: [fryer, frying pan, skillet]

grill:
  shape: treat
  say: [grill/grilling/grilled _, grill/grilling/grilled _, barbecue/barbecuing/barbecued _, broil/broiling/broiled
      _, char/charring/charred _]
  state: [grilled, barbecued]
  named: [grill, broil, barbecue]
  described: [Grills food., Cooks over a direct flame.]
  tools: [grill, barbecue]

toast:
  shape: treat
  say: [toast/toasting/toasted _, toast/toasting/toasted _, brown/browning/browned _, toast/toasting/toasted _ up,
    get/getting/got _ toasted]
  state: [toasted]
  named: [toast, toast bread]
  described: [Toasts bread., Browns a slice with radiant heat.]
  tools: [toaster]

steam:
  shape: treat
  say: [steam/steaming/steamed _, steam/steaming/steamed _, give/giving/given _ a steam, get/getting/got _ steamed]
  state: [steamed]
  named: [steam, steam item]
  described: [Steams an item., Exposes the target to hot vapour.]
  tools: [steamer]

brew:
  shape: treat
  say: [brew/brewing/brewed _, brew/brewing/brewed _, brew/brewing/brewed up _, steep/steeping/steeped _,
    infuse/infusing/infused _, percolate/percolating/percolated _, make/making/made a brew of _,
    get/getting/got _ brewing, let/letting/let _ steep, brew/brewing/brewed _ up]
  state: [brewed, freshly brewed]
  named: [brew, steep, brew drink]
  described: [Brews a hot drink., Extracts flavour with hot water.]
  tools: [coffee machine, coffee maker, teapot]

blend:
  shape: treat
  say: [blend/blending/blended _, blitz/blitzing/blitzed _, puree/pureeing/pureed _,
    liquidize/liquidizing/liquidized _, whizz/whizzing/whizzed _ up, blend/blending/blended _ up,
    whiz/whizzing/whizzed _, blend/blending/blended _ smooth, liquidise/liquidising/liquidised _]
  state: [blended, pureed]
  named: [blend, puree, liquidize]
  described: [Blends food until smooth., Purees the contents with spinning blades.]
  tools: [blender, food processor]

stir:
  shape: treat
  say: [stir/stirring/stirred _, stir/stirring/stirred _, mix/mixing/mixed _, mix/mixing/mixed _ up,
    give/giving/given _ a stir, stir/stirring/stirred up _, stir/stirring/stirred _ round, give/giving/given _ a mix,
    swirl/swirling/swirled _, mix/mixing/mixed _ together]
  state: [stirred, mixed]
  named: [stir, mix, stir contents]
  described: [Stirs the contents., Mixes until evenly combined.]
  tools: [spoon, mixer, stirrer]

whisk:
  shape: treat
  say: [whisk/whisking/whisked _, whip/whipping/whipped _, beat/beating/beaten _, whisk/whisking/whisked _ up, froth/frothing/frothed
      _]
  state: [whisked, whipped, beaten]
  named: [whisk, whip, beat]
  described: [Whisks air into a mixture., Beats rapidly until frothy.]
  tools: [whisk]

knead:
  shape: treat
  say: [knead/kneading/kneaded _, knead/kneading/kneaded _, give/giving/given _ a knead, pummel/pummeling/pummeled
      _]
  state: [kneaded]
  named: [knead, knead dough]
  described: [Kneads dough., Presses and stretches until elastic.]
  tools: [dough mixer]

peel:
  shape: treat
  say: [peel/peeling/peeled _, peel/peeling/peeled _, skin/skinning/skinned _, take/taking/taken the skin off _,
    pare/paring/pared _, take/taking/taken the peel off _, get/getting/got _ peeled,
    remove/removing/removed the rind from _]
  state: [peeled, skinned]
  named: [peel, remove skin, pare]
  described: [Peels produce., Removes the outer skin.]
  tools: [peeler]

grate:
  shape: treat
  say: [grate/grating/grated _, grate/grating/grated _ up, zest/zesting/zested _, grate/grating/grated _ finely]
  state: [grated]
  named: [grate, zest]
  described: [Grates food., Rubs an item into fine shreds.]
  tools: [grater]

grind:
  shape: treat
  say: [grind/grinding/ground _, grind/grinding/ground _ up, mill/milling/milled _, pulverize/pulverizing/pulverized
      _, grind/grinding/ground _ to a powder]
  state: [ground, milled]
  named: [grind, mill, pulverize]
  described: [Grinds an item to powder., Mills solids into fine particles.]
  tools: [grinder, mill, mortar]

mash:
  shape: treat
  say: [mash/mashing/mashed _, mash/mashing/mashed _ up, mash/mashing/mashed up _, smush/smushing/smushed _]
  state: [mashed]
  named: [mash, mash food]
  described: [Mashes soft food., Presses food into a pulp.]
  tools: [masher]

juice:
  shape: treat
  say: [juice/juicing/juiced _, squeeze/squeezing/squeezed _, squeeze/squeezing/squeezed the juice out of _, press/pressing/pressed
      the juice from _]
  state: [squeezed, juiced]
  named: [juice, squeeze, extract juice]
  described: [Extracts the juice., Squeezes fruit for its liquid.]
  tools: [juicer]

season:
  shape: treat
  say: [season/seasoning/seasoned _, salt/salting/salted _, spice/spicing/spiced _ up, add/adding/added seasoning
      to _, put/putting/put some salt on _]
  state: [seasoned, salted]
  named: [season, add seasoning, salt]
  described: [Seasons food., Adds salt and spices.]
  tools: [salt shaker]

garnish:
  shape: treat
  say: [garnish/garnishing/garnished _, decorate/decorating/decorated _, put/putting/put a garnish on _, dress/dressing/dressed
      _ up]
  state: [garnished, decorated]
  named: [garnish, decorate]
  described: [Garnishes a dish., Adds a decorative finish.]

filter:
  shape: treat
  say: [filter/filtering/filtered _, strain/straining/strained _, sieve/sieving/sieved _, sift/sifting/sifted _,
    pass/passing/passed _ through a filter]
  state: [filtered, strained, sifted]
  named: [filter, strain, sieve]
  described: [Filters out solids., Passes a substance through a mesh.]
  tools: [sieve, strainer, filter]

melt:
  shape: treat
  say: [melt/melting/melted _, melt/melting/melted _ down, melt/melting/melted down _, liquefy/liquefying/liquefied
      _]
  state: [melted, molten]
  named: [melt, liquefy]
  described: [Melts a solid., Turns an item liquid.]
  tools: [melting pot, crucible]
