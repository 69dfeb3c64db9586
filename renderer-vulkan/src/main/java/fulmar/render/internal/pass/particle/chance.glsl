// Four numbers from 0 to 1, by Jarzynski and Olano's pcg4d (2020).
vec4 chances(uint a, uint b, uint c) {
  uvec4 v = uvec4(a, b, c, 77u) * 1664525u + 1013904223u;
  for (int i = 0; i < 2; i++) {
    v.x += v.y * v.w;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v.w += v.y * v.z;
    v ^= v >> 16u;
  }
  return vec4(v >> 8u) / 16777216.0;
}
