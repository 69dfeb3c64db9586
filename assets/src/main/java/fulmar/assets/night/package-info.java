/** Works out every fixed light of a landscape, from its roads, yards, airports and props. */
@NullMarked
package fulmar.assets.night;

import org.jspecify.annotations.NullMarked;
