// What the impostor's vertex shader hands to its fragment shaders.

// Near trees blend the three nearest views. So do shadows where the GPU can afford it.
#if defined(NEAR) || (defined(SHADOW_CASTER) && QUALITY >= 3)
#define BLENDED_VIEWS 3
#else
#define BLENDED_VIEWS 1
#endif

#ifdef VERTEX_STAGE
#define VARYING out
#else
#define VARYING in
#endif

// For each view: the place within it, then its corner of the grid.
layout(location = 0) VARYING vec4 taps[BLENDED_VIEWS];
layout(location = 3) flat VARYING vec4 weightsAndModel;

#ifndef SHADOW_CASTER
layout(location = 4) VARYING vec4 positionAndHeight;
// The way to the viewer for a depth of 1, and the same as a share of the tree's height.
layout(location = 5) flat VARYING vec4 depthAxis;
layout(location = 6) flat VARYING vec4 tintAndTop;
// The haze, with the cosine and the sine of the yaw.
layout(location = 7) flat VARYING vec4 glowAndCosine;
layout(location = 8) flat VARYING vec4 clarityAndSine;
layout(location = 9) flat VARYING vec4 traitsAndFade;
#endif

#ifdef FRAGMENT_STAGE
layout(set = 1, binding = 5) uniform sampler2DArray colours;
layout(set = 1, binding = 6) uniform sampler2DArray surfaces;

vec4 blendViews(sampler2DArray atlas) {
#if BLENDED_VIEWS == 1
  return texture(atlas, vec3((taps[0].zw + taps[0].xy) / float(IMPOSTOR_VIEWS), weightsAndModel.w));
#else
  vec4 sum = vec4(0.0);
  for (int i = 0; i < BLENDED_VIEWS; i++) {
    vec2 uv = (taps[i].zw + clamp(taps[i].xy, 0.0, 1.0)) / float(IMPOSTOR_VIEWS);
    sum += weightsAndModel[i] * texture(atlas, vec3(uv, weightsAndModel.w));
  }
  return sum;
#endif
}
#endif
