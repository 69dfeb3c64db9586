// Finds how much of a pixel each kind of paving covers.
#include "runway.glsl"

const float SHOULDER = 3.5;

// The pavement of one kind that has the best claim to a pixel. Only that one gets its markings.
struct Chief {
  OnPaving on;
  int index;
  float claim; // negative if there is none
};

// What all the pavements near a point add up to, as shares of the pixel.
struct Paved {
  vec4 unsealed; // its colour, premultiplied, and its share
  vec3 taxiways; // shoulder, concrete, asphalt
  float aprons;
  float runways;
  float crossed; // by a runway that lies under the chief
  vec2 overruns; // their share, and their chevrons'
  float yellow;
  float curves; // the yellow lines that go on across a runway
  float grime;
  float toEdge; // metres to the rim of what is sealed, negative inside
  float edgePixel;
  float verge; // the worn grass beside it
  float mown;
  Chief runway;
  Chief strip;
  Chief apron;
  Chief mark; // a stand or a holding point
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

void contend(inout Chief chief, OnPaving on, int index, float claim) {
  if (claim > 0.0 && claim >= chief.claim) {
    chief = Chief(on, index, claim);
  }
}

void addSealed(inout Paved paved, OnPaving on, Pavement pavement, int index, float ragged) {
  float share = pavingShare(on, pavement, vec2(0.0));
  float away = max(on.outside.x, on.outside.y);
  if (pavement.use == USE_TAXIWAY) {
    addTaxiway(paved, on, pavement);
  } else if (pavement.use == USE_APRON) {
    contend(paved.apron, on, index, share);
    paved.aprons = min(paved.aprons + share, 1.0);
  } else {
    paved.taxiways.x = max(paved.taxiways.x, pavingShare(on, pavement, vec2(SHOULDER, 0.0)));
    bool runway = pavement.use == USE_RUNWAY;
    // A runway has a mower's stripes beside it, and an overrun has chevrons.
    float from = on.at.y + pavement.halfSize.y - abs(on.at.x) + 15.0;
    vec4 pattern = runway ? vec4(on.at.x, 4.0, 8.0, on.pixel.x) : vec4(from, 1.6, 20.0, on.pixel.x + on.pixel.y);
    float stripes = dashes(pattern.x, pattern.y, pattern.z, pattern.w);
    if (runway) {
      paved.mown += falloff(40.0, 58.0, away) * (stripes - 0.5);
      paved.crossed = share > 0.0 ? paved.runways * step(on.outside.y, -SHOULDER) : paved.crossed;
      contend(paved.runway, on, index, min(share, 0.5));
      paved.runways = mix(paved.runways, 1.0, share);
    } else {
      paved.overruns = mix(paved.overruns, vec2(1.0, stripes), share);
    }
  }
  vec2 inVerge = clamp(0.5 - (on.outside - 4.5 + ragged) / (on.pixel + 3.0), 0.0, 1.0);
  paved.verge = max(paved.verge, inVerge.x * inVerge.y * min(2.0 * (pavement.halfSize.x + 4.5) / on.pixel.x, 1.0));
  // Only an apron has an edge line across its end.
  away = pavement.use == USE_APRON ? away : on.outside.y < 0.05 ? on.outside.x : 1e3;
  if (away < paved.toEdge) {
    paved.toEdge = away;
    paved.edgePixel = away == on.outside.x ? on.pixel.x : on.pixel.y;
  }
}

// Goes through a cell's list, which is not empty. The loop holds no more than it must.
Paved pavedAt(int entry, Spot world, vec3 land, float mottle, float ragged) {
  Chief none = Chief(OnPaving(vec2(0.0), vec2(1.0), vec2(0.0)), 0, -1.0);
  Paved paved = Paved(vec4(0.0), vec3(0.0), 0.0, 0.0, 0.0, vec2(0.0), 0.0, 0.0, 0.0, 1e3, 1.0, 0.0, 0.0,
      none, none, none, none);
  vec2 tile = round((frame.camera.xz - frame.wrappedCamera.xz) / WRAP_METRES) * WRAP_METRES;
  int i = entry >> PAVING_COUNT_BITS;
  int end = i + (entry & ((1 << PAVING_COUNT_BITS) - 1));
  do {
    int index = pavingCells[i];
    Pavement pavement = pavements[index];
    OnPaving on = onPaving(pavement, world, tile);
    bool sealed = pavement.laid <= LAID_CONCRETE;
    if (pavement.use > USE_APRON) {
      contend(paved.mark, on, index, sealed ? 12.0 - max(on.outside.x, on.outside.y) : 0.0);
    } else if (sealed) {
      addSealed(paved, on, pavement, index, ragged);
    } else {
      OnPaving soft = on;
      soft.pixel += 1.2;
      float share = pavingShare(soft, pavement, vec2(0.6, 1.6) + (pavement.laid == LAID_DIRT ? ragged : 0.0));
      if (pavement.use == USE_RUNWAY) {
        contend(paved.strip, on, index, share);
      } else {
        layOver(paved.unsealed, unsealedColour(pavement.laid, land, mottle), share);
      }
    }
  } while (++i < end);
  return paved;
}

// A cell's entry in the grid, which is zero if no paving is near.
int pavingEntry(vec3 position) {
  ivec2 cell = ivec2(floor((frame.camera.xz + position.xz) / float(PAVING_CELL))) - pavingGrid.xy;
  bool within = all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, pavingGrid.zw));
  return within ? pavingCells[cell.y * pavingGrid.z + cell.x] : 0;
}
