/**
 * Draws the land with its pavements, and the sea. Both read the same maps of the ground, and take
 * all their fine detail from one small noise texture.
 */
@NullMarked
package fulmar.render.internal.pass.ground;

import org.jspecify.annotations.NullMarked;
