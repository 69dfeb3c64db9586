/** Displays: loops, rolls and low passes that are recognised as flown, smoke, and a crowd. */
@NullMarked
package fulmar.systems.aerobatics;

import org.jspecify.annotations.NullMarked;
