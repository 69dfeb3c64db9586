/**
 * What the renderer is asked to draw, as plain data. A frame is filled again and again, and never
 * allocates.
 */
@NullMarked
package fulmar.render.frame;

import org.jspecify.annotations.NullMarked;
