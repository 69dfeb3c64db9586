/** The lamps that towns, bridges and landmarks are fitted with. */
@NullMarked
package fulmar.assets.lamps.internal;

import org.jspecify.annotations.NullMarked;
