/** Towns and their buildings. */
@NullMarked
package fulmar.assets.towns;

import org.jspecify.annotations.NullMarked;
