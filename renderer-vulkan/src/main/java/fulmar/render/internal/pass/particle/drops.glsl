// What rain, snow and splashes share.
#include "sky.glsl"
#include "cloud_shadow.glsl"
#include "lamplight.glsl"
#include "chance.glsl"

const vec4 NOWHERE = vec4(2.0, 2.0, 0.0, 1.0);

// A box's middle lies this share of its side ahead of the eye, where it is of most use.
const float AHEAD = 0.34;

vec2 quadCorner() {
  return vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0;
}

// The last few of a count fade in, so that it can change smoothly.
float arrived(float count) {
  return saturate((count - float(gl_InstanceIndex)) / (0.1 * count + 1.0));
}

// The light of a drop or a flake: the whole sky's, and what it scatters onwards of sun and lamps.
vec3 dropLight(vec3 position, vec3 toEye, float snow) {
  vec3 up = vec3(0.0, 1.0, 0.0);
  float ahead = saturate(-dot(toEye, lightDirection()));
  float scattered = (mix(0.15, 0.7, snow) + 1.5 * ahead * ahead * ahead) / PI;
  return mix(1.3, 1.45, snow) * ambientLight(up) + lightColour() * (cloudShadow(position) * scattered)
      + 2.2 * lamplight(position, vec3(0.0))
      + weather.flash * vec3(0.08, 0.09, 0.12);
}
