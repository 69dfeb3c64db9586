// Reads the resolved scene at another size. Its alpha weights each pixel by tone, as its samples
// were, so that a bright edge stays smooth.

// Catmull and Rom's cubic, at four distances.
vec4 cubic(vec4 x) {
  vec4 inner = (1.5 * x - 2.5) * x * x + 1.0;
  vec4 outer = ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0;
  return mix(inner, outer, step(1.0, x));
}

// The weights of four texels in a row, for a point that lies past the second. To enlarge, the cubic
// keeps edges sharp. To reduce, its middle lobe is stretched over the picture's pixel.
vec4 tapWeights(float past, float scale) {
  vec4 away = abs(vec4(-1.0, 0.0, 1.0, 2.0) - past);
  return cubic(scale > 1.0 ? min(away / scale, 1.0) : away);
}

vec3 rescaled(sampler2D scene, vec2 point, vec2 scale) {
  vec2 cell = floor(point - 0.5);
  vec4 across = tapWeights(point.x - 0.5 - cell.x, scale.x);
  vec4 down = tapWeights(point.y - 0.5 - cell.y, scale.y);
  ivec2 last = textureSize(scene, 0) - 1;
  vec4 sum = vec4(0.0);
  vec4 least = vec4(1e4);
  vec4 most = vec4(0.0);
  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 4; x++) {
      vec4 texel = texelFetch(scene, clamp(ivec2(cell) + ivec2(x, y) - 1, ivec2(0), last), 0);
      vec4 weighted = vec4(texel.rgb, 1.0) * texel.a;
      sum += weighted * (across[x] * down[y]);
      if ((x == 1 || x == 2) && (y == 1 || y == 2)) {
        least = min(least, weighted);
        most = max(most, weighted);
      }
    }
  }
  // The cubic's outer lobes would ring round a lamp.
  sum = min(scale.x, scale.y) > 1.0 ? sum : clamp(sum, least, most);
  return sum.rgb / sum.a;
}
