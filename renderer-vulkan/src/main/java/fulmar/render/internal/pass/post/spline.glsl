// A cubic B-spline through a texture, in four taps (Sigg and Hadwiger 2005). The point is in texels.
vec3 smoothly(sampler2D map, vec2 point) {
  vec2 cell = floor(point - 0.5);
  vec2 f = point - 0.5 - cell;
  vec2 g = 1.0 - f;
  vec2 second = 2.0 / 3.0 - 0.5 * f * f * (1.0 + g);
  vec2 fourth = f * f * f / 6.0;
  vec2 low = g * g * g / 6.0 + second;
  vec2 texel = 1.0 / vec2(textureSize(map, 0));
  vec2 a = (cell - 0.5 + second / low) * texel;
  vec2 b = (cell + 1.5 + fourth / (1.0 - low)) * texel;
  vec3 top = mix(textureLod(map, vec2(b.x, a.y), 0.0).rgb, textureLod(map, a, 0.0).rgb, low.x);
  vec3 bottom = mix(textureLod(map, b, 0.0).rgb, textureLod(map, vec2(a.x, b.y), 0.0).rgb, low.x);
  return mix(bottom, top, low.y);
}
