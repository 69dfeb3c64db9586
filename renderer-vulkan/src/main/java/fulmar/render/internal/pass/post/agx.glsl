// Troy Sobotka's AgX, with Benjamin Wrensch's fit of its curve. Bright colours go to white
// without changing hue on the way.
#include "view.glsl"

const mat3 AGX_INSET = mat3(
    0.842479, 0.042328, 0.042376,
    0.078434, 0.878469, 0.078434,
    0.079224, 0.079166, 0.879143);
const mat3 AGX_OUTSET = mat3(
    1.196879, -0.052897, -0.052972,
    -0.098021, 1.151903, -0.098043,
    -0.099030, -0.098961, 1.151074);
const float AGX_LOWEST_STOP = -12.47393;
const float AGX_STOPS = 16.5;

// Plain AgX is flat, for grading afterwards. This is the grade: steeper about the mid-tones, while
// deep shadows and highlights keep their range.
const float LOOK_CONTRAST = 0.3;
const float LOOK_PIVOT = 0.58;
const float LOOK_WIDTH = 0.11;
const float LOOK_SATURATION = 1.17;

// From exposed linear light to sRGB as stored.
vec3 agx(vec3 light) {
  vec3 x = (log2(max(AGX_INSET * light, 1e-6)) - AGX_LOWEST_STOP) / AGX_STOPS;
  vec3 offset = (x - LOOK_PIVOT) / LOOK_WIDTH;
  x = clamp(x + LOOK_CONTRAST * LOOK_WIDTH * offset * inversesqrt(1.0 + offset * offset), 0.0, 1.0);
  x = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
  x = mix(vec3(luminance(x)), x, LOOK_SATURATION);
  return clamp(AGX_OUTSET * x, 0.0, 1.0);
}
