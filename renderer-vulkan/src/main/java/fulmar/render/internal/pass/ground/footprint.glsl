// How much ground a pixel covers, and what people have laid on it.
#include "ground.glsl"

// Shares of the pixel. Lawn and sealed ground are both parts of what is covered.
struct Made {
  float covered;
  float sealed;
  float lawn;
};

void layOver(inout Made under, Made over) {
  float rest = 1.0 - over.covered;
  under = Made(over.covered + rest * under.covered, over.sealed + rest * under.sealed, over.lawn + rest * under.lawn);
}

// The metres from one pixel to the next, across and up the picture, or a square of some width. Far
// away a morphing triangle is a sliver whose derivatives flicker, so these are worked out.
mat2 footprint(vec3 position, vec2 slope, float width) {
  if (width > 0.0) {
    return mat2(width);
  }
  vec3 up = vec3(-slope.x, 1.0, -slope.y);
  vec3 ray = position - VIEW.position;
  vec2 run = ray.xz / max(abs(dot(ray, up)), 0.002 * length(ray) + 1e-4);
  return VIEW.pixelSize * dot(ray, VIEW.forward)
      * mat2(VIEW.right.xz + run * dot(VIEW.right, up), VIEW.up.xz + run * dot(VIEW.up, up));
}

// One width for a pixel on a slope: the mean of its two.
float widthOnFace(vec3 position, vec2 slope) {
  vec3 ray = position - VIEW.position;
  float facing = abs(dot(unitOrZero(ray), normalize(vec3(-slope.x, 1.0, -slope.y))));
  return VIEW.pixelSize * abs(dot(ray, VIEW.forward)) * inversesqrt(max(facing, 0.05)) + 1e-4;
}

float widthAlong(vec2 direction, mat2 pixel) {
  return length(direction * pixel);
}

float longestOf(mat2 pixel) {
  return max(length(pixel[0]), length(pixel[1]));
}
