// Gives each particle its place by counting those behind it. For so few, one step of n * n
// comparisons, which all threads read in step, is quicker than the many steps of a true sort.
#define KEY uvec4
#include "lists.glsl"

layout(local_size_x = GROUP) in;

layout(set = 1, binding = 3, std430) writeonly buffer Order {
  uint order[];
};

void main() {
  uint own = gl_GlobalInvocationID.x;
  uint count = listed;
  if (own >= count) {
    return;
  }
  uvec4 key = uvec4(keys[own >> 2u][own & 3u]);
  uvec4 behind = uvec4(0u);
  for (uint i = 0u; 4u * i < count; i += 2u) {
    behind += uvec4(greaterThan(keys[i], key)) + uvec4(greaterThan(keys[i + 1u], key));
  }
  order[behind.x + behind.y + behind.z + behind.w] = names[own];
}
