// What the frame's StainList paints on the land, and where it has burnt, for any stage.
#include "view.glsl"

layout(set = 0, binding = STAIN_BINDING, std430) readonly buffer StainCells {
  uvec2 stainCells[];
};

const vec3 SOOT = vec3(0.014, 0.012, 0.011);
const vec3 ASH = vec3(0.085, 0.08, 0.075);
const vec3 EMBER = vec3(2.2, 0.42, 0.03);

struct Stain {
  vec4 paint; // multiplied by its cover
  float charred;
  float embers;
  vec2 place; // metres on the sheet, for patterns
};

// Crossed and bent waves, from -1 to 1, some seven units long.
vec2 stainWaves(vec2 p) {
  p += 1.3 * sin(0.61 * p.yx + vec2(0.0, 2.0));
  return 0.6 * sin(p.yx + 0.4 * p) + 0.4 * sin(2.3 * p.yx - 1.1 * p + 1.0);
}

void addSheet(inout Stain stain, StainSheet sheet, vec2 from) {
  vec2 at = vec2(dot(from, sheet.across), from.x * sheet.across.y - from.y * sheet.across.x) + 0.5 * vec2(sheet.size);
  if (any(lessThan(at, vec2(0.0))) || any(greaterThan(at, vec2(sheet.size)))) {
    return;
  }
  vec2 bent = at - 0.5 + 0.4 * stainWaves(1.9 * at);
  vec2 corner = floor(bent);
  vec4 paint = vec4(0.0);
  vec2 burn = vec2(0.0);
  for (int i = 0; i < 4; i++) {
    vec2 cell = corner + vec2(i & 1, i >> 1);
    vec2 weights = 1.0 - abs(bent - cell);
    ivec2 index = clamp(ivec2(cell), ivec2(0), sheet.size - 1);
    uvec2 words = stainCells[sheet.first + index.y * sheet.size.x + index.x];
    paint += weights.x * weights.y * unpackUnorm4x8(words.x);
    burn += weights.x * weights.y * unpackUnorm4x8(words.y).xy;
  }
  stain.paint = paint + stain.paint * (1.0 - paint.a);
  stain.place = burn.x > stain.charred ? at * sheet.cell : stain.place;
  stain.charred = max(stain.charred, burn.x);
  stain.embers = max(stain.embers, burn.y);
}

// The sheets alone.
Stain stainAt(vec3 position) {
  Stain stain = Stain(vec4(0.0), 0.0, 0.0, vec2(0.0));
  for (int i = 0; i < stainFrame.sheetCount; i++) {
    addSheet(stain, stainFrame.sheets[i], position.xz - stainFrame.sheets[i].centre);
  }
  stain.charred = smoothstep(0.15, 0.7, stain.charred);
  return stain;
}

bool anyStains() {
  return stainFrame.ringCount + stainFrame.sheetCount > 0;
}

// The ground's albedo under the sheets and the rings. A pixel spans so many metres of it.
vec3 stained(vec3 albedo, Stain stain, vec3 position, float pixel) {
  vec2 drifts = stainWaves(0.37 * stain.place) + stainWaves(1.7 * stain.place) * saturate(1.0 - 0.4 * pixel);
  albedo = mix(albedo, mix(SOOT, ASH, smoothstep(0.0, 1.2, drifts.x * drifts.y + 0.25)), stain.charred);
  // Rows and tufts show through paint.
  float grain = clamp(0.6 + 2.6 * luminance(albedo), 0.7, 1.2);
  vec4 paint = stain.paint;
  for (int i = 0; i < stainFrame.ringCount; i++) {
    StainRing ring = stainFrame.rings[i];
    float radius = distance(position.xz, ring.centre);
    float cover = 0.92 * (saturate((ring.outer - radius) / pixel + 0.5) - saturate((ring.inner - radius) / pixel + 0.5) * sign(ring.inner));
    paint = mix(paint, vec4(ring.colour, 1.0), cover);
  }
  return paint.rgb * grain + albedo * (1.0 - paint.a);
}

// The light of embers: specks that breathe, and their mean from afar.
vec3 emberLight(Stain stain, float pixel) {
  vec2 waves = stainWaves(2.9 * stain.place) + 0.6 * stainWaves(0.53 * stain.place);
  float breath = 0.12 * sin(2.0 * PI * fract(frame.seconds / 2.4 + waves.y));
  float specks = smoothstep(0.0, 0.6, waves.x * waves.y + breath - 0.75 + 0.8 * stain.embers);
  return EMBER * stain.embers * mix(specks, 0.22 * stain.embers, smoothstep(0.7, 3.0, pixel));
}
