// Distant land is drawn with fewer samples, which cuts the tops off its ridges. Trees there are
// lowered onto what terrain.vert.glsl draws, or they would hang in the sky.
#include "view.glsl"

#ifdef LAND_RANGE

layout(set = 1, binding = 8) uniform sampler2D heights;

float heightAt(ivec2 cell) {
  return texelFetch(heights, clamp(cell, ivec2(0), textureSize(heights, 0) - 1), 0).r;
}

// The height of one level's triangles, at a place given in the finest cells.
float levelHeight(vec2 place, int level) {
  vec2 square = floor(ldexp(place, ivec2(-level)));
  vec2 f = ldexp(place, ivec2(-level)) - square;
  int side = 1 << level;
  ivec2 first = ivec2(square) * side;
  return heightAt(first) * (1.0 - max(f.x, f.y)) + heightAt(first + side) * min(f.x, f.y)
      + heightAt(first + (f.x > f.y ? ivec2(side, 0) : ivec2(0, side))) * abs(f.x - f.y);
}

vec3 seated(vec3 foot) {
  float away = length(vec3(foot.x, max(frame.camera.y - LAND_TOP, 0.0), foot.z)) / LAND_RANGE;
  if (away < MORPH_START) {
    return foot;
  }
  int level = findMSB(uint(away)) + 1;
  float morph = saturate((ldexp(away, -level) - MORPH_START) / (1.0 - MORPH_START));
  vec2 place = landUv(foot) * vec2(textureSize(heights, 0)) - 0.5;
  float drawn = mix(levelHeight(place, level), levelHeight(place, level + 1), morph);
  return vec3(foot.x, min(foot.y, drawn - frame.camera.y), foot.z);
}

#else

vec3 seated(vec3 foot) {
  return foot;
}

#endif
