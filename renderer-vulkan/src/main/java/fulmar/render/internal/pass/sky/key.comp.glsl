// Some rows of a key: the sky that a light of unit illuminance makes at one elevation, as seen from
// one height. It runs from the light's bearing to its opposite, and from the horizon to the zenith.
#include "atmosphere.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0) uniform sampler2D transmittance;
layout(set = 1, binding = 1) uniform sampler2D multipleScattering;
layout(set = 1, binding = 2, rgba16f) writeonly uniform image2D keys;

layout(push_constant) uniform Rows {
  ivec2 tile;
  int firstRow;
  float lightMu;
  float eyeMetres;
};

const int STEPS = 16 + 6 * QUALITY;
const float MIE_ASYMMETRY = 0.72;

// No ray is marched lower than this. The world that is drawn is flat, so the round planet's own
// horizon, with its band of brown air, would show as a second one.
const float LOWEST_MU = 0.022;

// Cornette and Shanks's phase function.
float miePhase(float cosine) {
  const float g = MIE_ASYMMETRY;
  float base = 1.0 + g * g - 2.0 * g * cosine;
  return 1.5 / SPHERE * (1.0 - g * g) / (2.0 + g * g) * (1.0 + cosine * cosine) / (base * sqrt(base));
}

float cosineToLight(float mu, float bearing) {
  return mu * lightMu + bearing * sqrt(max((1.0 - mu * mu) * (1.0 - lightMu * lightMu), 0.0));
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy) + ivec2(0, firstRow);
  vec2 unit = vec2(texel) / vec2(KEY_SIZE - 1);
  float bearing = 1.0 - 2.0 * unit.x * unit.x;
  float viewMu = unit.y * unit.y;
  float viewCosine = cosineToLight(viewMu, bearing);
  float rayleighPhase = 0.75 / SPHERE * (1.0 + viewCosine * viewCosine);
  float aerosolPhase = miePhase(viewCosine);

  float eye = radiusAt(eyeMetres);
  float rayMu = min(length(vec2(viewMu, LOWEST_MU)), 1.0);
  float distance = distanceToTop(eye, rayMu);
  float cosine = cosineToLight(rayMu, bearing);
  vec2 size = vec2(textureSize(multipleScattering, 0));
  vec4 sum = vec4(0.0);
  vec4 through = vec4(1.0);
  for (int i = 0; i < STEPS; i++) {
    float part = (float(i) + 0.5) / float(STEPS);
    float along = distance * part * part;
    float r = radiusAlong(eye, rayMu, along);
    float mu = (eye * lightMu + along * cosine) / r;
    Air air = airAt(r);
    vec2 place = vec2(0.5 + 0.5 * mu, sqrt(clamp((r - GROUND) / (TOP - GROUND), 0.0, 1.0)));
    vec4 diffuse = exp2(textureLod(multipleScattering, texelCentres(place, size), 0.0));
    vec4 source = lightReaching(transmittance, r, mu) * (air.rayleigh * rayleighPhase + air.mie * aerosolPhase)
        + diffuse * (air.rayleigh + air.mie);
    vec4 kept = exp(-air.extinction * (2.0 * part * distance / float(STEPS)));
    sum += through * source * (1.0 - kept) / air.extinction;
    through *= kept;
  }
  imageStore(keys, tile * KEY_SIZE + texel, log2(max(sum, 1e-12)) + KEY_BIAS);
}
