// The sky and the haze in every direction from the camera's height: see skyTableUv.
//
// In place of Hillaire's volume of aerial perspective, the haze table holds the colour that the
// air along a ray tends to, and air.glsl gives how far a surface has faded towards it. That is one
// lookup, serves both eyes, and meets the sky at the horizon by construction.
#include "view.glsl"
#include "atmosphere.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0) uniform sampler2D transmittance;
layout(set = 1, binding = 1) uniform sampler2D multipleScattering;
layout(set = 1, binding = 2, rgba16f) writeonly uniform image2D skyOut;
layout(set = 1, binding = 3, rgba16f) writeonly uniform image2D hazeOut;

const int STEPS = 14 + 6 * QUALITY;
const float MIE_ASYMMETRY = 0.72;
const vec3 SEA_ALBEDO = vec3(0.004, 0.022, 0.05);

// A graded print has the sky brighter than nature by day, and holds it back at sunset.
const float DAY_GAIN = 1.6;
const float DUSK_GAIN = 0.95;

// No ray is marched lower than this. The world that is drawn is flat, so the round planet's own
// horizon, with its band of brown air, would show as a second one.
const float LOWEST_MU = 0.022;

// Rays below the horizon are cut off where they would have sunk this many kilometres below the sea.
// At the sea itself, the haze on a hill would change abruptly at eye level.
const float HAZE_FLOOR = 1.5;

struct Ray {
  float r;
  float mu;       // of the line that is marched
  float distance;
  float viewMu;   // of the line of sight
  float bearing;  // the cosine of the angle from the sun's bearing
};

// Cornette and Shanks's phase function.
float miePhase(float cosine) {
  const float g = MIE_ASYMMETRY;
  float base = 1.0 + g * g - 2.0 * g * cosine;
  return 1.5 / SPHERE * (1.0 - g * g) / (2.0 + g * g) * (1.0 + cosine * cosine) / (base * sqrt(base));
}

float cosineBetween(float mu, float otherMu, float bearing) {
  return mu * otherMu + bearing * sqrt(max((1.0 - mu * mu) * (1.0 - otherMu * otherMu), 0.0));
}

// What one light of unit illuminance scatters into a ray, and what the ray lets through.
vec3 scatter(Ray ray, float lightMu, float bearing, out vec3 through) {
  float viewCosine = cosineBetween(ray.viewMu, lightMu, bearing);
  float rayleighPhase = 0.75 / SPHERE * (1.0 + viewCosine * viewCosine);
  float aerosolPhase = miePhase(viewCosine);
  float cosine = cosineBetween(ray.mu, lightMu, bearing);
  vec2 size = vec2(textureSize(multipleScattering, 0));
  vec3 sum = vec3(0.0);
  through = vec3(1.0);
  for (int i = 0; i < STEPS; i++) {
    float part = (float(i) + 0.5) / float(STEPS);
    float along = ray.distance * part * part;
    float r = radiusAlong(ray.r, ray.mu, along);
    float mu = (ray.r * lightMu + along * cosine) / r;
    Air air = airAt(r);
    vec2 unit = vec2(0.5 + 0.5 * mu, sqrt(saturate((r - GROUND) / (TOP - GROUND))));
    vec3 diffuse = exp2(textureLod(multipleScattering, texelCentres(unit, size), 0.0).rgb);
    vec3 source = lightReaching(transmittance, r, mu) * (air.rayleigh * rayleighPhase + air.mie * aerosolPhase)
        + diffuse * (air.rayleigh + air.mie);
    vec3 kept = exp(-air.extinction * (2.0 * part * ray.distance / float(STEPS)));
    sum += through * source * (1.0 - kept) / air.extinction;
    through *= kept;
  }
  return sum;
}

vec3 radiance(Ray ray, out vec3 through) {
  vec3 sum = vec3(0.0);
  int lights = frame.moonIlluminance > 0.0 ? 2 : 1;
  for (int i = 0; i < lights; i++) {
    bool sun = i == 0;
    vec3 illuminance = sun ? vec3(frame.sunIlluminance) : frame.moonIlluminance * MOON_TINT;
    float lightMu = sun ? frame.toSun.y : frame.toMoon.y;
    sum += illuminance * scatter(ray, lightMu, sun ? ray.bearing : -ray.bearing, through);
  }
  // Three wavelengths overstate the gap between red and blue that a whole spectrum partly fills.
  sum.g = max(sum.g, mix(sum.g, min(sum.r, sum.b), 0.65));
  return sum * mix(DUSK_GAIN, DAY_GAIN, smoothstep(0.0, 0.6, frame.toSun.y));
}

vec3 openSea(vec3 haze, float mu) {
  vec3 sunlight = frame.sunIlluminance * lightReaching(transmittance, GROUND, frame.toSun.y);
  return SEA_ALBEDO * (sunlight * saturate(frame.toSun.y) / PI + haze)
      + haze * mix(0.02, 0.6, pow(saturate(1.0 + mu), 5.0));
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(texel) + 0.5) / vec2(imageSize(skyOut));
  float slope = 2.0 * uv.y - 1.0;
  float mu = slope * abs(slope);
  float r = eyeRadius(frame.camera.y);
  float height = r - GROUND;

  float marchedMu = min(length(vec2(max(mu, 0.0), LOWEST_MU)), 1.0);
  float whole = distanceToTop(r, marchedMu);
  float descent = mu < 0.0 ? mu * mu / (3.0 * LOWEST_MU - mu) : 0.0; // -mu, eased in
  float part = 1.0 / (1.0 + descent * whole / (height + HAZE_FLOOR));
  vec3 through;
  vec3 sky = radiance(Ray(r, marchedMu, whole * part, mu, 1.0 - 2.0 * uv.x * uv.x), through);

  // On both sides of the horizon the divisor tends to 1, and so the haze to the sky.
  float climb = mu < 0.0 ? -1000.0 * height : 1e5;
  vec3 depth = opticalDepth(1000.0 * height, climb, climb / mu);
  vec3 haze = sky / max(1.0 - (mu < 0.0 ? through * (1.0 - part) : exp(-depth)), 1e-5);
  if (mu < 0.0) {
    sky = mix(haze, openSea(haze, mu), exp(-HAZE_EXAGGERATION * depth));
  }
  imageStore(skyOut, texel, vec4(sky, 1.0));
  imageStore(hazeOut, texel, vec4(haze, 1.0));
}
