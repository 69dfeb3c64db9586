layout(location = 0) in vec3 light;
layout(location = 1) in float across; // in widths of the core
layout(location = 0) out vec4 colour;

void main() {
  float glow = max(1.0 - abs(across) / 7.0, 0.0);
  colour = vec4(max(light, 0.0) * (exp(-2.0 * across * across) + 0.035 * glow * glow * glow), 0.0);
}
