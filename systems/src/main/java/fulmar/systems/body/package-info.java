/** Where things are in the world, and where they were a tick ago. */
@NullMarked
package fulmar.systems.body;

import org.jspecify.annotations.NullMarked;
