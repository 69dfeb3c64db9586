// The shape of a lamp's reflection in wet ground.
#include "view.glsl"

// How far it is smeared, in radians: towards the eye, and sideways.
const float STREAK_LENGTH = 0.075;
const float STREAK_BREADTH = 0.035;

// Its standard deviation across, in metres, at a share of the way from under the eye to the lamp.
float streakWidth(float share, float eye, float lamp, float lens, float range) {
  return STREAK_BREADTH * mix(eye, lamp, share) + (1.5 * lens * share + 0.8 * VIEW.pixelSize * range);
}

// The share that water mirrors of a ray with some gradient.
float mirrored(float gradient) {
  float x = 1.0 - gradient * inversesqrt(1.0 + gradient * gradient);
  return 0.03 + 0.97 * x * x * x * x;
}
