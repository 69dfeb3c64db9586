/** Missions, as their files describe them. */
@NullMarked
package fulmar.assets.mission;

import org.jspecify.annotations.NullMarked;
