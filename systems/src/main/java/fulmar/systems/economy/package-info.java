/** What missions pay, and what aircraft cost. */
@NullMarked
package fulmar.systems.economy;

import org.jspecify.annotations.NullMarked;
