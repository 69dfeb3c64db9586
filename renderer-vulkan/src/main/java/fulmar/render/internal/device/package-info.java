/**
 * Vulkan's boilerplate, written once. {@code Resources} makes and owns buffers, textures and
 * pipelines; {@code Commands} records their use, with barriers, and allocates nothing. No part of
 * the API.
 */
@NullMarked
package fulmar.render.internal.device;

import org.jspecify.annotations.NullMarked;
