// The light that leaves a point of cloud towards the eye.
#include "sky.glsl"
#include "field.glsl"

// What is the same all along a ray.
struct Lighting {
  vec3 toKey;
  vec3 key;      // the illuminance from the sun or the moon
  vec3 sky;      // the radiance of white paint facing up, above the clouds
  vec3 ground;   // and facing down, below them
  vec3 underside; // of a closed deck
  float forward; // the phase function of light that is scattered once
  float broad;   // and of light that is scattered a few times
  float deep;    // the share of light that diffuses right through
  float backlit; // 1 looking at the light, and 0 away from it
};

// The sine of the sun's height when the moon takes over, and the colour of the light until then.
const float LAST_GLOW = -0.115;
const vec3 AFTERGLOW = vec3(2.2, 0.8, 0.75);

// The share of the sky's light that a cloud's shaded side gives back, when the sun is low.
const vec3 DUSK_SHADE = vec3(0.3, 0.25, 0.32);

const vec3 FLASH_COLOUR = vec3(0.78, 0.8, 1.0);

// Henyey and Greenstein's phase function, as a multiple of an even one.
float phase(float cosine, float g) {
  float base = 1.0 + g * g - 2.0 * g * cosine;
  return (1.0 - g * g) / (base * sqrt(base));
}

Lighting lightingAlong(vec3 direction) {
  Lighting l;
  // Clouds keep the sun after the ground has lost it, and then the glow of the sky above it.
  float low = 1.0 - smoothstep(-0.01, 0.05, frame.toSun.y);
  vec3 sun = mix(skyLight.sunAtBase.rgb, skyLight.sunAtTop.rgb, 0.7)
      + low * (0.16 * skyLight.sunAtCirrus.rgb + AFTERGLOW * luminance(skyLight.openSky.rgb));
  // Exposed for dusk on the ground, they would burn out and lose their colour.
  sun /= 1.0 + max(sun.r - 4.0, 0.0) / 6.0;
  float high = smoothstep(0.0, 0.45, abs(frame.toSun.y));
  float handover = (frame.toSun.y - LAST_GLOW) / 0.05;
  l.toKey = handover > 0.0 ? frame.toSun : frame.toMoon;
  l.key = (handover > 0.0 ? sun : 0.45 * skyLight.moonAtClouds.rgb) * smoothstep(0.0, 1.0, abs(handover));
  l.sky = skyLight.openSky.rgb * mix(DUSK_SHADE, vec3(0.56), high);
  l.ground = skyLight.openGround.rgb + 0.15 * l.sky;
  l.underside = skyLight.deck.rgb;
  float cosine = dot(direction, l.toKey);
  l.forward = 0.5 * phase(cosine, 0.82) + 0.5 * phase(cosine, 0.5);
  l.broad = 0.55 + 0.45 * phase(cosine, 0.42);
  l.deep = mix(0.17, 0.34, high);
  l.backlit = 0.5 + 0.5 * cosine;
  return l;
}

// Lightning lights the cloud round the top of its bolt, from within.
vec3 flashAt(vec3 position, float thinness) {
  vec3 offset = position - vec3(weather.stroke.x, layer.base + 150.0, weather.stroke.y);
  float near = dot(offset, offset) / (400.0 * 400.0);
  return FLASH_COLOUR * weather.flash * (2.6 / ((1.0 + near) * sqrt(1.0 + near)) + 0.13 / (1.0 + 0.03 * near))
      * exp2(2.2 * thinness);
}

vec3 cloudRadiance(vec3 position, float footprint, Lighting l) {
  vec4 map = mapAt(position);
  float stride = 11.0 + 2.0 * footprint;
  Cloud here = cloudAt(position, map, footprint);
  // A wide footprint puts the point deep in, and what the eye sees is still the surface.
  float lift = clamp(-here.distance - 8.0, 0.0, 4.0 * footprint);

  // Optical depth towards the light: first through the lumps, then through the smooth shape.
  float depth = 0.0;
  float facing = 0.0;
  float last = here.distance + lift;
  float along = 0.0;
  float soft = 3.0 + 0.5 * here.softness;
  for (int i = 0; i < LUMPY_LIGHT_STEPS; i++) {
    float next = stride * (i == 0 ? 1.0 : i == 1 ? 3.2 : 7.5);
    float distance = cloudAt(position + l.toKey * next, map, footprint * (1.0 + float(i))).distance + lift;
    facing = i == 0 ? clamp((distance - last) / stride, -1.0, 1.0) : facing;
    depth += (next - along) * meanRamp(-last / soft, -distance / soft);
    last = distance;
    along = next;
  }
  for (int i = 0; i < SMOOTH_LIGHT_STEPS; i++) {
    float next = 2.1 * along + 60.0;
    vec3 point = position + l.toKey * next;
    float distance = smoothDistance(point, mapAt(point));
    float blur = 40.0 + 0.12 * next;
    depth += (next - along) * meanRamp(0.1 - last / blur, 0.1 - distance / blur);
    last = distance;
    along = next;
  }
  depth *= 0.6 * EXTINCTION;

  // Light that has been scattered often goes deep, and falls off as in diffusion. It needs cloud
  // round it to build up, so thin edges and steep sides are darker when seen from the light's side.
  float gathered = mix(0.56 + 0.55 * facing, 0.85, l.backlit * l.backlit);
  float diffuse = gathered * (0.85 * l.broad * exp(-0.3 * depth) + l.deep / (1.0 + 0.2 * depth));
  float direct = 0.42 * l.forward * exp(-0.9 * depth);

  float above = cloudAt(position + vec3(0.0, 2.5 * stride, 0.0), map, 2.0 * footprint).distance;
  float upward = clamp((above - here.distance) / (2.5 * stride), -1.0, 1.0);
  float overhead = smoothDistance(position + vec3(0.0, 220.0, 0.0), map);
  float open = smoothstep(-330.0, 200.0, overhead);
  float hollow = 1.0 - 0.4 * clamp(here.crease, -0.6, 1.0);
  vec3 ambient = l.sky * (0.25 + 0.75 * open) * (0.72 + 0.28 * upward) + l.ground * (0.5 - 0.2 * upward);
  vec3 radiance = l.key * (0.72 / PI) * (diffuse * (0.5 + 0.5 * hollow) + direct) + ambient * hollow;
  radiance *= 1.0 - (0.35 * saturate(-upward) + 0.5 * weather.cloudDarkness) * (1.0 - open);

  // Under a deck there is only what has come through it, which is least where it is heaviest.
  float height = position.y - layer.base;
  float buried = smoothstep(0.35, 0.85, layer.deck) * smoothstep(0.0, 0.8, 1.0 - height / deckTop(map))
      * (1.0 - 0.8 * smoothstep(-260.0, 60.0, overhead));
  float heavy = (map.a - 0.5) * (1.8 + 2.0 * weather.cloudDarkness) + 0.7 * (map.g - 0.5) - 0.65 * here.swell - 0.2 * here.crease;
  radiance = mix(radiance, l.underside * exp2(-heavy + 0.25 * upward + 0.2), buried);

  radiance *= 1.0 + 0.5 * here.wisp * saturate(1.0 - length(position) / 250.0);
  return weather.flash > 0.0 ? radiance + flashAt(position, 0.5 * here.swell + 0.15 * here.crease - 1.3 * (map.a - 0.5)) : radiance;
}
