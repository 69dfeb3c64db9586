/** One state of the weather, which both the physics and the picture read. */
@NullMarked
package fulmar.systems.weather;

import org.jspecify.annotations.NullMarked;
