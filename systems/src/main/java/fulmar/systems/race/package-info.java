/** Air races: gates of inflatable pylons, against a clock that the gates add to and take from. */
@NullMarked
package fulmar.systems.race;

import org.jspecify.annotations.NullMarked;
