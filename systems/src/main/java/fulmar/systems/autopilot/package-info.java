/**
 * A pilot that plans a route clear of the terrain, takes off, follows it and lands. It writes the
 * same controls as the player, and nothing else.
 */
@NullMarked
package fulmar.systems.autopilot;

import org.jspecify.annotations.NullMarked;
