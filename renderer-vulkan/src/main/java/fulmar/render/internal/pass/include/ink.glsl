// The light and opacity that the grade shows as about a colour given as 0xRRGGBBAA in sRGB, which
// an attribute reads lowest byte first.
vec4 ink(vec4 abgr) {
  vec3 light = pow(max(abgr.wzy, 1e-3), vec3(2.2));
  return vec4(light * (0.85 + 0.5 * light * light), abgr.x);
}
