/** Reads a mission's file. No part of the API. */
@NullMarked
package fulmar.assets.mission.internal;

import org.jspecify.annotations.NullMarked;
