/** Which aircraft stand at each airport, and which fly from it. */
@NullMarked
package fulmar.assets.traffic;

import org.jspecify.annotations.NullMarked;
