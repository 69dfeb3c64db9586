// A runway's surface and markings. The layout follows ICAO Annex 14, in metres.
#include "paving_pieces.glsl"

const vec3 ASPHALT = vec3(0.086, 0.087, 0.086);
const vec3 CONCRETE = vec3(0.235, 0.225, 0.2);
const vec3 RUBBER = vec3(0.018);
const vec3 WHITE_PAINT = vec3(0.72, 0.72, 0.69);
const vec3 YELLOW_PAINT = vec3(0.66, 0.43, 0.03);
const vec3 STRIP_EARTH = vec3(0.235, 0.17, 0.105);
const vec3 STRIP_SNOW = vec3(0.42, 0.49, 0.61);
const vec3 SNOW_DYE = vec3(0.75, 0.2, 0.04);

const float DESIGNATOR_FOOT = 46.0;

// A place as a pilot on the nearer half sees it: to the right, and from the threshold.
vec2 fromThreshold(OnPaving on, Pavement runway) {
  return vec2(on.at.y > 0.0 ? -on.at.x : on.at.x, runway.halfSize.y - abs(on.at.y));
}

vec2 designatorSize(Pavement runway) {
  return vec2(8.6, 21.0) * min(1.0, runway.halfSize.x / 12.0);
}

// The metres from the threshold to the foot of the number, which stands over any letter.
float numberFoot(Pavement runway) {
  return DESIGNATOR_FOOT + (runway.marks.z > 0.0 ? designatorSize(runway).y + 3.0 : 0.0);
}

Glyph designator(OnPaving on, Pavement runway) {
  vec2 at = fromThreshold(on, runway);
  vec2 size = designatorSize(runway);
  bool far = on.at.y > 0.0;
  if (runway.marks.z > 0.0 && at.y < numberFoot(runway) - 1.5) {
    float letter = far ? 4.0 - runway.marks.z : runway.marks.z;
    return Glyph(9.0 + letter, (at - vec2(0.0, DESIGNATOR_FOOT)) / size + vec2(0.5, 0.0), on.pixel / size);
  }
  return twoNumerals(far ? runway.marks.y : runway.marks.x, (at - vec2(0.0, numberFoot(runway))) / size, on.pixel / size);
}

// Pairs of bars every 150 m, as many as the length calls for. A long runway's count down 3, 2, 1.
float touchdownZone(vec2 at, vec2 pixel, Pavement runway, float gauge) {
  float metres = 2.0 * runway.halfSize.y;
  int pairs = metres < 900.0 ? 0 : metres < 1200.0 ? 2 : metres < 1500.0 ? 3 : metres < 2400.0 ? 4 : 6;
  float outward = abs(at.x) - gauge;
  // The nearest pair says how many bars there are. The aiming point takes the place of one.
  float pair = clamp(round((at.y - 11.0) / 150.0), 1.0, 6.0);
  float bars = pairs < 6 ? band(outward, 0.0, 3.0, pixel.x)
      : dashes(outward, 1.8, 3.3, pixel.x) * band(outward, 0.0, 3.3 * floor(4.25 - 0.5 * pair) - 1.5, pixel.x);
  float zone = band(at.y, 86.0, 86.0 + 150.0 * float(pairs), pixel.y);
  float aimed = round(runway.marks.w / 150.0) * 150.0 + 11.0;
  return bars * dashes(at.y, 22.5, 150.0, pixel.y) * zone * (1.0 - band(at.y - aimed, -75.0, 75.0, pixel.y));
}

// The white paint on one half, from that half's threshold. Its edge lines stop where it is crossed.
float runwayPaint(vec2 at, vec2 pixel, Pavement runway, float crossed) {
  vec2 halfSize = runway.halfSize;
  float side = abs(at.x);
  float gauge = min(9.0, 0.5 * halfSize.x);
  float stripes = max(round(halfSize.x / 3.75), 1.0);
  float pitch = min(3.6, (halfSize.x - 1.3) / stripes);
  float line = halfSize.x < 20.0 ? 0.45 : 0.9;

  float clear = numberFoot(runway) + designatorSize(runway).y + 11.0;
  float paint = band(side, halfSize.x - line, halfSize.x, pixel.x) * band(at.y, 0.0, 1e5, pixel.y) * (1.0 - crossed);
  paint += band(at.x, line - halfSize.x, halfSize.x - line, pixel.x) * band(at.y, 0.0, 1.8, pixel.y);
  paint += dashes(side - 0.5 * pitch, 0.5 * pitch, pitch, pixel.x)
      * band(side, 0.5 * pitch, stripes * pitch, pixel.x) * band(at.y, 6.0, 36.0, pixel.y);
  paint += band(at.x, -0.5 * line, 0.5 * line, pixel.x) * band(at.y, clear, 1e5, pixel.y)
      * dashes(halfSize.y - at.y + 15.0, 30.0, 50.0, pixel.y);
  float aim = runway.marks.w;
  paint += band(at.y, aim, aim + (halfSize.y < 600.0 ? 30.0 : halfSize.y < 1200.0 ? 45.0 : 60.0), pixel.y)
      * band(side, gauge, gauge + min(10.0, 0.36 * halfSize.x), pixel.x) * step(clear, aim);
  return min(paint + touchdownZone(at, pixel, runway, gauge), 1.0);
}

vec3 sealedRunway(OnPaving on, Pavement runway, float mottle, float wear, float crossed, float lettering,
    Grains grains) {
  vec4 streaks = pavingStreaks(on, vec2(15.0, 1300.0));
  vec3 colour;
  if (runway.laid == LAID_CONCRETE) {
    colour = 0.85 * CONCRETE * pavingSlabs(on, 7.5);
  } else {
    // It was laid in lanes, and has been resurfaced in lengths.
    colour = ASPHALT * (1.0 + 0.07 * dashes(on.at.x, 7.5, 15.0, on.pixel.x)
        + 0.16 * dashes(on.at.y + 90.0, 170.0, 730.0, on.pixel.y)) * pavingRepairs(on, grains);
  }
  colour *= mottle * (0.72 + 0.36 * streaks.r + 0.2 * streaks.b);

  vec2 at = fromThreshold(on, runway);
  float paint = min(runwayPaint(at, on.pixel, runway, crossed) + lettering, 1.0);
  colour = mix(colour, WHITE_PAINT, paint * wear * (0.8 + 0.35 * streaks.r));

  float scale = runway.halfSize.x / 22.5;
  float track = (abs(at.x) - 3.2 * scale) / (4.2 * scale);
  float aim = runway.marks.w;
  float touchdown = smoothstep(0.3 * aim, aim, at.y) * falloff(1.3 * aim, 2.7 * aim, at.y);
  float rubber = exp(-track * track) * (0.12 + touchdown * min(scale, 1.2));
  return mix(colour, RUBBER, min(rubber * smoothstep(0.25, 0.75, streaks.g), 0.85));
}

// Bare ground of some kind, over the colour of the land around it.
vec3 unsealedColour(float laid, vec3 land, float mottle) {
  if (laid == LAID_DIRT) {
    return STRIP_EARTH * mottle;
  }
  return laid == LAID_GRASS ? mix(land, vec3(0.058, 0.122, 0.036) * mottle, 0.85)
      : STRIP_SNOW * (0.75 + 0.25 * mottle);
}

// A strip has no paint: only the passes of a mower or a groomer, and the ruts that wheels leave.
vec3 unsealedRunway(OnPaving on, Pavement runway, vec3 land, float mottle, Grains grains) {
  vec4 streaks = pavingStreaks(on, vec2(13.0, 420.0));
  vec3 colour = unsealedColour(runway.laid, land, mottle);
  float ruts = 0.0;
  for (int pair = 0; pair < 3; pair++) {
    float turns = fract(on.at.y / (173.0 + 61.0 * float(pair)) + 0.37 * float(pair));
    float across = on.at.x - (0.4 + 0.8 * float(pair)) * sin(2.0 * PI * turns);
    ruts += (band(across, 1.0, 1.45, on.pixel.x) + band(across, -1.45, -1.0, on.pixel.x)) / float(1 + pair);
  }
  ruts = min(ruts, 1.0) * smoothstep(0.25, 0.6, 0.5 * streaks.g + 0.5 * grains.close.r);
  float beaten = falloff(0.1, 0.55, abs(on.at.x) / runway.halfSize.x + 0.9 * (streaks.r - 0.5));
  float passes = dashes(on.at.x, 3.0, 6.0, on.pixel.x) - 0.5;
  if (runway.laid == LAID_DIRT) {
    float weeds = (1.0 - beaten) * smoothstep(0.48, 0.66, 0.55 * grains.close.r + 0.45 * streaks.r);
    colour *= (0.7 + 0.45 * streaks.r + 0.2 * beaten) * (1.0 - 0.4 * ruts);
    return mix(colour, land, 0.6 * weeds);
  } else if (runway.laid == LAID_GRASS) {
    float ends = smoothstep(0.35, 0.8, abs(on.at.y) / runway.halfSize.y);
    float bare = (0.2 + 0.8 * ends) * (0.7 * ruts + 0.45 * beaten * grains.close.r);
    colour = mix(colour * (1.0 + 0.22 * passes), STRIP_EARTH * mottle, bare);
    // Green on green is lost from the air, so its edges are limed.
    return mix(colour, vec3(0.62, 0.62, 0.56), 0.8 * band(on.outside.x, -1.3, -0.1, on.pixel.x));
  }
  float corduroy = dashes(on.at.x, 0.08, 0.16, on.pixel.x) - 0.5;
  colour *= (0.85 + 0.3 * streaks.r) * (1.0 + 0.1 * passes + 0.14 * corduroy);
  colour *= mix(vec3(1.0), vec3(0.5, 0.55, 0.64), 0.8 * ruts + 0.25 * beaten);
  // White on white cannot be judged from the air, so its edges are sprayed with dye.
  float dye = band(on.outside.x + grains.close.r, -1.2, 0.3, on.pixel.x + 0.5);
  return mix(colour, SNOW_DYE, dye * (0.45 + 0.5 * streaks.g));
}
