// One quad for each tree, in batches. It is cropped as the nearest baked view is, and stands in a
// plane that turns smoothly with the viewer.
#include "wind.glsl"
#include "burnt.glsl"
#include "impostor.glsl"
#ifndef SHADOW_CASTER
#include "foliage.glsl"
#endif

layout(set = 1, binding = 4, std430) readonly buffer Windows {
  vec4 windows[]; // left, top, width and height
};

const float LAST_VIEW = float(IMPOSTOR_VIEWS - 1);

// A caster is flat, so it shades the half of its own crown that is behind it. It stands back from
// the middle by this share of the radius, to let the light wrap a little further.
const float CASTER_SETBACK = 0.08;

// A view with less than this share of the heaviest's weight is left out.
const float LEAST_WEIGHT = 0.08;

// Meshes grow into each other and hide their buried, shaded parts, while flat pictures overlap
// whole. That shows most with the light behind the viewer, so an impostor is then lit as if it were
// nearer, by a share of its size, and paler. Against the light it is darkened instead, for the
// shaded edges that its coarse texels lose. Slender crowns need less of both, and what is low a
// little more light.
// ForestPassTest and FormsTest compare the two.
const float OVERLAP_DEPTH = 0.12;
const float OVERLAP_GAIN = 0.07;
const float BACKLIT_LOSS = 0.035;
const float LOW_GAIN = 0.01;

// The picture of a low thing would cut into the ground, so it is brought nearer to the eye or the
// light, by this share of its radius.
const float LOW_ADVANCE = 0.6;

// A tree of a few pixels is smaller than its last mip level, and would sparkle. So its quad shrinks
// by the first factor and shows only the middle of the picture, by the second, which is nearly solid.
const vec2 SPECK = vec2(0.8, 0.6);

struct BakedView {
  vec3 toViewer;
  vec3 right;
  vec3 up;
  vec4 window;
};

// Unfolds the upper half of an octahedron onto the grid. From below, the lowest views serve.
vec2 gridPoint(vec3 direction) {
  float level = abs(direction.x) + abs(direction.z);
  vec2 p = direction.xz / max(level + max(direction.y - LOWEST_SLOPE * level, 0.0) / FLATNESS, 1e-6);
  return clamp(0.5 + 0.5 * vec2(p.x + p.y, p.x - p.y), 0.0, 0.9999) * LAST_VIEW;
}

// As Impostor.direction and ImpostorBaker.project have it. The grid is even, so none is straight down.
BakedView bakedView(Tree tree, vec2 cell) {
  vec2 uv = cell * (2.0 / LAST_VIEW) - 1.0;
  vec2 p = 0.5 * vec2(uv.x + uv.y, uv.x - uv.y);
  BakedView view;
  view.toViewer = normalize(vec3(p.x, mix(FLATNESS, LOWEST_SLOPE, abs(p.x) + abs(p.y)), p.y));
  view.right = normalize(vec3(p.y, 0.0, -p.x));
  view.up = cross(view.toViewer, view.right);
  view.window = windows[(tree.model * IMPOSTOR_VIEWS + uint(cell.y)) * IMPOSTOR_VIEWS + uint(cell.x)];
  return view;
}

// Moves a point along one direction into the plane of a picture that was made from another. That is
// the plane of an upright ellipsoid's outline. For a tall tree it nearly holds the trunk, which so
// stands straight between two views. A caster follows the crown alone, so that it shades the half
// that faces away from the light.
vec3 ontoPicture(Tree tree, vec3 point, vec3 along, vec3 madeFrom) {
#ifdef SHADOW_CASTER
  float stretch = tree.slenderness;
#else
  float stretch = tree.stretch;
#endif
  vec3 normal = vec3(madeFrom.x, madeFrom.y / (stretch * stretch), madeFrom.z);
  return point - along * (dot(point, normal) / max(dot(along, normal), 0.2 * dot(madeFrom, normal) + 1e-6));
}

// Where the line of sight through a point meets a view.
vec2 tap(Tree tree, BakedView view, vec3 point, vec3 toViewer) {
  point = ontoPicture(tree, point, toViewer, view.toViewer);
  return vec2(dot(point, view.right) - view.window.x, view.window.y - dot(point, view.up)) / view.window.zw;
}

// Chooses the views, and returns this vertex's corner, from the pivot along the model's axes.
vec3 placeViews(Tree tree, vec3 toViewer, float zoom) {
  // The corners of the grid's triangle. Cubing the weights keeps a thin trunk from ghosting.
  vec2 grid = gridPoint(toViewer);
  vec2 cell = floor(grid);
  vec2 f = grid - cell;
  vec3 weights = vec3(1.0 - max(f.x, f.y), abs(f.x - f.y), min(f.x, f.y));
  weights *= weights * weights;
  weights = max(weights - LEAST_WEIGHT * max(weights.x, max(weights.y, weights.z)), 0.0);
  weights /= weights.x + weights.y + weights.z;
  vec2 between = cell + (f.x > f.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
  BakedView first = bakedView(tree, cell);
  BakedView second = bakedView(tree, between);
  BakedView third = bakedView(tree, cell + 1.0);
  BakedView nearest = weights.x > max(weights.y, weights.z) ? first : weights.y > weights.z ? second : third;

  int index = gl_VertexIndex & 3;
  vec2 corner = vec2(index == 1 || index == 2, index >= 2);
  vec2 place = nearest.window.xy + corner * vec2(nearest.window.z, -nearest.window.w);
  vec3 point = ontoPicture(tree, nearest.right * place.x + nearest.up * place.y, nearest.toViewer, nearest.toViewer);
  point = ontoPicture(tree, point, toViewer, toViewer);

  vec4 taps = vec4(tap(tree, first, point * zoom, toViewer), tap(tree, second, point * zoom, toViewer));
  vec2 lastTap = tap(tree, third, point * zoom, toViewer);
  firstTaps = taps;
  lastTapAndWipe = vec3(lastTap, dot(weights, vec3(taps.yw, lastTap.y)));
  cells = vec4(cell, between);
  sharesAndModel = vec3(weights.x, weights.x + weights.y, float(tree.model));
  return point;
}

// The same direction in the model, before it is turned and tilted.
vec3 inModel(Tree tree, mat3 rotation, vec3 direction) {
  return unitOrZero((direction - vec3(0.0, dot(tree.tilt, direction.xz), 0.0)) * rotation);
}

#ifdef SHADOW_CASTER

void main() {
  Tree tree = unpackTree(listed[gl_InstanceIndex * BATCH + gl_VertexIndex / 4]);
  mat3 rotation = treeRotation(tree);
  vec3 point = tree.pivot + placeViews(tree, inModel(tree, rotation, -VIEW.forward), 1.0);

  float magnified = 2.0 * tree.radius * tree.scale / (float(VIEW_TEXELS) * VIEW.pixelSize);
  levelAndSoftness = vec2(-log2(magnified), 0.9 * tree.living * saturate(magnified - 1.0));
  // In a coarse map, a sway of less than a texel would only make the edge flicker.
  vec3 sway = shearAt(tree, blowOn(tree), point.y) * saturate(2.0 - 5.0 * VIEW.pixelSize);
  vec3 setback = VIEW.forward * (mix(CASTER_SETBACK, -LOW_ADVANCE, tree.low) * tree.radius);
  float size = tree.scale * (1.0 - tree.fade);
  vec3 left = burn(tree);
  gl_Position = toClip(tree.foot + size * left * (tilted(tree, rotation * point) + sway + setback));
}

#else

void main() {
  Tree tree = unpackTree(listed[gl_InstanceIndex * BATCH + gl_VertexIndex / 4]);
  mat3 rotation = treeRotation(tree);
  vec3 pivot = tree.foot + tree.scale * (rotation * tree.pivot);
  float away = max(distance(VIEW.position, pivot), 1.0);
  vec3 toViewer = unitOrZero(VIEW.position - pivot);
  vec3 toViewerInModel = inModel(tree, rotation, toViewer);
#ifdef NEAR
  float size = tree.fade < 0.999 ? tree.scale : 0.0;
#else
  float size = tree.scale * (1.0 - tree.fade);
#endif
  float pixels = treeSize(tree) / tree.scale * size / (VIEW.pixelSize * away);
  vec2 speck = mix(SPECK, vec2(1.0), smoothstep(2.5, 8.0, pixels));
  vec3 fromPivot = speck.x * placeViews(tree, toViewerInModel, speck.y);
  vec3 point = tree.pivot + fromPivot;

  Blow blow = blowOn(tree);
  vec3 offset = tilted(tree, rotation * point) + shearAt(tree, blow, point.y);
  vec3 left = burn(tree);
  vec3 position = tree.foot + size * left * offset;
  // A trunk is lost long before its crown, which would be left hanging. So specks settle.
  float settling = 0.4 * tree.pivot.y * size * (1.0 - tree.low) * (1.0 - smoothstep(3.0, 14.0, pixels));
  float nearer = min(LOW_ADVANCE * tree.low * tree.radius * size / away, 0.5);
  gl_Position = toClip(mix(position - vec3(0.0, settling, 0.0), VIEW.position, nearer));

  // Baked depths are measured from the plane that faces the viewer.
  float slid = dot(fromPivot, toViewerInModel);
  float frontLit = saturate(dot(toViewer, frame.toLight));
  vec4 axis = vec4(toViewer * size, toViewer.y / tree.height);
  depthAxis = axis * (tree.height + tree.radius);
  float overlap = OVERLAP_DEPTH * frontLit * (1.0 - tree.low) / tree.slenderness;
  positionAndHeight = vec4(position, point.y / tree.height) + axis * (overlap * (tree.height + tree.radius) - slid);
  turnAndWiping = vec3(rotation[0].x, rotation[2].x, 1.0 - smoothstep(1.05, 1.4, pixels / NEAR_PIXELS));
  float gain = 1.0 + mix(-BACKLIT_LOSS, OVERLAP_GAIN, frontLit) / tree.slenderness + LOW_GAIN * tree.low;
  lightVertex(tree, blow, position, 0.55 * toViewer + vec3(0.0, 0.4, 0.0), gain);
}

#endif
