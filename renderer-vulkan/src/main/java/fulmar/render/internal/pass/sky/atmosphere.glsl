// The round planet's air, for making the tables. Lengths are kilometres here, to suit floats;
// r is the distance from the planet's centre, and mu the cosine of the angle from the zenith.
#include "air.glsl"

const float GROUND = 6360.0;
const float TOP = 6460.0;
const float HORIZON = sqrt(TOP * TOP - GROUND * GROUND);
const float SPHERE = 4.0 * 3.14159265;
const vec3 PLANET_ALBEDO = vec3(0.10, 0.16, 0.24);
const vec3 MOON_TINT = vec3(0.58, 0.78, 1.15);

struct Air {
  vec3 rayleigh;
  float mie;
  vec3 extinction;
};

Air airAt(float r) {
  float metres = max(r - GROUND, 0.0) * 1000.0;
  vec3 rayleigh = 1000.0 * RAYLEIGH_SCATTERING * exp(-metres / RAYLEIGH_HEIGHT);
  float aerosol = 1000.0 * exp(-metres / MIE_HEIGHT);
  float ozone = 1000.0 * max(0.0, 1.0 - abs(metres - 25000.0) / 15000.0);
  return Air(rayleigh, MIE_SCATTERING * aerosol,
             rayleigh + MIE_EXTINCTION * aerosol + OZONE_ABSORPTION * ozone);
}

float radiusAlong(float r, float mu, float distance) {
  return sqrt(distance * (distance + 2.0 * r * mu) + r * r);
}

float horizonMu(float r) {
  return -sqrt(max((r - GROUND) * (r + GROUND), 0.0)) / r;
}

float distanceToTop(float r, float mu) {
  return -r * mu + sqrt(max(r * r * mu * mu + (TOP - r) * (TOP + r), 0.0));
}

// To the ground if the ray meets it, or else to the top of the air.
float rayLength(float r, float mu) {
  if (mu >= horizonMu(r)) {
    return distanceToTop(r, mu);
  }
  return -r * mu - sqrt(max(r * r * mu * mu - (r - GROUND) * (r + GROUND), 0.0));
}

// Puts 0 and 1 at the centres of a table's first and last texels.
vec2 texelCentres(vec2 unit, vec2 size) {
  return (0.5 + unit * (size - 1.0)) / size;
}

// The share of a light's beam that reaches a point. The table's mapping is Bruneton's (2017).
vec3 lightReaching(sampler2D transmittance, float r, float mu) {
  float rho = sqrt(max((r - GROUND) * (r + GROUND), 0.0));
  float across = (distanceToTop(r, mu) - (TOP - r)) / (rho + HORIZON - (TOP - r));
  vec2 uv = texelCentres(vec2(across, rho / HORIZON), vec2(textureSize(transmittance, 0)));
  // The planet's shadow has a soft edge, as wide as the sun's disc and refraction make it.
  return textureLod(transmittance, uv, 0.0).rgb * smoothstep(-0.015, 0.008, mu + rho / r);
}

// The radius from which an eye at some height in metres sees the sky.
float eyeRadius(float metres) {
  return GROUND + clamp(metres * 0.001, 0.02, 60.0);
}
