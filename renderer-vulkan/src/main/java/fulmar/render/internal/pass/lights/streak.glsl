// The shape of a lamp's reflection in wet ground.
#include "view.glsl"

// How far it is smeared sideways, in radians.
const float STREAK_BREADTH = 0.02;

// The same towards the eye, for the gradient of the ray that a true mirror would give.
float streakLength(float gradient) {
  return 0.07 + 0.4 * min(gradient, 0.4);
}

// Its standard deviation across, in metres, at a share of the way from under the eye to the lamp.
float streakWidth(float share, float eye, float lamp, float lens, float range) {
  return STREAK_BREADTH * mix(eye, lamp, share) + (1.5 * lens * share + 0.8 * VIEW.pixelSize * range);
}

// The share that water mirrors of a ray with some gradient.
float mirrored(float gradient) {
  float x = 1.0 - gradient * inversesqrt(1.0 + gradient * gradient);
  return 0.03 + 0.97 * x * x * x * x;
}
