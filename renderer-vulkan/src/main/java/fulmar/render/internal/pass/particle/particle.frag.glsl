#include "view.glsl"
#include "distances.glsl"
#define PASSED in
#include "sprite.glsl"

layout(set = 1, binding = 3) uniform sampler2DArray pictures;

layout(location = 0) out vec4 colour;

// The share of the particle's depth that lies in front of the scene.
float inFront() {
  float range = length(body.xyz);
  vec2 scene = sceneDistances(ivec2(gl_FragCoord.xy));
  vec2 share = smoothstep(0.0, 1.0, 0.5 + 0.5 * (scene - range) / body.w);
  // At an edge, the depth test has already dropped the samples that hide all of it.
  return share.x > 0.0 ? 0.5 * (share.x + share.y) : share.y;
}

// A colour that deepens as it cools: fire's goes from yellow through orange to red.
vec3 fire(float heat) {
  return pow(max(glowColour, 1e-4), vec3(mix(2.1, 0.85, heat))) * (heat * heat);
}

void main() {
  uint shape = uint(look.w);
  float spent = haze.a;
  vec2 corner = places.xy;
  vec4 grain = texture(pictures, vec3(places.zw, GRAIN)) - 0.5;
  float squared = dot(corner, corner);
  vec2 pushed = corner + grain.rg * ((0.14 + 0.4 * spent) * saturate(1.0 - squared));
  // A ribbon has no picture, but needs a finer grain while it is young and narrow.
  vec3 where = shape == RIBBON ? vec3(places.zw * vec2(1.5, 9.0), GRAIN) : vec3(0.5 + 0.5 * pushed, look.z);
  vec4 puff = texture(pictures, where);

  float depth = puff.a * puff.a;
  vec2 slope = 2.0 * puff.rg - 1.0;
  float open = puff.b;
  float heat = glow.a;
  if (shape == RIBBON) {
    float aged = saturate(6.0 * spent);
    vec4 lumps = (puff - 0.5) * (1.0 - 0.6 * aged) + grain * (0.3 + 0.6 * aged);
    float across = corner.x * (1.25 - 1.1 * lumps.b) + 0.7 * lumps.r;
    float core = saturate(1.0 - across * across);
    depth = core * core * max(1.0 + 2.2 * lumps.a + 1.6 * lumps.b, 0.0) * saturate(4.0 - 4.0 * abs(corner.x));
    slope = vec2(0.3 * across, 0.0) + 0.5 * lumps.ab;
    open = 0.75;
  } else if (shape == SPECK) {
    depth = saturate(1.0 - squared) * saturate(1.0 - squared);
    slope = vec2(0.0);
    open = 0.7;
  } else if (shape == FLAME) {
    float up = 0.5 + 0.5 * corner.y;
    float across = (corner.x + 1.3 * up * grain.r) / (1.0 - 0.6 * up);
    float tongue = 1.0 - across * across - corner.y * corner.y;
    tongue += (1.7 * grain.b + 0.7 * grain.a) * (0.3 + up) - 0.2 - 0.45 * spent;
    tongue *= saturate(3.0 - 3.0 * squared);
    depth = smoothstep(0.0, 0.4, tongue);
    heat *= 0.42 + 0.75 * saturate(tongue) + 0.45 * grain.a;
  } else {
    // Age tears it from the rim inwards.
    float tear = ((shape == BILLOW ? 0.55 : 0.9) + 0.8 * spent) * (grain.b + 0.7 * grain.a);
    depth = max(depth * (1.0 + 1.3 * tear) + 0.5 * min(tear, 0.0) * puff.a * (1.0 - depth), 0.0);
    depth *= (shape == BILLOW ? 1.5 : 1.3) * saturate(6.0 - 6.0 * squared);
    // The grain is relief too, finer than the picture's.
    slope = 1.25 * slope + 0.7 * vec2(grain.a, grain.b);
    open = saturate(open + 0.3 * grain.b + 0.3 * grain.a);
    // Fire shows in the folds, and soot forms on the lumps.
    float folds = 2.0 * grain.b + 2.4 * (0.42 - open) - 0.9 * dot(slope, look.xy);
    heat = saturate(heat * (1.0 + (1.15 - heat) * folds) * (0.5 + 0.55 * puff.a));
  }

  float tau = sun.a * depth;
  float beside = open * (1.0 - light.z * light.z) + 0.75 * dot(slope, light.xy);
  float facing = light.z > 0.0 ? 0.5 + 0.75 * open : 1.0 / (1.0 + (shape == BILLOW ? 3.0 * tau + 1.5 * depth : 1.6 * tau));
  // Thin smoke casts no shadow on itself.
  float thick = 1.0 - exp(-2.5 * sun.a);
  float direct = mix(0.72, max(beside + facing * light.z * light.z, 0.0) + 0.14, thick);
  // By night most of this light is from fires and streets below.
  float above = 0.45 - 0.9 * frame.night;
  float sky = mix(1.0, max(0.45 + 0.95 * open + above * dot(slope, look.xy), 0.0), thick);

  float alpha = (1.0 - exp(-tau * inFront() * smoothstep(-0.05, 0.45, ambient.a))) * light.w;
  vec3 seen = sun.rgb * direct + ambient.rgb * sky + haze.rgb + glow.rgb * fire(saturate(heat));
  colour = vec4(seen, 1.0) * saturate(alpha);
}
