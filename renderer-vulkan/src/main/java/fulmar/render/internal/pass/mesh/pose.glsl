// Where each part of each instance is, as Poser writes it. Define POSE_BINDING first.

struct Pose {
  mat3x4 rows;
  vec4 tint; // and a factor on opacity
  float brightness;
  // What takes a point of a display to where its decals were drawn. The turn is the tangent of half
  // its angle, since a GPU's own sine is too coarse for fine print.
  float turn;
  vec2 shift;
};

layout(set = 1, binding = POSE_BINDING, std430) readonly buffer Poses {
  Pose poses[];
};

// Outside every view, so that a whole part can be dropped.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

// The cofactors carry a normal through any scale; a mirror turns them inside out.
vec3 posedNormal(vec3 normal, mat3x4 rows) {
  mat3 cofactors = mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz),
      cross(rows[0].xyz, rows[1].xyz));
  float handedness = dot(rows[0].xyz, cofactors[0]) < 0.0 ? -1.0 : 1.0;
  return unitOrZero(normal * cofactors) * handedness;
}
