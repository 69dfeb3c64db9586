/** Joins the engine to a person. */
@NullMarked
package fulmar.game;

import org.jspecify.annotations.NullMarked;
