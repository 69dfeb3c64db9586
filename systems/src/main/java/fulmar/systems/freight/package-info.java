/** The steps that hang a fragile load under the wings, and take it off again. */
@NullMarked
package fulmar.systems.freight;

import org.jspecify.annotations.NullMarked;
