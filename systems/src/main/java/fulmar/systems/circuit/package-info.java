/** The steps of a circuit: the taxi line, the take-off, the pattern and the glide path. */
@NullMarked
package fulmar.systems.circuit;

import org.jspecify.annotations.NullMarked;
