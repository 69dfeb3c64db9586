/** Flying under bridges and through arches. */
@NullMarked
package fulmar.systems.underpass;

import org.jspecify.annotations.NullMarked;
