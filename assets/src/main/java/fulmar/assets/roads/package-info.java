/** Roads and streets, with their bridges. */
@NullMarked
package fulmar.assets.roads;

import org.jspecify.annotations.NullMarked;
