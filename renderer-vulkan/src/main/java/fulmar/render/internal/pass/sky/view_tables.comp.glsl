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
const float MIE_ASYMMETRY = 0.76;
const vec3 SEA_ALBEDO = vec3(0.004, 0.022, 0.05);

struct Ray {
  float r;
  float mu;
  float bearing; // the cosine of the angle from the sun's bearing
};

// Cornette and Shanks's phase function.
float miePhase(float cosine) {
  const float g = MIE_ASYMMETRY;
  float base = 1.0 + g * g - 2.0 * g * cosine;
  return 1.5 / SPHERE * (1.0 - g * g) / (2.0 + g * g) * (1.0 + cosine * cosine) / (base * sqrt(base));
}

// What one light of unit illuminance scatters into a ray. Side is 1 on the sun's bearing, -1 opposite.
vec3 scatter(Ray ray, float lightMu, float side) {
  float cosine = ray.mu * lightMu
      + side * ray.bearing * sqrt(max((1.0 - ray.mu * ray.mu) * (1.0 - lightMu * lightMu), 0.0));
  float rayleighPhase = 0.75 / SPHERE * (1.0 + cosine * cosine);
  float aerosolPhase = miePhase(cosine);
  float distance = rayLength(ray.r, ray.mu);
  vec2 size = vec2(textureSize(multipleScattering, 0));
  vec3 sum = vec3(0.0);
  vec3 through = vec3(1.0);
  for (int i = 0; i < STEPS; i++) {
    float part = (float(i) + 0.5) / float(STEPS);
    float along = distance * part * part;
    float r = radiusAlong(ray.r, ray.mu, along);
    float mu = (ray.r * lightMu + along * cosine) / r;
    Air air = airAt(r);
    vec2 unit = vec2(0.5 + 0.5 * mu, sqrt(saturate((r - GROUND) / (TOP - GROUND))));
    vec3 diffuse = exp2(textureLod(multipleScattering, texelCentres(unit, size), 0.0).rgb);
    vec3 source = lightReaching(transmittance, r, mu) * (air.rayleigh * rayleighPhase + air.mie * aerosolPhase)
        + diffuse * (air.rayleigh + air.mie);
    vec3 kept = exp(-air.extinction * (2.0 * part * distance / float(STEPS)));
    sum += through * source * (1.0 - kept) / air.extinction;
    through *= kept;
  }
  return sum;
}

vec3 radiance(Ray ray) {
  vec3 sum = vec3(0.0);
  int lights = frame.moonIlluminance > 0.0 ? 2 : 1;
  for (int i = 0; i < lights; i++) {
    vec3 illuminance = i == 0 ? vec3(frame.sunIlluminance) : frame.moonIlluminance * MOON_TINT;
    sum += illuminance * scatter(ray, i == 0 ? frame.toSun.y : frame.toMoon.y, i == 0 ? 1.0 : -1.0);
  }
  return sum;
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(texel) + 0.5) / vec2(imageSize(skyOut));
  float slope = 2.0 * uv.y - 1.0;
  Ray ray = Ray(eyeRadius(frame.camera.y), slope * abs(slope), 1.0 - 2.0 * uv.x * uv.x);
  vec3 sky = radiance(ray);

  float height = (ray.r - GROUND) * 1000.0;
  float climb = ray.mu < 0.0 ? -height : 1e5;
  vec3 depth = opticalDepth(height, climb, climb / ray.mu);
  vec3 haze = sky / max(1.0 - exp(-depth), 1e-5);
  if (ray.mu < 0.0) {
    vec3 sunlight = frame.sunIlluminance * lightReaching(transmittance, GROUND, frame.toSun.y);
    vec3 sea = SEA_ALBEDO * (sunlight * saturate(frame.toSun.y) / PI + haze)
        + haze * mix(0.02, 0.6, pow(1.0 + ray.mu, 5.0));
    sky = mix(haze, sea, exp(-HAZE_EXAGGERATION * depth));
  }
  imageStore(skyOut, texel, vec4(sky, 1.0));
  imageStore(hazeOut, texel, vec4(haze, 1.0));
}
