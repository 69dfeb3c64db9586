/** The hangar: each aircraft on a turntable, with its figures. */
@NullMarked
package fulmar.systems.hangar;

import org.jspecify.annotations.NullMarked;
