// The round planet's air, for making the tables. Lengths are kilometres here, to suit floats;
// r is the distance from the planet's centre, and mu the cosine of the angle from the zenith.
//
// A vec4 is light at 635, 575, 515 and 445 nm. With red, green and blue alone, sunsets turn brown
// and twilight magenta.

const float GROUND = 6360.0;
const float TOP = 6460.0;
const float HORIZON = sqrt(TOP * TOP - GROUND * GROUND);
const float SPHERE = 4.0 * 3.14159265;
const vec4 PLANET_ALBEDO = vec4(0.10, 0.13, 0.18, 0.24);

// Per kilometre where each is densest: Hillaire 2020, table 1, with more ozone, a maritime aerosol
// and the stratosphere's thin one, which makes the afterglow.
const vec4 RAYLEIGH_SCATTERING = vec4(7.63e-3, 11.35e-3, 17.64e-3, 31.64e-3);
const vec4 OZONE_ABSORPTION = 1.3 * vec4(1.84e-3, 2.61e-3, 0.95e-3, 0.09e-3);
const float LOW_AEROSOL = 8.0e-3;
const float MIDDLE_AEROSOL = 3.5e-3;
const float HIGH_AEROSOL = 0.35e-3;
const vec4 AEROSOL_SPECTRUM = vec4(0.9, 0.97, 1.05, 1.16);
const float AEROSOL_ALBEDO = 0.95;

// The keys hold their logarithm plus this, which puts twilight where half floats are finest.
const float KEY_BIAS = 11.0;

// A least-squares fit to the CIE 1931 observer, over sunlight that air has scattered and filtered.
vec3 toRgb(vec4 light) {
  const mat4x3 fit = mat4x3(
      0.6657, -0.0547, -0.0112,
      0.7447, 0.5131, -0.1098,
      -0.4813, 0.6344, 0.1453,
      0.0709, -0.0928, 0.9756);
  // The deepest reds lie outside sRGB. A little white brings them in with no kink.
  vec3 rgb = fit * light;
  return max(rgb + vec3(0.0, 0.02, 0.05) * max(rgb.r - 2.0 * rgb.b, 0.0), 0.0);
}

struct Air {
  vec4 rayleigh;
  vec4 mie;
  vec4 extinction;
};

Air airAt(float r) {
  float height = max(r - GROUND, 0.0);
  vec4 rayleigh = RAYLEIGH_SCATTERING * exp(-height / 8.0);
  vec4 mie = AEROSOL_SPECTRUM * (LOW_AEROSOL * exp(-height / 1.2) + MIDDLE_AEROSOL * exp(-height / 3.5)
      + HIGH_AEROSOL * max(0.0, 1.0 - abs(height - 15.0) / 12.0));
  float ozone = max(0.0, 1.0 - abs(height - 25.0) / 15.0);
  return Air(rayleigh, mie, rayleigh + mie / AEROSOL_ALBEDO + OZONE_ABSORPTION * ozone);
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
vec4 lightReaching(sampler2D transmittance, float r, float mu) {
  float rho = sqrt(max((r - GROUND) * (r + GROUND), 0.0));
  float across = (distanceToTop(r, mu) - (TOP - r)) / (rho + HORIZON - (TOP - r));
  vec2 uv = texelCentres(vec2(across, rho / HORIZON), vec2(textureSize(transmittance, 0)));
  // The planet's shadow has a soft edge, as wide as the sun's disc and refraction make it.
  return textureLod(transmittance, uv, 0.0) * smoothstep(-0.015, 0.008, mu + rho / r);
}

// The radius at some height in metres.
float radiusAt(float metres) {
  return GROUND + clamp(metres * 0.001, 0.02, 60.0);
}
