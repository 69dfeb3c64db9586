// Runways, taxiways and aprons, painted onto the terrain itself so that nothing can z-fight.
#include "paving_shares.glsl"

const vec3 STAND_PAINT = vec3(0.42, 0.05, 0.035);

Glyph standNumber(OnPaving on, Pavement stand) {
  float span = 2.0 * stand.halfSize.x;
  vec2 size = vec2(1.0, 2.2) * (0.5 + 0.03 * span);
  return twoNumerals(stand.marks.x, (on.at - vec2(1.8 * size.x, -0.5 * span)) / size, on.pixel / size);
}

// A safety line around it, a stop bar, its number, and the stains of parked engines.
void paintStand(inout vec4 made, OnPaving on, Pavement stand, float wear, float lettering, float stain) {
  float span = 2.0 * stand.halfSize.x;
  float pad = pavingShare(on, stand, vec2(-0.35));
  vec2 drips = (vec2(abs(on.at.x), on.at.y) / span - vec2(0.15, 0.08)) / vec2(0.1, 0.17);
  made.rgb *= 1.0 - 0.36 * min(1.7 * exp(-dot(drips, drips)) * stain, 1.8);
  float rim = pad - pavingShare(on, stand, vec2(-0.55 - 0.006 * span));
  layOver(made, span < 20.0 ? WHITE_PAINT : STAND_PAINT, 0.8 * rim * wear * band(on.at.y, -0.3 * span, 1e3, on.pixel.y));
  float stop = 0.42 * span;
  float bar = band(on.at.x, -0.07 * span, 0.07 * span, on.pixel.x) * band(on.at.y, stop, stop + 0.5, on.pixel.y);
  vec2 size = vec2(1.0, 2.2) * (0.5 + 0.03 * span);
  vec2 board = on.at - vec2(1.8 * size.x, -0.5 * span);
  layOver(made, RUBBER, 0.85 * band(board.x, -1.15 * size.x, 1.15 * size.x, on.pixel.x) * band(board.y, 0.0, size.y, on.pixel.y));
  layOver(made, YELLOW_PAINT, wear * (bar + lettering));
}

// Two solid lines on the side where aircraft wait, and two broken ones towards the runway.
void paintHold(inout vec4 made, OnPaving on, Pavement hold, float wear) {
  float along = on.at.y + hold.halfSize.y;
  float lines = dashes(along, 0.3, 0.6, on.pixel.y) * max(step(along, 1.05), dashes(on.at.x, 0.9, 1.8, on.pixel.x));
  layOver(made, YELLOW_PAINT, lines * wear * pavingShare(on, hold, vec2(0.0)));
  float board = band(abs(on.at.x), 1.0, 5.0, on.pixel.x) * band(along, -4.2, -1.2, on.pixel.y);
  layOver(made, STAND_PAINT, board * wear);
}

vec3 apronColour(OnPaving on, Pavement apron, float wear) {
  vec3 colour = apron.laid == LAID_CONCRETE ? 0.72 * CONCRETE * pavingSlabs(on, 6.0) : 1.4 * ASPHALT;
  // A road for vehicles runs just inside its rim.
  float inside = -max(on.outside.x, on.outside.y);
  float pixel = on.outside.x > on.outside.y ? on.pixel.x : on.pixel.y;
  float road = step(50.0, apron.halfSize.x) * band(inside, 5.0, 13.0, pixel);
  colour = mix(colour, 1.5 * ASPHALT, 0.7 * road);
  return mix(colour, WHITE_PAINT, road * wear * dashes(inside - 5.0, 0.2, 3.9, pixel));
}

// Paints the pavements over the ground's colour.
void pave(inout vec3 albedo, inout Made under, vec3 position, mat2 pixel, Grains grains) {
  int entry = pavingEntry(position);
  if (entry == 0) {
    return;
  }
  float mottle = (0.88 + 0.24 * grains.near.r) * (0.95 + 0.1 * grains.close.r) * (0.93 + 0.14 * grains.fine.g);
  float rough = mottle * (0.89 + 0.22 * grains.close.r) * (0.78 + 0.44 * grains.fine.g);
  float wear = 0.94 - 0.5 * smoothstep(0.55, 0.8, 0.5 * grains.close.r + 0.5 * grains.fine.g);
  float ragged = 5.0 * (grains.close.r - 0.5) + 1.2 * (grains.fine.r - 0.5);
  float stain = 0.65 + 0.5 * grains.close.r;
  Paved paved = pavedAt(entry, Spot(position.xz, pixel[0], pixel[1]), albedo, rough, ragged);
  Pavement runway = pavements[paved.runway.index];
  Pavement mark = pavements[paved.mark.index];
  bool stand = paved.mark.claim > 0.0 && mark.use == USE_STAND;
  bool onRunway = paved.runways > 0.0;
  float lettering = 0.0;
  if (onRunway || stand) {
    lettering = glyphPaint(onRunway ? designator(paved.runway.on, runway) : standNumber(paved.mark.on, mark));
  }

  vec4 made = paved.unsealed;
  if (paved.strip.claim > 0.0) {
    vec3 strip = unsealedRunway(paved.strip.on, pavements[paved.strip.index], albedo, rough, grains);
    layOver(made, strip, paved.strip.claim);
  }
  // A grass strip is told from a bare one by its colour.
  float lawn = made.a * smoothstep(1.15, 1.4, made.g / max(max(made.r, made.b), 1e-4));
  float sealed = max(max(max(paved.taxiways.x, paved.taxiways.y), paved.aprons), max(paved.runways, paved.overruns.x));
  albedo *= 1.0 + 0.16 * paved.mown * smoothstep(0.7, 1.0, grains.far.a + grains.near.r);
  albedo = mix(albedo, DRY_GRASS * rough, 0.45 * paved.verge);

  layOver(made, ASPHALT * vec3(2.0, 1.9, 1.7) * mottle, paved.taxiways.x);
  layOver(made, 0.9 * CONCRETE * mottle, paved.taxiways.y);
  layOver(made, ASPHALT * vec3(1.3, 1.27, 1.2) * mottle, paved.taxiways.z);
  if (paved.aprons > 0.0) {
    layOver(made, apronColour(paved.apron.on, pavements[paved.apron.index], wear) * mottle, paved.aprons);
  }
  made.rgb *= 1.0 + (stand ? 0.3 * pavingShare(paved.mark.on, mark, vec2(-0.35)) : 0.0);
  made.rgb *= 1.0 - 0.36 * paved.grime * stain;
  float rim = band(paved.toEdge, -0.55, -0.3, paved.edgePixel) * falloff(1.0, 5.0, paved.edgePixel);
  // A runway has no such line, and in a large pixel it would show through.
  rim *= falloff(0.0, 0.1, paved.runways + paved.overruns.x);
  layOver(made, YELLOW_PAINT, wear * max(paved.yellow, 0.8 * rim));
  if (stand) {
    paintStand(made, paved.mark.on, mark, wear, onRunway ? 0.0 : lettering, stain);
  } else if (paved.mark.claim > 0.0) {
    paintHold(made, paved.mark.on, mark, wear);
  }
  float chevrons = paved.overruns.y / max(paved.overruns.x, 1e-4);
  layOver(made, mix(1.25 * ASPHALT * mottle, YELLOW_PAINT, chevrons * wear), paved.overruns.x);
  if (onRunway) {
    layOver(made, sealedRunway(paved.runway.on, runway, mottle, wear, paved.crossed, lettering, grains), paved.runways);
  }
  // A taxi line gives way to the runway's white markings.
  float unmarked = falloff(0.55, 0.75, made.b / WHITE_PAINT.b);
  layOver(made, YELLOW_PAINT, 0.8 * wear * unmarked * paved.curves * max(paved.runways, paved.overruns.x));
  albedo = made.rgb + albedo * (1.0 - made.a);
  layOver(under, Made(made.a, sealed, lawn * (1.0 - sealed)));
}
