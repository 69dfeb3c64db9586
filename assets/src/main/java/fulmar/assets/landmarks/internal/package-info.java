/** Reads landmarks' files, and builds their models. */
@NullMarked
package fulmar.assets.landmarks.internal;

import org.jspecify.annotations.NullMarked;
