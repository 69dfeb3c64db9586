// The sky, with the sun, the moon and the Milky Way.
#include "heavens.glsl"
#include "atmosphere.glsl"

layout(set = 1, binding = 1) uniform sampler2D transmittance;
layout(set = 1, binding = 2) uniform sampler2D moonFace;
layout(set = 1, binding = 3) uniform sampler2D galaxy;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

// The radiance of the discs' brightest channel. A setting sun is held down, or it would be white.
const float HIGH_SUN = 80.0;
const float SETTING_SUN = 5.0;
const float PALE_SUN = 1.8;
const float NIGHT_MOON = 1.15;
const float DAY_MOON = 0.5;

const vec3 EARTHSHINE = vec3(0.026, 0.036, 0.056);
const float GALAXY = 0.024;

// The colour that the air gives to what lies beyond it, with its brightest channel at 1.
vec3 tintAt(float y) {
  vec3 reaching = toRgb(lightReaching(transmittance, radiusAt(frame.camera.y), max(y, 0.0) + 0.008));
  return reaching / max(reaching.r, 1e-9);
}

// Where a direction lies on a disc of unit radius. Refraction flattens a disc that is low.
vec3 onDisc(vec3 direction, vec3 centre, float radius) {
  vec3 offset = (direction - centre) / radius;
  offset.y *= 1.12 - 0.12 * smoothstep(0.0, 0.09, centre.y);
  return offset;
}

float coverage(vec3 point, float radius) {
  return saturate((1.0 - length(point)) * radius / VIEW.pixelSize + 0.5);
}

// The glare around a bright disc, at so many of its radii: 1 at its centre.
float glare(float radii) {
  return 1.0 / (1.0 + radii * radii * (1.0 + 0.12 * radii));
}

// Glare is the air's own, and so fades out towards the horizon, where the sea takes over.
float glareAboveSea(vec3 direction) {
  return smoothstep(0.0, 0.03, direction.y);
}

vec3 sun(vec3 direction, float fog, float risen) {
  vec3 point = onDisc(direction, frame.toSun, sunRadius);
  float strength = mix(SETTING_SUN, HIGH_SUN, smoothstep(0.0, 0.22, frame.toSun.y)) * exp(-7.0 * fog);
  float halo = 0.5 * sqrt(strength) * smoothstep(-2.0 * sunRadius, 0.0, frame.toSun.y);
  vec3 light = tintAt(frame.toSun.y) * (halo * glare(length(point)) * glareAboveSea(direction));
  float disc = coverage(point, sunRadius) * risen;
  if (disc > 0.0) {
    vec3 tint = tintAt(direction.y);
    // Fog takes the glare, and leaves a disc that one can look at.
    light += disc * (tint * strength + mix(tint, vec3(1.0), 0.4 * saturate(fog)) * (PALE_SUN * (exp(-0.3 * fog) - exp(-7.0 * fog))));
  }
  return light;
}

vec3 moonDisc(vec3 offset) {
  vec3 north = unitOrZero(eclipticPole - frame.toMoon * dot(eclipticPole, frame.toMoon));
  vec3 right = cross(frame.toMoon, north);
  vec2 point = vec2(dot(offset, right), dot(offset, north));
  float pixel = VIEW.pixelSize / moonRadius;
  vec2 face = textureLod(moonFace, 0.5 + 0.5 * point, log2(0.5 * pixel * float(textureSize(moonFace, 0).x))).rg;
  float toEye = sqrt(max(1.0 - dot(point, point), pixel));
  vec3 normal = normalize(point.x * right + point.y * north - toEye * frame.toMoon);
  // Dust scatters as Lommel and Seeliger say: a full moon is as bright at its limb as in its middle.
  float toSun = saturate(dot(normal, frame.toSun) + 0.11 * (face.g - 0.5));
  float lit = min(2.0 * toSun / (toSun + toEye), 1.2) * smoothstep(0.0, 0.18, toSun);
  // The earth is full, as the moon sees it, when the moon is new.
  float earth = frame.night * (0.5 + 0.5 * dot(frame.toSun, frame.toMoon));
  return face.r * (lit * mix(DAY_MOON, NIGHT_MOON, smoothstep(-0.1, 0.1, -frame.toSun.y)) + earth * EARTHSHINE);
}

vec3 milkyWay(vec3 direction, float fog) {
  float latitude = dot(direction, galacticPole);
  float seen = smoothstep(5.6, 7.8, faintest) * exp(-0.1 / max(direction.y, 0.01) - 2.0 * fog);
  if (abs(latitude) >= 0.49 || seen <= 0.0) {
    return vec3(0.0);
  }
  float longitude = atan(dot(direction, cross(galacticPole, galacticCentre)), dot(direction, galacticCentre));
  return textureLod(galaxy, vec2(longitude / (2.0 * PI), latitude) + 0.5, 0.0).rgb * (GALAXY * seen);
}

// The moon, over the Milky Way.
vec3 moon(vec3 direction, float fog, float risen) {
  vec3 point = onDisc(direction, frame.toMoon, moonRadius);
  float disc = coverage(point, moonRadius) * risen;
  vec3 tint = mix(tintAt(frame.toMoon.y), vec3(1.0), 0.1 + 0.6 * smoothstep(0.03, 0.4, frame.toMoon.y));
  float halo = 0.11 * frame.moonIlluminance * smoothstep(-2.0 * moonRadius, 0.05, frame.toMoon.y);
  vec3 light = mix(tint, vec3(0.7, 0.85, 1.1), 0.5) * (halo * glare(0.7 * length(point)) * glareAboveSea(direction));
  if (disc > 0.0) {
    light += moonDisc(point) * tint * disc;
  }
  return light * exp(-0.8 * fog) + milkyWay(direction, fog) * (risen - disc);
}

void main() {
  vec3 direction = normalize(viewRay(clip));
  vec4 sky = textureLod(backdrop, skyTableUv(direction), 0.0);
  float fog = fogTowards(direction);
  float risen = smoothstep(0.0, max(0.002, VIEW.pixelSize), direction.y);
  vec3 beyond = vec3(0.0);
  if (frame.toSun.y > -2.0 * sunRadius) {
    beyond += sun(direction, fog, risen);
  }
  if (frame.toMoon.y > -2.0 * moonRadius || frame.night > 0.0) {
    beyond += moon(direction, fog, risen);
  }
  colour = vec4(sky.rgb + beyond * sky.a, 1.0);
}
