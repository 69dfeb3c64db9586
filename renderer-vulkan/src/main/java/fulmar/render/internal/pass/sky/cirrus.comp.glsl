// A tiling pattern for high cloud: red is where it gathers, and green its combed fibres.

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0, rgba8) writeonly uniform image2D pattern;

float slopeAt(vec2 cell, vec2 cells, vec2 offset) {
  uvec2 corner = uvec2(cell + 2.0 * cells) % uvec2(cells) + uvec2(cells);
  uint hash = corner.x * 0x8da6b343u ^ corner.y * 0xd8163841u;
  hash = (hash ^ hash >> 15u) * 0x2c1b3c6du;
  hash = (hash ^ hash >> 13u) * 0x297a2d39u;
  return dot(vec2(hash >> 16u, hash & 0xffffu) / 32767.5 - 1.0, offset);
}

// Gradient noise with a whole number of cells across the tile.
float noise(vec2 uv, vec2 cells) {
  vec2 cell = floor(uv * cells);
  vec2 f = uv * cells - cell;
  vec2 ease = f * f * (3.0 - 2.0 * f);
  const vec2 o = vec2(0.0, 1.0);
  return mix(mix(slopeAt(cell, cells, f), slopeAt(cell + o.yx, cells, f - o.yx), ease.x),
             mix(slopeAt(cell + o, cells, f - o), slopeAt(cell + 1.0, cells, f - 1.0), ease.x), ease.y);
}

float fractal(vec2 uv, vec2 cells, int octaves, float persistence) {
  float sum = 0.0;
  float weight = 1.0;
  for (int i = 0; i < octaves; i++) {
    sum += weight * noise(uv, cells);
    uv += 0.37;
    cells *= 2.0;
    weight *= persistence;
  }
  return sum;
}

void main() {
  vec2 uv = (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(imageSize(pattern));
  vec2 shear = vec2(fractal(uv, vec2(3.0), 3, 0.45), fractal(uv + 0.5, vec2(4.0), 3, 0.45));
  float banks = fractal(uv + 0.05 * shear, vec2(4.0, 7.0), 5, 0.55);
  float fibres = fractal(uv + 0.07 * shear, vec2(5.0, 14.0), 5, 0.72);
  imageStore(pattern, ivec2(gl_GlobalInvocationID.xy), vec4(0.5 + 0.6 * vec2(banks, fibres), 0.0, 1.0));
}
