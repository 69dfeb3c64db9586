/** Reads an aircraft's file, and refuses one that cannot fly. No part of the API. */
@NullMarked
package fulmar.assets.aircraft.internal;

import org.jspecify.annotations.NullMarked;
