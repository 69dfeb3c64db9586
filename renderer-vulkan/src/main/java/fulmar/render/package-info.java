/**
 * Draws a plain-data frame with Vulkan, in a window or offscreen. {@code Renderer} is the way in,
 * {@code frame} holds what it draws, and {@code host} what it needs from the machine.
 */
@NullMarked
package fulmar.render;

import org.jspecify.annotations.NullMarked;
