// One quad in the mirror for each lamp by the water: a streak, which reaches towards the eye.
#include "sky.glsl"
#include "lamps.glsl"
#include "../ground/ground.glsl"
#include "plane.glsl"
#include "waves.glsl"
#include "streak.glsl"

layout(set = 1, binding = SEA_BINDING + 1) uniform sampler2D sceneCopy;
layout(set = 1, binding = SEA_BINDING + 2, std430) readonly buffer Nearest { uint nearest[]; };

layout(location = 0) out vec2 corner; // in deviations, across the streak and up it
layout(location = 1) flat out vec4 glow; // its peak, and its sway

// Its length in radians, for each unit of the slopes' deviation.
const float SPREAD = 1.25;

// A lamp dazzles, and so has a smaller flux on screen than its reflection deserves.
const float GAIN = 2.4;

// The share of an image, some metres off, that nothing nearer hides in the mirror.
float unhidden(vec2 uv, float range) {
  ivec2 size = textureSize(sceneCopy, 0);
  vec2 place = clamp(uv, 0.0, 1.0) * vec2(size);
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 16; i++) {
    ivec2 texel = ivec2(floor(place - 1.5)) + ivec2(i & 3, i >> 2);
    vec2 near = max(2.0 - abs(vec2(texel) + 0.5 - place), 0.0);
    texel = clamp(texel, ivec2(0), size - 1);
    float there = uintBitsToFloat(min(nearest[texel.y * size.x + texel.x], floatBitsToUint(range)));
    sum += vec2(1.0 - smoothstep(15.0, 50.0, 0.98 * range - there), 1.0) * (near.x * near.y);
  }
  return sum.x / sum.y;
}

void main() {
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  corner = vec2(0.0);
  glow = vec4(0.0);
  if (!lampIsWaterside(gl_VertexIndex >> 2)) {
    return;
  }
  Glint glint = lampGlint(gl_VertexIndex >> 2);
  vec3 image = mirrorImage(glint.position) - VIEW.position;
  float range = max(length(image), 0.1);
  vec3 ray = image / range;
  if (glint.level <= 0.0 || glint.position.y < seaLevel() || dot(ray, VIEW.forward) < 0.3) {
    return;
  }
  float toSea = rangeToSea(ray);
  // A low lamp's streak is drawn longer than it is, or from the air it would be a dot.
  float sway = 0.8 * sqrt(saturate(1.0 - toSea / range));
  float swell = textureLod(reliefMap, landUv(VIEW.position + ray * toSea), 3.0).w;
  float texel = VIEW.pixelSize * frame.size.y / float(textureSize(sceneCopy, 0).y);
  float least = 0.6 * texel + 0.5 * glint.radius / range;
  float height = least + SPREAD * sway * roughnessIn(swell);
  float width = least + 0.12 * height * -ray.y;
  float area = PI * (1.0 + NEAR_END) * height * width;
  vec3 peak = glint.colour * hazeTransmittance(glint.position) * (GAIN * glint.flux / area);
  peak *= unhidden(pictureUv(VIEW.position + image), range) / (1.0 + luminance(peak) / 6.0);
  if (max(peak.r, max(peak.g, peak.b)) < 0.003) {
    return;
  }
  glow = vec4(peak, sway);

  vec3 across = unitOrZero(vec3(-ray.z, 0.0, ray.x));
  corner = DEVIATIONS * vec2((gl_VertexIndex & 1) * 2 - 1, (gl_VertexIndex & 2) == 0 ? -NEAR_END : 1.0);
  vec3 offset = across * (corner.x * width) + cross(across, ray) * (corner.y * height);
  gl_Position = toClip(VIEW.position + (ray + offset) * range);
}
