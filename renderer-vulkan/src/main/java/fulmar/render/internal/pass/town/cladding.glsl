// Patterns that are averaged over the pixel, and the surfaces made of them. Wherever a place `p`
// comes with `w`, that is the pixel's size in the same units.
#include "block.glsl"
#include "rooms.glsl"

struct Paint {
  vec3 albedo;
  float roughness;
  float metallic;
  float occlusion;
  vec3 glow;
};

// The share of the pixel that lies between two edges.
float span(float p, float w, float from, float to) {
  return saturate((min(to - p, 0.5 * w) - max(from - p, -0.5 * w)) / w);
}

float box(vec2 p, vec2 w, vec2 from, vec2 to) {
  return span(p.x, w.x, from.x, to.x) * span(p.y, w.y, from.y, to.y);
}

// As span, repeated with a period of 1. It gives way to its mean before it could make a moire.
float stripes(float p, float w, float from, float to) {
  float width = max(to - from, 0.0);
  vec2 ends = fract(p) + vec2(-0.5, 0.5) * w;
  vec2 sums = floor(ends) * width + clamp(fract(ends) - from, 0.0, width);
  return mix((sums.y - sums.x) / w, width, smoothstep(0.35, 0.9, w));
}

float boxes(vec2 p, vec2 w, vec2 from, vec2 to) {
  return stripes(p.x, w.x, from.x, to.x) * stripes(p.y, w.y, from.y, to.y);
}

// 1 while cells are large enough to differ from each other without sparkling.
float resolved(vec2 w) {
  return 1.0 - smoothstep(0.3, 1.0, max(w.x, w.y));
}

// Smooth noise about zero.
float stains(vec2 p, vec2 w, uint seed) {
  vec2 f = smoothstep(0.0, 1.0, fract(p));
  float low = mix(chances(p, seed).x, chances(p + vec2(1.0, 0.0), seed).x, f.x);
  float high = mix(chances(p + vec2(0.0, 1.0), seed).x, chances(p + 1.0, seed).x, f.x);
  return (mix(low, high, f.y) - 0.5) * resolved(w);
}

// A unit's width and height in metres, how much lighter its joints are, and how much units differ.
vec4 unitsOf(uint cladding) {
  switch (cladding) {
    case CLADDING_BRICK: return vec4(0.36, 0.125, 0.5, 0.4);
    case CLADDING_STONE: return vec4(0.9, 0.43, -0.35, 0.36);
    case CLADDING_BOARDS: return vec4(0.26, 9.0, -0.55, 0.2);
    case CLADDING_SHEET: return vec4(0.75, 7.0, -0.4, 0.08);
    case CLADDING_CONCRETE: return vec4(3.0, 3.0, -0.3, 0.08);
    case CLADDING_TILE: return vec4(0.32, 0.4, -0.5, 0.4);
    case CLADDING_SLATE: return vec4(0.45, 0.32, -0.45, 0.42);
    case CLADDING_FELT: return vec4(9.0, 1.5, -0.25, 0.14);
    default: return vec4(1.0, 1.0, 0.0, 0.0);
  }
}

// A finish as PackedBlock writes it, at a place in metres.
Paint clad(uint finish, vec2 p, vec2 w, uint seed) {
  uint cladding = finish >> 24;
  vec3 colour = unpackUnorm4x8(finish).rgb;
  vec4 units = unitsOf(cladding);
  vec2 cell = p / units.xy;
  vec2 cellW = w / units.xy;
  cell.x += units.x > units.y ? 0.5 * floor(cell.y) : 0.0;
  vec2 joint = min(0.17 * min(units.x, units.y), 0.08) / units.xy;
  // The joints' mean is taken out, so that a surface has its own colour at any distance.
  float joints = (1.0 - joint.x) * (1.0 - joint.y) - boxes(cell, cellW, joint, vec2(1.0));
  float tone = 1.0 + units.z * joints + units.w * (chances(cell, seed).y - 0.5) * resolved(cellW);
  bool glossy = cladding == CLADDING_PAINT;
  vec2 streak = vec2(1.9, 3.7);
  tone *= 1.0 + (glossy ? 0.05 : 0.14 + 0.4 * units.w) * stains(p / streak, w / streak, seed);
  float roughness = glossy ? 0.38 : cladding == CLADDING_SHEET || cladding == CLADDING_SLATE ? 0.62 : 0.9;
  return Paint(colour * colour * tone, roughness, 0.0, 1.0, vec3(0.0));
}

const vec3 GLASS = vec3(0.085, 0.115, 0.15);
const vec3 WHITE_PAINT = vec3(0.66, 0.65, 0.61);
const vec3 DARK = vec3(0.018);

void cover(inout Paint paint, vec3 albedo, float share) {
  paint.albedo = mix(paint.albedo, albedo, share);
}

// Glass is shaded as a dim metal, since it gives back the sky and little else.
void glaze(inout Paint paint, vec3 tint, float share) {
  cover(paint, tint, share);
  paint.roughness = mix(paint.roughness, 0.24, share * share);
  paint.metallic = mix(paint.metallic, 0.6, share * share);
}

// The colours of doors, shutters, shop signs and freight containers.
vec3 accent(float chance) {
  return chance < 0.22 ? vec3(0.025, 0.075, 0.17)
      : chance < 0.42 ? vec3(0.25, 0.04, 0.025)
      : chance < 0.6 ? vec3(0.03, 0.12, 0.075)
      : chance < 0.72 ? vec3(0.42, 0.19, 0.035)
      : chance < 0.86 ? vec3(0.06, 0.2, 0.26) : vec3(0.36, 0.35, 0.32);
}

const vec3 MEAN_ACCENT = vec3(0.17, 0.125, 0.125);

// A stack of containers, one long. `p` is metres across the stack and up it.
vec3 containers(vec2 p, vec2 w, vec2 size, uint seed) {
  const vec2 CONTAINER = vec2(2.5, 2.6);
  vec2 cell = clamp(p, vec2(0.05), size - 0.05) / CONTAINER;
  // Salt and sun have faded them.
  return 0.8 * mix(MEAN_ACCENT, accent(chances(cell, seed).z), 0.82 * resolved(w / CONTAINER));
}
