#include "view.glsl"
#include "agx.glsl"

#if SAMPLES > 1
layout(set = 1, binding = 0) uniform sampler2DMS scene;
#else
layout(set = 1, binding = 0) uniform sampler2D scene;
#endif
layout(set = 1, binding = 1) uniform sampler2D ui;

layout(push_constant) uniform Effects {
  float greyscale;
  float fade;
};

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

// By moonlight the eye's rods take over: dim things lose their colour and turn blue.
const vec3 NIGHT_TINT = vec3(0.62, 0.9, 1.5);
const float NIGHT_SHIFT = 0.5;

// Bright samples count for less, or one of them would fill its pixel and undo the anti-aliasing.
vec3 resolve(ivec2 pixel) {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < SAMPLES; i++) {
    vec3 stored = texelFetch(scene, pixel, i).rgb;
    // What clamp makes of a NaN differs between GPUs, and one such sample would spoil the pixel.
    vec3 light = any(isnan(stored)) ? vec3(0.0) : clamp(stored, 0.0, 6e4);
    sum += vec4(light, 1.0) / (0.4 + max(light.r, max(light.g, light.b)));
  }
  return sum.rgb / sum.a;
}

// Jimenez's interleaved gradient noise, from -0.5 to 0.5.
float dither(vec2 pixel) {
  return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5;
}

vec3 decodeSrgb(vec3 c) {
  return mix(c / 12.92, pow(abs(c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c));
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 overlay = texelFetch(ui, pixel, 0);
  if (UI_ONLY) {
    colour = vec4(TARGET_ENCODES ? decodeSrgb(overlay.rgb) : overlay.rgb, 1.0);
    return;
  }
  vec3 light = resolve(pixel);
  float level = luminance(light);
  light = mix(light, level * NIGHT_TINT, NIGHT_SHIFT * frame.night * saturate(1.0 - 4.0 * level));

  vec3 picture = agx(light);
  picture = mix(picture, vec3(luminance(picture)), saturate(greyscale));
  picture = max(picture + dither(gl_FragCoord.xy) / 255.0, 0.0) * saturate(1.0 - fade);

  picture = picture * (1.0 - overlay.a) + overlay.rgb;
  colour = vec4(TARGET_ENCODES ? decodeSrgb(picture) : picture, 1.0);
}
