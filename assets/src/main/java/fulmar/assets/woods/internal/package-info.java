/** Plants the world's forest, on the finished ground and clear of all that is built. */
@NullMarked
package fulmar.assets.woods.internal;

import org.jspecify.annotations.NullMarked;
