/** Lays out towns: streets first, then lots, then the buildings that face them. */
@NullMarked
package fulmar.assets.towns.internal;

import org.jspecify.annotations.NullMarked;
