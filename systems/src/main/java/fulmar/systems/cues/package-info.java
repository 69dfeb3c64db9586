/** The steps that pace a mission: dialogue, pauses, timers and failures. */
@NullMarked
package fulmar.systems.cues;

import org.jspecify.annotations.NullMarked;
