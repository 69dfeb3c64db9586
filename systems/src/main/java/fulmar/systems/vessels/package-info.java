/** The ships and boats that sail the content's routes. They are seen, and cannot be hit. */
@NullMarked
package fulmar.systems.vessels;

import org.jspecify.annotations.NullMarked;
