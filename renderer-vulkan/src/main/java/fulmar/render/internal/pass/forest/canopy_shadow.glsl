// How trees read the shadow maps. A caster is flat, so a plain comparison would cut each crown in
// two. Here the light dwindles with the depth behind the caster, as it does among leaves.
#include "shadow.glsl"

// The shadow maps again, without the comparison.
layout(set = 1, binding = 7) uniform sampler2DArray shadowDepths;

// The light in the four texels about a corner, weighted. The ramp gives it from a texel's depth.
float seepage(vec2 corner, float layer, vec2 ramp, vec2 across, vec2 down) {
  vec4 depths = textureGather(shadowDepths, vec3(corner / frame.shadowTexels, layer));
  vec4 lit = clamp(1.0 - (depths - ramp.x) * ramp.y, 0.0, 1.0);
  return dot(lit * lit, across.xyyx * down.yyxx);
}

// Weights of four texels in a row, which average out the casters' dither. Narrowed, they are bilinear.
vec4 rowWeights(float past, float narrowing) {
  vec4 wide = vec4(1.0 - past, 1.0, 1.0, past) / 3.0;
  return mix(wide, vec4(0.0, 1.0 - past, past, 0.0), narrowing);
}

// The light reaches so many metres behind a caster. Each pixel reads one cascade, and its luck, from
// 0 to 1, says where in the blend it takes the next.
float canopyShadow(vec3 position, float seep, float luck, float narrowing) {
  vec3 point = toLightSpace(position);
  vec4 cascade = frame.cascades[SHADOW_CASCADES - 1];
  float layer = float(SHADOW_CASCADES - 1);
  for (int i = SHADOW_CASCADES - 2; i >= 0; i--) {
    if (cascadeRim(point, frame.cascades[i]) < mix(BLEND_START, BLEND_END, luck)) {
      cascade = frame.cascades[i];
      layer = float(i);
    }
  }
  float texel = 2.0 * cascade.w / frame.shadowTexels;
  vec3 offset = point - cascade.xyz;
  float behind = CASCADE_DEPTH * cascade.w;
  float metres = frame.shadowReach - cascade.z + behind;
  vec2 ramp = vec2((offset.z + behind + 0.5 * texel) / metres, metres / seep);
  vec2 place = 0.5 * frame.shadowTexels - 0.5 + vec2(offset.x, -offset.y) / texel;
  vec2 corner = floor(place);
  vec2 past = place - corner;
#if SHADOW_TAPS == 1
  return seepage(corner + 1.0, layer, ramp, vec2(1.0 - past.x, past.x), vec2(1.0 - past.y, past.y));
#else
  vec4 across = rowWeights(past.x, narrowing);
  vec4 down = rowWeights(past.y, narrowing);
  return seepage(corner, layer, ramp, across.xy, down.xy)
      + seepage(corner + vec2(2.0, 0.0), layer, ramp, across.zw, down.xy)
      + seepage(corner + vec2(0.0, 2.0), layer, ramp, across.xy, down.zw)
      + seepage(corner + 2.0, layer, ramp, across.zw, down.zw);
#endif
}
