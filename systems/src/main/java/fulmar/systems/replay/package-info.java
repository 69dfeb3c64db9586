/** The actions by which a player rewinds, watches and races a flight. The game does the rest. */
@NullMarked
package fulmar.systems.replay;

import org.jspecify.annotations.NullMarked;
