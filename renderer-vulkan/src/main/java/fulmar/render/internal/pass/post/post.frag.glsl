#include "view.glsl"
#include "agx.glsl"
#include "glare.glsl"
#include "scale.glsl"
#include "spline.glsl"

layout(set = 1, binding = 0) uniform sampler2D scene;
layout(set = 1, binding = 1) uniform sampler2D glow;
layout(set = 1, binding = 2) uniform sampler2D ui;

layout(push_constant) uniform Effects {
  vec2 scale; // the scene's size over the picture's
  float greyscale;
  float fade;
  float bloom;
  int graded;
};

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

// By moonlight the eye's rods take over: dim things lose their colour and turn blue.
const vec3 NIGHT_TINT = vec3(0.62, 0.9, 1.5);
const float NIGHT_SHIFT = 0.68;

// Jimenez's interleaved gradient noise, within half a level.
float dither(vec2 pixel) {
  return (fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5) / 260.0;
}

vec3 decodeSrgb(vec3 c) {
  return mix(c / 12.92, pow(abs(c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c));
}

vec3 encodeSrgb(vec3 c) {
  return mix(c * 12.92, 1.055 * pow(max(c, 1e-6), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

vec3 grade(vec3 light, vec3 spread) {
  // Judged before the glow is added, so that a lamp's halo keeps the lamp's colour.
  float level = luminance(light);
  float lamplit = smoothstep(0.0, 0.5, (light.r - light.b) / (light.r + 0.02));
  float rods = frame.night * saturate(1.0 - 4.0 * level) * (1.0 - lamplit);
  light = mix(light, level * NIGHT_TINT, NIGHT_SHIFT * rods);
  vec3 picture = agx(light + spread);
  return mix(picture, vec3(luminance(picture)), saturate(greyscale)) * saturate(1.0 - fade);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 overlay = texelFetch(ui, pixel, 0);
  if (UI_ONLY) {
    colour = vec4(TARGET_ENCODES ? decodeSrgb(overlay.rgb) : overlay.rgb, 1.0);
    return;
  }
  vec2 point = gl_FragCoord.xy * scale;
  vec3 light = SCALED ? rescaled(scene, point, scale) : texelFetch(scene, pixel, 0).rgb;
  vec3 spread = vec3(0.0);
  if (bloom > 0.0) {
    light -= bloom * glare(light);
    spread = bloom * smoothly(glow, 0.25 * point);
  }
  vec3 picture = graded != 0 ? grade(light, spread) : encodeSrgb(min(light + spread, 1.0));
  picture = max(picture + dither(gl_FragCoord.xy), 0.0) * (1.0 - overlay.a) + overlay.rgb;
  colour = vec4(TARGET_ENCODES ? decodeSrgb(picture) : picture, 1.0);
}
