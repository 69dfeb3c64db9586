/** Reads airports' files, grades their ground, and builds what stands on them. */
@NullMarked
package fulmar.assets.airports.internal;

import org.jspecify.annotations.NullMarked;
