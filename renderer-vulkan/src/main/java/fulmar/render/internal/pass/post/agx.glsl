// Troy Sobotka's AgX: the primaries are drawn in, each goes through one S-curve of stops, and they
// are pushed out again. Bright colours so go to white without changing hue on the way.
#include "view.glsl"

const mat3 AGX_INSET = mat3(
    0.842479, 0.042328, 0.042376,
    0.078434, 0.878469, 0.078434,
    0.079224, 0.079166, 0.879143);
const mat3 AGX_OUTSET = mat3(
    1.196879, -0.052897, -0.052972,
    -0.098021, 1.151903, -0.098043,
    -0.099030, -0.098961, 1.151074);

// The curve is the look. Its long toe keeps shadows and nights readable, and its short shoulder
// makes sunlit white white while leaving three stops above it for clouds and snow.
const float GREY_CARD = 0.18;
const float GREY_SHOWN = 0.525;
const float RISE_PER_STOP = 0.2;
const float TOE_POWER = 1.7;
const float TOE_END = -0.06;
const float SHOULDER_POWER = 2.8;
const float SHOULDER_END = 1.022;

// The shoulder takes colour out of skies and sunsets, so more is given back there.
const float DARK_SATURATION = 1.06;
const float BRIGHT_SATURATION = 1.27;

// From exposed linear light to sRGB as stored.
vec3 agx(vec3 light) {
  vec3 rise = RISE_PER_STOP * log2(max(AGX_INSET * light, 1e-6) / GREY_CARD);
  vec3 above = step(0.0, rise);
  vec3 power = mix(vec3(TOE_POWER), vec3(SHOULDER_POWER), above);
  vec3 room = mix(vec3(GREY_SHOWN - TOE_END), vec3(SHOULDER_END - GREY_SHOWN), above);
  vec3 x = GREY_SHOWN + rise / pow(abs(1.0 + pow(abs(rise / room), power)), 1.0 / power);
  float level = luminance(x);
  x = mix(vec3(level), x, mix(DARK_SATURATION, BRIGHT_SATURATION, smoothstep(0.3, 0.8, level)));
  return clamp(AGX_OUTSET * x, 0.0, 1.0);
}
