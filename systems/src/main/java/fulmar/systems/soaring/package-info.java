/** Soaring: flying with the engine off, on thermals and slope lift that are made visible. */
@NullMarked
package fulmar.systems.soaring;

import org.jspecify.annotations.NullMarked;
