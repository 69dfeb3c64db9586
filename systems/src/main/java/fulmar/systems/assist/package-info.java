/**
 * Joins the player's stick to the controls of the player's aircraft, through assists that make it
 * easy to fly on keys. They only move the controls: the physics is the same with them off.
 */
@NullMarked
package fulmar.systems.assist;

import org.jspecify.annotations.NullMarked;
