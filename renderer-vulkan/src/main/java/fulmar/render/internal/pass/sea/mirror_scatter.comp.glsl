// Sends each texel of the scene to where a level mirror shows it, and keeps the nearest there.
// Unlike a march through the picture, this finds every mast and costs the same for any view.
#include "../ground/ground.glsl"
#include "plane.glsl"
#include "waves.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 1, binding = SEA_BINDING + 1) uniform sampler2D rangeMap;

// The bits of a positive float sort as it does.
layout(set = 1, binding = SEA_BINDING + 2, std430) buffer Nearest { uint nearest[]; };

const float FARTHEST = 6e4;
const float FOOT_TEXELS = 4.0;

void main() {
  ivec2 size = textureSize(rangeMap, 0);
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(texel, size))) {
    return;
  }
  vec2 place = texelFetch(rangeMap, texel, 0).rg;
  if (place.x > FARTHEST || place.y <= 0.0) {
    return;
  }
  vec3 ray = normalize(viewRay(2.0 * (vec2(texel) + 0.5) / vec2(size) - 1.0));
  vec3 position = VIEW.position + ray * place.x;
  // Near land, a crest has the colour of the bed that was drawn under it.
  vec4 relief = textureLod(reliefMap, landUv(position), 0.0);
  float crests = 0.03 + 0.6 * sea.height * relief.w * smoothstep(-45.0, -25.0, relief.z);
  if (place.y <= crests) {
    return;
  }
  vec3 image = mirrorImage(position);
  vec2 uv = pictureUv(image);
  if (all(lessThan(abs(uv - 0.5), vec2(0.5)))) {
    ivec2 target = min(ivec2(uv * vec2(size)), size - 1);
    atomicMin(nearest[target.y * size.x + target.x], floatBitsToUint(distance(image, VIEW.position)));
  }
  // The foot of a hull stands for itself too, or waves would swing sky in from behind it.
  float foot = FOOT_TEXELS * place.x * VIEW.pixelSize * frame.size.y / float(size.y);
  if (place.y < min(crests + foot, -0.3 * seaLevel())) {
    atomicMin(nearest[texel.y * size.x + texel.x], floatBitsToUint(rangeToSea(ray)));
  }
}
