// Shapes a lamp post from its vertices' numbers: a tube through rings, in the plane of its arm.
#include "lamps.glsl"

layout(location = 0) in vec4 place;
layout(location = 1) in vec4 size; // the height of its foot, its own height, its arm, its style
layout(location = 2) in vec2 ahead;

#ifndef SHADOW_CASTER
layout(location = 0) centroid out vec3 position;
layout(location = 1) centroid out vec3 normal;
layout(location = 2) centroid out vec3 albedo;
#endif

layout(push_constant) uniform Constants {
  float reach; // the metres at which a post of 8 m has thinned to nothing
};

// Each ring is metres ahead, metres up from the foot or the lamp, its radius, and its lean in radians.
// The first three are measured from the foot. A column's last five are ahead of its lamp.
const vec4 RINGS_OF[3 * RINGS] = vec4[](
    vec4(0.0, -0.8, 0.11, 0.0), vec4(0.0, 1.1, 0.11, 0.0), vec4(0.0, 1.2, 0.08, 0.0),
    vec4(0.0, -0.55, 0.055, 0.1), vec4(0.45, 0.0, 0.045, 1.1), vec4(-0.5, 0.18, 0.045, 1.5),
    vec4(-0.35, 0.17, 0.11, 1.57), vec4(0.35, 0.2, 0.09, 1.57), vec4(0.45, 0.2, 0.0, 1.57),

    vec4(0.0, -0.8, 0.13, 0.0), vec4(0.0, 0.8, 0.11, 0.0), vec4(0.0, 1.0, 0.06, 0.0),
    vec4(0.0, -0.42, 0.04, 0.0), vec4(0.0, -0.28, 0.14, 0.0), vec4(0.0, 0.24, 0.26, 0.0),
    vec4(0.0, 0.26, 0.33, 0.0), vec4(0.0, 0.5, 0.06, 0.0), vec4(0.0, 0.72, 0.0, 0.0),

    vec4(0.0, -0.8, 0.5, 0.0), vec4(0.0, 0.6, 0.5, 0.0), vec4(0.0, 0.7, 0.3, 0.0),
    vec4(0.0, 0.1, 0.14, 0.0), vec4(0.0, 0.15, 1.1, 0.0), vec4(0.0, 0.55, 1.2, 0.0),
    vec4(0.0, 0.6, 1.0, 0.0), vec4(0.0, 0.9, 0.1, 0.0), vec4(0.0, 2.0, 0.0, 0.0));

const vec3 GALVANISED = vec3(0.3, 0.31, 0.32);
const vec3 IRON = vec3(0.025, 0.035, 0.032);
const vec3 OPAL = vec3(0.6, 0.58, 0.5);

void main() {
  int index = gl_VertexIndex / SIDES;
  int style = int(size.w);
  vec4 ring = RINGS_OF[style * RINGS + index];
  bool head = style == STYLE_COLUMN && index >= 5;
  vec3 foot = exactPlace(place, size.x);
  vec3 forward = vec3(ahead.x, 0.0, ahead.y);
  float angle = 2.0 * PI * float(gl_VertexIndex % SIDES) / float(SIDES);
  vec3 outward = (forward * cos(ring.w) - vec3(0.0, sin(ring.w), 0.0)) * cos(angle)
      + vec3(ahead.y, 0.0, -ahead.x) * (sin(angle) * (head && index > 5 ? 2.0 : 1.0));
  float thin = 1.0 - smoothstep(0.65, 1.0, length(foot) / (reach * max(size.y / 8.0, 1.0)));
  vec3 at = foot + forward * (ring.x + (head ? size.z : 0.0))
      + vec3(0.0, ring.y + (index >= 3 ? size.y : 0.0), 0.0) + outward * (ring.z * thin);
  gl_Position = toClip(at);

#ifndef SHADOW_CASTER
  position = at;
  normal = outward + vec3(0.0, style != STYLE_COLUMN && index >= 6 ? 1.0 : 0.0, 0.0);
  albedo = style != STYLE_LANTERN ? GALVANISED : index == 4 || index == 5 ? OPAL : IRON;
#endif
}
