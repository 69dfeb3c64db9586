// One triangle over the whole picture for each instance.

layout(location = 0) out vec2 clip;
layout(location = 1) flat out int instance;

void main() {
  clip = vec2(gl_VertexIndex == 2 ? 3.0 : -1.0, gl_VertexIndex == 1 ? 3.0 : -1.0);
  instance = gl_InstanceIndex;
  gl_Position = vec4(clip, 0.0, 1.0);
}
