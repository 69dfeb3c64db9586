/** Photographs that are taken to order, with a camera fixed in the aircraft's nose. */
@NullMarked
package fulmar.systems.assignment;

import org.jspecify.annotations.NullMarked;
