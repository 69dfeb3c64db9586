/** Draws the buildings of towns, in a number of draws that does not grow with theirs. */
@NullMarked
package fulmar.render.internal.pass.town;

import org.jspecify.annotations.NullMarked;
