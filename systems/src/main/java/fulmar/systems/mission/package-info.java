/** The life cycle of a mission, and the API by which plugins add the steps that its file names. */
@NullMarked
package fulmar.systems.mission;

import org.jspecify.annotations.NullMarked;
