/** The player's way through the missions: what is open, what each pays, and its screens. */
@NullMarked
package fulmar.systems.campaign;

import org.jspecify.annotations.NullMarked;
