/** Content, and the pure code that builds it. */
@NullMarked
package fulmar.assets;

import org.jspecify.annotations.NullMarked;
