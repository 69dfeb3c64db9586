// The colour and the small bumps of the ground, from its layers and the grain.
#include "vegetation.glsl"
#include "stone.glsl"
#include "fields.glsl"

const vec3 SNOW = vec3(0.62, 0.645, 0.69);

// Old snow that the wind has scoured down to its crust.
const vec3 CRUST = vec3(0.52, 0.57, 0.64);

// Moisture, cleared, openness and built; then flow, scree, heath and farmed.
layout(set = 1, binding = 5) uniform sampler2DArray usageMaps;

struct Cover {
  vec3 albedo;
  vec3 normal;
  vec3 evenNormal; // without the bumps
  float openness;
  vec2 biome;
  Sown sown;
  // The share of each, from the lowest to the top. The fields lie between the town and the canopy.
  float mown;
  float heath;
  float town;
  float canopy;
  float sand;
  float rock;
  float snow;
  float loose; // how much of the rock is scree
  float wet;
  float gust; // how hard the wind blows here now, from about -1 to 1
};

Grains grainsAt(vec2 point) {
  Grains grains;
  grains.far = grain(point, vec2(3.0, 2.0));
  // Each size is bent by the one above it, so that no two tiles look alike.
  grains.near = grain(point + 26.0 * grains.far.r, vec2(19.0, -25.0));
  grains.close = grain(point + 3.0 * grains.near.r, vec2(251.0, 113.0));
  grains.fine = bool(NEAR) ? grain(point + 0.4 * grains.close.r, vec2(-907.0, 1811.0)) : vec4(0.5);
  return grains;
}

// Cat's paws that run downwind.
float gustAt(vec2 point, mat2 pixel) {
  float width = longestOf(pixel);
  float noise = textureLod(grainMap, (point - weather.drift) * (43.0 / WRAP_METRES), max(levelFor(width, 43.0 * 256.0), 2.5)).r;
  return 4.0 * (noise - 0.5) * falloff(0.3 * DISTANT_PIXEL, DISTANT_PIXEL, width);
}

void growLowCover(inout Cover cover, Grains grains, vec4 usage, vec4 wild, float steep) {
  float ragged = 0.5 * (grains.near.r - 0.5);
  vec3 lawn = mownGrass(cover.biome, grains);
  cover.mown = smoothstep(0.3, 0.8, usage.g + ragged);
  vec3 colour = mix(wildGrass(cover.biome, grains, usage.r + 0.14 * steep, wild.r), lawn, cover.mown);
  cover.heath = smoothstep(0.2, 0.5, wild.b + ragged * smoothstep(0.0, 0.2, wild.b)) * (1.0 - 0.6 * usage.g);
  if (cover.heath > 0.0) {
    colour = mix(colour, heathColour(cover.biome, grains, wild.b), cover.heath);
  }
  cover.town = smoothstep(0.2, 0.5, usage.a + 0.5 * ragged * smoothstep(0.0, 0.2, usage.a)) * (1.0 - usage.g);
  if (cover.town > 0.0) {
    colour = mix(colour, townGround(cover.biome, grains, usage.a, lawn), cover.town);
    // From here on it says how much is trodden or paved.
    cover.mown = max(cover.mown, cover.town);
    cover.town *= townBareness(grains, usage.a);
  }
  cover.albedo = colour * (0.72 + 0.56 * grains.close.r);
}

// Outside the tropics, tides leave lines of weed, and sort shingle into ridges.
vec3 strandColour(vec2 biome, float height, Grains grains) {
  float pebbles = (0.65 + 0.7 * grains.fine.a) * (0.5 + 0.5 * grains.close.a + 0.55 * grains.close.g);
  vec3 colour = beachColour(biome) * (0.9 + 0.2 * grains.near.r) * mix(0.92 + 0.16 * grains.fine.g, pebbles, biome.y);
  float level = height + 0.5 * (grains.near.r - 0.5) + 0.15 * (grains.close.r - 0.5);
  colour *= 1.0 - 0.3 * biome.y * falloff(0.1, 0.6, abs(level - 1.8));
  float wrack = falloff(0.02, 0.16, abs(level - 1.05)) * smoothstep(0.35, 0.6, 0.5 * (grains.close.g + grains.fine.r));
  return mix(colour, vec3(0.05, 0.036, 0.016), wrack * 0.4 * (biome.x + biome.y));
}

// A layer with a crisp edge where its score passes a half. The edge softens as pixels grow, or it
// would undo their filtering.
float crisp(float score, float pixel) {
  float soft = 0.05 + 0.3 * pixel / (pixel + 9.0);
  return smoothstep(0.5 - soft, 0.5 + soft, score);
}

// The layers say only how likely rock and snow are. The crag's own relief decides: ribs and steep
// facets stand bare, and snow and soil gather in gullies and on ledges.
void bareCrags(inout Cover cover, inout vec3 bump, vec3 point, vec4 layers, float snowAround, float scree,
    float sandstone, float steep, float pixel, Crag crag, Grains grains) {
  vec3 rugged = 3.2 * crag.largeBump + 2.0 * crag.bump;
  float bare = 1.15 * (crag.large.r - 0.5) + 0.6 * (crag.medium.r - 0.5) + 0.25 * (crag.small.r - 0.5)
      + steep * (0.24 * rugged.y + 0.08 * dot(rugged, rugged) - 0.04);
  float lying = mix(layers.r, snowAround, 0.45 * steep);
  float alpine = smoothstep(0.0, 0.22, lying);
  float stony = max(layers.b, 0.85 * alpine * steep);
  cover.rock = crisp(stony + bare * smoothstep(0.0, 0.3, stony), pixel) * (1.0 - cover.sand * step(point.y, 0.3));
  cover.loose = smoothstep(0.3, 0.7, scree - bare) * (1.0 - alpine * steep);
  float drifted = 0.9 * (grains.near.g - 0.5) + 0.5 * (grains.close.b - 0.5) - bare;
  cover.snow = crisp(lying + alpine * mix(drifted * falloff(0.85, 1.05, lying), -bare, steep), pixel);

  // Melt water leaves only moss and dead grass between the drifts.
  cover.albedo = mix(cover.albedo, vec3(0.78, 0.72, 0.52) * luminance(cover.albedo), 0.85 * alpine);
  vec3 stone = mix(stoneColour(cover.biome, sandstone, point, steep, pixel, crag),
      screeColour(cover.biome, sandstone, point.y, grains), cover.loose);
  cover.albedo = mix(cover.albedo, stone, cover.rock);
  bump = mix(bump, rugged, mix(0.5 * steep, 1.0 - 0.6 * cover.loose, cover.rock));
  cover.openness *= 1.0 + 0.7 * steep * min(crag.large.r + crag.medium.r - 1.0, 0.1);

  float scoured = smoothstep(0.45, 0.75, 0.6 * grains.near.r + 0.4 * grains.close.g + 0.15 * (1.0 - lying));
  cover.albedo = mix(cover.albedo, mix(SNOW, CRUST, 0.7 * scoured), cover.snow);
  vec2 drifts = 0.5 * (grains.far.gb - 0.5) + (0.1 + 0.5 * scoured) * (grains.close.gb - 0.5);
  vec3 snowBump = 1.5 * crag.largeBump + 0.4 * crag.bump + vec3(drifts.x, 0.0, drifts.y) * (1.0 - steep);
  bump = mix(bump, snowBump * (1.0 - 0.85 * cover.mown), cover.snow);
  // Snow lights the snow beside it, so its hollows are not dark.
  cover.openness = mix(cover.openness, 1.15, 0.7 * cover.snow);
}

// `relief` and `climate` are their maps' texels, and `onFace` is a pixel's width on the slope.
Cover coverAt(vec3 point, vec2 uv, vec4 relief, vec2 climate, mat2 pixel, float onFace, Grains grains) {
  vec4 layers = texture(coverMap, uv);
  vec4 usage = texture(usageMaps, vec3(uv, 0.0));
  vec4 wild = texture(usageMaps, vec3(uv, 1.0));
  float steep = bool(CRAGS) ? smoothstep(STEEP, 0.95, length(relief.xy)) : 0.0;
  bool craggy = steep + layers.b + layers.r > 0.0;
  Crag crag = Crag(vec4(0.5), vec4(0.5), vec4(0.5), vec3(0.0), vec3(0.0));
#if CRAGS
  if (craggy) {
    crag = cragAt(point, relief.xy, steep, onFace, grains);
    grains.near = mix(grains.near, crag.medium.agbr, steep);
    grains.close = mix(grains.close, crag.small.agbr, steep);
    grains.fine = mix(grains.fine, vec4(0.5), steep * steep);
  }
#endif

  Cover cover;
  cover.biome = biomeOf(climate.x);
  growLowCover(cover, grains, usage, wild, steep);
  cover.sown = paintFields(cover.albedo, bool(WORKS) ? wild.a : 0.0, point.xz, uv, pixel, grains);
  float field = cover.sown.share;
  float tame = max(max(usage.g, field), smoothstep(0.2, 0.6, usage.a));
  float blades = 0.45 * grains.fine.r + 0.55 * grains.fine.g;
  cover.albedo *= (0.55 + 0.9 * blades) * (1.0 + 0.5 * field * (grains.close.b - 0.5));
  cover.gust = bool(NEAR) ? gustAt(point.xz, pixel) : 0.0;
  // Long stems show their paler sides as they bend.
  float stems = mix((1.0 - cover.mown) * (1.0 - cover.heath), cover.sown.stems, field);
  cover.albedo *= 1.0 + 0.2 * stems * cover.gust * min(length(weather.wind) / 8.0, 1.0);
  float blur = saturate(onFace / (1.5 * CELL));
  cover.canopy = smoothstep(0.15, 0.8, layers.g) * (1.0 - 0.7 * tame * (1.0 - blur));
  float across = min(length(pixel[0]), length(pixel[1]));
  cover.albedo = mix(cover.albedo, forestColour(cover.biome, grains, usage.r, across), cover.canopy);

  float ragged = 0.7 * (grains.near.r - 0.5) + 0.5 * (grains.close.r - 0.5);
  cover.sand = mix(smoothstep(0.36, 0.6, layers.a + 0.7 * ragged), layers.a * layers.a, blur);
  if (cover.sand > 0.0) {
    cover.albedo = mix(cover.albedo, strandColour(cover.biome, relief.z, grains), cover.sand);
  }
  vec2 lumps = (1.0 - 0.75 * max(tame, cover.sand)) * (0.9 * (grains.near.gb - 0.5) + 0.6 * (grains.close.gb - 0.5));
  lumps += 0.4 * (grains.fine.gb - 0.5) * smoothstep(0.3, 1.0, relief.z) + cover.sown.furrows;
  vec3 bump = vec3(lumps.x, 0.0, lumps.y) * (1.0 - steep);
  cover.openness = usage.b * (1.0 - 0.2 * cover.canopy);
  cover.rock = cover.snow = cover.loose = 0.0;
#if CRAGS
  if (craggy) {
    float snowAround = textureLod(coverMap, uv, 3.0).r;
    bareCrags(cover, bump, point, layers, snowAround, wild.g, climate.y, steep, onFace, crag, grains);
  }
#endif
  // Waves wet a beach to about a metre, and throw spray further up rock.
  cover.wet = falloff(0.3, 0.75 + 3.0 * cover.rock, mix(relief.z, point.y, steep) + 0.5 * ragged);
  cover.albedo *= mix(vec3(1.0), vec3(0.66, 0.62, 0.55), cover.wet);
  cover.evenNormal = normalize(vec3(-relief.x, 1.0, -relief.y));
  cover.normal = normalize(cover.evenNormal * (1.0 + dot(bump, cover.evenNormal)) - bump);
  return cover;
}
