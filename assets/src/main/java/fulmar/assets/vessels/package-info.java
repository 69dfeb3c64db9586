/** The ships and boats that are under way: their kinds, their models and their routes. */
@NullMarked
package fulmar.assets.vessels;

import org.jspecify.annotations.NullMarked;
