// A quad on wet ground, from a lamp's foot towards the eye, over all that may mirror the lamp.
#include "murk.glsl"
#include "lamps.glsl"
#include "quads.glsl"
#include "distances.glsl"
#include "streak.glsl"

layout(location = 0) flat out vec4 source; // from the eye, and its height over the ground
layout(location = 1) flat out vec4 light;  // its flux, and the radius of its lens

// Metres.
const float STREAK_RANGE = 1100.0;

// The share of a lamp that nothing hides. One beyond the picture's edge is taken to be in the open.
float inTheOpen(vec3 position, float range) {
  vec4 clip = toClip(position);
  vec2 pixel = (0.5 + 0.5 * clip.xy / max(clip.w, 1e-3)) * frame.size;
  if (clip.w <= 0.0 || any(lessThan(pixel, vec2(3.0))) || any(greaterThan(pixel, frame.size - 3.0))) {
    return 1.0;
  }
  float open = 0.0;
  for (int i = 0; i < 6; i++) {
    float scene = sceneDistances(ivec2(pixel) + 2 * ivec2(i % 3 - 1, -(i / 3))).y;
    open += smoothstep(0.8, 0.92, scene / range);
  }
  return open / 6.0;
}

void main() {
  Lamp lamp = lampAt(quadIndex());
  Glint glint = glintOf(lamp);
  vec3 toLamp = glint.position - VIEW.position;
  float run = max(length(toLamp.xz), 0.1);
  float eye = lamp.drop - toLamp.y;
  source = vec4(toLamp, lamp.drop);
  light = vec4(0.0);
  gl_Position = NOWHERE;
  if (lamp.drop <= 0.0 || eye < 0.2 || run > STREAK_RANGE) {
    return;
  }
  float level = weather.wetness * (1.0 - weather.snowCover) * (1.0 - smoothstep(0.5, 1.0, run / STREAK_RANGE))
      * inTheOpen(glint.position, length(toLamp)) * cloudTransmittance(glint.position);
  // A lamp on a post throws far more light down than it shows to the side.
  level *= 1.0 + 0.5 * min(lamp.drop, 10.0) * (1.0 - smoothstep(60.0, 300.0, run));
  light = vec4(glint.colour * hazeTransmittance(glint.position) * (glint.flux * level), lamp.radius);

  vec2 corner = quadCorner();
  float gradient = (eye + lamp.drop) / run;
  float steepest = min(atan(gradient) + 2.5 * streakLength(gradient), 1.5);
  float outward = corner.y > 0.0 ? run : min(eye / tan(steepest), run);
  float halfWidth = 2.5 * streakWidth(outward / run, eye, lamp.drop, lamp.radius, outward + eye);
  vec2 ahead = toLamp.xz / run;
  vec2 plan = ahead * outward + vec2(-ahead.y, ahead.x) * (corner.x * halfWidth);
  float brightest = max(light.r, max(light.g, light.b)) * mirrored(gradient);
  gl_Position = brightest < 1e-6 ? NOWHERE : toClip(VIEW.position + vec3(plan.x, -eye, plan.y));
}
