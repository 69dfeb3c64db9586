// Four vertices in a row make a quad.

// Outside every view.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

int quadIndex() {
  return gl_VertexIndex >> 2;
}

vec2 quadCorner() {
  return vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1 & 1) * 2.0 - 1.0;
}
