/** What floats, and the wakes that it leaves. */
@NullMarked
package fulmar.systems.sea;

import org.jspecify.annotations.NullMarked;
