/** The ground and the sea, as physics and renderer both read them: wheels touch what eyes see. */
@NullMarked
package fulmar.assets.terrain;

import org.jspecify.annotations.NullMarked;
