// One quad for each tree, in batches. It stands in the plane of the baked view that is nearest to
// the viewer's direction, and is cropped as that view is.
#include "sky.glsl"
#include "tree.glsl"
#include "impostor.glsl"

layout(set = 1, binding = 4, std430) readonly buffer Windows {
  vec4 windows[]; // left, top, width and height
};

const float LAST_VIEW = float(IMPOSTOR_VIEWS - 1);

// A caster is flat, so it shades the half of its own crown that is behind it. It stands back from
// the middle by this share of the radius, to let the light wrap a little further.
const float CASTER_SETBACK = 0.3;

// Meshes grow into each other and hide their buried, shaded parts, while flat pictures overlap
// whole. That shows most with the light behind the viewer, so an impostor is then lit as if it were
// nearer, by a share of its size, and paler. Against the light it is darkened instead, for the
// shaded edges that its coarse texels lose. Slender crowns need less of both.
// ForestPassTest and FormsTest compare the two.
const float OVERLAP_DEPTH = 0.09;
const float OVERLAP_GAIN = 0.05;
const float BACKLIT_LOSS = 0.06;

// The picture of a low thing would cut into the ground, so it is brought nearer to the eye or the
// light, by this share of its radius.
const float LOW_ADVANCE = 0.6;

struct BakedView {
  vec3 toViewer;
  vec3 right;
  vec3 up;
  vec4 window;
  vec2 cell;
  float slant; // how far its plane comes towards the viewer for each metre up the picture
};

// Unfolds the upper half of an octahedron onto the grid. From below, the horizon's views serve.
vec2 gridPoint(vec3 direction) {
  vec2 p = direction.xz / max(abs(direction.x) + max(direction.y, 0.0) + abs(direction.z), 1e-6);
  return clamp(0.5 + 0.5 * vec2(p.x + p.y, p.x - p.y), 0.0, 0.9999) * LAST_VIEW;
}

// As Impostor.direction and ImpostorBaker.project have it. The grid is even, so none is straight down.
BakedView bakedView(Tree tree, vec2 cell) {
  vec2 uv = cell * (2.0 / LAST_VIEW) - 1.0;
  vec2 p = 0.5 * vec2(uv.x + uv.y, uv.x - uv.y);
  BakedView view;
  view.toViewer = normalize(vec3(p.x, 1.0 - abs(p.x) - abs(p.y), p.y));
  view.right = normalize(vec3(p.y, 0.0, -p.x));
  view.up = cross(view.toViewer, view.right);
  view.cell = cell;
  view.window = windows[(tree.model * IMPOSTOR_VIEWS + uint(cell.y)) * IMPOSTOR_VIEWS + uint(cell.x)];
  // A picture is laid in the plane of an upright ellipsoid's outline. For a tall tree that nearly
  // holds the trunk, so it stands straight when seen from between two views.
  // A caster follows the crown alone, so that it shades the half that faces away from the light.
#ifdef SHADOW_CASTER
  float squared = tree.slenderness * tree.slenderness;
#else
  float squared = tree.stretch * tree.stretch;
#endif
  view.slant = (squared - 1.0) * view.toViewer.y * view.up.y / mix(1.0, squared, view.up.y * view.up.y);
  return view;
}

// Follows the line of sight through a point to a view's plane.
vec4 tap(BakedView view, vec3 point, vec3 toViewer) {
  vec3 normal = view.toViewer - view.slant * view.up;
  point -= toViewer * (dot(point, normal) / max(dot(toViewer, normal), 0.2));
  vec2 offset = vec2(dot(point, view.right) - view.window.x, view.window.y - dot(point, view.up));
  return vec4(offset / view.window.zw, view.cell);
}

void main() {
  Tree tree = unpackTree(listed[gl_InstanceIndex * BATCH + gl_VertexIndex / 4]);
  mat3 rotation = treeRotation(tree);
  vec3 pivot = tree.foot + tree.scale * (rotation * tree.pivot);
#ifdef SHADOW_CASTER
  vec3 toViewer = -VIEW.forward;
#else
  vec3 toViewer = unitOrZero(VIEW.position - pivot);
#endif
  vec3 level = toViewer - vec3(0.0, dot(tree.tilt, toViewer.xz), 0.0);
  vec3 toViewerInModel = unitOrZero(level * rotation);
  vec2 grid = gridPoint(toViewerInModel);

  BakedView nearest = bakedView(tree, floor(grid + 0.5));
  int index = gl_VertexIndex & 3;
  vec2 corner = vec2(index == 1 || index == 2, index >= 2);
  vec2 place = nearest.window.xy + corner * vec2(nearest.window.z, -nearest.window.w);
  vec3 point = nearest.right * place.x + nearest.up * place.y;
  vec3 slide = nearest.toViewer * (nearest.slant * place.y);
  point += slide;

#if BLENDED_VIEWS == 1
  vec3 weights = vec3(1.0, 0.0, 0.0);
  taps[0] = vec4(corner, nearest.cell);
#else
  // The corners of the grid's triangle. Cubing the weights keeps a thin trunk from ghosting.
  vec2 cell = floor(grid);
  vec2 f = grid - cell;
  vec3 weights = vec3(1.0 - max(f.x, f.y), abs(f.x - f.y), min(f.x, f.y));
  weights *= weights * weights;
  weights /= weights.x + weights.y + weights.z;
  vec2 between = f.x > f.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  taps[0] = tap(bakedView(tree, cell), point, toViewerInModel);
  taps[1] = tap(bakedView(tree, cell + between), point, toViewerInModel);
  taps[2] = tap(bakedView(tree, cell + 1.0), point, toViewerInModel);
#endif

#ifdef NEAR
  float size = tree.fade < 0.999 ? tree.scale : 0.0;
#else
  float size = tree.scale * (1.0 - tree.fade);
#endif
  vec3 inModel = tree.pivot + point;
  vec3 offset = tilted(tree, rotation * inModel);
#if BLENDED_VIEWS > 1
  offset += treeSway(tree) * (inModel.y * tree.pivot.y / tree.height);
#endif
  vec3 position = tree.foot + size * offset;
  weightsAndModel = vec4(weights, float(tree.model));

#ifdef SHADOW_CASTER
  float setback = mix(CASTER_SETBACK, -LOW_ADVANCE, tree.low) * tree.radius;
  gl_Position = toClip(position - toViewer * (setback * size));
#else
  // A trunk is lost long before its crown, which would be left hanging. So specks settle.
  float top = tree.height * size;
  float pixels = top / (VIEW.pixelSize * distance(VIEW.position, pivot));
  position.y -= 0.45 * tree.pivot.y * size * (1.0 - tree.low) * (1.0 - smoothstep(3.0, 14.0, pixels));
  float nearer = LOW_ADVANCE * tree.low * tree.radius * size / max(distance(VIEW.position, pivot), 1.0);
  gl_Position = toClip(mix(position, VIEW.position, min(nearer, 0.5)));
  // Baked depths are measured from the plane that faces the viewer.
  float slid = dot(slide, toViewerInModel);
  positionAndHeight =
      vec4(tree.foot + size * (offset - slid * toViewer), (inModel.y - slid * toViewer.y) / tree.height);
  depthAxis = vec4(toViewer * size, toViewer.y / tree.height) * (tree.height + tree.radius);
  float frontLit = saturate(dot(toViewer, frame.toLight));
  positionAndHeight += depthAxis * (OVERLAP_DEPTH * frontLit * (1.0 - tree.low) / tree.slenderness);
  float gain = mix(-BACKLIT_LOSS, OVERLAP_GAIN, frontLit) / tree.slenderness;
  tintAndTop = vec4(tree.tint * (1.0 + gain), top);
  glowAndCosine = vec4(applyHaze(vec3(0.0), pivot), rotation[0].x);
  clarityAndSine = vec4(hazeTransmittance(pivot), rotation[2].x);
  traitsAndFade = vec4(shadingTraits(tree), tree.fade);
#endif
}
