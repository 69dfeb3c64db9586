/** What markers on the water share. */
@NullMarked
package fulmar.systems.seaplane.internal;

import org.jspecify.annotations.NullMarked;
