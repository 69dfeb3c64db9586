/** What the HUD and the screens of a mission share. No part of the API. */
@NullMarked
package fulmar.systems.objective.internal;

import org.jspecify.annotations.NullMarked;
