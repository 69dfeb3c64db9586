/** What goes wrong in a mission: birds, engines that fail and burn, and the glide that follows. */
@NullMarked
package fulmar.systems.emergency;

import org.jspecify.annotations.NullMarked;
