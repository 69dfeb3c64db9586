layout(set = 1, binding = 0) uniform sampler2D atlas;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 tint;
layout(location = 2) in vec2 local;
layout(location = 3) flat in vec2 halfSize;
layout(location = 0) out vec4 colour;

void main() {
  vec2 covered = clamp(halfSize + 0.5 - abs(local), vec2(0.0), min(2.0 * halfSize, 1.0));
  colour = textureLod(atlas, uv, 0.0) * tint * (covered.x * covered.y);
}
