/** Raises islands from their stamps, erodes them, and sets them on a sea bed. */
@NullMarked
package fulmar.assets.land.internal;

import org.jspecify.annotations.NullMarked;
