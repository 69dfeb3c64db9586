layout(push_constant) uniform Picture {
  vec2 size; // the scene's differs from it by the render scale
};

layout(location = 0) in vec4 box; // centre and half size, in pixels
layout(location = 1) in vec4 atlasBox; // or a shape's measures
layout(location = 2) in float angle;
layout(location = 3) in vec4 abgr; // 0xRRGGBBAA, lowest byte first
layout(location = 4) in int kind;
layout(location = 5) in float kindDetail;

layout(location = 0) out vec2 uv;
layout(location = 1) flat out vec4 tint;
layout(location = 2) out vec2 local;
layout(location = 3) flat out vec2 halfSize;
layout(location = 4) flat out int shape;
layout(location = 5) flat out vec4 measures;
layout(location = 6) flat out float detail;

vec2 turned(vec2 point, float by) {
  return cos(by) * point + sin(by) * vec2(-point.y, point.x);
}

void main() {
  // The quad grows by half a pixel, to hold the pixels that its edges only partly cover.
  halfSize = abs(box.zw);
  local = (vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0) * (halfSize + 0.5);
  bool picture = kind >= PICTURE;
  vec2 shown = picture && angle != 0.0 ? turned(local, -angle) : local;
  uv = mix(atlasBox.xy, atlasBox.zw, 0.5 + 0.5 * sign(box.zw) * shown / max(halfSize, 1e-3));
  detail = kindDetail;
  shape = kind;
  measures = atlasBox;
  tint = vec4(abgr.wzy * abgr.x, abgr.x);
  vec2 pixel = box.xy + (picture ? local : turned(local, angle));
  gl_Position = vec4(2.0 * pixel / size - 1.0, 0.0, 1.0);
}
