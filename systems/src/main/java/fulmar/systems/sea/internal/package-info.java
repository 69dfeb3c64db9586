/** How wakes are kept, for the game to draw. No part of the API. */
@NullMarked
package fulmar.systems.sea.internal;

import org.jspecify.annotations.NullMarked;
