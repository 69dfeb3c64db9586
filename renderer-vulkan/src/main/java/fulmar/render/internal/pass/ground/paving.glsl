// Runways, taxiways and aprons, painted onto the terrain itself so that nothing can z-fight.
#include "runway.glsl"

const float SHOULDER = 3.5;
const vec3 STAND_PAINT = vec3(0.42, 0.05, 0.035);

// What all the pavements near a point add up to, as shares of the pixel.
struct Paved {
  vec4 unsealed; // its colour, and its share
  vec3 taxiways; // shoulder, concrete, asphalt
  vec4 aprons; // colours are premultiplied
  vec4 runways;
  vec4 marks;
  float yellow;
  float curves; // the yellow lines that go on across a runway
  float grime;
  float pads;
  float toEdge; // metres to the rim of what is sealed, negative inside
  float edgePixel;
  float toAny;
  float mown;
};

void layOver(inout vec4 under, vec3 colour, float share) {
  under = mix(under, vec4(colour, 1.0), share);
}

// The share that lies on a pavement, with a margin at its sides and at its ends.
float pavingShare(OnPaving on, Pavement pavement, vec2 margin) {
  float reach = pavement.halfSize.x + margin.x;
  return band(on.at.x, -reach, reach, on.pixel.x)
      * band(on.outside.y, -2.0 * pavement.halfSize.y - margin.y, margin.y, on.pixel.y);
}

void addTaxiway(inout Paved paved, OnPaving on, Pavement taxiway) {
  // Pieces meet end to end, so each runs on by half a pixel, or their seams would show.
  float overlap = min(0.5 * on.pixel.y, 8.0) + 0.02;
  float share = pavingShare(on, taxiway, vec2(0.0, overlap));
  float shoulder = pavingShare(on, taxiway, vec2(0.16 * taxiway.halfSize.x, overlap));
  bool concrete = taxiway.laid == LAID_CONCRETE;
  paved.taxiways = max(paved.taxiways, vec3(shoulder, concrete ? share : 0.0, concrete ? 0.0 : share));
  float within = saturate((overlap - on.outside.y) / on.pixel.y + 0.5);
  float line = band(on.at.x, -0.2, 0.2, on.pixel.x) * within;
  paved.yellow = max(paved.yellow, line);
  paved.curves = max(paved.curves, taxiway.bend.x == 0.0 ? 0.0 : line);
  float tracks = on.at.x / (0.4 * taxiway.halfSize.x + 0.3 * on.pixel.x);
  paved.grime = max(paved.grime, exp(-tracks * tracks) * falloff(-4.0, 6.0, on.outside.y));
}

// A safety line around it, a stop bar, its number, and the stains of parked engines.
void addStand(inout Paved paved, OnPaving on, Pavement stand, float wear) {
  float span = 2.0 * stand.halfSize.x;
  float pad = pavingShare(on, stand, vec2(-0.35));
  paved.pads = max(paved.pads, pad);
  float rim = pad - pavingShare(on, stand, vec2(-0.55 - 0.006 * span));
  layOver(paved.marks, span < 20.0 ? WHITE_PAINT : STAND_PAINT, 0.8 * rim * wear * band(on.at.y, -0.3 * span, 1e3, on.pixel.y));
  float stop = 0.42 * span;
  float bar = band(on.at.x, -0.07 * span, 0.07 * span, on.pixel.x) * band(on.at.y, stop, stop + 0.5, on.pixel.y);
  vec2 size = vec2(1.0, 2.2) * (0.5 + 0.03 * span);
  vec2 cell = (on.at - vec2(1.8 * size.x, -0.5 * span)) / size;
  vec2 pixel = on.pixel / size;
  layOver(paved.marks, RUBBER, 0.85 * band(cell.x, -1.15, 1.15, pixel.x) * band(cell.y, 0.0, 1.0, pixel.y));
  layOver(paved.marks, YELLOW_PAINT, wear * (bar + twoNumerals(stand.marks.x, cell, pixel)));
  vec2 drips = (vec2(abs(on.at.x), on.at.y) / span - vec2(0.15, 0.08)) / vec2(0.1, 0.17);
  paved.grime = max(paved.grime, 1.7 * exp(-dot(drips, drips)));
}

// Two solid lines on the side where aircraft wait, and two broken ones towards the runway.
void addHold(inout Paved paved, OnPaving on, Pavement hold, float wear) {
  float along = on.at.y + hold.halfSize.y;
  float lines = dashes(along, 0.3, 0.6, on.pixel.y) * max(step(along, 1.05), dashes(on.at.x, 0.9, 1.8, on.pixel.x));
  layOver(paved.marks, YELLOW_PAINT, lines * wear * pavingShare(on, hold, vec2(0.0)));
  float board = band(abs(on.at.x), 1.0, 5.0, on.pixel.x) * band(along, -4.2, -1.2, on.pixel.y);
  layOver(paved.marks, STAND_PAINT, board * wear);
}

void addSealed(inout Paved paved, OnPaving on, Pavement pavement, float mottle, float wear) {
  if (pavement.use == USE_TAXIWAY) {
    addTaxiway(paved, on, pavement);
  } else {
    float share = pavingShare(on, pavement, vec2(0.0));
    if (pavement.use == USE_APRON) {
      vec3 colour = pavement.laid == LAID_CONCRETE ? 0.72 * CONCRETE * pavingSlabs(on, 6.0) : 1.4 * ASPHALT;
      // A road for vehicles runs just inside its rim.
      float inside = -max(on.outside.x, on.outside.y);
      float pixel = on.outside.x > on.outside.y ? on.pixel.x : on.pixel.y;
      float road = step(50.0, pavement.halfSize.x) * band(inside, 5.0, 13.0, pixel);
      colour = mix(colour, 1.5 * ASPHALT, 0.7 * road);
      colour = mix(colour, WHITE_PAINT, road * wear * dashes(inside - 5.0, 0.2, 3.9, pixel));
      layOver(paved.aprons, colour * mottle, share);
    } else {
      paved.taxiways.x = max(paved.taxiways.x, pavingShare(on, pavement, vec2(SHOULDER, 0.0)));
    }
    if (pavement.use == USE_OVERRUN) {
      float from = on.at.y + pavement.halfSize.y - abs(on.at.x);
      float chevrons = dashes(from + 15.0, 1.6, 20.0, on.pixel.x + on.pixel.y);
      layOver(paved.runways, mix(1.25 * ASPHALT * mottle, YELLOW_PAINT, chevrons * wear), share);
    } else if (pavement.use == USE_RUNWAY && share > 0.0) {
      float crossed = paved.runways.a * step(on.outside.y, -SHOULDER);
      layOver(paved.runways, sealedRunway(on, pavement, mottle, wear, crossed), share);
    }
  }
  // Only an apron has an edge line across its end.
  float away = pavement.use == USE_APRON ? max(on.outside.x, on.outside.y)
      : on.outside.y < 0.05 ? on.outside.x : 1e3;
  if (away < paved.toEdge) {
    paved.toEdge = away;
    paved.edgePixel = away == on.outside.x ? on.pixel.x : on.pixel.y;
  }
}

// Paints the pavements over the ground's colour, and returns how much they cover it.
float pave(inout vec3 albedo, vec3 position, Grains grains) {
  vec2 tile = round((frame.camera.xz - frame.wrappedCamera.xz) / WRAP_METRES) * WRAP_METRES;
  ivec2 cell = ivec2(floor((frame.camera.xz + position.xz) / float(PAVING_CELL))) - pavingGrid.xy;
  bool within = all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, pavingGrid.zw));
  int entry = within ? pavingCells[cell.y * pavingGrid.z + cell.x] : 0;
  if (entry == 0) {
    return 0.0;
  }
  Spot world = onPavingPlane(position);
  float mottle = (0.8 + 0.4 * grains.near.r) * (0.84 + 0.32 * grains.close.r) * (0.7 + 0.6 * grains.fine.g);
  float wear = min(0.62 + 0.3 * grains.close.r + 0.3 * grains.fine.r, 1.0);
  float ragged = 5.0 * (grains.close.r - 0.5) + 1.2 * (grains.fine.r - 0.5);
  Paved paved = Paved(vec4(0.0), vec3(0.0), vec4(0.0), vec4(0.0), vec4(0.0), 0.0, 0.0, 0.0, 0.0, 1e3, 1.0, 1e3, 0.0);
  int first = entry >> PAVING_COUNT_BITS;
  for (int i = first; i < first + (entry & ((1 << PAVING_COUNT_BITS) - 1)); i++) {
    Pavement pavement = pavements[pavingCells[i]];
    OnPaving on = onPaving(pavement, world, tile);
    float away = max(on.outside.x, on.outside.y);
    if (pavement.use > USE_APRON) {
      if (pavement.laid <= LAID_CONCRETE && pavement.use == USE_STAND) {
        addStand(paved, on, pavement, wear);
      } else if (pavement.laid <= LAID_CONCRETE) {
        addHold(paved, on, pavement, wear);
      }
    } else if (pavement.laid <= LAID_CONCRETE) {
      addSealed(paved, on, pavement, mottle, wear);
      paved.toAny = min(paved.toAny, away);
      if (pavement.use == USE_RUNWAY) {
        paved.mown += falloff(40.0, 58.0, away) * (dashes(on.at.x, 4.0, 8.0, on.pixel.x) - 0.5);
      }
    } else {
      OnPaving soft = on;
      soft.pixel += 1.2;
      float share = pavingShare(soft, pavement, vec2(0.6, 1.6) + (pavement.laid == LAID_DIRT ? ragged : 0.0));
      vec3 colour = pavement.use == USE_RUNWAY ? unsealedRunway(on, pavement, albedo, mottle, grains)
          : unsealedColour(pavement.laid, albedo, mottle);
      layOver(paved.unsealed, colour, share);
    }
  }

  albedo *= 1.0 + 0.16 * paved.mown * smoothstep(0.7, 1.0, grains.far.a + grains.near.r);
  float verge = falloff(3.0, 6.0, paved.toAny + 7.0 * (grains.near.r - 0.5));
  albedo = mix(albedo, DRY_GRASS * mottle, 0.45 * verge);

  vec4 made = paved.unsealed;
  layOver(made, ASPHALT * vec3(2.0, 1.9, 1.7) * mottle, paved.taxiways.x);
  layOver(made, 0.9 * CONCRETE * mottle, paved.taxiways.y);
  layOver(made, ASPHALT * vec3(1.3, 1.27, 1.2) * mottle, paved.taxiways.z);
  made = paved.aprons + made * (1.0 - paved.aprons.a);
  made.rgb *= 1.0 + 0.3 * paved.pads;
  made.rgb *= 1.0 - 0.36 * min(paved.grime * (0.3 + 1.2 * grains.close.r), 1.8);
  float rim = band(paved.toEdge, -0.55, -0.3, paved.edgePixel) * falloff(1.0, 5.0, paved.edgePixel);
  layOver(made, YELLOW_PAINT, wear * max(paved.yellow, 0.8 * rim));
  made = paved.marks + made * (1.0 - paved.marks.a);
  made = paved.runways + made * (1.0 - paved.runways.a);
  layOver(made, YELLOW_PAINT, 0.8 * wear * paved.curves * paved.runways.a);
  albedo = made.rgb + albedo * (1.0 - made.a);
  return made.a;
}
