/** Smooth lines through space, for whatever sails or flies along one at a chosen speed. */
@NullMarked
package fulmar.assets.route;

import org.jspecify.annotations.NullMarked;
