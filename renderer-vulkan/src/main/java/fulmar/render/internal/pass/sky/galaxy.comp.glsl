// The Milky Way, by galactic longitude across and by the sine of latitude, from -0.5 to 0.5, down.
#include "noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0, rgba16f) writeonly uniform image2D band;

float bell(float x, float width) {
  return exp(-x * x / (width * width));
}

void main() {
  vec2 uv = (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(imageSize(band));
  float longitude = 360.0 * (uv.x - 0.5);
  float latitude = degrees(uv.y - 0.5);
  vec3 point = vec3(uv.x, (uv.y - 0.5) / 6.2832, 0.4);
  float clouds = fractal(point, 22, 5, 0.72);
  float dust = fractal(point * vec3(1.0, 1.5, 1.0) + 0.3, 30, 4, 0.68);

  // It is brightest in Sagittarius and Cygnus, and the Great Rift runs from one to the other.
  float bulge = bell(longitude, 20.0) * bell(latitude + 1.0, 10.0);
  float along = 0.3 + 0.5 * bell(longitude, 75.0) + 0.4 * bell(longitude - 74.0, 18.0);
  float disc = along * (0.7 * bell(latitude, 6.5) + 0.3 * bell(latitude, 15.0));
  float rift = bell(longitude - 30.0, 52.0) * bell(latitude - 1.8 + 5.0 * dust, 2.9);
  float lanes = smoothstep(0.0, 0.45, dust) * bell(latitude, 9.0);
  vec3 light = (disc * vec3(0.85, 0.93, 1.1) + bulge * vec3(1.2, 0.98, 0.75))
      * exp(1.1 * clouds - 1.7 * rift - 0.9 * lanes);
  imageStore(band, ivec2(gl_GlobalInvocationID.xy), vec4(light * (1.0 - smoothstep(18.0, 27.0, abs(latitude))), 1.0));
}
