// This frame's sky and haze in every direction, with its weather: see skyTableUv.
//
// In place of Hillaire's volume of aerial perspective, the haze table holds the colour that the
// air along a ray tends to, and air.glsl gives how far a surface has faded towards it. That is one
// lookup, serves both eyes, and meets the sky at the horizon by construction.
#include "clear_sky.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 1, rgba16f) writeonly uniform image2D skyOut;
layout(set = 1, binding = 2, rgba16f) writeonly uniform image2DArray hazeOut;

// The sky behind the clouds. Alpha is how much of sun, moon and stars gets through haze and cloud.
layout(set = 1, binding = 3, rgba16f) writeonly uniform image2D backdropOut;

const vec3 SEA_ALBEDO = vec3(0.004, 0.022, 0.05);

// A ray is out of the air when it has climbed this many metres.
const float SPACE = 2e6;

vec3 directionAt(vec2 uv) {
  float slope = clamp((uv.y - 0.5) / 0.48, -1.0, 1.0);
  float y = slope * abs(slope);
  float east = 1.0 - 4.0 * abs(uv.x - 0.5);
  vec2 level = normalize(vec2(east, (uv.x < 0.5 ? -1.0 : 1.0) * (1.0 - abs(east))));
  return vec3(level.x, 0.0, level.y) * sqrt(max(1.0 - y * y, 1e-6)) + vec3(0.0, y, 0.0);
}

vec3 openSea(vec3 horizon, float y) {
  vec3 daylight = skyLight.light.rgb * ((1.0 - deck) * saturate(frame.toLight.y) / PI)
      + skyLight.ambient.rgb + skyLight.ambientY.rgb;
  return SEA_ALBEDO * daylight + mix(skyLight.air.rgb, horizon, 0.4) * mix(0.02, 0.5, pow(saturate(1.0 + y), 5.0));
}

// The glow round a low sun would burn out to white. This keeps its hue, and the disc stands out.
vec3 heldBack(vec3 sky) {
  const float KNEE = 0.45;
  float peak = max(max(sky.r, sky.g), max(sky.b, KNEE));
  float room = mix(0.42, 0.7, smoothstep(0.0, 0.3, frame.toSun.y));
  return sky * ((KNEE + room * log(1.0 + (peak - KNEE) / room)) / peak);
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  vec3 direction = directionAt((vec2(texel) + 0.5) / vec2(imageSize(skyOut)));
  float rise = max(direction.y, 0.0);
  vec3 near = nearAir(direction);

  vec3 open = heldBack(clearSky(direction));
  // The planet's shadow would be darker than the haze in front of it.
  vec3 least = 0.8 * near * exp(-4.0 * rise);
  float ratio = luminance(open) / max(luminance(least), 1e-4);
  open += least * (1.0 / (1.0 + ratio * (1.0 + 2.5 * ratio * ratio)));
  float clarity = throughAddedHaze(frame.camera.y, rise);
  open = mix(mix(near, mix(open, vec3(luminance(open)), 0.4), 0.55), open, clarity);

  // Under a deck the horizon is a little brighter, with light that has come in from the side.
  vec3 closed = skyLight.deck.rgb * (1.0 + 0.15 * exp(-12.0 * rise));
  vec3 flash = FLASH * weather.flash
      * (FLASH_IN_HAZE + 0.6 * forwardGlow(dot(direction, towardsStroke())) * smoothstep(0.0, 0.2, rise));
  vec3 sky = mix(open, closed, deck) + flash;

  if (direction.y < 0.0) {
    vec3 far = mix(sky, near, smoothstep(0.0, 0.3, -direction.y));
    Veil veil = veilOver(direction * (max(frame.camera.y, 1.0) / -direction.y), far, FLAT_FOG);
    vec3 sea = veil.glow + openSea(sky, direction.y) * veil.through;
    imageStore(skyOut, texel, vec4(sea, 1.0));
    imageStore(hazeOut, ivec3(texel, 0), vec4(far, 1.0));
    imageStore(backdropOut, texel, vec4(sea, clarity * (1.0 - deck)));
    return;
  }

  // With this divisor, the haze on something black and infinitely far is the sky.
  float distance = SPACE / max(rise, 1e-6);
  vec3 opacity = max(1.0 - exp(-hazeDepth(direction * distance, distance)), 1e-3);
  // Overhead, the gaps in a deck that is not quite closed show the open sky.
  float hidden = deck * (1.0 - smoothstep(0.03, 0.35, rise) * (1.0 - smoothstep(0.93, 0.99, weather.cloudCover)));
  vec3 backdrop = mix(open, closed, hidden) + flash;
  vec3 fogged = veilOver(direction * distance, sky / opacity, FLAT_FOG).glow;
  vec3 foggedBackdrop = veilOver(direction * distance, backdrop / opacity, FLAT_FOG).glow;
  imageStore(skyOut, texel, vec4(fogged, 1.0));
  imageStore(hazeOut, ivec3(texel, 0), vec4(sky / opacity, 1.0));
  imageStore(backdropOut, texel, vec4(foggedBackdrop, clarity * (1.0 - hidden)));
}
