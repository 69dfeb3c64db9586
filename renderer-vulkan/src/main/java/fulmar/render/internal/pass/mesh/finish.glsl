// Materials, and the decals that are painted over them.

struct Finish {
  vec4 colour;  // and opacity
  vec4 surface; // roughness, metallic, clear coat, emission
};

struct Part {
  Finish finish;
  ivec2 decals; // the first, and one past the last
  int grain;
  int pose;     // among those of its instance
};

// The values of Decal.View, as Finishes numbers them.
const int SIDES = 0;
const int LEFT = 1;
const int RIGHT = 2;
const int PLAN = 3;
const int ABOVE = 4;
const int BEHIND = 5;

struct Decal {
  Finish finish;
  vec4 bounds; // the lowest corner, then the highest
  ivec2 edges; // the first, and one past the last
  int view;
  int filled;
  float spread;
};

layout(set = 1, binding = 1, std430) readonly buffer Parts {
  Part parts[];
};
layout(set = 1, binding = 2, std430) readonly buffer Decals {
  Decal decals[];
};
layout(set = 1, binding = 3, std430) readonly buffer Edges {
  vec4 edges[];
};
