/** The people who speak in missions, and their portraits. */
@NullMarked
package fulmar.assets.cast;

import org.jspecify.annotations.NullMarked;
