layout(location = 0) in vec2 corner;
layout(location = 1) flat in vec4 glow;
layout(location = 0) out vec4 colour;

// The Gaussian's value at the quad's edge, which is taken off so that the edge does not show.
const float RIM = 0.00153;

void main() {
  float core = max(exp(-0.5 * dot(corner, corner)) - RIM, 0.0);
  colour = vec4(glow.rgb * core, min(glow.a * core, 1.0));
}
