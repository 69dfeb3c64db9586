// The level sea, as the mirror and the wakes see it.
#include "view.glsl"

// The wakes' picture is this much wider than the eye's, since waves carry water into view.
const float WAKE_MARGIN = 1.15;

// The height of the level sea, relative to the camera. An eye in a trough still looks down on it.
float seaLevel() {
  return -max(frame.camera.y, 0.5);
}

// Where a position lies in the picture, from 0 to 1. What is behind the eye lies far outside.
vec2 pictureUv(vec3 position) {
  vec4 clip = toClip(position);
  return clip.w > 1e-4 ? 0.5 + 0.5 * clip.xy / clip.w : vec2(-1e3);
}

vec3 mirrorImage(vec3 position) {
  return vec3(position.x, 2.0 * seaLevel() - position.y, position.z);
}

// The metres along a unit ray from the eye to the level sea, which is far if it never gets there.
float rangeToSea(vec3 ray) {
  return (VIEW.position.y - seaLevel()) / max(-ray.y, 1e-4);
}

// 0 on the picture's edge, and 1 from a margin inside it.
float inside(vec2 uv, vec2 margin) {
  vec2 within = smoothstep(vec2(0.0), margin, min(uv, 1.0 - uv));
  return within.x * within.y;
}
