// What the sky pass works out for each frame. Ambient light is linear in the normal.
struct SkyLight {
  vec4 light;
  vec4 ambient;
  vec4 ambientX;
  vec4 ambientY;
  vec4 ambientZ;
  vec4 sunDisc;
  vec4 moonDisc;
  vec4 cirrus;
};
