/** The lights of aircraft and of the lighthouse. */
@NullMarked
package fulmar.systems.lights;

import org.jspecify.annotations.NullMarked;
