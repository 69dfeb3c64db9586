// What props are built of, and what the weather has done to them. Every pattern is in the model's
// own metres, averages to the plain colour, and fades to it as it shrinks towards a pixel.
#include "view.glsl"

// The values of Material.Grain, as Finishes numbers them.
const int SPOTLESS = -1;
const int MASONRY = 1;
const int TILES = 2;
const int BOARDS = 3;
const int ROCK = 4;
const int RUST = 5;

const vec3 RUST_COLOUR = vec3(0.17, 0.06, 0.025);

// Four numbers from -1 to 1.
vec4 scramble(uvec4 bits) {
  bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
  bits = (bits ^ (bits >> 13)) * 0x297A2D39u;
  return vec4(bits >> 16) * (1.0 / 32768.0) - 1.0;
}

const uvec3 PRIMES = uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);

float chance(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell)) * PRIMES.xy;
  return scramble(uvec4(bits.x + bits.y)).x;
}

// 1 while a feature of some size spans several pixels, and 0 once it is under two.
float resolved(float size, float pixel) {
  return 1.0 - smoothstep(0.2, 0.6, pixel / size);
}

// Value noise, with blotches of a size along each axis.
float blotches(vec3 point, vec3 size, float pixel) {
  float strength = resolved(min(size.x, size.y), pixel);
  if (strength == 0.0) {
    return 0.0;
  }
  // Turned, so that no wall lies along the lattice.
  vec3 p = vec3(0.8 * point.x + 0.6 * point.z, point.y, 0.8 * point.z - 0.6 * point.x) / size;
  vec3 f = fract(p);
  f = f * f * (3.0 - 2.0 * f);
  uvec3 cell = uvec3(ivec3(floor(p))) * PRIMES;
  uvec4 corners = cell.x + cell.y + cell.z + uvec4(0u, PRIMES.x, PRIMES.y, PRIMES.x + PRIMES.y);
  vec4 face = mix(scramble(corners), scramble(corners + PRIMES.z), f.z);
  vec2 edge = mix(face.xy, face.zw, f.y);
  return strength * mix(edge.x, edge.y, f.x);
}

// The share of a pixel that lies in lines at whole numbers, less the share that they take in all.
float joints(float x, float width, float pixel) {
  vec2 ends = fract(x) + vec2(-0.5, 0.5) * pixel;
  vec2 sums = floor(ends) * width + min(fract(ends), width);
  return ((sums.y - sums.x) / pixel - width) * resolved(1.6, pixel);
}

// Rows of pieces, each of its own tone, with the joints of each row staggered.
float courses(vec2 uv, vec2 pixel, vec2 piece, float tone, vec2 joint) {
  uv /= piece;
  pixel = max(pixel / piece, 1e-3);
  float row = floor(uv.y);
  uv.x += 0.5 * row + 0.2 * chance(vec2(row, 7.0));
  float sharp = resolved(1.4, max(pixel.x, pixel.y));
  return 1.0 + tone * sharp * chance(floor(uv)) - joint.x * sharp * joints(uv.x, 0.07, pixel.x)
      - joint.y * joints(uv.y, 0.14, pixel.y);
}

// A thin line where some noise crosses zero. It widens and pales to stay a pixel across.
float fissure(float noise, float size, float pixel) {
  float width = max(0.045, 1.5 * pixel / size);
  return resolved(0.5 * size, pixel) * saturate(1.0 - abs(noise) / width) * 0.045 / width;
}

// Returns metres of relief. Folding noise about zero gives it the creases of broken stone.
float carveRock(inout vec3 albedo, vec3 point, float pixel) {
  float warp = blotches(point, vec3(17.0), pixel);
  float pits = blotches(point, vec3(1.1), pixel);
  float grit = blotches(point, vec3(0.3), pixel);
  vec3 bedded = point + vec3(0.0, 1.5 * warp + 0.08 * point.x + 0.2 * pits, 0.0);
  float beds = blotches(bedded, vec3(24.0, 4.0, 24.0), pixel);
  float ribs = blotches(point + 0.35 * pits, vec3(3.4, 13.0, 3.4), pixel);
  float cracks = fissure(ribs, 3.4, pixel) + 0.6 * fissure(beds, 4.0, pixel);
  albedo *= 1.05 + 0.14 * warp + 0.12 * beds + 0.22 * ribs + 0.2 * pits + 0.14 * grit;
  albedo *= 1.0 - 0.65 * saturate(cracks);
  return 0.6 * abs(beds) + 1.3 * abs(ribs) + 0.2 * pits + 0.03 * grit;
}

// Changes the albedo at a point of the model at rest, and returns metres of relief. The pixel is
// its size along each axis.
float applyGrain(inout vec3 albedo, int grain, float roughness, vec3 point, vec3 normal, vec3 pixel) {
  float size = 0.58 * length(pixel);
  if (grain == ROCK) {
    return carveRock(albedo, point, size);
  }
  float steep = length(normal.xz);
  float wall = smoothstep(0.5, 0.9, steep);
  float stains = blotches(point, vec3(7.0), size) + 0.7 * blotches(point, vec3(1.9), size);
  float streaks = wall * blotches(point, vec3(0.7, 9.0, 0.7), size);
  float porous = smoothstep(0.2, 0.9, roughness) * (grain == MASONRY || grain == TILES ? 2.0 : 1.0);
  // Rain splashes the foot of a wall, which also sees less of the sky.
  float foot = wall * (1.0 - smoothstep(0.0, 2.2, abs(point.y)));
  albedo *= 1.0 + porous * (0.09 * stains + 0.07 * streaks - 0.14 * foot);

  bool facesX = abs(normal.x) > 1.07 * abs(normal.z);
  vec2 uv = steep < 0.1 ? point.xz : vec2(facesX ? point.z : point.x, point.y / steep);
  vec2 span = steep < 0.1 ? pixel.xz : vec2(facesX ? pixel.z : pixel.x, pixel.y / steep);
  if (grain == MASONRY) {
    albedo *= courses(uv, span, vec2(1.15, 0.55), 0.2, vec2(0.35));
    // Rebuilt patches and runs of soot, which still show when the blocks no longer do.
    albedo *= courses(uv, span, vec2(3.45, 1.65), 0.1, vec2(0.0));
    albedo *= 1.0 + stains * vec3(0.08, 0.05, -0.02) + 0.17 * wall * blotches(point, vec3(2.4, 16.0, 2.4), size);
  } else if (grain == TILES) {
    albedo *= courses(uv, span, vec2(0.36, 0.42), 0.16, vec2(0.25, 0.5));
  } else if (grain == BOARDS) {
    albedo *= courses(uv.yx, span.yx, vec2(6.0, 0.42), 0.07, vec2(0.0, 0.42));
  } else if (grain == RUST) {
    albedo *= courses(uv, span, vec2(6.0, 2.1), 0.1, vec2(0.05, 0.15));
    float eaten = saturate(0.42 + 0.42 * stains + 0.5 * streaks);
    albedo = mix(albedo, RUST_COLOUR * (1.0 + 0.5 * streaks), eaten);
  }
  return 0.0;
}

// Tilts a normal by the slope of some relief (Mikkelsen 2010). It takes derivatives.
vec3 embossed(vec3 normal, vec3 position, float relief) {
  vec3 dx = dFdx(position);
  vec3 dy = dFdy(position);
  vec3 acrossX = cross(dy, normal);
  float area = dot(dx, acrossX);
  vec3 slope = dFdx(relief) * acrossX + dFdy(relief) * cross(normal, dx);
  return abs(area) > 1e-12 ? unitOrZero(normal - slope / area) : normal;
}
