// What the impostor's vertex shader hands to its fragment shaders. Three baked views share each
// tree, by weights that change smoothly, so that none ever gives way to another at a stroke.

#ifdef VERTEX_STAGE
#define VARYING out
#else
#define VARYING in
#endif

// The place within each view, from 0 to 1. The wipe runs over the same range, down the picture.
layout(location = 6) VARYING vec4 firstTaps;
layout(location = 7) VARYING vec3 lastTapAndWipe;
// The corners in the grid of the first two views. The third is diagonally next to the first.
layout(location = 8) flat VARYING vec4 cells;
// The first view's weight, that of the first two, and the texture's layer.
layout(location = 9) flat VARYING vec3 sharesAndModel;

#ifdef SHADOW_CASTER
// The mip level, and how far the edge is to be dithered.
layout(location = 10) flat VARYING vec2 levelAndSoftness;
#else
// The way to the viewer for a depth of 1, and the same as a share of the tree's height.
layout(location = 10) flat VARYING vec4 depthAxis;
// The cosine and the sine of the yaw, and how far the blend of views has become a wipe.
layout(location = 11) flat VARYING vec3 turnAndWiping;
#endif

#ifdef FRAGMENT_STAGE
layout(set = 1, binding = 5) uniform sampler2DArray colours;
layout(set = 1, binding = 6) uniform sampler2DArray surfaces;

// One view's place in the atlas. The views share the range from 0 to 1, the first two up to these ends.
vec3 pickView(float pick, vec2 ends) {
  vec4 tap = pick < ends.x ? vec4(firstTaps.xy, cells.xy)
      : pick < ends.y ? vec4(firstTaps.zw, cells.zw) : vec4(lastTapAndWipe.xy, cells.xy + 1.0);
  return vec3((tap.zw + clamp(tap.xy, 0.0, 1.0)) / float(IMPOSTOR_VIEWS), sharesAndModel.z);
}

float wipe() {
  return clamp(lastTapAndWipe.z, 0.01, 0.99);
}
#endif
