/** Ice that is seen on the wings, and the mission step that hastens it and sheds it. */
@NullMarked
package fulmar.systems.icing;

import org.jspecify.annotations.NullMarked;
