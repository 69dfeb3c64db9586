/** The screen on which a free flight is chosen, over a live view of its field and aircraft. */
@NullMarked
package fulmar.systems.freeflight;

import org.jspecify.annotations.NullMarked;
