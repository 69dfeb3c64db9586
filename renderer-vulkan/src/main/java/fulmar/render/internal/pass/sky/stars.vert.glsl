// One small quad for each star, at infinity.
#include "heavens.glsl"

struct Star {
  vec3 direction; // in equatorial axes
  float magnitude;
  vec4 tint;
};

layout(set = 1, binding = 1, std430) readonly buffer Stars {
  Star stars[];
};

layout(location = 0) out vec2 corner;
layout(location = 1) flat out vec3 glow;

// The peak radiance of a star of magnitude 0, and the stops that each magnitude takes from it.
// Nature takes 1.33, which a screen has no room for.
const float BRIGHTEST = 2.6;
const float STOPS_A_MAGNITUDE = 0.8;

// A spot this many pixels in radius gives the same light wherever it lies among them, and so does
// not shimmer as it moves.
const float LEAST_RADIUS = 1.7;

void main() {
  Star star = stars[gl_InstanceIndex];
  vec3 direction = star.direction + 2.0 * cross(turn.xyz, cross(turn.xyz, star.direction) + turn.w * star.direction);
  // The air takes 0.3 magnitudes for each thickness of it, and fog's own glow drowns more.
  float limit = faintest + 0.3 - 0.3 / (0.05 + max(direction.y, 0.0)) - 2.0 * fogTowards(direction);
  float seen = smoothstep(-0.4, 1.8, limit - star.magnitude)
      * smoothstep(0.0, 0.03, direction.y)
      * smoothstep(1.1, 1.5, distance(direction, frame.toMoon) / moonRadius)
      * textureLod(backdrop, skyTableUv(direction), 0.0).a;

  // In a small picture a star is spread wider than it should be, and so is dimmer.
  float wanted = frame.size.y / 640.0 * (1.0 + 0.12 * max(3.0 - star.magnitude, 0.0));
  float pixels = max(wanted, LEAST_RADIUS);
  float spread = max(wanted / pixels, 0.25);
  glow = star.tint.rgb * (BRIGHTEST * exp2(-STOPS_A_MAGNITUDE * star.magnitude) * seen * spread);

  corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0;
  vec4 centre = VIEW.viewProjection * vec4(direction, 0.0);
  vec2 reach = (seen > 0.0 ? 2.0 * pixels * centre.w : 0.0) * frame.inverseSize;
  gl_Position = vec4(centre.xy + corner * reach, 0.0, centre.w);
}
