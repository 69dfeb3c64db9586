layout(location = 0) in vec2 corner;
layout(location = 1) flat in vec3 glow;
layout(location = 0) out vec4 colour;

void main() {
  float falloff = max(1.0 - dot(corner, corner), 0.0);
  colour = vec4(glow * (falloff * falloff * falloff), 0.0);
}
