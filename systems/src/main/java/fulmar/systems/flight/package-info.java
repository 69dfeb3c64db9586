/**
 * Aircraft: their prefab and instruments, and the forces of the air and the engines on a rigid
 * body. {@link fulmar.systems.flight.Aircraft} is the place to start.
 */
@NullMarked
package fulmar.systems.flight;

import org.jspecify.annotations.NullMarked;
