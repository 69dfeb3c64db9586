// What the impostor's vertex shader hands to its fragment shader.

// Near trees blend the three nearest views. So do shadows where the GPU can afford it, since the
// sun moves fast enough for a change of view to show.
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

layout(location = 0) VARYING vec4 positionAndHeight;
// The way to the viewer for a depth of 1, and the same as a share of the tree's height.
layout(location = 1) flat VARYING vec4 depthAxis;
// The cosine and sine of the yaw, the model, and the fade.
layout(location = 2) flat VARYING vec4 turnModelFade;
// The place within each view, the view's number, and its weight.
layout(location = 3) VARYING vec4 taps[BLENDED_VIEWS];

#ifndef SHADOW_CASTER
layout(location = 6) flat VARYING vec3 tint;
layout(location = 7) flat VARYING vec3 hazeGlow;
layout(location = 8) flat VARYING vec3 hazeClarity;
#endif
