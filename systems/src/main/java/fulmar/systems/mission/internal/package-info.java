/** What the base game's steps share. No part of the API. */
@NullMarked
package fulmar.systems.mission.internal;

import org.jspecify.annotations.NullMarked;
