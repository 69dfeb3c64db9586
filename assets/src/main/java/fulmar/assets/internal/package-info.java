/** What every stage of the world's generation works with: grids, noise, curves and threads. */
@NullMarked
package fulmar.assets.internal;

import org.jspecify.annotations.NullMarked;
