/** What the map reads of the collectibles. */
@NullMarked
package fulmar.systems.feathers.internal;

import org.jspecify.annotations.NullMarked;
