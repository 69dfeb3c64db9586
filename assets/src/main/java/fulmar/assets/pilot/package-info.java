/** The model of the pilot on foot. */
@NullMarked
package fulmar.assets.pilot;

import org.jspecify.annotations.NullMarked;
