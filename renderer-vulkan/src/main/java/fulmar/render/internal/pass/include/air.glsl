// What the air is made of, per metre at sea level: Hillaire 2020, table 1, with a maritime aerosol.

const vec3 RAYLEIGH_SCATTERING = vec3(5.802e-6, 13.558e-6, 33.1e-6);
const float RAYLEIGH_HEIGHT = 8000.0;
const float MIE_SCATTERING = 8.0e-6;
const float MIE_EXTINCTION = 8.6e-6;
const float MIE_HEIGHT = 1200.0;

// Ozone absorbs most at 600 nm, in sRGB's red. The paper's figure for 680 nm turns twilight magenta.
const vec3 OZONE_ABSORPTION = vec3(1.95e-6, 2.45e-6, 0.1e-6);

const float CIRRUS_HEIGHT = 9000.0;

// The islands are small, so things fade as if they were this much further away.
const float HAZE_EXAGGERATION = 1.6;

// The mean of exp(-height / scale) on a straight line that starts at one height and climbs.
float meanDensity(float height, float climb, float scale) {
  float start = exp(-height / scale);
  float x = max(climb, -height) / scale;
  return abs(x) < 0.02 ? start * (1.0 - 0.5 * x) : (start - exp(-height / scale - x)) / x;
}

// The optical depth of such a line, over the flat world that is drawn.
vec3 opticalDepth(float height, float climb, float distance) {
  return distance * (RAYLEIGH_SCATTERING * meanDensity(height, climb, RAYLEIGH_HEIGHT)
                     + MIE_EXTINCTION * meanDensity(height, climb, MIE_HEIGHT));
}
