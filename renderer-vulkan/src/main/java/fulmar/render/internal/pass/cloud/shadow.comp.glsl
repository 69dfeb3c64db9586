// The shadow map of cloud_shadow.glsl: a ray down through the layer for each texel.
#define COARSE
#include "field.glsl"
#include "cloud_shadow.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0, rgba16f) writeonly uniform image2D atlas;

const int MOST_STEPS = 28;

// Light that comes through and round a lone cloud keeps its shadow open.
const float CUMULUS_SHADOW = 0.76;
const float DECK_SHADOW = 0.99;

void main() {
  float side = float(imageSize(atlas).x);
  vec2 core = vec2(cloudAxes.across.w, cloudAxes.along.w);
  vec2 warped = clamp(((vec2(gl_GlobalInvocationID.xy) + 0.5) / side - 0.5) / 0.495, -0.985, 0.985);
  vec2 metres = core * warped / (1.0 - abs(warped));
  vec2 texel = 2.0 * core / (side * (1.0 - abs(warped)) * (1.0 - abs(warped)));
  float footprint = max(texel.x, texel.y);

  vec3 down = cross(cloudAxes.across.xyz, cloudAxes.along.xyz);
  down *= -sign(down.y);
  vec3 position = cloudAxes.across.xyz * metres.x + cloudAxes.along.xyz * metres.y;
  vec2 bounds = layerBounds();
  position += down * ((bounds.y - position.y) / down.y);
  float end = (bounds.x - bounds.y) / down.y;

  // An edge is a few texels wide, or it would crawl as the map moves with the camera.
  float softness = 50.0 + 2.0 * footprint;
  float extinction = presence() * max(1.6 / softness, 0.012 * layer.deck);
  float through = 1.0;
  float height = 0.0;
  float fill = -1.0;
  float stride = 0.0;
  float t = 0.0;
  for (int i = 0; i < MOST_STEPS && t < end && through > 0.005; i++) {
    t += stride;
    vec3 point = position + down * t;
    float distance = cloudAt(point, mapAt(point), footprint).distance;
    float nextFill = 0.15 - distance / min(softness, 300.0);
    float lost = through * (1.0 - exp(-extinction * stride * meanRamp(fill, nextFill)));
    through -= lost;
    height += lost * (frame.camera.y + point.y - 0.5 * stride * down.y);
    fill = nextFill;
    stride = max(max(0.9 * distance, 70.0), (end - t) / float(MOST_STEPS - i));
  }

  // A low sun's rays run through so many clouds that no land would have its evening light.
  float closed = smoothstep(0.3, 0.9, layer.deck);
  float strength = mix(CUMULUS_SHADOW * mix(0.25, 1.0, smoothstep(0.05, 0.36, -down.y)), DECK_SHADOW, closed);
  float opacity = strength * saturate((1.0 - through) / 0.99);
  float kilometres = 0.001 * height / max(1.0 - through, 1e-4);
  imageStore(atlas, ivec2(gl_GlobalInvocationID.xy), vec4(opacity, opacity * kilometres, 0.0, 0.0));
}
