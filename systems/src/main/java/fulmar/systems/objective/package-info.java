/** Shows and sounds a mission while it is flown: its task, its goal, its radio and its notices. */
@NullMarked
package fulmar.systems.objective;

import org.jspecify.annotations.NullMarked;
