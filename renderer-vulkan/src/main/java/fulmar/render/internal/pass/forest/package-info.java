/**
 * The forest. The CPU sorts the listed chunks, compute shaders cull their trees into lists, and
 * each list is one indirect draw, however many trees and species there are.
 */
@NullMarked
package fulmar.render.internal.pass.forest;

import org.jspecify.annotations.NullMarked;
