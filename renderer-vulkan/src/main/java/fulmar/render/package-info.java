/** Draws a plain-data frame with Vulkan. */
@NullMarked
package fulmar.render;

import org.jspecify.annotations.NullMarked;
