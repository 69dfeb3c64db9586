/** The steps on the water: alighting in a buoyed lane, and mooring at a dock. */
@NullMarked
package fulmar.systems.seaplane;

import org.jspecify.annotations.NullMarked;
