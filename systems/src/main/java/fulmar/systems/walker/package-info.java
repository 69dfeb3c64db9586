/**
 * The pilot on foot, who walks, runs, jumps and swims, and gets in and out of stopped aircraft. The
 * player's input goes with {@link fulmar.systems.control.Player#PLAYER}, which one body has at a
 * time.
 */
@NullMarked
package fulmar.systems.walker;

import org.jspecify.annotations.NullMarked;
