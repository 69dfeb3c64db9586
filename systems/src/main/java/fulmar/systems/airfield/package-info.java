/** What moves at an airport: its windsocks. */
@NullMarked
package fulmar.systems.airfield;

import org.jspecify.annotations.NullMarked;
