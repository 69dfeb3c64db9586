// The veil of cloud_shadow.glsl: a small copy of where the rays met cloud.

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0, rgba16f) writeonly uniform image2D atlas;
layout(set = 1, binding = 1) uniform sampler2D rayLight;
layout(set = 1, binding = 2) uniform sampler2D raySpans;

void main() {
  int width = imageSize(atlas).x;
  vec2 raysInTexel = vec2(textureSize(rayLight, 0)) / (float(width) * vec2(0.75, 0.25));
  // Rays that the scene cut short know nothing of the cloud beyond, so the most opaque counts.
  vec3 veil = vec3(0.0);
  for (int i = 0; i < 4; i++) {
    ivec2 ray = ivec2((vec2(gl_GlobalInvocationID.xy) + 0.25 + 0.5 * vec2(i & 1, i >> 1)) * raysInTexel);
    float opacity = texelFetch(rayLight, ray, 0).a;
    if (opacity > veil.x) {
      vec4 spans = texelFetch(raySpans, ray, 0);
      veil = opacity * vec3(1.0, min(spans.w, spans.z), spans.z);
    }
  }
  imageStore(atlas, ivec2(gl_GlobalInvocationID.xy) + ivec2(width / 4, width), vec4(veil, 0.0));
}
