// What haze and fog do to a ray over the flat world that is drawn. Nothing here reads a table.
#include "view.glsl"
#include "sky_light.glsl"

layout(set = 0, binding = SKY_BINDING, std140) uniform SkyLightBlock {
  SkyLight skyLight;
};

const float CIRRUS_HEIGHT = 9000.0;

// What a metre at sea level takes on a clear day. The islands are small, so this is 1.6 times the
// air's own: Hillaire 2020, table 1, with a maritime aerosol.
const vec3 GAS_EXTINCTION = vec3(9.3e-6, 21.7e-6, 53.0e-6);
const float GAS_HEIGHT = 8000.0;
const float AEROSOL_EXTINCTION = 13.8e-6;
const float AEROSOL_HEIGHT = 1200.0;

// Things at this many metres have half the horizon's colour in their haze.
const float FAR_AIR_METRES = 38000.0;

// The hollows between a fog's billows are this share of its height deep.
const float BILLOW_DEPTH = 0.4;

// A mist thins away at this multiple of the fog's height, from this share of its density.
const float MIST_TOP = 2.0;
const float MIST_DENSITY = 0.16;

// Height, and slopes to east and south, of a fog with no billows.
const vec3 FLAT_FOG = vec3(0.5, 0.0, 0.0);

// The mean of exp(-height / scale) on a straight line that starts at one height and climbs.
float meanDensity(float height, float climb, float scale) {
  float start = exp(-height / scale);
  float x = max(climb, -height) / scale;
  return abs(x) < 0.02 ? start * (1.0 - 0.5 * x) : (start - exp(-height / scale - x)) / x;
}

// What is added to a clear day's haze is grey, and lies low.
float addedAerosol() {
  return max(weather.haze - 1.0, 0.0) * (GAS_EXTINCTION.g + AEROSOL_EXTINCTION);
}

// The optical depth of the haze between the camera and a position.
vec3 hazeDepth(vec3 position, float distance) {
  float eye = max(frame.camera.y, 0.0);
  float thinning = min(weather.haze, 1.0);
  return distance * (GAS_EXTINCTION * (thinning * meanDensity(eye, position.y, GAS_HEIGHT))
      + (AEROSOL_EXTINCTION * thinning + addedAerosol()) * meanDensity(eye, position.y, AEROSOL_HEIGHT));
}

float fogTopAt(vec3 billow) {
  return weather.fogTop * (1.0 - BILLOW_DEPTH * (1.0 - billow.x));
}

// The fog's mean density between two heights, as shares of its top. It is 1 - height^4: even for
// the most part, and so a sheet from above, but with no hard line where it meets a hill.
float meanFog(float from, float to) {
  float low = min(min(from, to), 1.0);
  float high = max(from, to);
  float u = min(high, 1.0);
  float inside = high > 1.0 ? (1.0 - low) / max(high - low, 1e-6) : 1.0;
  return inside * (1.0 - 0.2 * ((((low + u) * low + u * u) * low + u * u * u) * low + u * u * u * u));
}

// The same for the mist that lies over it, which keeps an eye that skims the top from seeing an edge.
float meanMist(float from, float to) {
  float low = 1.0 - min(from, to) / MIST_TOP;
  float high = 1.0 - max(from, to) / MIST_TOP;
  float a = max(low, 0.0);
  float b = max(high, 0.0);
  return MIST_DENSITY * (high < 0.0 ? a / max(low - high, 1e-6) : 1.0) * (a * a + a * b + b * b) / 3.0;
}

float meanFogAndMist(float from, float to) {
  return (1.0 - MIST_DENSITY) * meanFog(from, to) + meanMist(from, to);
}

// How much droplets scatter at some cosine from the light: 1 straight on, and 0.06 sideways.
float forwardGlow(float cosine) {
  return 0.06 / (1.06 - cosine);
}

// The horizon glows with air hundreds of kilometres off, which at dusk is still in the sun. Near
// things are seen through air that lies in their own light.
vec3 nearAir(vec3 direction) {
  return skyLight.air.rgb + skyLight.airGlow.rgb * forwardGlow(dot(direction, frame.toLight));
}

// What lies between the camera and a position: a colour there is seen as glow + colour * through.
struct Veil {
  vec3 glow;
  vec3 through;
};

// The haze tends to `far` with distance, and `billow` is the fog's top where the ray meets it.
Veil veilOver(vec3 position, vec3 far, vec3 billow) {
  float distance = max(length(position), 1e-6);
  vec3 direction = position / distance;
  vec3 depth = hazeDepth(position, distance);
  float reach = distance / FAR_AIR_METRES;
  vec3 air = mix(far, nearAir(direction), 1.0 / (1.0 + reach * reach));
  vec3 through = exp(-depth);
  if (weather.fog <= 0.0) {
    return Veil(air * (1.0 - through), through);
  }
  float top = fogTopAt(billow);
  float eye = max(frame.camera.y, 0.0) / top;
  float end = max(eye + position.y / top, 0.0);
  float clear = exp(-weather.fog * distance * (0.4 + 1.2 * billow.x) * meanFogAndMist(eye, end));
  // Some of the haze lies in front of the fog. A level ray never leaves the air round the eye, so
  // just above and just below the horizon the two count by how dense each is there.
  float fogHere = weather.fog * meanFogAndMist(eye, eye);
  float hazeHere = weather.haze * (GAS_EXTINCTION.g + AEROSOL_EXTINCTION);
  vec3 inFront = 1.0 - exp(-depth * saturate(max(eye - 1.0, BILLOW_DEPTH) / max(eye - end, 1e-6)));
  vec3 share = (1.0 - clear) * (1.0 - inFront * (hazeHere / max(hazeHere + fogHere, 1e-9)));
  float facing = max(skyLight.fogGlow.a - dot(billow.yz, frame.toLight.xz), 0.0);
  vec3 fog = skyLight.fog.rgb * (0.8 + 0.4 * billow.x)
      + skyLight.fogGlow.rgb * (facing + forwardGlow(dot(direction, frame.toLight)));
  through *= clear;
  return Veil(air * (1.0 - through - share) + fog * share, through);
}
