// The shape of the water within one pixel: the slope of what it can show, and the variance of
// the rest (Bruneton, Neyret and Holzschuch 2010).
#include "waves.glsl"

// See SeaTextures.
layout(set = 1, binding = SEA_BINDING + 1) uniform sampler2DArray seaMaps;
const float BAND_LAYER = 0.0;
const float PATTERN_LAYER = 1.0;

const int BAND_TAPS = QUALITY >= 2 ? 2 : 1;

// The share of the ripples' variance that is finer than every band.
const float CAPILLARY_SHARE = 0.05;

// Wave faces are drawn along the nearest two of so many directions in half a turn, from tiles
// that are so many metres across the view and along it.
const int FACE_DIRECTIONS = 8;
const vec2 FACE_TILE = vec2(230.0, 1150.0);

// A pixel on level water.
struct Footprint {
  float range;
  float across; // metres
  float along;
  vec2 towards; // the level unit vector to the eye
};

struct Water {
  vec2 slope;
  float variance; // of the slopes that are too small to draw
  float roughness; // the deviation of all slopes
  float crest; // how sharply the long waves are peaked, in deviations
  float spent; // the same a moment ago, so highest just behind a crest
  float crestsShown; // the share of those waves that the pixel can show
  float splashes; // the share that raindrops whiten
};

// 0 under a high sun, and 1 from sunset to sunrise.
float lowSun() {
  return 1.0 - smoothstep(0.02, 0.36, frame.toSun.y);
}

// A drift of so many whole tiles while the clock wraps.
vec2 drift(vec2 tiles) {
  return tiles * (frame.seconds / WRAP_SECONDS);
}

// Metres downwind, and across the wind.
vec2 alongWind(vec2 point) {
  return vec2(dot(point, sea.downwind), dot(point, vec2(-sea.downwind.y, sea.downwind.x)));
}

vec4 pattern(vec2 uv) {
  return texture(seaMaps, vec3(uv, PATTERN_LAYER), -0.5);
}

vec4 deviations(vec4 texel) {
  return (texel - 0.5) * TEXEL_DEVIATIONS;
}

// Ten waves repeat as a lattice. So each is shown for a few of its lengths around the eye, where
// its shape can be seen, and random waves take its place beyond.
float ownShare(float wavelength, float range) {
  return 1.0 - smoothstep(3.0, 11.0, range / wavelength);
}

// Only long waves break.
float breakingShare(float wavelength) {
  return smoothstep(0.0, 9.0, wavelength);
}

// The share of some waves' variance that is left to roughness, when a pixel is so many of their
// lengths. Even what is drawn changes within the pixel, and a glint must be as wide as that.
float unseenShare(float shown, float lengths) {
  return 1.0 - shown * shown * saturate(1.0 - 8.0 * lengths * lengths);
}

// The mean over a pixel that is so long in the texture.
vec4 bandAt(vec2 uv, vec2 along, float level) {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < BAND_TAPS; i++) {
    float off = (float(i) + 0.5) / float(BAND_TAPS) - 0.5;
    sum += textureLod(seaMaps, vec3(uv + off * along, BAND_LAYER), level);
  }
  return deviations(sum / float(BAND_TAPS));
}

vec2 facesAlong(int direction, vec2 world, Footprint pixel) {
  int index = direction & (FACE_DIRECTIONS - 1);
  float angle = float(index) * (PI / float(FACE_DIRECTIONS));
  vec2 along = vec2(cos(angle), sin(angle));
  vec2 uv = vec2(dot(world, vec2(-along.y, along.x)), dot(world, along)) / FACE_TILE;
  float texels = MAP_SIZE * max(pixel.across / FACE_TILE.x, 0.8 * pixel.along / FACE_TILE.y);
  return deviations(textureLod(seaMaps, vec3(uv + 0.37 * float(index), PATTERN_LAYER), log2(texels))).rg;
}

// At a low angle a level pattern blurs away, but real waves stand up and show as short dashes.
// These are drawn stretched towards the eye, in directions that are fixed so that they cannot swim.
float faces(vec2 world, Footprint pixel) {
  float place = (atan(pixel.towards.y, pixel.towards.x) / PI + 1.0) * float(FACE_DIRECTIONS);
  float next = smoothstep(0.15, 0.85, fract(place));
  vec2 both = facesAlong(int(place), world, pixel) * sqrt(1.0 - next)
      + facesAlong(int(place) + 1, world, pixel) * sqrt(next);
  return dot(both, sea.bands[2].spin);
}

// The slope of the rings that raindrops make, one to a cell.
vec2 rainRings(vec2 point, float cellsInMetre, uint seed) {
  vec2 place = point * cellsInMetre;
  uvec2 cell = uvec2(ivec2(floor(place)) & 1023);
  uint bits = (cell.x * 1597334677u ^ cell.y * 3812015801u ^ seed) * 2654435769u;
  float clock = 1.5 * frame.seconds + float(bits >> 24) / 256.0;
  bits = (bits ^ uint(clock) * 747796405u) * 2891336453u;
  bits = (bits ^ bits >> 15) * 2654435769u;
  vec3 chance = vec3(uvec3(bits >> 8, bits >> 16, bits >> 24) & 255u) / 256.0;
  vec2 offset = fract(place) - 0.3 - 0.4 * chance.xy;
  float radius = max(length(offset), 1e-4);
  float age = fract(clock);
  float ring = clamp((radius - 0.24 * age) * 16.0, -1.0, 1.0);
  float falls = saturate(8.0 * (weather.rain - chance.z));
  return offset / radius * (falls * (1.0 - age) * (1.0 - ring * ring) * sin(2.0 * PI * ring));
}

// `ripples` scales the variance of the wind's own waves; `groups` is noise, in deviations.
Water waterAt(vec2 rest, Footprint pixel, float swell, float ripples, vec2 groups) {
  float spacing = max(pixel.across, (BAND_TAPS == 1 ? 0.6 : 0.42) * pixel.along);
  Water water = Water(vec2(0.0), CAPILLARY_SHARE * ripples * sea.rippleVariance, 0.0, 0.0, 0.0, 0.0, 0.0);
  float back = 0.0;
  // In still air only the long swell is left, and the water looks oiled.
  float stirred = mix(0.25, 1.0, smoothstep(0.5, 3.5, sea.windSpeed));
  for (int i = 0; i < WAVE_COUNT; i++) {
    Wave wave = sea.waves[i];
    float wavelength = 2.0 * PI / wave.wavenumber;
    float breaking = breakingShare(wavelength);
    float own = ownShare(wavelength, pixel.range);
    if (own <= 0.0) {
      break;
    }
    float phase = phaseAt(wave, rest);
    float steepness = wave.amplitude * wave.wavenumber * swell * own * mix(0.7 * stirred, 1.0, breaking);
    float share = resolved(wave, max(1.5 * spacing, 0.9 * pixel.along));
    vec2 shape = steepness * share * vec2(cos(phase), sin(phase));
    water.slope += wave.direction * shape.x;
    water.crest += breaking * shape.y;
    back += breaking * shape.x;
    water.variance += 0.5 * steepness * steepness * unseenShare(share, spacing / wavelength);
  }

  float peaks = 1e-9;
  float peaksShown = 0.0;
  for (int i = 0; i < BAND_COUNT; i++) {
    Band band = sea.bands[i];
    float breaking = breakingShare(band.wavelength);
    float own = ownShare(band.wavelength, pixel.range) * mix(0.7, 0.9, breaking);
    float still = mix(stirred, 1.0, breaking) * swell;
    float ofSwell = band.variance.x * still * still;
    float variance = ofSwell * (1.0 - own * own) + band.variance.y * ripples;
    float share = smoothstep(1.7, 3.6, band.wavelength / spacing);
    water.variance += variance * unseenShare(share, spacing / band.wavelength);
    float peaked = breaking * breaking * (ofSwell + band.variance.y * ripples);
    peaks += peaked;
    peaksShown += peaked * share * share;
    // Each band is swollen and bent by other noise, so that its tiles never look alike.
    groups = mat2(-0.737, 0.675, -0.675, -0.737) * groups;
    if (share > 0.0) {
      mat2 turn = mat2(band.direction, -band.direction.y, band.direction.x);
      vec2 uv = (rest * turn) * band.tilesInMetre + band.offset + 0.008 * groups;
      float level = log2(spacing * band.tilesInMetre * MAP_SIZE) - 0.8;
      vec4 texel = bandAt(uv, (pixel.towards * turn) * (pixel.along * band.tilesInMetre), level);
      float size = sqrt(variance) * share * clamp(1.0 + 0.18 * groups.x, 0.5, 1.35);
      vec2 slope = size * (texel.rb * band.spin.x + texel.ga * band.spin.y);
      float peak = texel.g * band.spin.x - texel.r * band.spin.y;
      // Crests are short and steep, and troughs long and flat.
      water.slope += turn * slope * (1.0 + 0.25 * clamp(peak, -2.0, 2.0));
      water.crest += breaking * size * peak;
      back += breaking * slope.x;
    }
  }
  water.roughness = sqrt(sea.swellVariance * swell * swell + sea.rippleVariance * ripples);
  water.crestsShown = peaksShown / peaks;
  float perDeviation = inversesqrt(mix(peaks, peaksShown, 0.8));
  water.spent = (0.2 * water.crest + 0.98 * back) * perDeviation;
  water.crest *= perDeviation;

  float low = smoothstep(2.0, 6.0, pixel.along / pixel.across) * smoothstep(0.4, 2.5, pixel.along);
  if (low > 0.0) {
    float face = low * faces(frame.camera.xz + rest + 14.0 * groups, pixel);
    water.slope -= pixel.towards * (0.42 * sqrt(water.variance) * face);
    water.variance *= 1.0 - 0.15 * low;
    water.crest += 1.25 * face * sqrt(saturate(1.0 - water.crestsShown));
  }

  float rings = weather.rain * (1.0 - smoothstep(0.025, 0.09, spacing));
  if (rings > 0.0) {
    vec2 point = frame.wrappedCamera.xz + rest;
    vec2 slope = sqrt(rings) * (rainRings(point, 1.25, 1u) + rainRings(point + 0.31, 2.0, 77u));
    water.slope += 0.5 * slope;
    water.splashes = 0.2 * dot(slope, slope);
  }
  water.variance += 0.008 * (weather.rain - 0.8 * rings);
  return water;
}
