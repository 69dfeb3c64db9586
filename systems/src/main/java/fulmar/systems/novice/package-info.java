/** A pilot with only on/off keys and slow reactions, who shows that a beginner can fly a thing. */
@NullMarked
package fulmar.systems.novice;

import org.jspecify.annotations.NullMarked;
