/** Finding people, and bringing them home: the search, a boat adrift, stretchers and a patient. */
@NullMarked
package fulmar.systems.rescue;

import org.jspecify.annotations.NullMarked;
