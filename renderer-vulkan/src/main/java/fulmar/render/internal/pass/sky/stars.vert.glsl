// One small quad for each star, at infinity. Stars keep their size in pixels, so none flickers.
#include "sky.glsl"

layout(location = 0) out vec2 corner;
layout(location = 1) flat out vec3 glow;

// Jarzynski and Olano's pcg4d.
vec4 random(uint seed) {
  uvec4 v = uvec4(seed, seed + 101u, seed * 7u, 13u) * 1664525u + 1013904223u;
  for (int i = 0; i < 2; i++) {
    v.x += v.y * v.w;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v.w += v.y * v.z;
    v ^= v >> 16u;
  }
  return vec4(v >> 8u) / 16777216.0;
}

void main() {
  vec4 dice = random(uint(gl_InstanceIndex));
  // Every third star crowds towards a great circle: the Milky Way.
  float z = (2.0 * dice.x - 1.0);
  z *= gl_InstanceIndex % 3 == 0 ? 0.05 + 0.2 * z * z : 1.0;
  vec3 star = vec3(sqrt(saturate(1.0 - z * z)) * vec2(cos(2.0 * PI * dice.y), sin(2.0 * PI * dice.y)), z);
  vec3 direction = vec3(0.8 * star.x + 0.6 * star.z, star.y, 0.8 * star.z - 0.6 * star.x);

  float brightness = 0.016 / (0.008 + dice.z);
  float seen = frame.night * frame.night * smoothstep(0.0, 0.25, direction.y)
      * smoothstep(0.02, 0.2, distance(direction, frame.toMoon))
      * exp(-12.0 * luminance(skyRadiance(direction)));
  glow = mix(vec3(1.0, 0.85, 0.7), vec3(0.7, 0.85, 1.0), sqrt(dice.w)) * brightness * seen;

  corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0;
  float pixels = max(1.6, frame.size.y / 600.0);
  vec4 centre = VIEW.viewProjection * vec4(direction, 0.0);
  gl_Position = vec4(centre.xy + corner * (2.0 * pixels * centre.w) * frame.inverseSize, 0.0, centre.w);
}
