/**
 * The other aircraft: those that stand at airports, and those that work between them. The autopilot
 * flies and taxis them; this package tells each where to go next, and when to wait.
 */
@NullMarked
package fulmar.systems.traffic;

import org.jspecify.annotations.NullMarked;
