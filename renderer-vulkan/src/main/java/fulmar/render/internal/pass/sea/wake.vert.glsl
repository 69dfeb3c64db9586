// One quad for each stretch of a wake, or for a splash, on the level sea.
#include "plane.glsl"
#include "kelvin.glsl"

// See WakeList.
struct Point {
  vec4 place; // east, south, and the direction of travel
  vec4 state; // the share of its life that has passed, speed, metres astern of the bow, strength
  vec4 hull; // length, beam, and what follows it
};

layout(set = 1, binding = 0, std430) readonly buffer Points { Point points[]; };

layout(location = 0) out vec4 track; // metres astern and to starboard, and the direction of travel
layout(location = 1) out vec3 state;
layout(location = 2) flat out vec3 hull;

void main() {
  hull = points[gl_InstanceIndex].hull.xyz;
  bool joined = hull.z == JOINED;
  int end = gl_VertexIndex >> 1;
  float side = float(gl_VertexIndex & 1) * 2.0 - 1.0;
  Point point = points[gl_InstanceIndex + (joined ? end : 0)];
  state = point.state.xyw;
  vec2 starboard = vec2(-point.place.w, point.place.z);

  // A wake that is thinner than a pixel is drawn wider and fainter.
  vec3 toEye = VIEW.position - vec3(point.place.x, seaLevel(), point.place.y);
  float pixels = 3.0 * VIEW.pixelSize * length(toEye);
  float blur = min(pixels * (1.0 + abs(dot(toEye.xz, starboard)) / max(toEye.y, 0.1)), 12.0 * hull.y);
  float astern = point.state.z;
  float reach = 1.6 * hull.y + 0.42 * max(astern, 0.0) * narrowing(state.y, hull.x);
  vec2 place = point.place.xy;
  if (hull.z == SPLASH) {
    reach = SPLASH_REACH * hull.y;
    astern = (float(end) * 2.0 - 1.0) * reach;
    place -= point.place.zw * astern;
  }
  track = vec4(astern, side * (reach + blur), point.place.zw);
  place += starboard * track.y;
  gl_Position = toClip(vec3(place.x, seaLevel(), place.y));
  gl_Position.xy /= WAKE_MARGIN;
  if (hull.z == LAST) {
    gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
  }
}
