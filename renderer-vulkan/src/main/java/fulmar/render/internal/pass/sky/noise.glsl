// Gradient noise for the pictures that are made once.

float slopeAt(ivec3 cell, ivec3 period, vec3 offset) {
  uvec3 corner = uvec3(cell + 64 * period) % uvec3(period);
  uint hash = corner.x * 0x8da6b343u ^ corner.y * 0xd8163841u ^ corner.z * 0xcb1ab31fu ^ uint(period.x) * 0x9e3779b9u;
  hash = (hash ^ hash >> 15u) * 0x2c1b3c6du;
  hash = (hash ^ hash >> 13u) * 0x297a2d39u;
  return dot(vec3(uvec3(hash >> 22u, hash >> 12u, hash >> 2u) & 1023u) / 511.5 - 1.0, offset);
}

// From about -0.5 to 0.5. It repeats at whole numbers, with so many cells between them.
float noise(vec3 point, int cells) {
  vec3 scaled = point * float(cells);
  vec3 cell = floor(scaled);
  vec3 f = scaled - cell;
  vec3 ease = f * f * (3.0 - 2.0 * f);
  float sum = 0.0;
  for (int i = 0; i < 8; i++) {
    ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
    vec3 weight = mix(1.0 - ease, ease, vec3(corner));
    sum += weight.x * weight.y * weight.z * slopeAt(ivec3(cell) + corner, ivec3(cells), f - vec3(corner));
  }
  return sum;
}

float fractal(vec3 point, int cells, int octaves, float persistence) {
  float sum = 0.0;
  float weight = 1.0;
  for (int i = 0; i < octaves; i++) {
    sum += weight * noise(point + 0.137 * float(i + 1), cells << i);
    weight *= persistence;
  }
  return sum;
}
