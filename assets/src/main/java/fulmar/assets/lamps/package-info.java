/** What a fixed lamp is: its place, its colour, what it lights and how it flashes. */
@NullMarked
package fulmar.assets.lamps;

import org.jspecify.annotations.NullMarked;
