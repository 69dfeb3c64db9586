/** Naval flying: the catapult, a low-level run under the radar, and catching a wire. */
@NullMarked
package fulmar.systems.navy;

import org.jspecify.annotations.NullMarked;
