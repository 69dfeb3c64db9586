/**
 * Levels of detail for the forest. Chunks are presentation entities, and the work of a frame grows
 * with their number, never with the number of trees.
 */
@NullMarked
package fulmar.systems.lod;

import org.jspecify.annotations.NullMarked;
