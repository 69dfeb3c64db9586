/** Outlines the player where hidden, and highlights the aircraft that could be boarded. */
@NullMarked
package fulmar.systems.outline;

import org.jspecify.annotations.NullMarked;
