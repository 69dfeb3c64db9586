// Roads and yards, painted onto the terrain itself so that nothing can z-fight. Lengths are metres.
#include "road_index.glsl"
#include "yards.glsl"

// Girders in the assets module gives bridges the same asphalt and lines.
const vec3 ROAD_ASPHALT = vec3(0.105, 0.105, 0.108);
const vec3 ROAD_CHIPPINGS = vec3(0.165, 0.158, 0.15);
const vec3 ROAD_DIRT = vec3(0.25, 0.195, 0.125);
const vec3 ROAD_VERGE = vec3(0.215, 0.195, 0.135);
const vec3 ROAD_FLAGS = vec3(0.27, 0.258, 0.235);
const vec3 ROAD_KERB = vec3(0.4, 0.39, 0.365);
const vec3 ROAD_PAINT = vec3(0.68, 0.68, 0.64);

const float VERGE_WIDTH = 1.1;
const float CORNER_RADIUS = 3.8;

// Pieces whose directions have a larger cosine than this run together, and make no junction.
const float RUNNING_TOGETHER = 0.9;

// Lines and kerbs fade out as the narrow way of a pixel grows to this.
const float ROAD_DETAIL = 2.4;

// A country road thinner than a pixel is drawn this much paler, or the haze would swallow it.
const float ROAD_SHEEN = 2.1;

// Where a pixel lies beside one piece.
struct Roadside {
  vec2 ahead;
  vec2 at; // to the right of the centreline, and along the road
  float aside; // from the centreline, as if it ran straight on
  float blur; // the pixel's width across the road
  float beyond; // how far past the road's end
  float halfWidth;
  float kerb;
  int kind;
  int road;
};

// The nearest point is sought as the pixel's own ellipse measures. Otherwise a long, thin pixel would
// smear the round end of every piece along the line of sight.
Roadside roadside(int index, RoadPixel pixel) {
  RoadShape piece = roadShapes[index];
  vec2 run = piece.place.zw - piece.place.xy;
  vec2 offset = pixel.at - (piece.place.xy - pixel.anchor);
  vec2 spread = pixel.dx * pixel.dx + pixel.dy * pixel.dy + 4.0 * piece.form.x * piece.form.x;
  float skew = pixel.dx.x * pixel.dx.y + pixel.dy.x * pixel.dy.y;
  mat2 metric = mat2(spread.y, -skew, -skew, spread.x);
  vec2 measured = metric * run;
  float share = dot(offset, measured) / max(dot(run, measured), 1e-6);
  float within = saturate(share);
  offset -= within * run;

  Roadside side;
  float span = length(run);
  side.ahead = run / span;
  vec2 right = vec2(-side.ahead.y, side.ahead.x);
  vec2 outward = share == within ? right : unitOrZero(vec3(metric * offset, 0.0)).xy;
  side.at = vec2(abs(dot(offset, outward)), piece.form.z + share * span);
  side.aside = abs(dot(offset, right));
  side.at.x *= dot(offset, right) < 0.0 ? -1.0 : 1.0;
  side.blur = pixelAlong(pixel, outward);
  int tag = int(piece.form.w);
  side.beyond = (tag & (share < 0.0 ? 8 : 16)) == 0 ? 0.0 : abs(share - within) * span;
  side.halfWidth = piece.form.x;
  side.kerb = piece.form.y;
  side.kind = tag & 7;
  side.road = tag >> 5;
  return side;
}

float pastKerb(Roadside side) {
  return abs(side.at.x) - side.kerb;
}

bool hasPavements(Roadside side) {
  return side.halfWidth > side.kerb;
}

// How much of a pixel each surface covers, from the lowest to the top.
struct RoadLayers {
  float verge;
  float dirt;
  float pavement;
  float sealed;
};

// The metres to the kerb of the nearest sealed road that meets this one; and the same, as if a road
// that ends in this one went on across it.
vec2 toJunction(int list, RoadPixel pixel, Roadside own) {
  vec2 nearest = vec2(1e3);
  int i = list + 2;
  int end = i + roadCells[list];
  do {
    Roadside other = roadside(roadCells[i], pixel);
    if (other.road != own.road && other.kind != ROAD_TRACK && abs(dot(other.ahead, own.ahead)) < RUNNING_TOGETHER) {
      // A road that ends in this one must not round off the kerb on the far side.
      bool across = other.beyond > 0.0 && other.beyond < 2.0 * own.kerb;
      nearest.x = min(nearest.x, pastKerb(other) + 2.0 * other.beyond);
      nearest.y = min(nearest.y, across ? other.aside - other.kerb : pastKerb(other));
    }
  } while (++i < end);
  return nearest;
}

float roundedCorner(float a, float b, float radius) {
  return max(radius, min(a, b)) - length(max(radius - vec2(a, b), 0.0));
}

float roadPaint(Roadside side, float blurAlong, float junction) {
  float across = abs(side.at.x);
  float edge = roadLine(across - side.kerb + 0.45, 0.08, side.blur);
  float dashed = roadLine(side.at.x, 0.08, side.blur) * roadLines(side.at.y, 4.0, 10.0, blurAlong);
  float open = roadInside(0.6 - junction, blurAlong);
  if (side.kind == ROAD_HIGHWAY) {
    float shoulder = roadLine(across - side.kerb + 1.3, 0.1, side.blur);
    float twin = roadLine(side.at.x - 0.18, 0.07, side.blur) + roadLine(side.at.x + 0.18, 0.07, side.blur);
    return (shoulder + twin) * open;
  } else if (side.kind == ROAD_ROAD) {
    return (edge + dashed) * open;
  } else if (side.kind == ROAD_AVENUE) {
    float zebra = roadLine(junction - 4.2, 1.3, blurAlong) * roadLines(side.at.x + 0.25, 0.5, 1.0, side.blur);
    float parking = roadLine(across - side.kerb + 2.1, 0.05, side.blur) * roadLines(side.at.y, 1.0, 2.0, blurAlong);
    return zebra * roadInside(pastKerb(side) + 0.5, side.blur)
        + (dashed + parking) * roadInside(7.0 - junction, blurAlong);
  }
  return side.kind == ROAD_STREET ? 0.7 * dashed * roadInside(3.0 - junction, blurAlong) : 0.0;
}

// Adds what shows from close by: rounded corners, kerbs, flagstones, wear and paint.
void detailRoad(int list, RoadPixel pixel, Roadside side, bool alone, float strength, Grains grains,
    inout RoadLayers layers, inout vec3 asphalt, inout vec3 flags) {
  vec2 junction = alone ? vec2(1e3) : toJunction(list, pixel, side);
  float blurAlong = pixelAlong(pixel, side.ahead);
  float own = pastKerb(side);
  float toKerb = roundedCorner(own, junction.x + 2.0 * side.beyond, CORNER_RADIUS);
  float blur = junction.x < CORNER_RADIUS ? max(side.blur, 0.7 * blurAlong) : side.blur;
  float corner = strength * roadInside(toKerb, blur) * roadInside(junction.x - CORNER_RADIUS, blur);
  layers.sealed = max(layers.sealed, corner * roadInside(own - CORNER_RADIUS, blur));

  float lane = (abs(side.at.x) - (side.kind == ROAD_LANE ? 0.0 : 1.8));
  float wheels = roadLine(abs(lane) - 0.85, 0.3, side.blur + 0.7) * smoothstep(0.0, 6.0, junction.x);
  float gutter = roadLine(toKerb + 0.1, 0.3, blur + 0.4);
  vec3 worn = asphalt * (1.0 - 0.2 * wheels + (hasPavements(side) ? -0.3 : 0.35) * gutter);
  float paint = saturate(roadPaint(side, blurAlong, side.kind == ROAD_AVENUE ? junction.y : junction.x));
  worn = mix(worn, ROAD_PAINT, paint * min(0.55 + 0.4 * grains.close.r + 0.3 * grains.fine.r, 1.0));
  asphalt = mix(asphalt, worn, strength);

  float joints = roadLines(side.at.y, 0.04, 1.2, blurAlong) + roadLines(own - 0.25, 0.04, 1.2, side.blur);
  flags = mix(flags * (1.0 - 0.45 * strength * joints), ROAD_KERB, strength * roadLine(toKerb, 0.25, blur));
}

// Paints them over the ground's colour.
void paintRoads(inout vec3 albedo, inout Made made, RoadPixel pixel, Grains grains) {
  int list = roadList(pixel);
  if (list == 0) {
    return;
  }
  layOver(made, paintYards(albedo, list, pixel, grains));

  RoadLayers layers = RoadLayers(0.0, 0.0, 0.0, 0.0);
  Roadside nearest = Roadside(vec2(1.0, 0.0), vec2(1e3), 1e3, 1e3, 0.0, 0.0, 0.0, ROAD_LANE, -1);
  float nearLane = 0.0;
  float onMain = 0.0;
  vec2 track = vec2(1e3);
  int changes = 0;
  int last = -1;
  float ragged = 1.6 * (grains.close.r - 0.5) + 0.7 * (grains.fine.r - 0.5);
  for (int i = 0; i < roadCells[list]; i++) {
    Roadside side = roadside(roadCells[list + 2 + i], pixel);
    changes += int(side.road != last);
    last = side.road;
    if (side.kind == ROAD_TRACK) {
      layers.dirt = max(layers.dirt, roadCover(side.at.x, side.kerb + 0.6 * ragged, side.blur + 0.4));
      track = abs(side.at.x) < track.x ? vec2(abs(side.at.x), side.blur) : track;
      continue;
    } else if (hasPavements(side)) {
      layers.pavement = max(layers.pavement, roadCover(side.at.x, side.halfWidth, side.blur));
    } else {
      layers.verge = max(layers.verge, roadCover(side.at.x, side.kerb + VERGE_WIDTH + ragged, side.blur + 0.8));
    }
    float cover = roadCover(side.at.x, side.kerb, side.blur);
    layers.sealed = max(layers.sealed, cover);
    if (side.kind == ROAD_LANE) {
      nearLane = max(nearLane, step(pastKerb(side), CORNER_RADIUS + 0.5 * side.blur));
    } else {
      onMain = max(onMain, cover);
    }
    if (pastKerb(side) < pastKerb(nearest)) {
      nearest = side;
    }
  }

  float mottle = (0.86 + 0.28 * grains.near.r) * (0.93 + 0.14 * grains.close.r);
  float grit = 0.9 + 0.2 * grains.fine.g;
  float chipped = nearLane * (1.0 - onMain / max(layers.sealed, 1e-3));
  vec3 asphalt = mix(ROAD_ASPHALT, ROAD_CHIPPINGS, chipped) * mottle * grit;
  asphalt *= mix(1.0, ROAD_SHEEN, hasPavements(nearest) ? 0.0 : smoothstep(2.0, 11.0, nearest.blur));
  vec3 flags = ROAD_FLAGS * mottle;
  float strength = falloff(0.5 * ROAD_DETAIL, ROAD_DETAIL, nearest.blur);
#if NEAR
  if (strength > 0.0 && pastKerb(nearest) < CORNER_RADIUS) {
    detailRoad(list, pixel, nearest, changes < 2, strength, grains, layers, asphalt, flags);
  }
#endif

  // Wheels keep two ruts bare, and between them the ground's own cover comes back.
  float ruts = roadLine(track.x - 0.85, 0.3, track.y + 0.25) + roadLine(track.x + 0.85, 0.3, track.y + 0.25);
  float crown = roadLine(track.x, 0.3, track.y + 0.3) * smoothstep(0.3, 0.6, grains.close.r);
  vec3 dirt = mix(ROAD_DIRT * mottle * grit * (0.85 + 0.45 * ruts), albedo, 0.75 * crown);
  albedo = mix(albedo, ROAD_VERGE * mottle * grit, 0.8 * layers.verge * (1.0 - made.covered));
  albedo = mix(albedo, dirt, layers.dirt);
  albedo = mix(mix(albedo, flags, layers.pavement), asphalt, layers.sealed);
  float worn = max(layers.dirt * (1.0 - 0.8 * crown), 0.6 * layers.verge);
  float sealed = max(layers.pavement, layers.sealed);
  layOver(made, Made(max(worn, sealed), sealed, 0.0));
}
