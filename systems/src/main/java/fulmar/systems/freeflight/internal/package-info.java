/** What the free-flight screen and the hangar share: the last choice, and the aircraft on show. */
@NullMarked
package fulmar.systems.freeflight.internal;

import org.jspecify.annotations.NullMarked;
