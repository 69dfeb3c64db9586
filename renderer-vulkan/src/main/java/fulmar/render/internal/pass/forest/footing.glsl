// Distant land is drawn with fewer samples, which cuts the tops off its ridges. Trees there are
// lowered onto what terrain.vert.glsl draws, or they would hang in the sky.
#include "view.glsl"

#ifdef LAND_RANGE

layout(set = 1, binding = 9) uniform sampler2D heights;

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

// The distance by which the land chooses its level, in ranges of the finest.
float landDistance(vec3 position) {
  return length(vec3(position.x, max(frame.camera.y - LAND_TOP, 0.0), position.z)) / LAND_RANGE;
}

// The height of the land as it is drawn, over or under a position, and relative to the camera.
float drawnHeight(vec3 position) {
  float away = landDistance(position);
  int level = findMSB(uint(away)) + 1;
  float morph = saturate((ldexp(away, -level) - MORPH_START) / (1.0 - MORPH_START));
  vec2 place = landUv(position) * vec2(textureSize(heights, 0)) - 0.5;
  return mix(levelHeight(place, level), levelHeight(place, level + 1), morph) - frame.camera.y;
}

// The same of the nearest sample.
float roughHeight(vec3 position) {
  return heightAt(ivec2(landUv(position) * vec2(textureSize(heights, 0)))) - frame.camera.y;
}

vec3 seated(vec3 foot) {
  if (landDistance(foot) < MORPH_START) {
    return foot;
  }
  return vec3(foot.x, min(foot.y, drawnHeight(foot)), foot.z);
}

#else

float roughHeight(vec3 position) {
  return -frame.camera.y;
}

vec3 seated(vec3 foot) {
  return foot;
}

#endif
