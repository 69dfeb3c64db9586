// Cuts flowers and fronds out of their ribbons.
#include "view.glsl"
#include "tuft.glsl"

layout(location = 0) centroid in vec3 lit;
layout(location = 1) in vec3 outline;
layout(location = 0) out vec4 colour;

const float PINNAE = 12.0;

void main() {
  vec2 pixel = fwidth(outline.xy) + 1e-4;
  float cover = 1.0;
  vec3 shade = vec3(1.0);
  if (outline.z > FORM_FROND - 0.5) {
    // The gaps close before they are too fine to draw.
    float phase = abs(fract(PINNAE * outline.y - 1.2 * abs(outline.x)) - 0.5);
    float blur = PINNAE * pixel.y + 1.2 * pixel.x;
    cover = saturate((0.52 - 0.5 * abs(outline.x) + 0.7 * smoothstep(0.4, 1.0, blur) - phase) / blur + 0.5);
    shade *= 1.0 + (0.25 - phase) * (1.0 - smoothstep(0.15, 0.4, blur));
  } else if (outline.z > FORM_FLOWER - 0.01 && outline.y > -0.5) {
    float radius = length(vec2(outline.x, 2.0 * outline.y - 1.0));
    cover = saturate((1.0 - radius) / pixel.x + 0.5 + smoothstep(0.4, 1.0, pixel.x));
    shade = mix(shade, vec3(0.85, 0.6, 0.1), saturate((0.33 - radius) / pixel.x) * (1.0 - smoothstep(0.2, 0.5, pixel.x)));
  }
  colour = vec4(lit * shade, SAMPLES > 1 ? cover : 1.0);
  if (SAMPLES == 1 && cover < 0.5) {
    discard;
  }
}
