// Finds the roads and yards near a pixel, in the grids that RoadIndex lays out, and filters marks.
#include "footprint.glsl"

// A piece of road: its two ends; then half its width, half its carriageway, the metres along its
// road, and a tag. A yard: its middle and direction; then its half sizes, kind and variety.
struct RoadShape {
  vec4 place;
  vec4 form;
};

layout(set = 1, binding = ROAD_BINDING, std430) readonly buffer RoadCells { int roadCells[]; };
layout(set = 1, binding = ROAD_BINDING + 1, std430) readonly buffer RoadShapes { RoadShape roadShapes[]; };

// A pixel on the ground. It lies `at` from `anchor`, a round position in the world near the camera,
// so that subtracting either from a shape's position loses nothing.
struct RoadPixel {
  vec2 anchor;
  vec2 at;
  vec2 dx;
  vec2 dy;
  float longest;
  float distance;
};

RoadPixel roadPixel(vec2 point, mat2 steps, float distance) {
  const float SOFTENING = 1.15;
  RoadPixel pixel;
  pixel.anchor = WRAP_METRES * round((frame.camera.xz - frame.wrappedCamera.xz) / WRAP_METRES);
  pixel.at = point;
  pixel.distance = distance;
  pixel.dx = SOFTENING * steps[0];
  pixel.dy = SOFTENING * steps[1];
  pixel.longest = sqrt(dot(pixel.dx, pixel.dx) + dot(pixel.dy, pixel.dy));
  return pixel;
}

// The metres that a pixel covers along a unit vector.
float pixelAlong(RoadPixel pixel, vec2 direction) {
  return length(vec2(dot(pixel.dx, direction), dot(pixel.dy, direction))) + 2e-3;
}

// Where the list of a pixel's cell starts, or zero if there is nothing near.
int roadList(RoadPixel pixel) {
  int level = int(pixel.longest > ROAD_PIXEL_0) + int(pixel.longest > ROAD_PIXEL_1);
  ivec2 size = ivec2(roadCells[2], roadCells[3]);
  ivec2 cell = ivec2(floor((pixel.anchor - vec2(roadCells[0], roadCells[1]) + pixel.at) / ROAD_CELL));
  if (any(lessThan(cell, ivec2(0))) || any(greaterThanEqual(cell, size))) {
    return 0;
  }
  int finest = size.x * size.y;
  int first = 4 + (level > 0 ? finest : 0) + (level > 1 ? finest / 4 : 0);
  return roadCells[first + (cell.y >> level) * (size.x >> level) + (cell.x >> level)];
}

// The share of a pixel, `width` wide and centred on x, that lies within `reach` of zero.
float roadLine(float x, float reach, float width) {
  return saturate((min(x + 0.5 * width, reach) - max(x - 0.5 * width, -reach)) / width);
}

// The same for a whole road or yard. No list holds all that a huge pixel covers, so there it fades.
float roadCover(float x, float reach, float width) {
  float served = min(width, ROAD_PIXEL_2);
  return roadLine(x, reach, served) * served / width;
}

// The same for lines that are `on` wide and start every `period`.
float roadLines(float x, float on, float period, float width) {
  vec2 ends = x - period * floor(x / period) + vec2(-0.5, 0.5) * width;
  vec2 whole = floor(ends / period);
  vec2 rest = min(ends - whole * period, on);
  return saturate(((whole.y - whole.x) * on + rest.y - rest.x) / width);
}

// The share of a pixel that lies where x is negative.
float roadInside(float x, float width) {
  return saturate(0.5 - x / width);
}
