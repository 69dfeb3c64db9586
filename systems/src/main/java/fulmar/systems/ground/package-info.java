/** Where aircraft meet the world: sprung wheels, steering and brakes, scrapes and crashes. */
@NullMarked
package fulmar.systems.ground;

import org.jspecify.annotations.NullMarked;
