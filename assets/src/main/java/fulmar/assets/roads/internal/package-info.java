/** Finds routes that follow the land, grades them, and bridges what they cannot follow. */
@NullMarked
package fulmar.assets.roads.internal;

import org.jspecify.annotations.NullMarked;
