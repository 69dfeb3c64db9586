// What shows only from close by, or in the wet: the stuff that the ground is made of, and puddles.
#include "lighting.glsl"
#include "land.glsl"

layout(set = 1, binding = 8) uniform sampler2DArray detailMaps; // hue, two slopes, tone

// Three tiles fit in this many metres, which divide WRAP_METRES.
const float DETAIL_PERIOD = 4.0;

// One of Detail's layers, and how strongly it shows its tone, its slopes and its hue.
struct Stuff {
  int layer;
  vec3 strength;
};

// Only one layer is read, so both fade where one gives way to the other.
void yieldTo(inout Stuff stuff, float share, int layer, vec3 strength) {
  if (share > 0.5) {
    stuff = Stuff(layer, strength);
  }
  stuff.strength *= 0.35 + 0.65 * saturate(4.0 * abs(share - 0.5));
}

Stuff stuffOf(Land land) {
  Cover cover = land.cover;
  Stuff stuff = Stuff(DETAIL_TURF, vec3(1.9, 0.7, 0.6));
  float tilled = cover.sown.crop == CROP_PLOUGH || cover.sown.crop == CROP_GREENS ? cover.sown.share : 0.0;
  yieldTo(stuff, max(tilled, cover.town), DETAIL_SOIL, vec3(1.0, 1.3, 0.2));
  yieldTo(stuff, cover.canopy, DETAIL_LITTER, vec3(2.0, 0.9, 1.1));
  bool shingle = cover.biome.y > 0.5;
  yieldTo(stuff, cover.sand, shingle ? DETAIL_STONES : DETAIL_SAND,
      shingle ? vec3(2.1, 1.6, 0.25) : vec3(0.3, 0.7 - 0.5 * cover.wet, 0.0));
  yieldTo(stuff, cover.rock, cover.loose > 0.5 ? DETAIL_STONES : DETAIL_SOIL, vec3(1.2 + cover.loose, 1.0, 0.3));
  yieldTo(stuff, land.made.covered, DETAIL_SOIL, vec3(0.9, 1.0, 0.2));
  yieldTo(stuff, land.made.lawn, DETAIL_TURF, vec3(1.7, 0.6, 0.4));
  // Paint and concrete are smoother than asphalt.
  float coarse = 0.3 + falloff(0.08, 0.26, luminance(cover.albedo));
  yieldTo(stuff, land.made.sealed, DETAIL_AGGREGATE, coarse * vec3(1.1, 0.4, 0.1));
  yieldTo(stuff, cover.snow * (1.0 - land.made.sealed), DETAIL_SNOW, vec3(0.06, 0.6, 0.0));
  return stuff;
}

void addDetail(inout Surface s, Land land, float snowed) {
  float shown = falloff(0.05, 0.3, longestOf(land.pixel)) * smoothstep(0.5, 0.8, land.cover.evenNormal.y);
  if (shown <= 0.0) {
    return;
  }
  Stuff stuff = stuffOf(land);
  yieldTo(stuff, snowed, DETAIL_SNOW, vec3(0.06, 0.6, 0.0));
  // Counted from close by, where a float still resolves a texel.
  vec2 at = DETAIL_PERIOD * fract(frame.wrappedCamera.xz / DETAIL_PERIOD) + s.position.xz + 0.25 * land.grains.close.ra;
  const float TILES = 3.0 / DETAIL_PERIOD;
  mat2 gradients = 0.7 * TILES * land.pixel;
  vec4 texel = shown * (textureGrad(detailMaps, vec3(at * TILES, stuff.layer), gradients[0], gradients[1]) - 0.5);
  s.albedo *= max(1.0 + stuff.strength.x * texel.a + stuff.strength.z * texel.r * vec3(1.6, 0.3, 0.2), 0.1);
  s.normal = normalize(s.normal - stuff.strength.y * vec3(texel.g, 0.0, texel.b));
}

// The slopes of the rings that raindrops make, one in each square at a time.
vec2 rainRings(vec2 point, float pixel) {
  const float SQUARE = 0.25;
  uvec2 square = uvec2(ivec2(floor(point / SQUARE))) & 1023u;
  uint bits = (square.x * 0x85ebca6bu ^ square.y * 0xc2b2ae35u) * 0x9e3779b9u;
  vec4 dice = unpackUnorm4x8((bits ^ (bits >> 15)) * 0x7feb352du);
  float age = fract(1.5 * frame.seconds + dice.w);
  vec2 from = fract(point / SQUARE) - 0.35 - 0.3 * dice.yz;
  float behind = (0.35 * age - length(from)) / 0.12;
  float ring = sin(2.0 * PI * saturate(behind)) * (1.0 - age) * saturate(4.0 * (weather.rain - dice.x));
  return 0.25 * ring * falloff(0.01, 0.04, pixel) * from / (length(from) + 1e-3);
}

// Water stands in the hollows of what is hard and level, and more of them fill as it gets wetter.
void addPuddles(inout Surface s, Land land) {
  float hard = max(land.made.sealed, 0.8 * (land.made.covered - land.made.lawn));
  s.puddling = 0.75 * land.made.sealed;
  // Even when dry, its stones are polished enough to shine towards a low sun.
  s.specular = 0.6 * land.made.sealed;
  s.roughness -= 0.2 * land.made.sealed;
  if (weather.wetness * hard <= 0.0) {
    return;
  }
  float pixel = longestOf(land.pixel);
  float hollow = 0.66 * land.grains.near.r + 0.28 * land.grains.close.r + 0.06 * land.grains.fine.r;
  float shore = 0.035 + 0.05 * pixel / (pixel + 1.5);
  float puddle = falloff(-shore, shore, hollow - 0.25 - 0.21 * weather.wetness)
      * hard * smoothstep(0.992, 0.999, land.cover.evenNormal.y) * (1.0 - weather.snowCover);
  vec2 rings = bool(NEAR) ? rainRings(frame.wrappedCamera.xz + s.position.xz, pixel) : vec2(0.0);
  s.normal = normalize(mix(s.normal, vec3(rings.x, 1.0, rings.y), puddle));
  // Weather darkens only what is rough, and the rim of a puddle is darkest.
  s.albedo *= 1.0 - 0.55 * sqrt(puddle);
  s.roughness = mix(s.roughness, min(s.roughness, 0.08), puddle * (2.0 - puddle));
  s.puddling = max(s.puddling, puddle);
  s.specular = max(s.specular, puddle);
}
