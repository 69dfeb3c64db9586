// The light of street lamps, floodlights and the frame's own lights, for any stage. Near by, each
// lamp that reaches a point is worked out; where a pixel would span its pool, a baked map is read.
#include "view.glsl"

layout(set = 0, binding = LAMP_BINDING) uniform sampler2D lampMap;

// For each square, its first word and its count; then two words for each lamp in each square.
layout(set = 0, binding = LAMP_BINDING + 1, std430) readonly buffer LampSquares {
  uvec4 lampWords[];
};

// The metres that a pixel spans where the map begins to take over, and where it has.
const float MAP_FROM = 13.0;
const float MAP_FULLY = 26.0;

// The share of the ground's light that comes back on what stands around.
const float LAMP_BOUNCE = 0.075;

struct Lamplit {
  vec3 matte; // what white matte paint gives back
  vec3 gloss; // the highlights, before Fresnel's term
};

// What is lit. `wrap` is the share of light that it takes from any side, and `alpha` is GGX's.
struct Lit {
  vec3 position;
  vec3 normal;
  vec3 toEye;
  float wrap;
  float alpha;
};

// 1 well inside a cone, and 0 at its edge. Both are cosines.
float withinCone(float along, float edge) {
  return smoothstep(0.0, 1.0, (along - edge) / (0.75 * (1.0 - edge)));
}

// LightMap bakes the same formula.
void addCaster(inout Lamplit sum, Caster lamp, Lit lit) {
  vec3 toLamp = lamp.position - lit.position;
  float squared = dot(toLamp, toLamp) + 1e-4;
  float outward = squared * lamp.falloff;
  if (outward < 1.0) {
    toLamp *= inversesqrt(squared);
    // Rough ground catches far more of a grazing light than Lambert's law allows.
    float facing = saturate(dot(lit.normal, toLamp) + lit.wrap);
    vec3 light = lamp.colour * (withinCone(-dot(toLamp, lamp.aim.xyz), lamp.aim.w)
        * (1.0 - outward) * (1.0 - outward) / (1.0 + 36.0 * outward) * 1.5 * facing / (facing + 0.5));
    vec3 halfway = toLamp + lit.toEye;
    float nh = dot(lit.normal, halfway);
    nh = saturate(nh * nh / (dot(halfway, halfway) + 1e-6));
    float k = lit.alpha / (1.0 - nh + nh * lit.alpha * lit.alpha);
    sum.matte += light;
    sum.gloss += light * (k * k);
  }
}

// The light on the ground near a position, blurred over so many metres, and in alpha the metres by
// which the position is above that ground.
vec4 groundLamplight(vec3 position, float blur) {
  vec3 place = lamps.camera + position;
  vec2 uv = place.xz * lamps.perMetre / vec2(lamps.squares);
  float texels = blur * lamps.perMetre * float(textureSize(lampMap, 0).x) / float(lamps.squares.x);
  vec4 texel = textureLod(lampMap, uv, log2(max(texels, 1.0)));
  // A coarse level would smear its edge over the sea beyond.
  vec2 inside = min(uv, 1.0 - uv) * vec2(lamps.squares);
  return vec4(texel.rgb * saturate(min(inside.x, inside.y)),
              place.y - 16.0 * texel.a / max(texel.r + texel.g, 1e-6));
}

void addFixedLamps(inout Lamplit sum, Lit lit) {
  vec3 place = lamps.camera + lit.position;
  ivec2 square = clamp(ivec2(place.xz * lamps.perMetre), ivec2(0), lamps.squares - 1);
  int at = square.y * lamps.squares.x + square.x;
  uint entry = lampWords[at >> 2][at & 3];
  for (uint word = entry >> 8, end = word + 2u * (entry & 255u); word < end; word += 2u) {
    vec4 where = uintBitsToFloat(lampWords[word]);
    uvec4 halves = lampWords[word + 1u];
    vec3 colour = vec3(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y).x);
    vec4 aim = vec4(unpackHalf2x16(halves.z), unpackHalf2x16(halves.w));
    addCaster(sum, Caster(where.xyz - lamps.camera, where.w, colour, aim), lit);
  }
}

Lamplit lamplit(Lit lit) {
  Lamplit sum = Lamplit(vec3(0.0), vec3(0.0));
  if (lamps.power <= 0.0) {
    return sum;
  }
  float slant = clamp(abs(dot(lit.normal, lit.toEye)) + lit.wrap, 0.1, 1.0);
  float span = VIEW.pixelSize * length(lit.position) / slant;
  float mapped = smoothstep(MAP_FROM, MAP_FULLY, span);
  if (mapped < 1.0) {
    addFixedLamps(sum, lit);
    sum = Lamplit(sum.matte * (1.0 - mapped), sum.gloss * (1.0 - mapped));
  }

  vec4 ground = groundLamplight(lit.position, span);
  // The wider the blur, the less is known of the ground's height.
  float above = max(abs(ground.a) - 0.04 * span, 0.0);
  float direct = mapped * (1.0 - smoothstep(3.0, 11.0, above));
  float bounced = LAMP_BOUNCE * (1.0 - 0.45 * lit.normal.y) / (1.0 + above * above / 250.0);
  sum.matte += ground.rgb * (direct + bounced);

  for (int i = 0; i < lamps.casterCount; i++) {
    addCaster(sum, lamps.casters[i], lit);
  }
  return Lamplit(sum.matte * lamps.power, sum.gloss * lamps.power);
}

// What white matte paint gives back of it, as ambientLight does for the sky. A normal that is
// shorter than a unit takes light from all sides, as a cloud of leaves or drops does.
vec3 lamplight(vec3 position, vec3 normal) {
  float wrap = 0.5 * saturate(1.0 - dot(normal, normal));
  return lamplit(Lit(position, normal, unitOrZero(VIEW.position - position), wrap, 1.0)).matte;
}
