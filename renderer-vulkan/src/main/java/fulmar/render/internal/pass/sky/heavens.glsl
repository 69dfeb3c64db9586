// What the sky and the stars share: how the stars are turned, and what dims them.
#include "sky.glsl"

layout(set = 1, binding = 0) uniform sampler2D backdrop;

layout(push_constant) uniform Heavens {
  vec4 turn;            // a quaternion, from equatorial axes to the world's
  vec3 galacticPole;
  float faintest;       // the magnitude of the faintest star that shows overhead
  vec3 galacticCentre;
  float sunRadius;      // radians
  vec3 eclipticPole;
  float moonRadius;
};

// The optical depth of the fog between the eye and the sky.
float fogTowards(vec3 direction) {
  float top = fogTopAt(FLAT_FOG);
  float eye = clamp(frame.camera.y / top, 0.0, 1.0);
  return weather.fog * top * (1.0 - eye) * meanFog(eye, 1.0) / max(direction.y, 1e-3);
}
