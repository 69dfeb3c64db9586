/** Crop spraying: the fields, what of the spray reaches them, and the wires in the way. */
@NullMarked
package fulmar.systems.spraying;

import org.jspecify.annotations.NullMarked;
