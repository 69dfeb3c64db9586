/**
 * Joins the player's stick to the controls of the player's aircraft, through three levels of
 * assists and a key that recovers to level flight. They only move the controls: the physics is the
 * same.
 */
@NullMarked
package fulmar.systems.assist;

import org.jspecify.annotations.NullMarked;
