// A lamp's reflection, on whatever of the scene lies level with its foot.
#include "murk.glsl"
#include "distances.glsl"
#include "streak.glsl"

layout(location = 0) flat in vec4 source;
layout(location = 1) flat in vec4 light;
layout(location = 0) out vec4 colour;

// A lamp is far brighter than its sprite shows.
const float STREAK_GAIN = 2.2;

// Wetter and drier patches, about 1. The numbers are whole cycles in WRAP_METRES.
float patches(vec2 point, float pixel) {
  vec2 turns = point / WRAP_METRES;
  vec4 waves = sin(2.0 * PI * fract(turns * mat4x2(611.0, 237.0, -353.0, 977.0, 2203.0, -1409.0, 1801.0, 3307.0)));
  return 1.0 + 0.55 * waves.x * waves.y * (1.0 - smoothstep(0.6, 2.0, pixel))
      + 0.4 * waves.z * waves.w * (1.0 - smoothstep(0.15, 0.5, pixel));
}

void main() {
  vec3 ray = pixelRay(gl_FragCoord.xy);
  float eye = source.w - source.y;
  float down = max(-ray.y, 1e-4);
  float range = eye / down;
  vec2 point = ray.xz * range;
  float run = max(length(source.xz), 0.1);
  vec2 ahead = source.xz / run;
  float along = clamp(dot(point, ahead), 0.01, run);
  float across = dot(point, vec2(-ahead.y, ahead.x));

  float width = streakWidth(along / run, eye, source.w, light.w, range);
  float smear = streakLength((eye + source.w) / run);
  vec2 off = vec2((atan(eye, along) - atan(source.w, run - along + 1e-3)) / smear, across / width);
  float share = max(exp(-0.5 * dot(off, off)) - 0.045, 0.0) * mirrored(eye / along)
      * STREAK_GAIN * range / (2.0 * PI * smear * width);

  vec2 lower = down * sceneDistances(ivec2(gl_FragCoord.xy)) - eye;
  vec2 level = 1.0 - smoothstep(0.5, 1.0, abs(lower) / (0.45 + 0.02 * (run - along) + 0.002 * range));
  share *= 0.5 * (level.x + level.y) * patches(frame.wrappedCamera.xz + point, VIEW.pixelSize * range / down);
  colour = vec4(min(light.rgb * share, 4.0), 0.0);
}
